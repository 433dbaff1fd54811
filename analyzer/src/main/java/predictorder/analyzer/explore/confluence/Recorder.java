package predictorder.analyzer.explore.confluence;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.collection.JsCollection;
import predictorder.analyzer.interpreter.Cell;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.access.AccessLog;
import predictorder.analyzer.run.access.Origin;
import predictorder.analyzer.run.access.ReportsUses;
import predictorder.analyzer.run.access.Use;
import predictorder.analyzer.run.access.UseListener;
import predictorder.analyzer.run.state.Hashes;
import predictorder.analyzer.value.Capability;
import predictorder.analyzer.value.ExoticObject;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Value;

/** Writes the {@link Footprint} of the chain that is running. */
final class Recorder implements UseListener {
    private final Run run;
    private final AccessLog log;
    private final HeapNames names;
    private final Map<Object, Integer> details;
    private final IdentityHashMap<Object, Object> collections = new IdentityHashMap<>();

    /** Where the places are in this run that its present stage has written. */
    private final Map<NamedPlace, Source> written = new LinkedHashMap<>();

    /** The young objects that chains have changed, each with the task of its chain that did so last. */
    private final IdentityHashMap<Object, Integer> changed = new IdentityHashMap<>();

    private final List<Object> learnt = new ArrayList<>();
    private final List<Touch> grown = new ArrayList<>();
    private Set<NamedPlace> contended = Set.of();
    private Set<Origin> othersJobs = Set.of();
    private @Nullable Footprint footprint;
    private Object owner = this;
    private int printedBefore;

    private record Source(
            Object holder,
            Object key,
            boolean isEntry,
            @Nullable Object stored) {}

    /** The details of counts are numbered alike in all runs. */
    Recorder(Run run, HeapNames names, Map<Object, Integer> details) {
        this.run = run;
        this.log = Objects.requireNonNull(run.accesses);
        this.names = names;
        this.details = details;
    }

    void beginStage(Set<NamedPlace> contendedPlaces) {
        contended = contendedPlaces;
        written.clear();
        changed.clear();
    }

    void begin(Footprint next, Object nextOwner, Set<Origin> jobsOfOthers) {
        footprint = next;
        owner = nextOwner;
        othersJobs = jobsOfOthers;
        printedBefore = run.output.entries().size();
        learnt.clear();
        grown.clear();
    }

    Set<Object> changed() {
        return changed.keySet();
    }

    @Override
    public void used(Object holder, Object key, Use use, @Nullable Object stored) {
        if (footprint == null) {
            return;
        } else if (holder == log) {
            footprint.touchesHost |= use != Use.READ;
            ChainRunner.require(footprint.isLast || !footprint.touchesHost);
        } else if (holder instanceof Origin job && names.nameOf(job) == HeapNames.UNNAMED) {
            footprint.changesOthers |= use != Use.READ && othersJobs.contains(job);
        } else if (holder instanceof JsPromise promise && key == AccessLog.KEYS && use == Use.APPEND) {
            // A subscription depends on the state, and only a pending promise keeps it.
            note(holder, AccessLog.INNER, Use.READ, null);
            if (log.unrecorded(promise::state) != JsPromise.State.FULFILLED) {
                note(holder, key, Use.WRITE, null);
            }
        } else if (holder instanceof JsPromise
                && use == Use.WRITE
                && (key == AccessLog.KEYS || key == AccessLog.INNER)) {
            // A promise settles once in any run, so that depends on nothing but its reactions.
            note(holder, AccessLog.KEYS, Use.READ, null);
            note(holder, AccessLog.INNER, Use.STORE, null);
        } else {
            Touch touch = note(holder, key, use, stored);
            if (touch != null && use == Use.ADD) {
                touch.effect++;
                grown.add(touch);
                // The count decides whether this arrival is the last. For other chains the ledger makes sure of it.
                if (key == AccessLog.ARRIVALS && footprint.isLast) {
                    read(touch.place);
                }
            }
        }
    }

    @Override
    public void counted(AccessLog.Place counter, Use use, Object detail) {
        Touch touch = footprint == null ? null : note(counter.holder(), counter.key(), use, null);
        if (touch != null) {
            touch.firstStep = touch.firstStep > 0 ? touch.firstStep : current().tasks;
            noteBlindWrite(touch);
            touch.effect += Hashes.mix(0, details.computeIfAbsent(detail, unused -> details.size() + 1));
        }
    }

    /** Null for a young object. */
    private @Nullable Touch note(Object part, Object key, Use use, @Nullable Object stored) {
        Object holder = collections.getOrDefault(part, part);
        int name = names.nameOf(holder);
        if (name == HeapNames.UNNAMED) {
            if (use != Use.READ) {
                noteChangeOf(holder);
            }
            return null;
        }
        boolean isEntry = holder != part && key != AccessLog.WHOLE;
        NamedPlace place = new NamedPlace(name, isEntry || HeapNames.hasIdentity(key) ? keyInEveryRun(key) : key);
        read(place.whole());
        if (HeapNames.hasIdentity(key)) {
            // A key that has a name may have been young when it was stored.
            read(new NamedPlace(name, NamedPlace.YOUNG_KEYS));
        }
        // A plain write can be a step that depends on the old value, as that of an iterator does.
        if (use == Use.READ || use == Use.WRITE || use == Use.COUNT) {
            read(place);
        }
        if (use == Use.READ) {
            return null;
        }
        Touch touch = write(place);
        touch.isInHost = !hasDigest(holder) || (key == AccessLog.INNER && !reportsEveryRead(holder));
        if (use != Use.ADD && use != Use.COUNT) {
            touch.change = touch.change.deeperOf(use == Use.STORE ? Change.STORE : Change.ANY);
        }
        if (use == Use.STORE) {
            noteBlindWrite(touch);
        }
        touch.isOpaque |= use == Use.APPEND || !hasDigest(holder) || place.key() == NamedPlace.YOUNG_KEYS;
        written.put(place, new Source(holder, key, isEntry, stored));
        return touch;
    }

    private void noteBlindWrite(Touch touch) {
        touch.firstBlindWrite = touch.firstBlindWrite > 0 ? touch.firstBlindWrite : current().tasks;
    }

    private static boolean hasDigest(Object holder) {
        return holder instanceof Value || holder instanceof ReportsUses;
    }

    /** The insides of other objects, such as a response, are reported only by the natives that are isolated. */
    private static boolean reportsEveryRead(Object holder) {
        return holder instanceof Cell
                || holder instanceof JsPromise
                || holder instanceof Capability
                || holder instanceof JsCollection;
    }

    private Object keyInEveryRun(Object key) {
        return HeapNames.hasIdentity(key) && names.nameOf(key) == HeapNames.UNNAMED
                ? NamedPlace.YOUNG_KEYS
                : new NamedPlace.Digested(log.unrecorded(() -> names.describe(key)));
    }

    private void noteChangeOf(Object young) {
        current().changesOthers |= names.isSharedBeyond(young, owner);
        changed.put(young, current().tasks);
        Object whole = names.wholeOf(young);
        if (whole != null && (whole == log || names.nameOf(whole) != HeapNames.UNNAMED)) {
            // Every chain can reach the part, and no place stands for it.
            used(log, AccessLog.INNER, Use.WRITE, null);
        } else if (whole != null) {
            current().changesOthers |= names.isSharedBeyond(whole, owner);
            changed.put(whole, current().tasks);
        }
    }

    private void read(NamedPlace place) {
        Touch touch = current().touch(place);
        touch.firstRead = touch.reads() ? touch.firstRead : current().tasks;
        touch.lastRead = current().tasks;
        current().hasTakenTurn |= contended.contains(place);
    }

    private Touch write(NamedPlace place) {
        Touch touch = current().touch(place);
        touch.firstWrite = touch.writes() ? touch.firstWrite : current().tasks;
        touch.lastChange = current().tasks;
        return touch;
    }

    private Footprint current() {
        return Objects.requireNonNull(footprint);
    }

    @Override
    public void printed() {
        if (footprint != null) {
            read(NamedPlace.CONSOLE);
            write(NamedPlace.CONSOLE).change = Change.ANY;
        }
    }

    @Override
    public void indexes(Object index, Object collection) {
        collections.put(index, collection);
    }

    @Override
    public void madeLazily(Object part, Object whole) {
        names.wholes.put(part, whole);
    }

    @Override
    public void joined(Object combination, Object array) {
        int name = names.nameOf(combination);
        if (footprint != null && name != HeapNames.UNNAMED) {
            names.alias(array, name);
            read(new NamedPlace(name, AccessLog.ARRIVALS));
            footprint.hasJoined = true;
        }
    }

    @Override
    public void mayLearnOf(Object unknown) {
        learnt.add(unknown);
    }

    /** Ends a task. What it has found out about unknowns decides what later tasks are asked. */
    void endTask(boolean hasAsked) {
        for (int i = 0; hasAsked && i < learnt.size(); i++) {
            if (names.nameOf(learnt.get(i)) == HeapNames.UNNAMED) {
                noteChangeOf(learnt.get(i));
            } else {
                used(log, AccessLog.INNER, Use.WRITE, null);
            }
        }
        learnt.clear();
    }

    /** Ends the chain's run. */
    void end() {
        if (current().isLast) {
            read(NamedPlace.CONSOLE);
        }
        footprint = null;
    }

    /** Works out the effects of the run that has just ended. */
    void digestEffects(Footprint ended) {
        for (Touch touch : ended.touches.values()) {
            if (touch.place == NamedPlace.CONSOLE && touch.writes()) {
                touch.effect = run.output.hashFrom(printedBefore);
            } else if (touch.replaces() && !touch.isOpaque) {
                touch.effect = valueAt(touch.place);
                for (Object young : names.lastMet()) {
                    touch.lastChange = Math.max(touch.lastChange, changed.getOrDefault(young, 0));
                }
            }
        }
        // How far a length grows depends on which elements were added.
        for (Touch growth : new LinkedHashSet<>(grown)) {
            for (Touch other : ended.touches.values()) {
                boolean isBeside = other.place.holder() == growth.place.holder() && other.replaces();
                if (isBeside && !growth.replaces() && growth.place.key() != AccessLog.ARRIVALS) {
                    growth.effect += Hashes.mix(1, other.place.key().hashCode());
                }
            }
        }
    }

    /** The values that the stage leaves in the places that it has written, taken in the given order. */
    Map<NamedPlace, Long> valuesLeft(Set<NamedPlace> order) {
        order.addAll(written.keySet());
        Map<NamedPlace, Long> values = new LinkedHashMap<>();
        for (NamedPlace place : order) {
            Source source = written.get(place);
            if (source != null && hasDigest(source.holder)) {
                values.put(place, valueAt(place));
            }
        }
        return values;
    }

    private long valueAt(NamedPlace place) {
        Source source = Objects.requireNonNull(written.get(place));
        if (place.key() == NamedPlace.YOUNG_KEYS) {
            return names.publishContents(source.holder, place);
        } else if (source.isEntry) {
            JsCollection.Entry entry = ((JsCollection) source.holder).find((Value) source.key);
            return names.publish(entry == null ? null : List.of(entry.key(), entry.value()), place);
        }
        Key key = source.key instanceof Long index ? JsString.ofIndex(index) : source.key instanceof Key k ? k : null;
        if (key != null && source.holder instanceof JsObject object && !(object instanceof ExoticObject)) {
            return names.publish(object.getOwn(key), place);
        }
        return source.stored != null && !(source.holder instanceof Cell)
                ? names.publish(source.stored, place)
                : names.publishContents(source.holder, place);
    }
}
