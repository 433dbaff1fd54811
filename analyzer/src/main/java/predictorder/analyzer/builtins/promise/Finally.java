package predictorder.analyzer.builtins.promise;

import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/**
 * The handlers that {@code finally} attaches: https://tc39.es/ecma262/#sec-promise.prototype.finally. Each returns a
 * promise, so the next link of the chain runs two microtasks later than it would after a {@code then}.
 */
final class Finally {
    private Finally() {}

    static Value attach(Call call, JsObject defaultConstructor) {
        Realm realm = call.realm();
        JsObject promise = Arguments.object(call.self(), "Promise.prototype.finally called on non-object");
        JsObject constructor = realm.speciesConstructor(promise, defaultConstructor);
        Value callback = call.argument(0);
        if (!callback.isCallable()) {
            return Handlers.attach(realm, promise, callback, callback);
        }
        return Handlers.attach(
                realm,
                promise,
                handler(realm, constructor, callback, false),
                handler(realm, constructor, callback, true));
    }

    private static Value handler(Realm realm, JsObject constructor, Value callback, boolean rejected) {
        return Handlers.labelled(realm, 1, "library.label-finally", call -> {
            Site site = realm.run.site;
            Value result = callback.call(Undefined.VALUE, Value.NONE);
            realm.run.site = site;
            realm.run.log.note("library.finally-waits");
            Value awaited = PromiseClass.resolve(realm, constructor, result);
            return Handlers.attach(realm, awaited, restorer(realm, call.argument(0), rejected));
        });
    }

    /** The handler that gives the chain back the outcome that it had before the callback. */
    private static Value restorer(Realm realm, Value outcome, boolean rejected) {
        return Handlers.labelled(realm, 0, "library.label-restore", call -> {
            if (rejected) {
                throw new Thrown(outcome);
            }
            return outcome;
        });
    }
}
