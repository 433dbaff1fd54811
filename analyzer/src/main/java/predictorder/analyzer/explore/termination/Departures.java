package predictorder.analyzer.explore.termination;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.run.Choices;
import predictorder.analyzer.run.Chooser;
import predictorder.analyzer.run.Run;

/** The paths that a proof has still to follow. Those on which the event loop keeps its textbook timing come first. */
final class Departures<T> {
    private final int firstOwnChoice;
    private final long looksAtStart;
    private final Deque<Departure<T>> byValue = new ArrayDeque<>();
    private final Deque<Departure<T>> byTiming = new ArrayDeque<>();
    private boolean leftFailuresOut;

    /**
     * The choices of one path.
     *
     * @param shared how many choices it has in common with the path that it departs from
     * @param parent what the proof wants to remember of that path
     */
    record Departure<T>(
            Choices choices,
            int shared,
            boolean dependsOnTiming,
            @Nullable T parent) {}

    Departures(Run real) {
        firstOwnChoice = real.chooser.asked();
        looksAtStart = real.clock.looks();
        byValue.add(new Departure<>(real.chooser.choices().before(firstOwnChoice), -1, false, null));
    }

    boolean hasTextbookTiming() {
        return !byValue.isEmpty();
    }

    boolean hasOtherTiming() {
        return !byTiming.isEmpty();
    }

    /** Whether a request that could fail was taken to succeed. */
    boolean leftFailuresOut() {
        return leftFailuresOut;
    }

    Departure<T> next() {
        return byValue.isEmpty() ? byTiming.remove() : byValue.remove();
    }

    /**
     * Adds the options that a path did not take. If the program reads the clock, time decides its own branches, which
     * makes them choices of value unless the program is taken to be waiting.
     */
    void addFrom(Departure<T> taken, ProofPath path, T memory, boolean waiting) {
        Chooser chooser = path.run.chooser;
        boolean readsClock = !waiting && path.run.clock.looks() != looksAtStart;
        for (int position = Math.max(firstOwnChoice, taken.shared + 1); position < chooser.asked(); position++) {
            Condition.Kind kind = path.kindAt(position);
            leftFailuresOut |= kind == Condition.Kind.FAILURE;
            boolean timing = taken.dependsOnTiming || (kind == Condition.Kind.TIMING && !readsClock);
            for (int option = 1; kind != Condition.Kind.FAILURE && option < chooser.optionsAt(position); option++) {
                (timing ? byTiming : byValue)
                        .add(new Departure<>(taken.choices.then(position, option), position, timing, memory));
            }
        }
    }
}
