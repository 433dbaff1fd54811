package predictorder.analyzer.explore;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explore.reduction.LinePattern;
import predictorder.analyzer.report.Options;

/**
 * Lists the orders of a program. The plain search goes first, since a few of its runs settle most programs and give the
 * simplest conditions. The reduced search follows, and if that proves nothing the plain one goes on.
 */
final class OrderListing {
    private static final int RUNS_BEFORE_REDUCING = 32;
    private static final long STEPS_BEFORE_REDUCING = 600_000;

    /** The reduced search settles most of what it can within these, and at less cost than a proof of confluence. */
    private static final long STEPS_BEFORE_CONFLUENCE = 200_000;

    /** Once a race is shown, a search gives up when this fraction of the budget has brought no further order. */
    private static final int SHARE_FOR_ONE_MORE_ORDER = 4;

    /** The same for a reduced search that can only give hints. */
    private static final int SHARE_FOR_HINTS = 8;

    /** The same for a plain search that cannot finish, once the races on data have been tried. */
    private static final int SHARE_AFTER_HINTS = 16;

    private final Analysis analysis;
    private final Options options;
    private final Search plain;
    private final List<Outcome> found = new ArrayList<>();

    /** The orders by a hash of their text. Endless ones, which are cut at different lengths, all have 0. */
    private final Map<Integer, List<Outcome>> byHash = new HashMap<>();

    private boolean overflowed;
    private boolean hintsAreSpent;
    private long plainStepsAtLastFind;

    /** The orders that the reduced search has met. */
    private final Set<Outcome> confirmed = Collections.newSetFromMap(new IdentityHashMap<>());

    private long reducedStepsAtLastFind;

    /** Whether the reduced search takes part. Tests check that all three give the same orders. */
    enum Reducing {
        NEVER,
        WHEN_WORTHWHILE,
        /** After the textbook run, and with nothing to fall back on. */
        ONLY
    }

    OrderListing(Analysis analysis, Search.Merging merging) {
        this.analysis = analysis;
        this.options = analysis.options();
        this.plain = new Search(analysis, null, merging);
    }

    Exploration list(Reducing reducing) {
        searchPlainly(reducing == Reducing.ONLY ? 1 : RUNS_BEFORE_REDUCING, STEPS_BEFORE_REDUCING);
        if (reducing == Reducing.NEVER || (reducing != Reducing.ONLY && !mayGainFromReducing())) {
            return finishPlainly(null);
        }
        ReducedSearch reduced = new ReducedSearch(analysis);
        // The first run gives the pattern, which matters most when the orders are too many to list.
        runReduced(reduced);
        searchReduced(reduced, STEPS_BEFORE_CONFLUENCE);
        // A proof of confluence forgets time, so it cannot succeed for a program that looks at the clock.
        boolean mayBeConfluent = found.size() == 1 && !plain.coverage().looksAtClock();
        if (reducing != Reducing.ONLY && !reduced.isComplete() && mayBeConfluent) {
            Coverage proven = ConfluenceSearch.proveOnly(found.get(0), analysis);
            if (proven != null && ConfluenceSearch.survivesShuffling(found.get(0), analysis)) {
                return new Exploration(
                        found, proven.addFindings(reduced.finish()).addFindings(plain.coverage()));
            }
        }
        searchReduced(reduced, Long.MAX_VALUE);
        Coverage covered = reduced.finish();
        hintsAreSpent = !reduced.hasMore();
        // An order that only the plain search found would show that some conflict went unrecorded.
        if (reduced.isComplete() && confirmed.size() == found.size() && !overflowed) {
            return new Exploration(found, covered.addFindings(plain.coverage()).doubting(found), reduced.pattern());
        }
        if (reducing == Reducing.ONLY) {
            return new Exploration(found, covered.cutShort(), reduced.pattern());
        }
        Exploration listed = finishPlainly(reduced.pattern());
        listed.coverage().addFindings(covered);
        return listed;
    }

    private boolean mayGainFromReducing() {
        return plain.hasUntriedTimings()
                && !found.isEmpty()
                && found.get(0).endless() == null
                && !found.get(0).isPartial();
    }

    private Exploration finishPlainly(@Nullable LinePattern pattern) {
        searchPlainly(Integer.MAX_VALUE, Long.MAX_VALUE);
        return new Exploration(
                found, (overflowed ? plain.finish().cutShort() : plain.finish()).doubting(found), pattern);
    }

    private void searchPlainly(int mostRuns, long mostSteps) {
        boolean traced = options.tracedOrder() == 1 || options.tracedOrder() == Options.TRACE_ALL;
        while (plain.hasMore() && !overflowed && plain.runs() < mostRuns && plain.stepsSpent() < mostSteps) {
            int share = (hintsAreSpent && plain.cannotFinish()) ? SHARE_AFTER_HINTS : SHARE_FOR_ONE_MORE_ORDER;
            if (found.size() > 1
                    && !plain.isWindingDown()
                    && plain.stepsSpent() - plainStepsAtLastFind > options.maxSteps() / share) {
                return;
            }
            int known = found.size();
            Outcome outcome = plain.next(traced && plain.runs() == 0);
            if (outcome != null && add(outcome) == outcome && found.size() > known) {
                plain.noteNewOrder();
                plainStepsAtLastFind = plain.stepsSpent();
            }
        }
    }

    private void searchReduced(ReducedSearch reduced, long mostSteps) {
        while (reduced.hasMore()
                && !overflowed
                && reduced.stepsSpent() < mostSteps
                && reduced.stepsSpent() - reducedStepsAtLastFind
                        <= options.maxSteps()
                                / (reduced.canBeComplete() ? SHARE_FOR_ONE_MORE_ORDER : SHARE_FOR_HINTS)) {
            runReduced(reduced);
        }
    }

    private void runReduced(ReducedSearch reduced) {
        Outcome outcome = reduced.next();
        if (outcome != null && confirmed.add(add(outcome))) {
            reducedStepsAtLastFind = reduced.stepsSpent();
        }
    }

    /** Returns the listed outcome that has the same order, which is the given one if that is new. */
    private Outcome add(Outcome outcome) {
        int hash = 0;
        for (int i = 0; outcome.endless() == null && i < outcome.output().size(); i++) {
            hash = 31 * hash + outcome.output().get(i).text().hashCode();
        }
        List<Outcome> alike = byHash.computeIfAbsent(hash, unused -> new ArrayList<>());
        for (Outcome known : alike) {
            if (known.isSameOrderAs(outcome)) {
                if (!outcome.guesses().isInDoubt()) {
                    known.guesses().dismissDoubt();
                }
                return known;
            }
        }
        overflowed |= found.size() == Math.max(options.maxOrders(), 2);
        if (!overflowed) {
            alike.add(outcome);
            found.add(outcome);
        }
        return outcome;
    }
}
