package predictorder.analyzer.explain.races;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explore.ObservedSearch.Witness;
import predictorder.analyzer.explore.history.Deed;
import predictorder.analyzer.explore.history.FunctionRun;
import predictorder.analyzer.explore.history.RunHistory;
import predictorder.analyzer.explore.history.SharedPlace;
import predictorder.analyzer.explore.history.SharedPlace.Store;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.log.Site;

/** Two calls of one function store different results in one place, and the older one, unaware of that, is last. */
final class StaleResults {
    static final String CODE = "stale-result";

    private StaleResults() {}

    /** The harm of the store with this position, which is not the first. */
    static @Nullable Harm of(SharedPlace place, int position, Witness run, SourceIndex index) {
        Store stale = place.stores.get(position);
        Store fresh = place.stores.get(position - 1);
        if (stale.after().isNullish() || !stale.after().surelyDiffersFrom(fresh.after())) {
            return null;
        }
        FunctionRun older = stale.deed().by();
        FunctionRun newer = null;
        for (; older != null && !fresh.deed().by().isPartOf(older); older = older.caller) {
            newer = older.turn < stale.deed().turn() ? otherCall(older, fresh.deed()) : null;
            if (newer != null) {
                break;
            }
        }
        if (older == null
                || newer == null
                || newer.startedAt < older.startedAt
                || storesAgain(place, position, older, newer)) {
            return null;
        }
        // Calls that start together and store what they were given only record which of them finished last.
        boolean isResult =
                new Dependence(index, stale.deed(), older).onResults().ofValue() != Dependence.Degree.NONE;
        boolean supersedes = newer.turn != older.turn
                && stale.deed().at().equals(fresh.deed().at());
        if (!(isResult || supersedes) || heedsOthers(run.history(), stale.deed(), older, index)) {
            return null;
        }
        Phrase steps = Phrase.of(
                "harm.stale-result",
                index.nameOf(place, stale.deed().at()),
                Site.lineOf(older.calledAt),
                Site.lineOf(newer.calledAt),
                fresh.after().shown(),
                stale.deed().at().line(),
                stale.after().shown());
        return Harm.of(
                CODE, steps, run.outcome(), stale.deed().at(), fresh.deed().at(), older.calledAt, newer.calledAt);
    }

    /** The call of the same function that led to the deed. */
    private static @Nullable FunctionRun otherCall(FunctionRun one, Deed deed) {
        FunctionRun call = deed.by();
        while (call != null && !call.code.equals(one.code)) {
            call = call.caller;
        }
        return call == one ? null : call;
    }

    /** Whether the value is only a step on the way, as a status or the holder of a lock is. */
    private static boolean storesAgain(SharedPlace place, int position, FunctionRun older, FunctionRun newer) {
        for (Store later : place.stores.subList(position + 1, place.stores.size())) {
            if (later.deed().by().isPartOf(older) || later.deed().by().isPartOf(newer)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the store rests on something that other tasks changed in the meantime, as a sum or a maximum does. */
    private static boolean heedsOthers(RunHistory history, Deed store, FunctionRun task, SourceIndex index) {
        Dependence dependence = new Dependence(index, store, task);
        for (RunHistory.Read read : history.reads) {
            Deed deed = read.deed();
            if (deed.turn() > task.turn
                    && deed.time() < store.time()
                    && deed.by().isPartOf(task)
                    && wasChangedByOthers(read, task)) {
                dependence.on(deed, task);
            }
        }
        return dependence.ofValue() != Dependence.Degree.NONE || dependence.isGuarded();
    }

    private static boolean wasChangedByOthers(RunHistory.Read read, FunctionRun task) {
        for (Deed change : read.place().changes) {
            if (change.time() > task.startedAt
                    && change.time() < read.deed().time()
                    && !change.by().isPartOf(task)) {
                return true;
            }
        }
        return false;
    }
}
