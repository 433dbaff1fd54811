package predictorder.analyzer.explore.reduction;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explore.reduction.Decision.Answer;
import predictorder.analyzer.loop.EventLoop;
import predictorder.analyzer.loop.Waiting;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.access.AccessLog;
import predictorder.analyzer.run.access.Strand;
import predictorder.analyzer.run.state.Hashes;

/** Makes the choices of one run as a {@link Plan} wants them, as far as the clock allows. */
public final class Pilot {
    private final Plan plan;
    private final AccessLog log;
    private final List<Asked> asked = new ArrayList<>();
    private final Map<Long, Integer> timesAsked = new HashMap<>();
    private boolean askedTwice;

    record Asked(Strand strand, Answer answer) {}

    public Pilot(Plan plan, AccessLog log) {
        this.plan = plan;
        this.log = log;
    }

    Plan plan() {
        return plan;
    }

    AccessLog log() {
        return log;
    }

    /**
     * Whether a strand has asked two questions that read alike. Only their order tells them apart, and in another order
     * of strands the first may already have been answered.
     */
    boolean hasAskedTwice() {
        return askedTwice;
    }

    List<Asked> asked() {
        return asked;
    }

    /** The option whose job the plan wants first. Null among the options stands for any other job that waits. */
    public int pick(List<? extends @Nullable Job> options, EventLoop loop) {
        int best = 0;
        int bestRank = Integer.MAX_VALUE;
        for (int option = 0; plan.steers() && option < options.size(); option++) {
            Job job = options.get(option);
            int rank = job != null ? plan.rankOf(job) : bestRankBesides(options, loop);
            if (rank < bestRank) {
                best = option;
                bestRank = rank;
            }
        }
        return best;
    }

    private int bestRankBesides(List<? extends @Nullable Job> options, EventLoop loop) {
        int best = Integer.MAX_VALUE;
        for (Waiting waiting : loop.waiting()) {
            int rank = plan.rankOf(waiting.job());
            best = rank < best && !options.contains(waiting.job()) ? rank : best;
        }
        return best;
    }

    /** The answer to a question about a value, given a hash of its place and its words, and the textbook answer. */
    public int answer(int wording, int options, int textbook) {
        Strand strand = log.handOver().strand();
        long kind = Hashes.mix(Hashes.mix(strand.id, -1), wording);
        int times = timesAsked.merge(kind, 1, Integer::sum);
        askedTwice |= times > 1;
        long question = Hashes.mix(kind, times);
        int answer = plan.answers.getOrDefault(question, textbook);
        if (answer >= options) {
            log.giveUp();
            answer = textbook;
        }
        asked.add(new Asked(strand, new Answer(question, answer, options)));
        return answer;
    }
}
