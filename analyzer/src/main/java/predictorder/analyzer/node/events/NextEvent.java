package predictorder.analyzer.node.events;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.support.CoreChange;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.value.Capability;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/** https://nodejs.org/api/events.html#eventsonceemitter-name-options */
final class NextEvent {
    private NextEvent() {}

    /** From Node 14 it is an async function that returns a promise, which costs its caller more microtasks. */
    static Value await(Realm realm, Value source, Value event, Value options) {
        if (source instanceof Unknown unknown && unknown.mayBeThenable()) {
            return JsPromise.of(realm, unknown);
        }
        if (!realm.has(CoreChange.ASYNC_EVENTS_ONCE)) {
            return subscribe(realm, source, event, null);
        }
        JsPromise result = new JsPromise(realm);
        try {
            NodeErrors.checkOptions(realm, options);
            JsObject signal = Subscriptions.signalIn(realm, options);
            if (signal != null && Subscriptions.isAborted(signal)) {
                realm.run.touchHost();
                result.reject(Subscriptions.abortError(realm, signal));
            } else {
                result.resolve(subscribe(realm, source, event, signal));
            }
        } catch (Thrown thrown) {
            result.reject(thrown.value(realm));
        }
        return result;
    }

    private static Value subscribe(Realm realm, Value source, Value event, @Nullable JsObject signal) {
        Capability outcome = Capability.create(realm);
        Subscriptions subscriptions = new Subscriptions(realm);
        if (signal == null && Subscriptions.isEmitter(source)) {
            subscriptions.isolate();
        } else {
            realm.run.touchHost();
        }
        Consumer<Value> fail = error -> {
            subscriptions.removeAll();
            outcome.reject(error);
        };
        subscriptions.listen(source, event, true, call -> {
            subscriptions.removeAll();
            outcome.resolve(realm.newArray(call.arguments()));
        });
        JsString error = JsString.of("error");
        if (!error.equals(event) && Subscriptions.isEmitter(source)) {
            subscriptions.listen(source, error, true, call -> fail.accept(call.argument(0)));
        }
        if (signal != null) {
            subscriptions.onAbort(signal, fail);
        }
        return outcome.promise();
    }
}
