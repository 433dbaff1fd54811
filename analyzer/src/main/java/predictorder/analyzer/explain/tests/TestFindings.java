package predictorder.analyzer.explain.tests;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import predictorder.analyzer.report.Assumption;
import predictorder.analyzer.report.Diagnostic;
import predictorder.analyzer.report.Place;
import predictorder.analyzer.report.TestReport;
import predictorder.analyzer.report.Wording;

/** The verdicts of a report as diagnostics, for code scanning and editors. */
public final class TestFindings {
    private TestFindings() {}

    /** One for each test that is flaky, fails or is undecided, and then those of the report itself. */
    public static List<Diagnostic> of(TestReport report, Wording wording) {
        List<Diagnostic> findings = new ArrayList<>();
        for (TestReport.Test test : report.tests()) {
            TestReport.Failure failure = test.failure();
            Assumption reason = test.reason();
            if (reason != null) {
                String message = wording.text("tests.finding-undecided", test.name(), reason.text());
                findings.add(new Diagnostic("undecided-test", Diagnostic.Severity.INFO, message, test.at()));
            } else if (failure != null) {
                findings.add(ofFailure(test, failure, wording));
            }
        }
        findings.addAll(report.diagnostics());
        return findings;
    }

    private static Diagnostic ofFailure(TestReport.Test test, TestReport.Failure failure, Wording wording) {
        boolean isFlaky = test.verdict() == TestReport.Verdict.FLAKY;
        String error = failure.message().lines().findFirst().orElse("");
        String message = isFlaky && !failure.when().isEmpty()
                ? wording.text(
                        "tests.finding-flaky-when",
                        test.name(),
                        error,
                        failure.when().get(0).text())
                : wording.text(isFlaky ? "tests.finding-flaky" : "tests.finding-fails", test.name(), error);
        List<Place> related = new ArrayList<>();
        Optional.ofNullable(failure.at()).ifPresent(related::add);
        failure.race().forEach(job -> Optional.ofNullable(job.at()).ifPresent(related::add));
        return new Diagnostic(
                isFlaky ? "flaky-test" : "failing-test", Diagnostic.Severity.ERROR, message, test.at(), related);
    }
}
