package predictorder.cli.folder;

import java.io.IOException;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import predictorder.analyzer.report.Diagnostic;
import predictorder.analyzer.report.DisplayWidth;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.Place;
import predictorder.analyzer.report.Prediction;
import predictorder.cli.command.ExitStatus;
import predictorder.cli.command.Input;
import predictorder.cli.command.Overview;
import predictorder.cli.terminal.Color;
import predictorder.cli.terminal.CommandOutput;
import predictorder.cli.terminal.SafeText;
import predictorder.cli.terminal.Screen;
import predictorder.cli.text.TextReport;

/** The text report on a folder: one line for each program, then the findings and the totals. */
public final class FolderReport implements Overview<FolderReport.Row> {
    private static final int WIDEST_NAME_COLUMN = 48;
    private static final int WIDEST_REASON = 200;

    private final CommandOutput output;
    private final Screen screen;
    private final int nameWidth;
    private final Map<Tally, Integer> counts = new EnumMap<>(Tally.class);

    /** A finding in a file that several programs import is shown once. */
    private final Map<Diagnostic, String> findings = new LinkedHashMap<>();

    /** What the totals count a program as. */
    enum Tally {
        ONE_ORDER(Color.GREEN),
        SEVERAL_ORDERS(Color.YELLOW),
        ONLY_EXPORTS(Color.DIM),
        PARTIAL(Color.CYAN),
        REJECTED(Color.RED);

        private final Color color;

        Tally(Color color) {
            this.color = color;
        }
    }

    /** A program's line, and each of its findings as it is shown. */
    public record Row(Tally tally, String line, Map<Diagnostic, String> findings) {}

    public FolderReport(CommandOutput output, List<Input> programs) {
        this.output = output;
        this.screen = output.screen();
        this.nameWidth = programs.stream()
                .mapToInt(program -> DisplayWidth.of(SafeText.of(program.name())))
                .filter(width -> width <= WIDEST_NAME_COLUMN)
                .max()
                .orElse(0);
    }

    @Override
    public Row summarize(Prediction prediction) {
        Map<Diagnostic, String> shown = new LinkedHashMap<>();
        for (Diagnostic diagnostic : prediction.diagnostics()) {
            if (diagnostic.isFinding()) {
                CommandOutput buffer = output.inMemory();
                buffer.screen().diagnostic(labelled(diagnostic, prediction), prediction.sources());
                shown.put(
                        diagnostic.at() == null ? labelled(diagnostic, prediction) : diagnostic.identity(),
                        buffer.out().toString());
            }
        }
        Tally tally = tallyOf(prediction);
        String name = DisplayWidth.pad(SafeText.of(prediction.file()), nameWidth);
        return new Row(
                tally,
                name + "  " + screen.paint(tally.color, verdict(prediction, tally)) + remarks(prediction, tally),
                shown);
    }

    /** With the code that an ignore comment takes, and with the program if its place does not name that. */
    private Diagnostic labelled(Diagnostic finding, Prediction prediction) {
        Place at = finding.at();
        String message = at != null && at.file().equals(prediction.file())
                ? finding.message()
                : screen.words("folder.in-program", finding.message(), prediction.file());
        return new Diagnostic(finding.code(), finding.severity(), message + " [" + finding.code() + "]", at);
    }

    private static Tally tallyOf(Prediction prediction) {
        return switch (ExitStatus.of(prediction)) {
            case BAD_INPUT -> Tally.REJECTED;
            case PARTIAL -> Tally.PARTIAL;
            case ANSWERED, FAILED -> {
                if (prediction.verdict() == Prediction.Verdict.SEVERAL_ORDERS) {
                    yield Tally.SEVERAL_ORDERS;
                }
                yield prediction.onlyExports() ? Tally.ONLY_EXPORTS : Tally.ONE_ORDER;
            }
        };
    }

    private String verdict(Prediction prediction, Tally tally) {
        return switch (tally) {
            case REJECTED -> screen.words("folder.rejected");
            case ONLY_EXPORTS -> screen.words("folder.only-exports");
            case PARTIAL -> screen.words("text.partial");
            case ONE_ORDER, SEVERAL_ORDERS -> screen.wording().text(TextReport.verdict(prediction));
        };
    }

    /** What else a reader must know: a race, a bad end, and why there is no whole answer. */
    private String remarks(Prediction prediction, Tally tally) {
        StringBuilder text = new StringBuilder();
        if (prediction.certainty().race()) {
            text.append(screen.words(prediction.certainty().reportsRace() ? "folder.race" : "folder.race-ignored"));
        }
        if (tally == Tally.PARTIAL || tally == Tally.REJECTED) {
            prediction.diagnostics().stream()
                    .filter(diagnostic -> tally == Tally.REJECTED || !diagnostic.isFinding())
                    .map(why -> why.code().equals("assumed")
                            ? prediction.certainty().guesses().get(0).text()
                            : why.message())
                    .findFirst()
                    .ifPresent(why -> text.append(screen.words("text.labelled", "", SafeText.of(why, WIDEST_REASON))));
            return text.toString();
        }
        for (Ending ending : List.of(Ending.CRASHED, Ending.ENDLESS)) {
            long orders = prediction.orders().stream()
                    .map(Order::end)
                    .filter(ending::equals)
                    .count();
            if (orders > 0) {
                boolean always = orders == prediction.orders().size() && prediction.allOrdersListed();
                text.append(screen.words("folder." + (always ? "" : "may-be-") + keyOf(ending)));
            }
        }
        return text.toString();
    }

    @Override
    public void add(Row row) {
        screen.line(row.line());
        counts.merge(row.tally(), 1, Integer::sum);
        row.findings().forEach(findings::putIfAbsent);
    }

    @Override
    public void finish() throws IOException {
        for (String finding : findings.values()) {
            output.out().append('\n').append(finding);
        }
        StringJoiner tallies = new StringJoiner(screen.words("folder.separator"));
        counts.forEach((tally, count) -> tallies.add(screen.words("folder.count-" + keyOf(tally), count)));
        int programs = counts.values().stream().mapToInt(Integer::intValue).sum();
        screen.heading(screen.words("folder.totals", programs, tallies.toString(), findings.size()));
    }

    private static String keyOf(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
