package predictorder.analyzer.explore.confluence;

import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.loop.EventLoop;
import predictorder.analyzer.loop.Waiting;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Watcher;
import predictorder.analyzer.run.state.Hashes;

/**
 * One run that picks its tasks and answers at random, with no regard to time. It shares none of the reasoning of a
 * {@link ConfluenceProof}, so such runs can catch a mistake in that.
 */
public final class Shuffler implements Watcher {
    private static final int EIGHTHS = 8;

    private final EventLoop loop;

    /** In how many cases of eight the newest job goes first, so that one task gets far ahead of the others. */
    private final int haste;

    /** In how many cases of eight an answer is not the textbook one. */
    private final int mischief;

    private long state;

    public Shuffler(EventLoop loop, int seed) {
        this.loop = loop;
        this.state = seed;
        this.haste = below(EIGHTHS);
        this.mischief = 1 + below(EIGHTHS - 1);
    }

    private int below(int bound) {
        state = Hashes.mix(state, 1);
        return (int) (state >>> 33) % bound;
    }

    @Override
    public void beforeFirstTask() {
        for (List<Waiting> waiting = ChainRunner.waitingIn(loop);
                !waiting.isEmpty();
                waiting = ChainRunner.waitingIn(loop)) {
            int next = below(EIGHTHS) < haste ? waiting.size() - 1 : below(waiting.size());
            ChainRunner.require(loop.runOutOfTurn(waiting.get(next).job()));
        }
    }

    @Override
    public int answer(@Nullable Phrase question, int options, int textbook) {
        return options > 1 && below(EIGHTHS) < mischief ? (textbook + 1 + below(options - 1)) % options : textbook;
    }
}
