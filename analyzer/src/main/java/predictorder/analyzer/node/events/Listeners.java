package predictorder.analyzer.node.events;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.support.CoreChange;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.node.support.NodeServices;
import predictorder.analyzer.run.access.AccessLog;
import predictorder.analyzer.run.budget.Budget;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Native;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** The {@code _events} table of an emitter: under each event's name, one listener or an array of several. */
final class Listeners {
    static final JsString EVENTS = JsString.of("_events");
    static final JsString MAX = JsString.of("_maxListeners");
    private static final JsString COUNT = JsString.of("_eventsCount");
    private static final JsString ORIGINAL = JsString.of("listener");
    private static final JsString ADDED = JsString.of("newListener");
    private static final JsString REMOVED = JsString.of("removeListener");

    private final JsSymbol emitting = new JsSymbol("events.emitting");
    private final Realm realm;
    private final EventEmitter emitters;

    Listeners(Realm realm, EventEmitter emitters) {
        this.realm = realm;
        this.emitters = emitters;
    }

    JsObject reset(JsObject target) {
        realm.run.budget.allocateObject(128);
        JsObject table = new JsObject(null);
        target.setOrThrow(EVENTS, table);
        target.setOrThrow(COUNT, JsNumber.of(0));
        return table;
    }

    private static Value entry(JsObject target, Value event) {
        return target.get(EVENTS) instanceof JsObject table ? table.get(event.toKeyOf(table)) : Undefined.VALUE;
    }

    static boolean has(JsObject target, Value event) {
        return !entry(target, event).isUndefined();
    }

    /** The listeners, with the wrappers of {@code once}. It is a copy, so that a running emit sees no changes. */
    List<Value> raw(JsObject target, Value event) {
        Value entry = entry(target, event);
        List<Value> all = new ArrayList<>();
        if (entry instanceof JsArray several) {
            realm.run.budget.charge(several.length() / 4);
            for (long i = 0; i < several.length(); i++) {
                all.add(several.getIndex(i));
            }
        } else if (!entry.isUndefined()) {
            all.add(entry);
        }
        return all;
    }

    List<Value> unwrapped(JsObject target, Value event) {
        List<Value> all = raw(target, event);
        all.replaceAll(Listeners::unwrap);
        return all;
    }

    private static Value unwrap(Value listener) {
        Value original = listener instanceof JsObject function ? function.get(ORIGINAL) : Undefined.VALUE;
        return original.isCallable() ? original : listener;
    }

    List<Key> names(JsObject target) {
        return target.get(EVENTS) instanceof JsObject table ? table.ownKeys() : List.of();
    }

    Value limit(JsObject target) {
        Value own = target.get(MAX);
        return own.isUndefined() ? emitters.defaultMaxListeners : own;
    }

    void add(JsObject target, Value event, Value listener, boolean first) {
        if (has(target, ADDED)) {
            emitters.emit(target, ADDED, event, unwrap(listener));
        }
        JsObject table = target.get(EVENTS) instanceof JsObject existing ? existing : reset(target);
        Key key = event.toKeyOf(table);
        Value entry = table.get(key);
        if (entry.isUndefined()) {
            table.setOrThrow(key, listener);
            count(target, 1);
            return;
        }
        JsArray several = entry instanceof JsArray array ? array : realm.newArray(entry);
        table.setOrThrow(key, several);
        if (several != entry && realm.has(CoreChange.EMITTING_COUNTER)) {
            several.setOrThrow(emitting, JsNumber.of(0));
        }
        if (first) {
            splice(several, 0, 0, listener);
        } else {
            several.add(listener);
        }
        double limit = limit(target).toNumber();
        if (limit > 0 && several.length() > limit && !several.get("warned").isTruthy()) {
            several.put("warned", JsBoolean.TRUE);
            warnOfLeak(target, event, several.length());
        }
    }

    private void warnOfLeak(JsObject target, Value event, long count) {
        realm.run.touchHost();
        String where = realm.has(CoreChange.LEAK_WARNING_NAMES_EMITTER) ? " to [" + target.constructorName() + "]" : "";
        String limit = realm.has(CoreChange.LEAK_WARNING_NAMES_LIMIT)
                ? " MaxListeners is " + limit(target).toText() + "."
                : "";
        String message = "Possible EventEmitter memory leak detected. " + count + " " + event.describe()
                + " listeners added" + where + "." + limit + " Use emitter.setMaxListeners() to increase limit";
        JsObject warning = NodeErrors.named(realm, "MaxListenersExceededWarning", message);
        NodeServices.of(realm)
                .emitWarning(warning.put("emitter", target).put("type", event).put("count", JsNumber.of(count)));
    }

    /** Removes the last listener that is, or wraps, the given one. */
    void remove(JsObject target, Value event, Value listener) {
        Value entry = entry(target, event);
        JsArray all = entry instanceof JsArray several ? several : realm.newArray(entry);
        int index = indexOf(all, listener);
        if (index < 0) {
            return;
        }
        Value removed = all.getIndex(index);
        splice(all, index, 1);
        JsObject table = (JsObject) target.get(EVENTS);
        if (all.length() == 0) {
            if (target.get(emitters.shapeMode).isTruthy()) {
                table.setOrThrow(event.toKeyOf(table), Undefined.VALUE);
            } else {
                table.delete(event.toKeyOf(table));
            }
            count(target, -1);
        } else if (all.length() == 1) {
            table.setOrThrow(event.toKeyOf(table), all.getIndex(0));
        }
        if (has(target, REMOVED)) {
            boolean unwraps = all.length() == 0 || realm.has(CoreChange.REMOVAL_UNWRAPS_LISTENER);
            emitters.emit(target, REMOVED, event, unwraps ? unwrap(removed) : listener);
        }
    }

    /** The last match, or -1. A wrapper of {@code once} is unique and near the front, so it is sought from there. */
    private int indexOf(JsArray all, Value listener) {
        boolean fromFront = unwrap(listener) != listener;
        int size = (int) all.length();
        for (int tried = 0; tried < size; tried++) {
            realm.run.budget.charge(tried % 4 == 3 ? 1 : 0);
            int index = fromFront ? tried : size - 1 - tried;
            if (all.getIndex(index) == listener || unwrap(all.getIndex(index)) == listener) {
                return index;
            }
        }
        return -1;
    }

    private void splice(JsArray several, int start, int count, Value... items) {
        if (!several.isPlain()) {
            throw Stop.unsupported("EventEmitter._events");
        }
        realm.run.budget.charge(several.replace(start, count, items) / Budget.BYTES_PER_STEP);
    }

    /** Removes the listeners of one event, or of all if it is null. */
    void removeAll(JsObject target, @Nullable Value event) {
        boolean announces = has(target, REMOVED);
        if (event == null) {
            if (announces) {
                for (Key name : names(target)) {
                    if (!name.equals(REMOVED)) {
                        target.invoke("removeAllListeners", name);
                    }
                }
                target.invoke("removeAllListeners", REMOVED);
            }
            reset(target);
        } else if (announces) {
            List<Value> all = raw(target, event);
            for (int i = all.size() - 1; i >= 0; i--) {
                target.invoke("removeListener", event, all.get(i));
            }
        } else if (has(target, event)) {
            ((JsObject) target.get(EVENTS)).delete(event.toKeyOf(target.get(EVENTS)));
            count(target, -1);
        }
    }

    private static void count(JsObject target, int change) {
        target.setOrThrow(COUNT, JsNumber.of(target.get(COUNT).toNumber() + change));
    }

    Value onceWrapper(JsObject target, Value event, Value listener) {
        String name = realm.has(CoreChange.PLAIN_ONCE_WRAPPER) ? "wrapper" : "bound onceWrapper";
        return realm.newFunction(name, 0, new Once(target, event, listener))
                .declareIsolated()
                .put("listener", listener);
    }

    private static final class Once implements Native {
        private final JsObject target;
        private final Value event;
        private final Value listener;
        private boolean fired;

        Once(JsObject target, Value event, Value listener) {
            this.target = target;
            this.event = event;
            this.listener = listener;
        }

        @Override
        public Value call(Call call) {
            if (call.realm().run.accesses != null) {
                call.realm().run.accesses.write(call.callee(), AccessLog.INNER);
            }
            if (fired) {
                return Undefined.VALUE;
            }
            fired = true;
            target.invoke("removeListener", event, call.callee());
            return listener.call(target, call.arguments());
        }
    }
}
