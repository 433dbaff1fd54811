package predictorder.analyzer.builtins.promise;

import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.builtins.support.BuiltinClass;
import predictorder.analyzer.builtins.support.LibraryChange;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Capability;
import predictorder.analyzer.value.ExactKeyOrders;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Members;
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
        if (realm.run.runtime.family() != JsRuntime.Family.FIREFOX) {
            ExactKeyOrders.declare(realm, members.target());
        }
        Members queueing = members.queueing();
        queueing.method("then", 2, this::then);
        queueing.method("catch", 1, call -> Handlers.attach(realm, call.self(), Undefined.VALUE, call.argument(0)));
        queueing.method("finally", 1, call -> Finally.attach(call, constructor()));
        members.toStringTag("Promise");
    }

    @Override
    protected void staticMembers(Members members) {
        Members queueing = members.queueing();
        queueing.method("all", 1, call -> combine(call, Combination.Kind.ALL));
        queueing.method("allSettled", 1, call -> combine(call, Combination.Kind.ALL_SETTLED));
        queueing.method("any", 1, call -> combine(call, Combination.Kind.ANY));
        queueing.method("race", 1, call -> combine(call, Combination.Kind.RACE));
        members.method("resolve", 1, this::resolved);
        members.method("reject", 1, this::rejected);
        members.method("withResolvers", 0, call -> withResolvers(capabilityOf(call)));
        members.method("try", 1, call -> attempt(capabilityOf(call), call.argument(0), call.argumentsFrom(1)));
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
                realm.has(LibraryChange.PROMISE_NEEDS_NEW_MESSAGE)
                        ? "Promise constructor cannot be invoked without 'new'"
                        : "undefined is not a promise");
    }

    private Value combine(Call call, Combination.Kind kind) {
        return Combination.start(call, kind, capabilityOf(call));
    }

    private Value resolved(Call call) {
        return resolve(realm, Arguments.object(call.self(), "PromiseResolve called on non-object"), call.argument(0));
    }

    private Value rejected(Call call) {
        if (!(call.self() instanceof JsObject)) {
            throw Thrown.typeError("PromiseReject called on non-object");
        }
        Capability capability = Capability.create(realm, call.self());
        capability.reject(call.argument(0));
        return capability.promise();
    }

    private Capability capabilityOf(Call call) {
        if (!(call.self() instanceof JsObject)) {
            throw Thrown.typeError("Promise." + call.name() + " called on non-object");
        }
        return Capability.create(realm, call.self());
    }

    private Value then(Call call) {
        JsPromise promise = receiver(call, JsPromise.class);
        Capability derived = Capability.create(realm, realm.speciesConstructor(promise, constructor()));
        promise.then(call.argument(0), call.argument(1), derived);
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

    @Override
    protected boolean isIsolated() {
        return true;
    }
}
