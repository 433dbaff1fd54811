package predictorder.analyzer.builtins.promise;

import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.builtins.support.BuiltinClass;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Capability;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** https://tc39.es/ecma262/#sec-promise-constructor */
public final class PromiseClass extends BuiltinClass {
    private PromiseClass(Realm realm) {
        super(realm, "Promise", 1);
    }

    public static NativeClass create(Realm realm) {
        return new PromiseClass(realm);
    }

    @Override
    protected void prototypeMembers(Members members) {
        members.methods(this, "then/2 catch/1 finally/1");
        members.toStringTag("Promise");
    }

    @Override
    protected void staticMembers(Members members) {
        members.methods(this, "all/1 allSettled/1 any/1 race/1 resolve/1 reject/1 withResolvers/0 try/1");
        defineSpecies(members);
    }

    @Override
    protected Value construct(Call call) {
        Value executor = call.argument(0);
        if (!executor.isCallable()) {
            throw Thrown.typeError("Promise resolver " + executor.describe() + " is not a function");
        }
        Capability capability = Capability.of(realm, new JsPromise(realm, call.prototypeOr(prototype())));
        realm.run.log.note("library.executor");
        try {
            executor.call(Undefined.VALUE, capability.resolveFunction(), capability.rejectFunction());
        } catch (Thrown thrown) {
            Value reason = thrown.value(realm);
            realm.run.log.note("library.executor-throws", Marks.excerpt(reason.describe()));
            capability.reject(reason);
        }
        return capability.promise();
    }

    @Override
    protected Value callWithoutNew(Call call) {
        throw Thrown.typeError(
                realm.run.runtime.isNodeBefore(18)
                        ? "undefined is not a promise"
                        : "Promise constructor cannot be invoked without 'new'");
    }

    @Override
    public Value call(Call call) {
        Value first = call.argument(0);
        return switch (call.name()) {
            case "then" -> then(receiver(call, JsPromise.class), first, call.argument(1));
            case "catch" -> Arguments.invoke(realm, call.self(), Names.THEN, Undefined.VALUE, first);
            case "finally" -> Finally.attach(call, constructor());
            case "resolve" ->
                resolve(realm, Arguments.object(call.self(), "PromiseResolve called on non-object"), first);
            case "reject" -> {
                Capability capability = capabilityOf(call);
                capability.reject(first);
                yield capability.promise();
            }
            case "withResolvers" -> withResolvers(capabilityOf(call));
            case "try" -> attempt(capabilityOf(call), first, call.argumentsFrom(1));
            default -> Combination.start(call, capabilityOf(call));
        };
    }

    private Capability capabilityOf(Call call) {
        if (!(call.self() instanceof JsObject)) {
            String function = call.name().equals("reject") ? "PromiseReject" : "Promise." + call.name();
            throw Thrown.typeError(function + " called on non-object");
        }
        return Capability.create(realm, call.self());
    }

    private Value then(JsPromise promise, Value onFulfilled, Value onRejected) {
        Capability derived = Capability.create(realm, realm.speciesConstructor(promise, constructor()));
        promise.then(onFulfilled, onRejected, derived);
        return derived.promise();
    }

    /** https://tc39.es/ecma262/#sec-promise-resolve. A promise of the same class is kept, which costs no microtask. */
    static Value resolve(Realm realm, JsObject constructor, Value resolution) {
        if (resolution instanceof JsPromise promise && realm.lookups.constructor.get(promise) == constructor) {
            return promise;
        }
        Capability capability = Capability.create(realm, constructor);
        capability.resolve(resolution);
        return capability.promise();
    }

    private Value withResolvers(Capability capability) {
        return realm.newObject()
                .put("promise", capability.promise())
                .put("resolve", capability.resolveFunction())
                .put("reject", capability.rejectFunction());
    }

    private Value attempt(Capability capability, Value callback, Value[] arguments) {
        Value result;
        try {
            result = Arguments.function(realm, callback).call(Undefined.VALUE, arguments);
        } catch (Thrown thrown) {
            capability.reject(thrown.value(realm));
            return capability.promise();
        }
        capability.resolve(result);
        return capability.promise();
    }
}
