package predictorder.analyzer.explain.races;

import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explore.Outcome;
import predictorder.analyzer.explore.history.Deed;
import predictorder.analyzer.explore.history.FunctionRun;
import predictorder.analyzer.explore.history.SharedPlace;
import predictorder.analyzer.explore.history.SharedPlace.Store;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.log.Site;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Statement;
import predictorder.grammar.syntax.Syntax;

/** A task reads a place and waits, another changes it, and the first then stores what rests on the old value. */
final class LostUpdates {
    static final String CODE = "lost-update";

    /** How many of the reads before a store are candidates for the one that it rests on. */
    private static final int MOST_READS = 200;

    private LostUpdates() {}

    /** The harm of the store with this position, which is not the first. */
    static @Nullable Harm of(SharedPlace place, int position, Outcome run, SourceIndex index) {
        Store store = place.stores.get(position);
        Deed read = ownRead(place, store.deed());
        Store lost = place.stores.get(position - 1);
        if (read == null
                || read.turn() == store.deed().turn()
                || read.time() > lost.deed().time()
                || store.after().isNullish()) {
            return null;
        }
        FunctionRun task = read.by().sharedWith(store.deed().by());
        Store first = lost;
        for (int i = position - 1; i >= 0 && place.stores.get(i).deed().time() > read.time(); i--) {
            first = place.stores.get(i);
            if (task == null || first.deed().by().isPartOf(task)) {
                return null;
            }
        }
        boolean changed = lost.after().surelyDiffersFrom(first.before());
        boolean overwrites = store.after().surelyDiffersFrom(lost.after());
        if (task == null
                || !(changed
                        || (overwrites && place.path != null && first.before().isUnknown()))) {
            return null;
        }
        // Two tasks that add 1 store the same value, and so do two that fill a cache. Only the first pair loses one.
        Dependence dependence = new Dependence(index, store.deed(), task).on(read, task);
        Dependence.Degree degree = dependence.ofValue();
        boolean addsUp = degree == Dependence.Degree.BUILT_ON
                && (overwrites || !first.before().isNullish() || store.after().isTally());
        // To reset a count after a test of it, as after a success, is meant to forget what others have added.
        boolean isDecided = !store.after().isEmptyTally() && dependence.isGuarded();
        boolean isTaken = store.after().isEmptyTally() && lost.after().isTally() && takes(read, index);
        if (!addsUp && !(overwrites && (degree == Dependence.Degree.COPIED || isDecided || isTaken))) {
            return null;
        }
        Phrase steps = Phrase.of(
                "harm.lost-update",
                index.nameOf(place, store.deed().at()),
                Site.lineOf(read.at()),
                Site.lineOf(lost.deed().at()),
                lost.after().shown(),
                Site.lineOf(store.deed().at()),
                store.after().shown());
        return Harm.of(
                CODE, steps, run, store.deed().at(), read.at(), lost.deed().at(), task.calledAt);
    }

    /** The harm of a store that empties a list, of which the task took what there was before another added to it. */
    static @Nullable Harm ofEmptying(SharedPlace place, int position, Outcome run, SourceIndex index) {
        Store store = place.stores.get(position);
        Deed emptying = store.deed();
        SharedPlace length = store.replacedLength();
        Deed read = ownRead(place, emptying);
        int changes = length == null ? 0 : Deed.countBefore(length.changes, emptying.time());
        if (length == null || read == null || changes == 0 || store.before().isEmptyTally()) {
            return null;
        }
        Deed added = length.changes.get(changes - 1);
        FunctionRun task = read.by().sharedWith(emptying.by());
        Deed lastLook = length.reads.isEmpty() ? added : length.reads.get(length.reads.size() - 1);
        boolean isSameList =
                position == 0 || place.stores.get(position - 1).deed().time() < read.time();
        if (task == null
                || !isSameList
                || added.time() < read.time()
                || added.by().isPartOf(task)
                || lastLook.turn() > added.turn()
                || !takes(read, index)) {
            return null;
        }
        Phrase steps = Phrase.of(
                "harm.lost-items",
                index.nameOf(place, emptying.at()),
                Site.lineOf(read.at()),
                Site.lineOf(added.at()),
                Site.lineOf(emptying.at()));
        return Harm.of(CODE, steps, run, emptying.at(), read.at(), added.at(), task.calledAt);
    }

    /** Whether the value that is read is kept, or handed to the work that is awaited, and not merely tested or shown. */
    private static boolean takes(Deed read, SourceIndex index) {
        SourceIndex.Located located = index.at(read.at());
        Syntax node = located == null ? null : located.node();
        while (located != null && node != null && !(node instanceof Statement || node instanceof Expression.Await)) {
            node = located.script().parentOf(node);
        }
        return node instanceof Statement.Declaration || node instanceof Expression.Await;
    }

    /** The latest of the earlier reads whose calls are closest to that of the store. */
    private static @Nullable Deed ownRead(SharedPlace place, Deed store) {
        List<Deed> reads = place.reads;
        int end = Deed.countBefore(reads, store.time());
        Deed own = null;
        int closest = -1;
        for (int i = end - 1; i >= Math.max(0, end - MOST_READS) && closest < store.by().depth; i--) {
            Deed read = reads.get(i);
            if (read.turn() == store.turn() && place.path == null) {
                return read;
            }
            FunctionRun shared = read.by().sharedWith(store.by());
            if (shared != null && shared.depth > closest) {
                own = read;
                closest = shared.depth;
            }
        }
        return own;
    }
}
