package predictorder.analyzer.builtins.core;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.date.JsDate;
import predictorder.analyzer.builtins.regexp.JsRegExp;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.builtins.support.BuiltinClass;
import predictorder.analyzer.interpreter.node.ArgumentsObject;
import predictorder.analyzer.value.Boxed;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.ForeignObjects;
import predictorder.analyzer.value.Gaps;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsError;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/** Object and its prototype: https://tc39.es/ecma262/#sec-object-objects */
public final class ObjectClass extends BuiltinClass {
    private ObjectClass(Realm realm) {
        super(realm, "Object", 1);
    }

    public static NativeClass create(Realm realm) {
        return new ObjectClass(realm);
    }

    @Override
    protected JsObject createPrototype() {
        return new Prototype(null) {
            @Override
            public boolean setPrototype(@Nullable JsObject next) {
                return next == null;
            }
        };
    }

    @Override
    protected void prototypeMembers(Members members) {
        Members tests = members.pure(UnknownType.BOOLEAN);
        members.method("__defineGetter__", 2, call -> defineAccessor(call, true));
        members.method("__defineSetter__", 2, call -> defineAccessor(call, false));
        tests.method("hasOwnProperty", 1, this::hasOwnProperty);
        members.method("__lookupGetter__", 1, call -> lookUpAccessor(call, true));
        members.method("__lookupSetter__", 1, call -> lookUpAccessor(call, false));
        tests.method("isPrototypeOf", 1, call -> JsBoolean.of(isPrototypeOf(call.self(), call.argument(0))));
        tests.method("propertyIsEnumerable", 1, this::propertyIsEnumerable);
        members.pure(UnknownType.STRING).method("toString", 0, call -> describe(realm, call.self()));
        members.method("valueOf", 0, call -> realm.toObject(call.self()));
        members.accessor(
                "__proto__",
                call -> prototypeOf(realm, realm.toObject(call.self())),
                call -> setProto(call.self(), call.argument(0)));
        members.method("toLocaleString", 0, call -> Arguments.invoke(realm, call.self(), Names.TO_STRING));
    }

    @Override
    protected void staticMembers(Members members) {
        new ObjectFunctions(realm).define(members);
    }

    @Override
    protected Value construct(Call call) {
        return call.newTarget() == constructor() ? callWithoutNew(call) : new JsObject(call.prototypeOr(prototype()));
    }

    @Override
    protected Value callWithoutNew(Call call) {
        return call.argument(0).isNullish() ? realm.newObject() : realm.toObject(call.argument(0));
    }

    private Value hasOwnProperty(Call call) {
        Key key = call.argument(0).toKeyOf(call.self());
        return JsBoolean.of(Gaps.requireField(realm.toObject(call.self()), key).hasOwn(key));
    }

    private Value propertyIsEnumerable(Call call) {
        Key key = call.argument(0).toKeyOf(call.self());
        return JsBoolean.of(realm.toObject(call.self()).isEnumerable(key));
    }

    static Value prototypeOf(Realm realm, JsObject object) {
        return ForeignObjects.showPrototype(realm, object, object.getPrototype());
    }

    private boolean isPrototypeOf(Value self, Value other) {
        JsObject descendant = Arguments.asObject(other);
        if (descendant == null) {
            return false;
        }
        JsObject ancestor = realm.toObject(self);
        for (JsObject link = descendant.getPrototype(); link != null; link = link.getPrototype()) {
            if (link == ancestor) {
                ForeignObjects.showPrototype(realm, descendant, ancestor);
                return true;
            }
        }
        return false;
    }

    /** What {@code Object.prototype.toString} gives. */
    public static Value describe(Realm realm, Value value) {
        return JsString.of("[object " + tagOf(realm, Arguments.settled(value)) + "]");
    }

    private static String tagOf(Realm realm, Value value) {
        if (value instanceof Unknown unknown && unknown.type() == UnknownType.STRING) {
            return "String";
        }
        if (value instanceof Unknown unknown && unknown.type() == UnknownType.NUMBER) {
            return "Number";
        }
        if (value.isNullish() && !(value instanceof Unknown)) {
            return value.isUndefined() ? "Undefined" : "Null";
        }
        JsObject object = realm.toObject(value);
        String builtin = builtinTag(object);
        return object.get(JsSymbol.TO_STRING_TAG) instanceof JsString tag ? tag.toStr() : builtin;
    }

    private static String builtinTag(JsObject object) {
        if (object.isArray()) {
            return "Array";
        }
        if (object.isCallable()) {
            return "Function";
        }
        if (object instanceof Boxed boxed) {
            return switch (boxed.primitive.typeOf()) {
                case "string" -> "String";
                case "number" -> "Number";
                case "boolean" -> "Boolean";
                default -> "Object";
            };
        }
        if (object instanceof JsError) {
            return "Error";
        }
        if (object instanceof JsDate) {
            return "Date";
        }
        if (object instanceof JsRegExp) {
            return "RegExp";
        }
        return object instanceof ArgumentsObject ? "Arguments" : "Object";
    }

    private void setProto(Value self, Value prototype) {
        if (self.isNullish()) {
            throw Thrown.typeError("set Object.prototype.__proto__ called on null or undefined");
        }
        JsObject next = Arguments.asObject(prototype);
        if (self instanceof JsObject object && (next != null || prototype == Null.VALUE)) {
            ObjectFunctions.setPrototype(realm, object, next);
        }
    }

    private Value defineAccessor(Call call, boolean getter) {
        JsObject object = realm.toObject(call.self());
        Value function = call.argument(1);
        if (!function.isCallable()) {
            throw Thrown.typeError("Object.prototype." + call.name() + ": Expecting function");
        }
        object.defineOrThrow(
                call.argument(0).toKey(),
                Property.accessor(getter ? function : null, getter ? null : function, Property.ALL));
        return Undefined.VALUE;
    }

    private Value lookUpAccessor(Call call, boolean getter) {
        JsObject object = realm.toObject(call.self());
        Key key = call.argument(0).toKey();
        for (JsObject link = object; link != null; link = link.getPrototype()) {
            Property own = link.getOwn(key);
            if (own != null) {
                return Objects.requireNonNullElse(getter ? own.getter() : own.setter(), Undefined.VALUE);
            }
        }
        return Undefined.VALUE;
    }

    @Override
    protected boolean isIsolated() {
        return true;
    }
}
