package predictorder.analyzer.explore.reduction;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explore.reduction.Decision.Answer;
import predictorder.analyzer.explore.reduction.Decision.Precedence;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.access.Strand;

/** The decisions that a run has to keep, and an order of strands that would keep them. It steers one run. */
public final class Plan {
    final List<Precedence> precedences = new ArrayList<>();
    final Map<Long, Integer> answers = new HashMap<>();

    /** How many decisions have been turned round on the way to this plan. */
    final int depth;

    /** The question whose answer was turned round last, which the run must therefore ask. */
    private final @Nullable Long turnedQuestion;

    private final Map<Long, Integer> ranks;

    /** The rank of a strand that the plan knows nothing of: behind those that are wanted, before those held back. */
    private final int rankOfUnknown;

    Plan(List<Decision> decisions, int depth, Map<Long, Integer> ranks, int rankOfUnknown) {
        for (Decision decision : decisions) {
            if (decision instanceof Answer answer) {
                answers.put(answer.question(), answer.answer());
            } else {
                precedences.add((Precedence) decision);
            }
        }
        this.turnedQuestion = !decisions.isEmpty() && decisions.get(decisions.size() - 1) instanceof Answer last
                ? last.question()
                : null;
        this.depth = depth;
        this.ranks = ranks;
        this.rankOfUnknown = rankOfUnknown;
    }

    /** The textbook run. */
    public static Plan open() {
        return new Plan(List.of(), 0, Map.of(), 0);
    }

    /** Puts some strands before all others, in turn, each with what must precede it. */
    static Plan hurrying(List<Strand> wanted, List<Strand> strands, HappensBefore order) {
        Map<Long, Integer> ranks = new HashMap<>();
        for (Strand next : wanted) {
            for (Strand strand : strands) {
                if (strand == next || order.holds(strand.index, next.index)) {
                    ranks.putIfAbsent(strand.id, ranks.size());
                }
            }
        }
        for (Strand strand : strands) {
            ranks.putIfAbsent(strand.id, strands.size() + 1 + strand.index);
        }
        return new Plan(List.of(), 1, ranks, strands.size());
    }

    public int depth() {
        return depth;
    }

    int rankOf(Job job) {
        return job.origin == null ? rankOfUnknown : ranks.getOrDefault(job.origin.id(), rankOfUnknown);
    }

    boolean steers() {
        return !ranks.isEmpty();
    }

    /** Whether a run with these strands, of which the first {@code ran} did run, has kept every decision. */
    boolean isKeptBy(Map<Long, Strand> strands, int ran, List<Pilot.Asked> asked) {
        for (Precedence wanted : precedences) {
            Strand first = strands.get(wanted.first());
            Strand then = strands.get(wanted.then());
            if (then != null && then.index < ran && (first == null || first.index > then.index)) {
                return false;
            }
        }
        return turnedQuestion == null
                || asked.stream().anyMatch(each -> each.answer().question() == turnedQuestion);
    }
}
