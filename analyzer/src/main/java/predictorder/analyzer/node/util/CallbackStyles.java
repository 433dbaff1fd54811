package predictorder.analyzer.node.util;

import java.util.Arrays;
import java.util.function.Consumer;
import predictorder.analyzer.node.support.CoreChange;
import predictorder.analyzer.node.support.Deprecations;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.node.support.NodeServices;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Capability;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** {@code util.promisify}, which adds no delay, and {@code util.callbackify}, which adds a microtask and a tick. */
final class CallbackStyles {
    private final Realm realm;
    private final JsSymbol custom;

    CallbackStyles(Realm realm) {
        this.realm = realm;
        this.custom = realm.symbolFor("nodejs.util.promisify.custom");
    }

    void define(Members util) {
        util.value(
                "promisify",
                realm.newFunction("promisify", 1, call -> promisify(original(call)))
                        .put("custom", custom));
        util.method("callbackify", 1, call -> callbackify(original(call)));
    }

    private Value original(Call call) {
        return NodeErrors.requireFunction(realm, "original", call.argument(0));
    }

    private Value promisify(Value original) {
        if (!(original instanceof JsObject function)) {
            return realm.newFunction("", 0, call -> callForPromise(original, call));
        }
        Value own = function.get(custom);
        if (own.isTruthy()) {
            if (NodeErrors.requireFunction(realm, "util.promisify.custom", own) instanceof JsObject chosen) {
                chosen.defineOrThrow(custom, Property.data(chosen, Property.CONFIGURABLE));
            }
            return own;
        }
        JsObject promisified = realm.newFunction(
                function.get(Names.NAME).toText(),
                function.get(Names.LENGTH).toInt32(),
                call -> callForPromise(original, call));
        promisified.put(custom, promisified, Property.CONFIGURABLE);
        promisified.setPrototype(function.getPrototype());
        return withPropertiesOf(function, promisified);
    }

    /** The wrapper has its name and length already. */
    private JsObject withPropertiesOf(Value original, JsObject wrapper) {
        if (original instanceof JsObject function) {
            for (Key key : realm.chargedKeys(function)) {
                Property property = Names.NAME.equals(key) || Names.LENGTH.equals(key) ? null : function.getOwn(key);
                if (property != null) {
                    wrapper.define(key, property);
                }
            }
        }
        return wrapper;
    }

    private Value callForPromise(Value original, Call call) {
        Capability outcome = Capability.create(realm);
        Value[] arguments = Arrays.copyOf(call.arguments(), call.count() + 1);
        arguments[call.count()] = realm.newFunction("", 2, answer -> {
            if (answer.argument(0).isTruthy()) {
                outcome.reject(answer.argument(0));
            } else {
                outcome.resolve(answer.argument(1));
            }
            return Undefined.VALUE;
        });
        try {
            if (original.call(call.self(), arguments) instanceof JsPromise
                    && realm.has(CoreChange.PROMISIFY_WARNS_OF_PROMISE)) {
                Deprecations.repeat(
                        realm,
                        "DEP0174",
                        "Calling promisify on a function that returns a Promise is likely a mistake.");
            }
        } catch (Thrown thrown) {
            outcome.reject(thrown.value(realm));
        }
        return outcome.promise();
    }

    private Value callbackify(Value original) {
        String name = realm.get(original, Names.NAME).toText() + "Callbackified";
        int arity = realm.get(original, Names.LENGTH) instanceof JsNumber length ? length.toInt32() + 1 : 0;
        JsObject callbackified = realm.newFunction(name, arity, call -> {
            int last = Math.max(0, call.count() - 1);
            Value callback = NodeErrors.requireFunction(realm, "last argument", call.argument(last));
            Value promise = original.call(call.self(), Arrays.copyOf(call.arguments(), last));
            Value fulfilled = deliverer(answer -> callback.call(call.self(), Null.VALUE, answer));
            Value rejected = deliverer(reason -> callback.call(call.self(), truthy(reason)));
            realm.get(promise, Names.THEN).call(promise, fulfilled, rejected);
            return Undefined.VALUE;
        });
        return withPropertiesOf(original, callbackified);
    }

    /** The tick takes the callback out of the promise chain, so that what it throws is an uncaught exception. */
    private Value deliverer(Consumer<Value> delivery) {
        return realm.newFunction("", 1, call -> {
            NodeServices.of(realm)
                    .nextTick(Job.of(realm.run, "util.label-callbackified", () -> delivery.accept(call.argument(0))));
            return Undefined.VALUE;
        });
    }

    private Value truthy(Value reason) {
        return reason.isTruthy()
                ? reason
                : NodeErrors.create(
                                realm,
                                Intrinsic.ERROR,
                                "ERR_FALSY_VALUE_REJECTION",
                                "Promise was rejected with falsy value")
                        .put("reason", reason);
    }
}
