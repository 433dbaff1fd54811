package predictorder.analyzer.value;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.access.AccessLog;
import predictorder.analyzer.run.access.ReportsUses;

/**
 * A promise and the right to settle it once: https://tc39.es/ecma262/#sec-promisecapability-records. For a plain
 * promise, the resolving functions are made only if someone asks for them.
 */
public final class Capability implements ReportsUses {
    private final Realm realm;
    private final @Nullable JsPromise plain;
    private Value promise = Undefined.VALUE;
    private Value resolveFunction = Undefined.VALUE;
    private Value rejectFunction = Undefined.VALUE;
    private boolean used;

    private Capability(Realm realm, @Nullable JsPromise plain) {
        this.realm = realm;
        this.plain = plain;
    }

    /** A new plain promise. */
    public static Capability create(Realm realm) {
        return of(realm, new JsPromise(realm));
    }

    /** CreateResolvingFunctions. */
    public static Capability of(Realm realm, JsPromise promise) {
        Capability capability = new Capability(realm, promise);
        capability.promise = promise;
        return capability;
    }

    /** NewPromiseCapability. */
    public static Capability create(Realm realm, Value constructor) {
        if (constructor == realm.intrinsic(Intrinsic.PROMISE).constructor()) {
            return create(realm);
        }
        if (!(constructor instanceof JsObject target) || !target.isConstructor()) {
            throw Thrown.typeError(constructor.describe() + " is not a constructor");
        }
        Capability capability = new Capability(realm, null);
        capability.promise = target.construct(
                new Value[] {realm.newFunction("", 2, capability::capture).declareIsolated()}, target);
        if (!capability.resolveFunction.isCallable() || !capability.rejectFunction.isCallable()) {
            throw Thrown.typeError("Promise resolve or reject function is not callable");
        }
        return capability;
    }

    private Value capture(Call call) {
        if (!resolveFunction.isUndefined() || !rejectFunction.isUndefined()) {
            throw Thrown.typeError("Promise executor has already been invoked with non-undefined arguments");
        }
        resolveFunction = call.argument(0);
        rejectFunction = call.argument(1);
        return Undefined.VALUE;
    }

    public Value promise() {
        return promise;
    }

    public void resolve(Value resolution) {
        if (plain == null) {
            resolveFunction.call(Undefined.VALUE, resolution);
        } else if (claim()) {
            plain.resolve(resolution);
        }
    }

    public void reject(Value reason) {
        if (plain == null) {
            rejectFunction.call(Undefined.VALUE, reason);
        } else if (claim()) {
            plain.reject(reason);
        }
    }

    private boolean claim() {
        if (realm.run.accesses != null) {
            realm.run.accesses.write(this, AccessLog.INNER);
        }
        if (used) {
            realm.run.log.note("promise.settled-twice");
            return false;
        }
        used = true;
        return true;
    }

    public Value resolveFunction() {
        if (resolveFunction.isUndefined()) {
            resolveFunction = newResolvingFunction(false);
        }
        return resolveFunction;
    }

    public Value rejectFunction() {
        if (rejectFunction.isUndefined()) {
            rejectFunction = newResolvingFunction(true);
        }
        return rejectFunction;
    }

    private NativeFunction newResolvingFunction(boolean rejects) {
        NativeFunction function = realm.newFunction("", 1, call -> {
            if (rejects) {
                reject(call.argument(0));
            } else {
                resolve(call.argument(0));
            }
            return Undefined.VALUE;
        });
        function.labelJobs("promise.label-forward");
        return function.declareIsolated();
    }
}
