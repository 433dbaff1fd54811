package predictorder.analyzer.web.stream;

import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.value.Capability;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** The promise steps that streams are made of, and how the run's runtime takes them. */
public final class StreamSteps {
    static final String START = "webstream.label-start";
    static final String PULL = "webstream.label-pull";
    static final String CANCEL = "webstream.label-cancel";
    static final String WRITE = "webstream.label-write";
    static final String CLOSE = "webstream.label-close";
    static final String TRANSFORM = "webstream.label-transform";
    static final String ITERATE = "webstream.label-iterate";
    static final String PIPE = "webstream.label-pipe";
    static final String TEE = "webstream.label-tee";

    final Realm realm;
    final boolean isNode;
    final boolean isChromium;
    final boolean isFirefox;

    /** See {@link WebStreamChange#FEWER_PROMISES}. */
    public final boolean isLeanNode;

    private StreamSteps(Realm realm) {
        this.realm = realm;
        this.isNode = realm.run.runtime.isNode();
        this.isChromium = realm.run.runtime.family() == JsRuntime.Family.CHROME;
        this.isFirefox = !isNode && !isChromium;
        this.isLeanNode = isNodeWith(WebStreamChange.FEWER_PROMISES);
        if (!realm.has(WebStreamChange.MEASURED)) {
            guessPace("ReadableStream");
        }
    }

    public static StreamSteps of(Realm realm) {
        return realm.part(StreamSteps.class, StreamSteps::new);
    }

    boolean isNodeWith(WebStreamChange change) {
        return isNode && realm.has(change);
    }

    /** Reports that the number of steps which the API takes on this runtime is not known. */
    public void guessPace(String api) {
        realm.run.guess(Phrase.of("webstream.guess-pace", api, realm.run.runtime.title()));
    }

    JsPromise pending() {
        return new JsPromise(realm);
    }

    public JsPromise resolved() {
        return adopting(Undefined.VALUE);
    }

    /** A new promise that is resolved with the value, as that of an async function is with what it returns. */
    JsPromise adopting(Value value) {
        JsPromise promise = pending();
        promise.resolve(value);
        return promise;
    }

    JsPromise rejected(Value reason) {
        return JsPromise.rejected(realm, reason);
    }

    /** Rejects a promise that the program need not look at, or a new one if it has settled. Returns it. */
    JsPromise rejectQuietly(JsPromise promise, Value reason) {
        JsPromise target = promise.state() == JsPromise.State.PENDING ? promise : pending();
        target.markHandled();
        target.reject(reason);
        return target;
    }

    /** Keeps a rejection of the promise from counting as unhandled, even if it has happened already. */
    public JsPromise ignoringFailure(JsPromise promise) {
        if (promise.state() == JsPromise.State.REJECTED && !promise.isHandled()) {
            realm.host.handledAfterRejection(promise);
        }
        promise.markHandled();
        return promise;
    }

    /** What the work throws becomes a rejection. */
    JsPromise attempt(Supplier<JsPromise> work) {
        try {
            return work.get();
        } catch (Thrown thrown) {
            return rejected(thrown.value(realm));
        }
    }

    /** The promise for what {@code start} has returned. */
    JsPromise ofStart(Value result) {
        return promiseFor(result, isFirefox || isNodeWith(WebStreamChange.CALLBACKS_ADOPTED));
    }

    /** Calls {@code pull}, {@code write} or {@code transform}. A callback that was left out is undefined. */
    JsPromise callForChunk(Value callback, Value self, Value... arguments) {
        return attempt(() -> ofChunkCallback(callback.isUndefined() ? callback : callback.call(self, arguments)));
    }

    JsPromise ofChunkCallback(Value result) {
        return promiseFor(result, !isLeanNode && isNodeWith(WebStreamChange.CALLBACKS_ADOPTED));
    }

    /** Calls {@code cancel}, {@code close}, {@code abort} or {@code flush}. */
    JsPromise callForEnd(Value callback, Value self, Value... arguments) {
        return attempt(() -> promiseFor(
                callback.isUndefined() ? callback : callback.call(self, arguments),
                isNodeWith(WebStreamChange.CALLBACKS_ADOPTED)));
    }

    private JsPromise promiseFor(Value result, boolean adopts) {
        return adopts ? adopting(result) : JsPromise.of(realm, result);
    }

    static boolean isObject(Value value) {
        return !value.isNullish() && (value.typeOf().equals("object") || value.isCallable());
    }

    /** {@code promise.then(onFulfilled)}. */
    JsPromise then(JsPromise promise, String label, UnaryOperator<Value> onFulfilled) {
        return then(promise, label, onFulfilled, reason -> {
            throw new Thrown(reason);
        });
    }

    JsPromise then(JsPromise promise, String label, UnaryOperator<Value> onFulfilled, UnaryOperator<Value> onRejected) {
        JsPromise derived = pending();
        promise.whenSettled(
                label,
                value -> settle(derived, () -> onFulfilled.apply(value)),
                reason -> settle(derived, () -> onRejected.apply(reason)));
        return derived;
    }

    private void settle(JsPromise promise, Supplier<Value> handler) {
        try {
            promise.resolve(handler.get());
        } catch (Thrown thrown) {
            promise.reject(thrown.value(realm));
        }
    }

    /** The result of a handler. Firefox's own handlers return a promise for it, which costs two microtasks. */
    Value returned(Value result) {
        return isFirefox ? adopting(result) : result;
    }

    /** A promise that settles like the given one, that many microtasks later. */
    public JsPromise delayed(JsPromise promise, String label, int microtasks) {
        return microtasks == 0 ? promise : delayed(then(promise, label, value -> value), label, microtasks - 1);
    }

    /** Fulfils one microtask after the last of the promises has, or rejects one after the first has. */
    public JsPromise all(List<JsPromise> promises, String label) {
        JsPromise whole = promises.isEmpty() ? resolved() : pending();
        Capability once = Capability.of(realm, whole);
        int[] left = {promises.size()};
        for (JsPromise promise : promises) {
            promise.whenSettled(
                    label,
                    value -> {
                        if (--left[0] == 0) {
                            once.resolve(Undefined.VALUE);
                        }
                    },
                    once::reject);
        }
        return whole;
    }

    public void inMicrotask(String label, Runnable work) {
        realm.host.enqueueMicrotask(Job.of(realm.run, label, work), "webstream.hands-on");
    }

    /** The result of a read. A null chunk is the end. */
    JsObject readResult(@Nullable Value chunk, boolean doneFirst) {
        return result(chunk == null ? Undefined.VALUE : chunk, chunk == null, doneFirst);
    }

    JsObject result(Value value, boolean done, boolean doneFirst) {
        return doneFirst && !isNodeWith(WebStreamChange.VALUE_BEFORE_DONE)
                ? realm.newObject().put("done", JsBoolean.of(done)).put("value", value)
                : realm.iteratorResult(value, done);
    }
}
