package predictorder.analyzer.explore.confluence;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Waiting jobs with all that they start, up to the first task that reads a contended place. Two chains of different
 * runs are one if they are of one family and know the same.
 */
final class Chain {
    static final int NO_LINEAGE = -1;

    private static final int MOST_VARIANTS = 96;

    /** The turn that started it, or 0, and its place among the chains of that turn. */
    record Family(int birth, int index) {}

    /** One chain's part in a run: its place among those that wait, and the answers to its questions. */
    record Move(int position, int[] answers) {}

    final Family family;

    /** The moves of a run that starts it. */
    final List<Move> way;

    /** The first chain of the stage from which it descends in a single line in every run, as a worker's jobs do. */
    int lineage;

    private final Map<Integer, Deque<int[]>> untried = new HashMap<>();
    private final Map<Integer, Integer> variants = new HashMap<>();

    Chain(Family family, List<Move> way) {
        this.family = family;
        this.way = way;
        this.lineage = family.birth == 0 ? family.index : NO_LINEAGE;
    }

    /** The answers with which it has yet to be run at the turn. After those it gets the textbook ones. */
    Deque<int[]> untriedAt(int turn) {
        return untried.computeIfAbsent(turn, unused -> new ArrayDeque<>(List.of(new int[0])));
    }

    boolean hasTooManyVariants() {
        for (int count : variants.values()) {
            if (count > MOST_VARIANTS) {
                return true;
            }
        }
        return false;
    }

    /** Adds the other answers to the questions that a run was free to answer. */
    void branch(int turn, int firstFree, int[] answers, List<Integer> options) {
        for (int question = firstFree; question < answers.length; question++) {
            for (int option = 0; option < options.get(question); option++) {
                if (option != answers[question]) {
                    int[] other = Arrays.copyOf(answers, question + 1);
                    other[question] = option;
                    untriedAt(turn).add(other);
                    variants.merge(turn, 1, Integer::sum);
                }
            }
        }
    }
}
