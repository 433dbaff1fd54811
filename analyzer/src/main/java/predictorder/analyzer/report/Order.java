package predictorder.analyzer.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One thing that the program can print, and how it then ends.
 *
 * @param when what has to happen, where this order departs from the textbook one or relies on an unknown
 * @param exitCode on Node, when finished or crashed; {@link #UNKNOWN_EXIT_CODE} for one that is only known not to be 0
 * @param printsOn whether it is endless and may print more than is shown; without a repeat, that text is not known
 * @param repeat for an endless order whose output settles into a cycle
 * @param starved jobs that stay queued for ever in an endless order
 * @param trace empty unless this order was traced
 */
public record Order(
        List<Condition> when,
        Ending end,
        @Nullable Integer exitCode,
        List<OutputEntry> output,
        boolean printsOn,
        @Nullable Repeat repeat,
        List<QueuedJob> starved,
        List<Step> trace) {
    public static final int UNKNOWN_EXIT_CODE = -1;

    /** An exit code as a sentence shows it. */
    public static Object shownExitCode(int code) {
        return code == UNKNOWN_EXIT_CODE ? Phrase.of("explore.unknown-status") : code;
    }

    public Order withConditions(List<Condition> conditions) {
        return new Order(conditions, end, exitCode, output, printsOn, repeat, starved, trace);
    }

    /** The same order and ending, told with these entries and steps. */
    public Order withOutput(List<OutputEntry> entries, List<Step> steps) {
        return new Order(when, end, exitCode, entries, printsOn, repeat, starved, steps);
    }

    /** The same order with another trace, given the new index of each step. */
    public Order withTrace(List<Step> steps, IntUnaryOperator newIndex) {
        List<OutputEntry> entries = new ArrayList<>();
        for (OutputEntry entry : output) {
            entries.add(entry.atStep(newIndex.applyAsInt(entry.step())));
        }
        return withOutput(entries, steps);
    }

    /** The {@code length} output entries from index {@code start} print again and again. */
    public record Repeat(int start, int length) {}
}
