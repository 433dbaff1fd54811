package predictorder.analyzer.explore.history;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explore.history.SharedPlace.Store;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.access.AccessLog;
import predictorder.analyzer.run.access.AccessObserver;
import predictorder.analyzer.run.access.Origin;
import predictorder.analyzer.run.access.Use;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** Writes the {@link RunHistory} of one run. */
public final class Historian implements AccessObserver {
    /** A run that does more is dropped, since half a history could show harm where there is none. */
    private static final int MOST_WORK = 200_000;

    private record Maker(
            @Nullable FunctionRun call, @Nullable Site at, long time, int turn, boolean waitsForPromise) {}

    private final Run run;
    private final RunHistory history = new RunHistory();
    private final IdentityHashMap<Object, Map<Object, SharedPlace>> places = new IdentityHashMap<>();
    private final Map<String, SharedPlace> files = new HashMap<>();
    private final IdentityHashMap<Object, FunctionRun> resumable = new IdentityHashMap<>();
    private final IdentityHashMap<Origin, Maker> makers = new IdentityHashMap<>();
    private final IdentityHashMap<Object, FileUse> fileCalls = new IdentityHashMap<>();
    private List<FunctionRun> stack = new ArrayList<>();
    private Maker job = new Maker(null, null, 0, 0, false);
    private @Nullable FunctionRun awaiting;
    private @Nullable Origin lastSubscription;
    private @Nullable FileUse acting;
    private boolean isLooking;
    private long time;
    private int turn;
    private int work;

    public Historian(Run run) {
        this.run = run;
    }

    public RunHistory history() {
        return history;
    }

    /** What the history has cost. */
    public int work() {
        return work;
    }

    private @Nullable FunctionRun running() {
        return stack.isEmpty() ? job.call : stack.get(stack.size() - 1);
    }

    /** The call that the running function is making. */
    private @Nullable Site callSite() {
        FunctionRun caller = running();
        if (caller == null || stack.isEmpty()) {
            return job.at;
        }
        Site site = run.site;
        if (site != null && caller.contains(site) && !isInside(site, caller.latestCall)) {
            caller.latestCall = site;
        }
        return caller.latestCall;
    }

    /** Whether the site is in a function that is written among the arguments of the call. */
    private static boolean isInside(Site site, @Nullable Site call) {
        return call != null && site.start() > call.start() && site.end() < call.end();
    }

    @Override
    public void entered(Object frame, Site code, boolean isResumable) {
        FunctionRun call = isResumable ? resumable.get(frame) : null;
        if (call == null) {
            boolean startsTask = stack.isEmpty() && !job.waitsForPromise;
            call = new FunctionRun(code, running(), callSite(), ++time, turn, stack.isEmpty(), startsTask);
            if (stack.isEmpty() && job.waitsForPromise && job.call != null && job.at != null) {
                call.subscription = new Deed(job.call, job.at, job.time, job.turn);
            }
            if (isResumable) {
                resumable.put(frame, call);
            }
        }
        call.hasResumed |= call.awaitsAt != null;
        call.awaitsAt = null;
        stack.add(call);
    }

    @Override
    public void left() {
        stack.remove(stack.size() - 1);
    }

    @Override
    public void awaits(Object frame) {
        awaiting = resumable.get(frame);
        if (awaiting != null) {
            awaiting.awaitsAt = run.site;
            // A worker may be stopped in the middle of what it waits for, which is no hang.
            if (awaiting.turn == turn && !run.isInSideLoop()) {
                history.awaiters.add(awaiting);
            }
        }
    }

    @Override
    public void jobMade(Origin made, boolean waitsForPromise) {
        FunctionRun maker = awaiting != null ? awaiting : running();
        Site at = awaiting != null ? awaiting.awaitsAt : callSite();
        makers.put(made, new Maker(maker, at, ++time, turn, waitsForPromise));
        if (awaiting == null
                && waitsForPromise
                && stack.size() == 1
                && maker != null
                && maker.depth == 0
                && !run.isInSideLoop()) {
            lastSubscription = made;
            history.lastSubscription = deed(run.site);
            history.lastSubscriptionRan = false;
        }
        awaiting = null;
    }

    @Override
    public void perform(Origin started, Runnable execution) {
        Maker outerJob = job;
        List<FunctionRun> outerStack = stack;
        job = makers.getOrDefault(started, job);
        stack = new ArrayList<>();
        turn++;
        history.lastSubscriptionRan |= started == lastSubscription;
        try {
            execution.run();
        } finally {
            job = outerJob;
            stack = outerStack;
        }
    }

    /** Null for what a package or the host does. */
    private @Nullable Deed deed(@Nullable Site at) {
        FunctionRun call = running();
        if (call == null || at == null || at.file().isInPackage()) {
            return null;
        }
        if (++work > MOST_WORK) {
            throw Stop.dropped();
        }
        return new Deed(call, at, ++time, turn);
    }

    private SharedPlace place(Object holder, Object key) {
        Object name = key instanceof Key text && holder instanceof JsObject && text.arrayIndex() >= 0
                ? (Object) text.arrayIndex()
                : key;
        return places.computeIfAbsent(holder, unused -> new HashMap<>(4))
                .computeIfAbsent(
                        name,
                        unused -> new SharedPlace(
                                null,
                                holder instanceof JsObject && key instanceof JsString property
                                        ? property.toStr()
                                        : null));
    }

    @Override
    public void used(Object holder, Object key, Use use) {
        boolean isData = holder instanceof Map || (holder instanceof JsObject && !(holder instanceof JsPromise));
        Deed deed = isLooking || !isData || key == AccessLog.WHOLE || stack.isEmpty() ? null : deed(run.site);
        if (deed == null) {
            return;
        }
        SharedPlace place = place(holder, key);
        if (use != Use.READ) {
            place.changes.add(deed);
            return;
        }
        // An assignment looks its property up, which is no read by the program.
        Store last = place.lastStore();
        if (last == null || last.deed().turn() != turn || !last.deed().at().equals(deed.at())) {
            read(place, deed);
        }
    }

    private void read(SharedPlace place, Deed deed) {
        place.reads.add(deed);
        history.reads.add(new RunHistory.Read(deed, place));
    }

    @Override
    public void readsVariable(Object cell, Site site) {
        Deed deed = deed(site);
        if (deed != null) {
            read(place(cell, AccessLog.INNER), deed);
        }
    }

    @Override
    public void stores(Object holder, Object key, @Nullable Object before, Object after, @Nullable Site site) {
        Deed deed = stack.isEmpty() ? null : deed(site);
        if (deed == null) {
            return;
        }
        SharedPlace place = place(holder, key);
        isLooking = true;
        try {
            ValueImage old = before == null ? held(holder, key, place) : ValueImage.of((Value) before);
            SharedPlace length = old.original() instanceof JsArray array ? place(array, Names.LENGTH) : null;
            store(place, new Store(deed, old, ValueImage.of((Value) after), length));
        } finally {
            isLooking = false;
        }
    }

    /** What a setter or a host's object holds is taken to be what it was last given. */
    private static ValueImage held(Object holder, Object key, SharedPlace place) {
        if (holder instanceof JsArray array && key instanceof Key index && index.arrayIndex() >= 0) {
            Value element = array.denseAt(index.arrayIndex());
            return ValueImage.of(element == null ? Undefined.VALUE : element);
        }
        if (holder instanceof JsObject object && object.getClass() == JsObject.class && key instanceof Key name) {
            Value own = object.peek(name);
            if (!own.isUndefined() || place.stores.isEmpty()) {
                return ValueImage.of(own);
            }
        }
        return lastStored(place);
    }

    private static ValueImage lastStored(SharedPlace place) {
        Store last = place.lastStore();
        return last == null ? ValueImage.UNKNOWN : last.after();
    }

    private void store(SharedPlace place, Store store) {
        if (place.stores.isEmpty()) {
            history.stored.add(place);
        }
        place.stores.add(store);
        place.changes.add(store.deed());
        work += store.before().size() + store.after().size();
    }

    @Override
    public void fileCallStarts(Object call, List<String> paths, boolean changes) {
        Deed deed = deed(run.site);
        if (deed != null) {
            FileUse use = new FileUse(deed, paths, changes);
            fileCalls.put(call, use);
            history.fileUses.add(use);
        }
    }

    @Override
    public void fileCallActs(Object call) {
        acting = fileCalls.get(call);
    }

    /** A call acts on the disk later than it is made, but on behalf of the code that made it. */
    private Deed now(FileUse use) {
        return new Deed(use.start.by(), use.start.at(), ++time, use.start.turn());
    }

    @Override
    public void readsFile(String path, @Nullable String contents) {
        if (acting != null) {
            acting.readPath = path;
            acting.seen = contents;
            read(files.computeIfAbsent(path, SharedPlace::new), now(acting));
        }
    }

    @Override
    public void changesFile(String path, FileChange change, @Nullable String contents) {
        history.lastContents.put(path, contents);
        if (acting == null) {
            return;
        }
        acting.writtenPath = path;
        acting.shares = change == FileChange.SHARES;
        if (change == FileChange.REPLACES) {
            SharedPlace file = files.computeIfAbsent(path, SharedPlace::new);
            store(file, new Store(now(acting), lastStored(file), ValueImage.ofText(contents), null));
        }
    }

    @Override
    public void fileCallEnds(Object call, @Nullable String errorCode) {
        FileUse use = fileCalls.remove(call);
        if (use != null) {
            use.endedAt = ++time;
            use.errorCode = errorCode;
        }
    }
}
