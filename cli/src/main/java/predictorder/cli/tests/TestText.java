package predictorder.cli.tests;

import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Assumption;
import predictorder.analyzer.report.Diagnostic;
import predictorder.analyzer.report.DisplayWidth;
import predictorder.analyzer.report.Place;
import predictorder.analyzer.report.QueuedJob;
import predictorder.analyzer.report.TestReport;
import predictorder.analyzer.report.TestReport.Verdict;
import predictorder.cli.terminal.Color;
import predictorder.cli.terminal.SafeText;
import predictorder.cli.terminal.Screen;

/** A file's verdicts for a terminal: a line for each test, then the story of each failure. */
final class TestText {
    private static final int LABEL_WIDTH = 11;
    private static final int LONGEST_VALUE = 240;

    private final Screen screen;
    private final TestReport report;

    TestText(Screen screen, TestReport report) {
        this.screen = screen;
        this.report = report;
    }

    void write() {
        screen.paragraph(
                "",
                Color.BOLD,
                screen.words(
                        "verdicts.title",
                        report.file(),
                        String.valueOf(report.runner()),
                        report.runtime().id()));
        List<TestReport.Test> tests = report.tests();
        for (int i = 0; i < tests.size(); i++) {
            TestReport.Test test = tests.get(i);
            String margin = margin(screen.words("verdicts." + word(test.verdict())));
            screen.paragraph(margin, margin(""), colorOf(test.verdict()), Color.PLAIN, test.name());
            Assumption reason = test.reason();
            // Neighbours with one reason share its line.
            if (reason != null
                    && !(i + 1 < tests.size() && reason.equals(tests.get(i + 1).reason()))) {
                screen.paragraph(margin(""), Color.DIM, placed(reason.text(), reason.at()));
            }
        }
        for (TestReport.Test test : report.tests()) {
            if (test.failure() != null) {
                writeFailure(test, test.failure());
            }
        }
        for (Diagnostic diagnostic : report.diagnostics()) {
            screen.blankLine();
            screen.diagnostic(diagnostic, report.sources());
        }
        if (!report.assumptions().isEmpty()) {
            screen.heading(screen.words("verdicts.assumed"));
            report.assumptions().forEach(premise -> screen.paragraph("  - ", Color.PLAIN, premise.text()));
        }
        screen.blankLine();
        writeTotals(screen, List.of(report));
    }

    private void writeFailure(TestReport.Test test, TestReport.Failure failure) {
        screen.heading(screen.words("verdicts.heading-" + word(test.verdict()), test.name()));
        screen.paragraph(
                "  ", Color.PLAIN, failure.message().lines().findFirst().orElse(""));
        if (failure.expected() != null && failure.actual() != null) {
            field("verdicts.expected", oneLine(failure.expected()));
            field("verdicts.actual", oneLine(failure.actual()));
        } else {
            failure.message()
                    .lines()
                    .skip(1)
                    .filter(line -> !line.isBlank())
                    .limit(4)
                    .forEach(line -> screen.paragraph("  ", Color.PLAIN, oneLine(line)));
        }
        show(failure.at(), Color.RED);
        for (int i = 0; i < failure.race().size(); i++) {
            QueuedJob job = failure.race().get(i);
            screen.paragraph(
                    "  ",
                    Color.PLAIN,
                    screen.words(i == 0 ? "verdicts.race-first" : "verdicts.race-second", job.label()));
            show(job.at(), Color.YELLOW);
        }
        for (int i = 0; i < failure.when().size(); i++) {
            field(
                    i == 0 ? "verdicts.when" : "verdicts.and",
                    failure.when().get(i).text());
        }
    }

    private void show(@Nullable Place at, Color color) {
        if (at != null) {
            if (!at.file().equals(report.file())) {
                screen.paragraph("  ", Color.DIM, at.file());
            }
            screen.excerpt(at, report.sources(), color);
        }
    }

    private void field(String key, String text) {
        screen.paragraph(margin(screen.words(key)), Color.PLAIN, text);
    }

    private static String margin(String label) {
        return "  " + label + " ".repeat(Math.max(1, LABEL_WIDTH - DisplayWidth.of(label)));
    }

    private static String oneLine(String value) {
        return SafeText.of(value.replaceAll("\\s*\n\\s*", " "), LONGEST_VALUE);
    }

    private String placed(String text, @Nullable Place at) {
        return at == null ? text : text + " (" + screen.lineLabel(at) + ")";
    }

    static void writeTotals(Screen screen, List<TestReport> reports) {
        StringJoiner totals = new StringJoiner(", ");
        totals.setEmptyValue(screen.words("verdicts.no-tests"));
        for (Verdict verdict : Verdict.values()) {
            long count = reports.stream().mapToLong(each -> each.count(verdict)).sum();
            if (count > 0) {
                totals.add(screen.words("verdicts.count-" + word(verdict), count));
            }
        }
        screen.paragraph(
                "",
                Color.BOLD,
                reports.size() == 1
                        ? totals.toString()
                        : screen.words("verdicts.in-files", reports.size(), totals.toString()));
    }

    private static String word(Verdict verdict) {
        return verdict.name().toLowerCase(Locale.ROOT);
    }

    private static Color colorOf(Verdict verdict) {
        return switch (verdict) {
            case PASSES -> Color.GREEN;
            case FAILS, FLAKY -> Color.RED;
            case SKIPPED -> Color.DIM;
            case UNDECIDED -> Color.YELLOW;
        };
    }
}
