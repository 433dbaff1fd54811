package predictorder.analyzer.node.events;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.support.CoreChange;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.Iteration;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Namespace;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Unmodelled;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.operator.Operators;

/** The async iterator of {@code events.on}. It buffers events, and reports an error only after them. */
final class EventIterator extends Namespace {
    private static final JsString ERROR = JsString.of("error");

    private final Subscriptions subscriptions;
    private final Deque<Value> unread = new ArrayDeque<>();
    private final Deque<JsPromise> readers = new ArrayDeque<>();
    private @Nullable Value error;
    private boolean finished;
    private @Nullable JsObject pausable;
    private int mostUnread;
    private boolean paused;

    EventIterator(Realm realm, Value source, Value event, Value options) {
        this(realm, source, event, options, false);
    }

    /** With {@code firstOnly}, each value is the event's first argument instead of an array of all. */
    EventIterator(Realm realm, Value source, Value event, Value options, boolean firstOnly) {
        super(realm);
        subscriptions = new Subscriptions(realm);
        JsObject signal = Subscriptions.signalIn(realm, options);
        if (signal != null && Subscriptions.isAborted(signal)) {
            throw new Thrown(Subscriptions.abortError(realm, signal));
        }
        if (!NodeErrors.option(options, "highWaterMark").isUndefined()
                || !NodeErrors.option(options, "highWatermark").isUndefined()) {
            throw Stop.unsupported("events.on with highWaterMark");
        }
        subscriptions.listen(
                source, event, false, call -> deliver(firstOnly ? call.argument(0) : realm.newArray(call.arguments())));
        if (!ERROR.equals(event) && Subscriptions.isEmitter(source)) {
            subscriptions.listen(source, ERROR, false, call -> fail(call.argument(0)));
        }
        if (NodeErrors.option(options, "close") instanceof JsArray closing && realm.has(CoreChange.EVENTS_ON_CLOSE)) {
            for (Value name : Iteration.toList(realm, closing)) {
                endOn(source, name);
            }
        }
        if (signal != null) {
            subscriptions.onAbort(signal, this::fail);
        }
    }

    EventIterator endOn(Value source, Value event) {
        subscriptions.listen(source, event, false, call -> close());
        return this;
    }

    /** Pauses the source when more events than this wait, until all of them have been read. */
    EventIterator pausing(JsObject source, int most) {
        pausable = source;
        mostUnread = most;
        return this;
    }

    private void setPaused(boolean value) {
        if (pausable != null && paused != value && !(finished && realm.has(CoreChange.READLINE_REFUSES_LATE_USE))) {
            paused = value;
            pausable.invoke(value ? "pause" : "resume");
        }
    }

    @Override
    protected void defineMembers(Members members) {
        members.enumerable().method("next", 0, call -> next());
        members.enumerable().method("return", 0, call -> close());
        members.enumerable().procedure("throw", 1, call -> {
            if (!Operators.ordinaryHasInstance(realm.intrinsic(Intrinsic.ERROR).constructor(), call.argument(0))) {
                throw NodeErrors.invalidArgType(
                        realm, "EventEmitter.AsyncIterator", "an instance of Error", call.argument(0));
            }
            fail(call.argument(0));
        });
        if (realm.has(CoreChange.DISPOSABLE_EVENT_ITERATOR)) {
            members.target()
                    .put(
                            JsSymbol.ASYNC_DISPOSE,
                            Unmodelled.function(realm, "events.on()[Symbol.asyncDispose]"),
                            Property.HIDDEN);
        }
        members.method(JsSymbol.ASYNC_ITERATOR, 0, Call::self);
    }

    private Value next() {
        if (!unread.isEmpty()) {
            Value value = unread.remove();
            setPaused(paused && !unread.isEmpty());
            return JsPromise.of(realm, realm.iteratorResult(value, false));
        }
        if (error != null) {
            Value reason = error;
            error = null;
            return JsPromise.rejected(realm, reason);
        }
        if (finished) {
            return close();
        }
        JsPromise reader = new JsPromise(realm);
        readers.add(reader);
        return reader;
    }

    private void deliver(Value value) {
        if (readers.isEmpty()) {
            unread.add(value);
            setPaused(paused || unread.size() > mostUnread);
        } else {
            readers.remove().resolve(realm.iteratorResult(value, false));
        }
    }

    private void fail(Value reason) {
        if (readers.isEmpty()) {
            error = reason;
        } else {
            readers.remove().reject(reason);
        }
        close();
    }

    private Value close() {
        subscriptions.removeAll();
        finished = true;
        Value done = realm.iteratorResult(Undefined.VALUE, true);
        while (!readers.isEmpty()) {
            readers.remove().resolve(done);
        }
        return JsPromise.of(realm, done);
    }
}
