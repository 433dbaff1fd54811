package predictorder.analyzer.explain.tests;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.browser.page.PageFiles;
import predictorder.analyzer.explain.Helpers;
import predictorder.analyzer.explain.Narrator;
import predictorder.analyzer.explain.Predictor;
import predictorder.analyzer.explore.Analysis;
import predictorder.analyzer.explore.TestEvidence;
import predictorder.analyzer.explore.TestSearch;
import predictorder.analyzer.loop.Sources;
import predictorder.analyzer.report.Assumption;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Diagnostic;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Source;
import predictorder.analyzer.report.TestReport;
import predictorder.analyzer.report.TestReport.Verdict;
import predictorder.analyzer.report.Wording;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Remark;
import predictorder.analyzer.testing.runner.TestId;
import predictorder.analyzer.testing.runner.TestLog;
import predictorder.analyzer.testing.runner.TestLog.Result;
import predictorder.analyzer.testing.runner.TestLog.Status;
import predictorder.analyzer.testing.runner.TestPlatform;
import predictorder.grammar.syntax.SyntaxProblem;

/** Explores a test file and gives each test its verdict. */
public final class TestJudge {
    private final Analysis analysis;
    private final TestPlatform platform;
    private final TestSearch search;
    private final TestEvidence evidence;
    private final Narrator narrator;

    /** A run in which a test fails, and the analysis that can replay it. */
    public record FailingRun(Analysis analysis, Result result) {}

    /** A verdict with the runs that show it. */
    private record Ruling(
            Verdict verdict,
            @Nullable Result failing,
            @Nullable Result passing,
            @Nullable Remark reason) {}

    private TestJudge(Analysis analysis, TestPlatform platform) {
        this.analysis = analysis;
        this.platform = platform;
        this.search = new TestSearch(analysis, platform);
        this.evidence = search.search();
        this.narrator = new Narrator(analysis.options().language(), Helpers.NONE);
    }

    public static TestReport judge(Sources sources, Options options) {
        try {
            TestJudge judge = PageFiles.isPage(sources.entry()) ? null : open(sources, options);
            if (judge != null) {
                return judge.report();
            }
            String message = Wording.of(options.language())
                    .text("tests.no-runner", sources.entry().name());
            return refusal(sources, options, new Diagnostic("no-tests", Diagnostic.Severity.ERROR, message, null));
        } catch (SyntaxProblem problem) {
            return refusal(sources, options, Predictor.diagnose(problem, options.language()));
        }
    }

    /** Null unless a test of that name fails or is flaky. */
    public static @Nullable FailingRun failingRun(Source source, Options options, String name) {
        TestJudge judge;
        try {
            judge = open(new Sources(source, options), options);
        } catch (SyntaxProblem problem) {
            return null;
        }
        for (TestId test :
                judge == null ? Set.<TestId>of() : judge.evidence.declared().keySet()) {
            Ruling ruling = Objects.requireNonNull(judge).rule(test);
            if (Marks.shown(test.name()).equals(name)
                    && ruling.failing != null
                    && ruling.verdict != Verdict.UNDECIDED) {
                return new FailingRun(judge.analysis, ruling.failing);
            }
        }
        return null;
    }

    private static @Nullable TestJudge open(Sources sources, Options options) {
        Analysis analysis = new Analysis(sources, options, runtimeOf(options));
        return analysis.platform() instanceof TestPlatform platform ? new TestJudge(analysis, platform) : null;
    }

    private static JsRuntime runtimeOf(Options options) {
        return Objects.requireNonNullElse(options.runtime(), JsRuntime.NODE);
    }

    private static TestReport refusal(Sources sources, Options options, Diagnostic why) {
        return new TestReport(
                sources.entry().name(), null, runtimeOf(options), List.of(), List.of(), List.of(why), sources.files());
    }

    private TestReport report() {
        List<TestReport.Test> tests = new ArrayList<>();
        FailureAccount account = new FailureAccount(search, narrator);
        evidence.declared().forEach((test, site) -> {
            Ruling ruling = rule(test);
            tests.add(new TestReport.Test(
                    Marks.shown(test.name()),
                    ruling.verdict,
                    Narrator.place(site.orElse(null)),
                    ruling.failing == null ? null : account.of(ruling.failing, ruling.passing),
                    ruling.reason == null ? null : assumption(ruling.reason)));
        });
        return new TestReport(
                analysis.sources().entry().name(),
                platform.runner().id,
                analysis.runtime(),
                tests,
                assumptions(),
                diagnostics(),
                analysis.sources().files());
    }

    private Ruling rule(TestId test) {
        List<Result> results = evidence.resultsOf(test);
        Ruling flaky = null;
        Result failing = null;
        boolean passed = false;
        boolean skipped = false;
        for (Result result : results) {
            passed |= result.status() == Status.PASSED;
            skipped |= result.status() == Status.SKIPPED;
            if (result.status() == Status.FAILED) {
                failing = failing == null ? result : failing;
                Result passing = passingTwin(result, results);
                if (passing != null && (flaky == null || isSimpler(result, Objects.requireNonNull(flaky.failing)))) {
                    flaky = new Ruling(Verdict.FLAKY, result, passing, null);
                }
            }
        }
        Remark reason = whyOpen(test);
        if (flaky != null) {
            return flaky;
        } else if (reason != null && !(skipped && results.size() == 1)) {
            return new Ruling(Verdict.UNDECIDED, failing, null, reason);
        } else if (failing == null) {
            return passed || skipped
                    ? new Ruling(passed ? Verdict.PASSES : Verdict.SKIPPED, null, null, null)
                    : new Ruling(Verdict.UNDECIDED, null, null, remark(Phrase.of("tests.not-reached")));
        }
        Phrase doubt = doubtAboutFailure(failing, passed || skipped);
        return doubt == null
                ? new Ruling(Verdict.FAILS, failing, null, null)
                : new Ruling(Verdict.UNDECIDED, failing, null, remark(doubt));
    }

    private static boolean isSimpler(Result one, Result other) {
        return one.choices().departures() < other.choices().departures();
    }

    /** A passing run that only timing or chance sets apart from the failing one. Both must be possible for certain. */
    private static @Nullable Result passingTwin(Result failing, List<Result> results) {
        if (!failing.isWitness() || Objects.requireNonNull(failing.failure()).mayBeSlowness()) {
            return null;
        }
        for (Result other : results) {
            if (other.status() == Status.PASSED
                    && other.isWitness()
                    && other.circumstances().equals(failing.circumstances())) {
                return other;
            }
        }
        return null;
    }

    private @Nullable Phrase doubtAboutFailure(Result failing, boolean alsoEndsOtherwise) {
        if (Objects.requireNonNull(failing.failure()).mayBeSlowness()) {
            return Phrase.of("tests.depends-on-speed");
        } else if (alsoEndsOtherwise) {
            return Phrase.of("tests.depends-on-unknown");
        }
        // It may fail only for want of what an earlier test would have left behind.
        return failing.followsLeftOut() ? Phrase.of("tests.after-left-out") : null;
    }

    /** A test is as open as the suites around it and the subtests within it. */
    private @Nullable Remark whyOpen(TestId test) {
        Remark own = evidence.open().get(test);
        for (Map.Entry<TestId, Remark> open : evidence.open().entrySet()) {
            if (own == null && (test.isWithin(open.getKey()) || open.getKey().isWithin(test))) {
                return open.getValue();
            }
        }
        return own;
    }

    private static Remark remark(Phrase text) {
        return new Remark(Condition.Kind.ASSUMED, text, null);
    }

    private Assumption assumption(Remark remark) {
        return new Assumption(narrator.text(remark.text()), Narrator.place(remark.at()));
    }

    private List<Assumption> assumptions() {
        Map<String, Assumption> byText = new LinkedHashMap<>();
        List<Remark> premises = new ArrayList<>(evidence.premises());
        if (evidence.declared().keySet().stream().anyMatch(test -> whyOpen(test) != null)
                && !evidence.open().containsKey(TestId.FILE)) {
            premises.add(remark(Phrase.of("tests.assume-no-leak")));
        }
        premises.forEach(premise -> byText.putIfAbsent(narrator.text(premise.text()), assumption(premise)));
        return List.copyOf(byText.values());
    }

    private List<Diagnostic> diagnostics() {
        List<Diagnostic> diagnostics = new ArrayList<>();
        for (Result stray : evidence.strays()) {
            TestLog.Failure failure = Objects.requireNonNull(stray.failure());
            boolean isCertain = stray.isWitness()
                    && stray.circumstances().isEmpty()
                    && !stray.followsLeftOut()
                    && !failure.mayBeSlowness();
            String message =
                    narrator.text(Phrase.of(isCertain ? "tests.stray" : "tests.stray-perhaps", failure.message()));
            Diagnostic.Severity severity = isCertain ? Diagnostic.Severity.ERROR : Diagnostic.Severity.WARNING;
            diagnostics.add(new Diagnostic("error-outside-test", severity, message, Narrator.place(failure.at())));
        }
        evidence.open().forEach((scope, why) -> {
            boolean hidesTests =
                    scope.equals(TestId.FILE) && evidence.declared().isEmpty();
            if (hidesTests || (scope.isAftermath() && !why.text().key().equals("tests.too-many-orders"))) {
                String message =
                        narrator.text(Phrase.of(hidesTests ? "tests.not-loaded" : "tests.aftermath-open", why.text()));
                diagnostics.add(new Diagnostic(
                        hidesTests ? "tests-not-loaded" : "after-tests",
                        Diagnostic.Severity.WARNING,
                        message,
                        Narrator.place(why.at())));
            }
        });
        return diagnostics;
    }
}
