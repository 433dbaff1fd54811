package predictorder.cli.text;

import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import predictorder.analyzer.report.Assumption;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Diagnostic;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.OrderPattern;
import predictorder.analyzer.report.OutputEntry;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.QueuedJob;
import predictorder.analyzer.report.Wording;
import predictorder.cli.terminal.Color;
import predictorder.cli.terminal.SafeText;
import predictorder.cli.terminal.Screen;

/** The report for a person: the answer, the other orders, findings, assumptions, and then the steps. */
public final class TextReport {
    private static final int MOST_ORDERS_LISTED = 5;
    private static final int EXAMPLES_OF_MANY_ORDERS = 2;
    private static final int MOST_CONDITIONS = 3;
    private static final int MOST_ITEMS = 8;
    private static final int MOST_ENTRIES_QUOTED = 6;
    private static final int MOST_ENTRIES_OF_CONTEXT = 2;
    private static final int WIDEST_QUOTE = 28;

    private final Screen screen;
    private final Prediction prediction;
    private final List<Order> orders;
    private final int shown;

    /** {@code shown} is the index of the order that is set out in full. */
    public TextReport(Screen screen, Prediction prediction, int shown) {
        this.screen = screen;
        this.prediction = prediction;
        this.orders = prediction.orders();
        this.shown = shown;
    }

    public void write() {
        Order order = orders.get(shown);
        screen.paragraph("", Color.BOLD, headline(screen.wording(), prediction));
        screen.blankLine();
        if (shown > 0 || !order.when().isEmpty()) {
            screen.line("  " + screen.words("text.order", shown + 1));
        }
        writeConditions(order);
        if (!order.when().isEmpty()) {
            screen.blankLine();
        }
        new OutputTable(screen, prediction, order).write();
        writeEnding(order);
        writePattern();
        writeOtherOrders();
        writeFindings();
        writeAssumptions();
        for (int i = 0; i < orders.size(); i++) {
            if (!orders.get(i).trace().isEmpty()) {
                screen.heading(orders.size() == 1 ? screen.words("text.steps") : screen.words("text.steps-of", i + 1));
                new TraceReport(screen, orders.get(i)).write();
            }
        }
    }

    /** Such as "race.js on Node 26 (CommonJS): 2 possible orders". */
    public static String headline(Wording wording, Prediction prediction) {
        return wording.text(
                "text.headline",
                prediction.file(),
                prediction.runtime().title(),
                entryKind(prediction),
                verdict(prediction));
    }

    /** Such as "ES module". */
    public static Phrase entryKind(Prediction prediction) {
        return Phrase.of("text.entry-" + prediction.entry().name().toLowerCase(Locale.ROOT));
    }

    /** Such as "2 possible orders". */
    public static Phrase verdict(Prediction prediction) {
        OrderPattern pattern = prediction.pattern();
        if (pattern != null && pattern.orderCount() != null) {
            return Phrase.of("text.orders", PatternText.count(pattern.orderCount()));
        }
        String verdict = switch (prediction.verdict()) {
            case ONE_ORDER -> "text.one-order";
            case SEVERAL_ORDERS -> prediction.allOrdersListed() ? "text.orders" : "text.at-least-orders";
            case INCOMPLETE, REJECTED -> "text.partial";
        };
        // With --max-orders 1, a second order is found but not listed.
        return Phrase.of(verdict, Math.max(2, prediction.orders().size()));
    }

    private void writeConditions(Order order) {
        List<Condition> when = order.when();
        for (int i = 0; i < Math.min(when.size(), MOST_CONDITIONS); i++) {
            screen.paragraph(
                    "    ",
                    Color.YELLOW,
                    screen.words(
                            i == 0 ? "text.when" : "text.and-when", when.get(i).text()));
        }
        writeRest("    ", when.size() - MOST_CONDITIONS);
    }

    private void writeEnding(Order order) {
        String ending = ending(screen.wording(), prediction, order);
        if (ending.isEmpty()) {
            return;
        }
        screen.blankLine();
        screen.paragraph("  ", Color.PLAIN, ending);
        List<QueuedJob> starved = order.starved();
        if (!starved.isEmpty() && !prediction.certainty().restsOnGuess()) {
            screen.line("  " + screen.words("text.starved"));
            for (QueuedJob job : starved.subList(0, Math.min(starved.size(), MOST_ITEMS))) {
                screen.paragraph("    - ", Color.PLAIN, Backlog.describe(screen, job));
            }
            writeRest("    ", starved.size() - MOST_ITEMS);
        }
    }

    /** Empty for the ordinary end. */
    public static String ending(Wording wording, Prediction prediction, Order order) {
        if (order.end() == Ending.ENDLESS && prediction.certainty().restsOnGuess()) {
            return wording.text("text.end-endless-guessed");
        }
        Integer code = order.exitCode();
        return switch (order.end()) {
            case FINISHED -> code == null || code == 0 ? "" : wording.text("text.end-exit", Order.shownExitCode(code));
            case CRASHED ->
                code == null
                        ? wording.text("text.end-error")
                        : wording.text("text.end-crash", Order.shownExitCode(code));
            case ENDLESS ->
                wording.text(
                        order.repeat() == null && RacingStretch.goesOn(order)
                                ? "text.end-endless-cut"
                                : "text.end-endless");
            case LIMIT -> wording.text("text.end-limit");
            case UNSUPPORTED -> wording.text("text.end-unsupported");
            case INTERNAL_ERROR -> wording.text("text.end-internal-error");
        };
    }

    private void writePattern() {
        if (prediction.pattern() != null && orders.size() > MOST_ORDERS_LISTED) {
            PatternText pattern = new PatternText(screen.wording(), prediction.pattern());
            screen.blankLine();
            screen.paragraph("  ", Color.BOLD, pattern.summary());
            for (String chain : pattern.chains()) {
                screen.paragraph("    - ", Color.PLAIN, chain);
            }
        }
    }

    private void writeOtherOrders() {
        int others = orders.size() - 1;
        int toList = orders.size() <= MOST_ORDERS_LISTED ? others : EXAMPLES_OF_MANY_ORDERS;
        for (int i = 0, listed = 0; listed < toList; i++) {
            if (i != shown) {
                screen.blankLine();
                String difference =
                        screen.words("text.labelled", Phrase.of("text.order", i + 1), difference(orders.get(i)));
                screen.paragraph("  ", "    ", Color.PLAIN, Color.PLAIN, difference);
                writeConditions(orders.get(i));
                listed++;
            }
        }
        boolean hasOthers = others > 0 || prediction.verdict() == Prediction.Verdict.SEVERAL_ORDERS;
        boolean cut = hasOthers && !prediction.allOrdersListed() && !isGapExplained() && prediction.pattern() == null;
        if (others > toList || cut) {
            screen.blankLine();
        }
        if (others > toList) {
            screen.paragraph("  ", Color.DIM, screen.words("text.more-orders", others - toList));
        }
        if (cut) {
            screen.paragraph("  ", Color.DIM, screen.words("text.search-cut"));
        }
    }

    /** Whether a diagnostic already says why there may be more orders, which a larger budget would not mend. */
    private boolean isGapExplained() {
        for (Diagnostic diagnostic : prediction.diagnostics()) {
            if (List.of("unsupported", "internal-error", "assumed").contains(diagnostic.code())) {
                return true;
            }
        }
        return false;
    }

    /** What another order prints where it departs from the shown one, and how it ends if that differs. */
    private String difference(Order other) {
        Order order = orders.get(shown);
        List<OutputEntry> output = other.output();
        int start = RacingStretch.commonPrefix(order, other);
        int end = output.size() - RacingStretch.commonSuffix(order, other);
        if (start == end && start < order.output().size() && !RacingStretch.goesOn(other)) {
            int missingEnd = order.output().size() - (output.size() - end);
            return screen.words("text.without", quote(order.output(), start, missingEnd)) + endingIfOther(other);
        }
        if (start == end) {
            return screen.words("text.same-output") + endingIfOther(other);
        }
        List<RacingStretch> stretches = RacingStretch.differences(other, order);
        if (!stretches.isEmpty() && stretches.get(stretches.size() - 1).reordered()) {
            end = stretches.get(stretches.size() - 1).end();
        }
        start = startOfRace(start);
        String after = end < output.size() && end - start <= MOST_ENTRIES_QUOTED ? " …" : "";
        return (start > 0 ? "… " : "") + quote(output, start, end) + after + endingIfOther(other);
    }

    /** Orders that part ways close together are all quoted from the same entry, or they would look alike. */
    private int startOfRace(int departure) {
        int start = departure;
        for (Order other : orders) {
            int common = RacingStretch.commonPrefix(orders.get(shown), other);
            start = common >= departure - MOST_ENTRIES_OF_CONTEXT ? Math.min(start, common) : start;
        }
        return start;
    }

    private String endingIfOther(Order other) {
        String ending = ending(screen.wording(), prediction, other);
        if (ending.equals(ending(screen.wording(), prediction, orders.get(shown)))) {
            return "";
        }
        return " — " + (ending.isEmpty() ? screen.words("text.end-normal") : ending);
    }

    private String quote(List<OutputEntry> output, int start, int end) {
        StringJoiner texts = new StringJoiner(", ");
        for (OutputEntry entry : output.subList(start, Math.min(end, start + MOST_ENTRIES_QUOTED))) {
            texts.add(
                    entry.text().isEmpty()
                            ? "\"\""
                            : SafeText.of(
                                    firstLine(entry.inWords(screen.wording()).text()), WIDEST_QUOTE));
        }
        return texts + (end - start > MOST_ENTRIES_QUOTED ? " …" : "");
    }

    private static String firstLine(String text) {
        int end = text.indexOf('\n');
        return end < 0 ? text : text.substring(0, end) + "…";
    }

    private void writeFindings() {
        List<Diagnostic> findings = prediction.diagnostics();
        for (Diagnostic finding : findings.subList(0, Math.min(findings.size(), MOST_ITEMS))) {
            screen.blankLine();
            screen.diagnostic(finding, prediction.sources());
        }
        writeRest("", findings.size() - MOST_ITEMS);
    }

    private void writeAssumptions() {
        // The first guess comes first, and a diagnostic has named it.
        List<Assumption> all = prediction.assumptions();
        List<Assumption> assumptions = all.subList(prediction.certainty().restsOnGuess() ? 1 : 0, all.size());
        if (!assumptions.isEmpty()) {
            screen.heading(screen.words("text.assumptions"));
        }
        for (Assumption assumption : assumptions.subList(0, Math.min(assumptions.size(), MOST_ITEMS))) {
            String line = screen.lineLabel(assumption.at());
            screen.paragraph(
                    "  - ",
                    Color.PLAIN,
                    line.isEmpty() ? assumption.text() : screen.words("text.placed", assumption.text(), line));
        }
        writeRest("  ", assumptions.size() - MOST_ITEMS);
    }

    private void writeRest(String indent, int count) {
        if (count > 0) {
            screen.paragraph(indent, Color.DIM, screen.words("text.more", count));
        }
    }
}
