package predictorder.analyzer.explain.races;

import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explore.ObservedSearch.Witness;
import predictorder.analyzer.explore.history.Deed;
import predictorder.analyzer.explore.history.FunctionRun;
import predictorder.analyzer.explore.history.RunHistory;
import predictorder.analyzer.explore.history.SharedPlace;
import predictorder.analyzer.explore.history.SharedPlace.Store;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.log.Site;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Statement;

/** Two calls of one function store different results in one place, and the older one, unaware of that, is last. */
final class StaleResults {
    static final String CODE = "stale-result";

    /** A call, with the time and the job in which its operation began. */
    private record Attempt(FunctionRun call, long time, int turn) {}

    private record Rivals(Attempt older, Attempt newer) {}

    private StaleResults() {}

    /** The harm of the store with this position, which is not the first. */
    static @Nullable Harm of(SharedPlace place, int position, Witness run, SourceIndex index) {
        Store stale = place.stores.get(position);
        Store fresh = place.stores.get(position - 1);
        if (stale.after().isNullish() || !stale.after().surelyDiffersFrom(fresh.after())) {
            return null;
        }
        if (isStepOfCount(stale, index)) {
            return null;
        }
        Rivals rivals = rivals(stale.deed(), fresh.deed());
        if (rivals == null || rivals.newer.time < rivals.older.time) {
            return null;
        }
        FunctionRun older = rivals.older.call;
        FunctionRun newer = rivals.newer.call;
        if (storesAgain(place, position, older, newer)
                || areGathered(older, newer, index)
                || isPassedOn(place, stale.deed(), newer, run.history())) {
            return null;
        }
        // Calls that start together and store what they were given only record which of them finished last.
        boolean isResult =
                new Dependence(index, stale.deed(), older).onResults().ofValue() != Dependence.Degree.NONE;
        boolean supersedes = rivals.newer.turn != rivals.older.turn
                && stale.deed().at().equals(fresh.deed().at());
        if (!(isResult || supersedes)) {
            return null;
        }
        Dependence onOthers = onOthers(run.history(), stale.deed(), rivals.older, index);
        if (onOthers.isGuarded()
                || (onOthers.ofValue() != Dependence.Degree.NONE
                        && !(supersedes && replacesMember(stale, fresh, onOthers)))) {
            return null;
        }
        Phrase steps = Phrase.of(
                "harm.stale-result",
                index.nameOf(place, stale.deed().at()),
                Site.lineOf(older.calledAt),
                Site.lineOf(newer.calledAt),
                fresh.after().shown(),
                Site.lineOf(stale.deed().at()),
                stale.after().shown());
        return Harm.of(
                CODE, steps, run.outcome(), stale.deed().at(), fresh.deed().at(), older.calledAt, newer.calledAt);
    }

    /**
     * The innermost calls of one function behind the two stores, of which the first has waited before its store. Where one
     * call starts both operations, as in a loop, they are the handlers that it gave to two promises.
     */
    private static @Nullable Rivals rivals(Deed stale, Deed fresh) {
        Rivals handlers = null;
        for (FunctionRun one = stale.by(); one != null && !fresh.by().isPartOf(one); one = one.caller) {
            FunctionRun other = otherCall(one, fresh);
            if (other == null) {
                continue;
            }
            if (one.turn < stale.turn()) {
                return new Rivals(
                        new Attempt(one, one.startedAt, one.turn), new Attempt(other, other.startedAt, other.turn));
            }
            Deed first = one.subscription();
            Deed second = other.subscription();
            if (first != null && second != null && first.by() == second.by() && first.turn() != second.turn()) {
                handlers = new Rivals(
                        new Attempt(one, first.time(), first.turn()), new Attempt(other, second.time(), second.turn()));
            }
        }
        return handlers;
    }

    /** The call of the same function that led to the deed. */
    private static @Nullable FunctionRun otherCall(FunctionRun one, Deed deed) {
        FunctionRun call = deed.by();
        while (call != null && !call.code.equals(one.code)) {
            call = call.caller;
        }
        return call == one ? null : call;
    }

    /** {@code ++done} reads its value as it stores it, so that cannot be old. */
    private static boolean isStepOfCount(Store store, SourceIndex index) {
        SourceIndex.Located target = index.at(store.deed().at());
        return target != null
                && (target.node() instanceof Expression.Update
                        || target.script().parentOf(target.node()) instanceof Expression.Update);
    }

    /** Whether one expression starts both calls and hands them on, as to {@code Promise.all}. Then neither is newer. */
    private static boolean areGathered(FunctionRun older, FunctionRun newer, SourceIndex index) {
        FunctionRun starter = older.sharedWith(newer);
        Site site = siteIn(starter, older);
        SourceIndex.Located call =
                older.turn == newer.turn && Objects.equals(site, siteIn(starter, newer)) ? index.at(site) : null;
        return call != null
                && call.node() instanceof Expression.Call
                && !(call.script().parentOf(call.node()) instanceof Statement.ExpressionStatement);
    }

    private static @Nullable Site siteIn(@Nullable FunctionRun starter, FunctionRun started) {
        FunctionRun call = started;
        while (call != null && call.caller != starter) {
            call = call.caller;
        }
        return call == null ? null : call.calledAt;
    }

    /** Whether the call at once reads the value back and stores into a place of its own, as with a scratch variable. */
    private static boolean isPassedOn(SharedPlace place, Deed store, FunctionRun newer, RunHistory history) {
        if (place.reads.stream().noneMatch(read -> followsAtOnce(read, store))) {
            return false;
        }
        return history.stored.stream()
                .anyMatch(other -> other.stores.stream().anyMatch(next -> followsAtOnce(next.deed(), store))
                        && other.stores.stream()
                                .noneMatch(any -> any.deed().by().isPartOf(newer)));
    }

    private static boolean followsAtOnce(Deed next, Deed store) {
        return next.by() == store.by() && next.turn() == store.turn() && next.time() > store.time();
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

    /** Whether the store keeps the rest of an object, but blindly overwrites a member that the newer call has set. */
    private static boolean replacesMember(Store stale, Store fresh, Dependence onOthers) {
        Map<String, Dependence.Degree> members = onOthers.ofReplacedMembers();
        return members.values().stream().allMatch(degree -> degree == Dependence.Degree.NONE)
                && members.keySet().stream().anyMatch(key -> stale.after().surelyDiffersAt(key, fresh.after()));
    }

    /** How the store rests on what other tasks changed in the meantime, as a sum or a maximum does. */
    private static Dependence onOthers(RunHistory history, Deed store, Attempt attempt, SourceIndex index) {
        FunctionRun task = attempt.call;
        Dependence dependence = new Dependence(index, store, task);
        for (RunHistory.Read read : history.reads) {
            Deed deed = read.deed();
            if (deed.turn() > attempt.turn
                    && deed.time() < store.time()
                    && deed.by().isPartOf(task)
                    && wasChangedByOthers(read, attempt)) {
                dependence.on(deed, task);
            }
        }
        return dependence;
    }

    private static boolean wasChangedByOthers(RunHistory.Read read, Attempt attempt) {
        for (Deed change : read.place().changes) {
            if (change.time() > attempt.time
                    && change.time() < read.deed().time()
                    && !change.by().isPartOf(attempt.call)) {
                return true;
            }
        }
        return false;
    }
}
