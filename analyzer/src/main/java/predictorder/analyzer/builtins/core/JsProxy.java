package predictorder.analyzer.builtins.core;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.value.Equality;
import predictorder.analyzer.value.ExoticObject;
import predictorder.analyzer.value.Gaps;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Refusals;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** https://tc39.es/ecma262/#sec-proxy-object-internal-methods-and-internal-slots */
public final class JsProxy extends ExoticObject {
    private final Realm realm;
    public final JsObject target;
    public final JsObject handler;
    private final boolean callable;
    private boolean revoked;

    JsProxy(Realm realm, JsObject target, JsObject handler) {
        super(null);
        this.realm = realm;
        this.target = target;
        this.handler = handler;
        this.callable = target.isCallable();
    }

    public boolean isRevoked() {
        return revoked;
    }

    void revoke() {
        revoked = true;
    }

    private void requireLive(String operation) {
        realm.run.budget.charge(1);
        if (revoked) {
            throw Thrown.typeError("Cannot perform '" + operation + "' on a proxy that has been revoked");
        }
    }

    private @Nullable Value trap(String name) {
        requireLive(name);
        return realm.method(handler, JsString.of(name));
    }

    /** Throws unless an invariant of the trap holds. */
    private static void require(boolean holds, String trap, String complaint) {
        if (!holds) {
            throw Thrown.typeError("'" + trap + "' on proxy: " + complaint);
        }
    }

    private static void require(boolean holds, String trap, String complaint, Key key) {
        if (!holds) {
            require(false, trap, complaint.replace("%", "'" + key.describe() + "'"));
        }
    }

    @Override
    public @Nullable JsObject getPrototype() {
        Value trap = trap("getPrototypeOf");
        if (trap == null) {
            return target.getPrototype();
        }
        Value result = trap.call(handler, target);
        JsObject prototype = Arguments.asObject(result);
        require(prototype != null || result == Null.VALUE, "getPrototypeOf", "trap returned neither object nor null");
        require(
                target.isExtensible() || prototype == target.getPrototype(),
                "getPrototypeOf",
                "proxy target is non-extensible but the trap did not return its actual prototype");
        return prototype;
    }

    @Override
    public boolean setPrototype(@Nullable JsObject next) {
        Value trap = trap("setPrototypeOf");
        if (trap == null) {
            return target.setPrototype(next);
        }
        boolean done = trap.call(handler, target, Null.or(next)).isTruthy();
        require(
                !done || target.isExtensible() || next == target.getPrototype(),
                "setPrototypeOf",
                "trap returned truish for setting a new prototype on the non-extensible proxy target");
        return done;
    }

    @Override
    public boolean isExtensible() {
        Value trap = trap("isExtensible");
        if (trap == null) {
            return target.isExtensible();
        }
        boolean result = trap.call(handler, target).isTruthy();
        require(
                result == target.isExtensible(),
                "isExtensible",
                "trap result does not reflect extensibility of proxy target (which is '" + !result + "')");
        return result;
    }

    @Override
    public boolean preventExtensions() {
        Value trap = trap("preventExtensions");
        if (trap == null) {
            return target.preventExtensions();
        }
        boolean done = trap.call(handler, target).isTruthy();
        require(
                !done || !target.isExtensible(),
                "preventExtensions",
                "trap returned truish but the proxy target is extensible");
        return done;
    }

    @Override
    public @Nullable Property getOwn(Key key) {
        String name = "getOwnPropertyDescriptor";
        Value trap = trap(name);
        if (trap == null) {
            return target.getOwn(key);
        }
        Value result = trap.call(handler, target, key.asValue());
        boolean wellFormed = result.isUndefined() || Arguments.asObject(result) != null;
        require(wellFormed, name, "trap returned neither object nor undefined for property %", key);
        Property actual = target.getOwn(key);
        if (result.isUndefined()) {
            requireRemovable(actual, name, "trap returned undefined for property % which ", key);
            return null;
        }
        boolean extensible = target.isExtensible();
        Property claimed = Objects.requireNonNull(Descriptors.read(result).appliedTo(null, true));
        require(
                claimed.appliedTo(actual, extensible) != null,
                name,
                "trap returned descriptor for property % that is incompatible with the existing property in the"
                        + " proxy target",
                key);
        requireFixedAlike(claimed, actual, name, key);
        return claimed;
    }

    /** A property may be reported as missing only if the target could lose it. */
    private void requireRemovable(@Nullable Property actual, String trap, String claim, Key key) {
        if (actual != null) {
            require(actual.is(Property.CONFIGURABLE), trap, claim + "is non-configurable in the proxy target", key);
            require(target.isExtensible(), trap, claim + "exists in the non-extensible proxy target", key);
        }
    }

    /** A trap may report a property as non-configurable or read-only only if the target's is so too. */
    private static void requireFixedAlike(Property claimed, @Nullable Property actual, String trap, Key key) {
        int denied = claimed.mentioned() & ~claimed.flags();
        boolean actuallyFixed = actual != null && !actual.is(Property.CONFIGURABLE);
        require(
                actuallyFixed || (denied & Property.CONFIGURABLE) == 0,
                trap,
                "trap reported non-configurability for property % which is either non-existent or configurable in the"
                        + " proxy target",
                key);
        require(
                !actuallyFixed || (denied & Property.WRITABLE) == 0 || actual == null || !actual.is(Property.WRITABLE),
                trap,
                "trap reported non-configurable and writable for property % which is non-configurable, non-writable in"
                        + " the proxy target",
                key);
    }

    @Override
    public boolean define(Key key, Property change) {
        Value trap = trap("defineProperty");
        if (trap == null) {
            return target.define(key, change);
        }
        if (!trap.call(handler, target, key.asValue(), Descriptors.toObject(realm, change))
                .isTruthy()) {
            return false;
        }
        Property actual = target.getOwn(key);
        require(
                change.appliedTo(actual, target.isExtensible()) != null,
                "defineProperty",
                actual == null
                        ? "trap returned truish for adding property %  to the non-extensible proxy target"
                        : "trap returned truish for adding property %  that is incompatible with the existing property"
                                + " in the proxy target",
                key);
        requireFixedAlike(change, actual, "defineProperty", key);
        return true;
    }

    @Override
    public boolean has(Key key) {
        Value trap = trap("has");
        if (trap == null) {
            return target.has(key);
        }
        boolean found = trap.call(handler, target, key.asValue()).isTruthy();
        if (!found) {
            requireRemovable(target.getOwn(key), "has", "trap returned falsish for property % which ", key);
        }
        return found;
    }

    @Override
    public Value get(Key key, Value receiver) {
        Value trap = trap("get");
        if (trap == null) {
            return target.get(key, receiver);
        }
        Value result = trap.call(handler, target, key.asValue(), receiver);
        Property fixed = fixedOnTarget(key);
        if (fixed != null && (fixed.isData() || fixed.getter() == Undefined.VALUE)) {
            require(
                    Equality.sameValue(result, fixed.valueOrUndefined()),
                    "get",
                    "property % is a read-only and non-configurable data property on the proxy target but the proxy did"
                            + " not return its actual value (expected '"
                            + fixed.valueOrUndefined().describe() + "' but got '" + result.describe() + "')",
                    key);
        }
        return result;
    }

    /** The target's property, if it is neither configurable nor writable. */
    private @Nullable Property fixedOnTarget(Key key) {
        Property actual = target.getOwn(key);
        return actual == null || actual.is(Property.CONFIGURABLE | Property.WRITABLE) ? null : actual;
    }

    @Override
    public boolean set(Key key, Value value, Value receiver) {
        Value trap = trap("set");
        if (trap == null) {
            return target.set(key, value, receiver);
        }
        if (!trap.call(handler, target, key.asValue(), value, receiver).isTruthy()) {
            return false;
        }
        Property fixed = fixedOnTarget(key);
        require(
                fixed == null
                        || (fixed.isData()
                                ? Equality.sameValue(value, fixed.valueOrUndefined())
                                : fixed.setter() != Undefined.VALUE),
                "set",
                "trap returned truish for property % which exists in the proxy target as a non-configurable and"
                        + " non-writable data property with a different value",
                key);
        return true;
    }

    @Override
    public boolean delete(Key key) {
        Value trap = trap("deleteProperty");
        if (trap == null) {
            return target.delete(key);
        }
        boolean done = trap.call(handler, target, key.asValue()).isTruthy();
        if (done) {
            requireRemovable(target.getOwn(key), "deleteProperty", "trap returned truish for property % which ", key);
        }
        return done;
    }

    @Override
    public List<Key> ownKeys() {
        Value trap = trap("ownKeys");
        if (trap == null) {
            return Gaps.requireAllFields(target).ownKeys();
        }
        Set<Key> claimed = new LinkedHashSet<>();
        for (Value listed : Arguments.list(realm, trap.call(handler, target))) {
            if (!(Arguments.known(listed) instanceof Key key)) {
                throw Thrown.typeError(listed.describe() + " is not a valid property name");
            }
            require(claimed.add(key), "ownKeys", "trap returned duplicate entries");
        }
        boolean extensible = target.isExtensible();
        List<Key> actual = target.ownKeys();
        for (Key key : actual) {
            Property own = target.getOwn(key);
            boolean mayBeLeftOut = extensible && (own == null || own.is(Property.CONFIGURABLE));
            require(mayBeLeftOut || claimed.contains(key), "ownKeys", "trap result did not include %", key);
        }
        require(
                extensible || claimed.size() == actual.size(),
                "ownKeys",
                "trap returned extra keys but proxy target is non-extensible");
        return new ArrayList<>(claimed);
    }

    @Override
    protected Thrown refusal(String trap, Key key) {
        return handler.has(JsString.of(trap))
                ? Thrown.typeError(
                        "'" + trap + "' on proxy: trap returned falsish for property '" + key.describe() + "'")
                : Refusals.of(trap, target, key);
    }

    @Override
    public boolean isArray() {
        requireLive("IsArray");
        return target.isArray();
    }

    @Override
    public boolean isCallable() {
        return callable;
    }

    @Override
    public boolean isConstructor() {
        return target.isConstructor();
    }

    @Override
    public Value call(Value self, Value... arguments) {
        Value trap = callable ? trap("apply") : null;
        return trap == null
                ? target.call(self, arguments)
                : trap.call(handler, target, self, realm.newArray(arguments.clone()));
    }

    @Override
    public Value construct(Value[] arguments, JsObject newTarget) {
        Value trap = isConstructor() ? trap("construct") : null;
        if (trap == null) {
            return target.construct(arguments, newTarget);
        }
        Value result = trap.call(handler, target, realm.newArray(arguments.clone()), newTarget);
        return Arguments.object(result, "proxy [[Construct]] must return an object");
    }

    @Override
    public String describe() {
        return target.describe();
    }
}
