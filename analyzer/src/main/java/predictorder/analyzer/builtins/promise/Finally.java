package predictorder.analyzer.builtins.promise;

import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Native;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/**
 * A handler that {@code finally} attaches: https://tc39.es/ecma262/#sec-promise.prototype.finally. It returns a
 * promise, so the next link of the chain runs two microtasks later than it would after a {@code then}.
 */
record Finally(JsObject constructor, Value callback, boolean rejected) implements Native {
    static Value attach(Call call, JsObject defaultConstructor) {
        Realm realm = call.realm();
        JsObject promise = Arguments.object(call.self(), "Promise.prototype.finally called on non-object");
        JsObject constructor = realm.speciesConstructor(promise, defaultConstructor);
        Value callback = call.argument(0);
        if (!callback.isCallable()) {
            return Arguments.invoke(realm, promise, Names.THEN, callback, callback);
        }
        return Arguments.invoke(
                realm,
                promise,
                Names.THEN,
                Handlers.labelled(realm, 1, new Finally(constructor, callback, false), "library.label-finally"),
                Handlers.labelled(realm, 1, new Finally(constructor, callback, true), "library.label-finally"));
    }

    @Override
    public Value call(Call call) {
        Realm realm = call.realm();
        Site site = realm.run.site;
        Value result = callback.call(Undefined.VALUE, Value.NONE);
        realm.run.site = site;
        realm.run.log.note("library.finally-waits");
        Value awaited = PromiseClass.resolve(realm, constructor, result);
        Value restore = Handlers.labelled(realm, 0, new Restore(call.argument(0), rejected), "library.label-restore");
        return Arguments.invoke(realm, awaited, Names.THEN, restore);
    }

    /** Gives the chain back the outcome that it had before the callback. */
    private record Restore(Value outcome, boolean rejected) implements Native {
        @Override
        public Value call(Call call) {
            if (rejected) {
                throw new Thrown(outcome);
            }
            return outcome;
        }
    }
}
