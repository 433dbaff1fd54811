package predictorder.analyzer.testdata;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.Stream;

/**
 * One output of a real runtime.
 *
 * @param lines standard output
 * @param exit null in a browser, and for a run that was cut
 * @param cut whether the program was still running when the recorder stopped it
 */
public record Observed(List<String> lines, @Nullable Integer exit, boolean cut) {
    /** How many lines are kept of a run that is cut. */
    private static final int LINES_WHEN_CUT = 20;

    public static List<String> linesOf(String printed) {
        List<String> pieces = List.of(printed.split("\n", -1));
        return printed.isEmpty() || printed.endsWith("\n") ? pieces.subList(0, pieces.size() - 1) : pieces;
    }

    public static List<String> linesOf(Order order) {
        return linesOf(order.output().stream()
                .filter(entry -> entry.stream() == Stream.STDOUT)
                .map(entry -> entry.text() + (entry.endsLine() ? "\n" : ""))
                .collect(Collectors.joining()));
    }

    public boolean matches(Order order) {
        return matches(linesOf(order), order.end(), order.exitCode());
    }

    boolean matches(List<String> predicted, Ending end, @Nullable Integer exitCode) {
        if (cut) {
            List<String> start = predicted.subList(0, Math.min(predicted.size(), LINES_WHEN_CUT));
            return (end == Ending.ENDLESS || end == Ending.LIMIT) && start.equals(lines);
        }
        boolean ended = end == Ending.FINISHED || end == Ending.CRASHED;
        return ended && predicted.equals(lines) && (exit == null || exit.equals(exitCode));
    }

    /** The first line in which an order differs, for a failure message. */
    public String differenceFrom(Order order) {
        List<String> predicted = linesOf(order);
        int same = 0;
        while (same < lines.size() && same < predicted.size() && lines.get(same).equals(predicted.get(same))) {
            same++;
        }
        return "line %d%n  real:      %s%n  predicted: %s"
                .formatted(
                        same + 1,
                        same < lines.size() ? lines.get(same) : cut ? "(cut)" : "(exit " + exit + ")",
                        same < predicted.size()
                                ? predicted.get(same)
                                : "(" + order.end() + " " + order.exitCode() + ")");
    }
}
