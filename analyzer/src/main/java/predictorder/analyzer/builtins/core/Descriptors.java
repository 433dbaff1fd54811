package predictorder.analyzer.builtins.core;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** Property descriptors to the program's objects and back. */
final class Descriptors {
    private Descriptors() {}

    /** https://tc39.es/ecma262/#sec-topropertydescriptor */
    static Property read(Value descriptor) {
        JsObject fields = Arguments.object(descriptor, "Property description must be an object: %");
        Value enumerable = field(fields, "enumerable");
        Value configurable = field(fields, "configurable");
        Value value = field(fields, "value");
        Value writable = field(fields, "writable");
        Value getter = accessor(fields, "get", "Getter");
        Value setter = accessor(fields, "set", "Setter");
        if ((getter != null || setter != null) && (value != null || writable != null)) {
            throw Thrown.typeError(
                    "Invalid property descriptor. Cannot both specify accessors and a value or writable attribute, "
                            + fields.describe());
        }
        int flags = bits(isTrue(writable), isTrue(enumerable), isTrue(configurable));
        return new Property(
                value, getter, setter, flags, bits(writable != null, enumerable != null, configurable != null));
    }

    private static boolean isTrue(@Nullable Value field) {
        return field != null && field.isTruthy();
    }

    private static int bits(boolean writable, boolean enumerable, boolean configurable) {
        return (writable ? Property.WRITABLE : 0)
                | (enumerable ? Property.ENUMERABLE : 0)
                | (configurable ? Property.CONFIGURABLE : 0);
    }

    private static @Nullable Value field(JsObject fields, String name) {
        return fields.has(JsString.of(name)) ? fields.get(name) : null;
    }

    private static @Nullable Value accessor(JsObject fields, String name, String title) {
        Value function = field(fields, name);
        if (function != null && !function.isUndefined() && !function.isCallable()) {
            throw Thrown.typeError(title + " must be a function: " + function.describe());
        }
        return function;
    }

    /** https://tc39.es/ecma262/#sec-frompropertydescriptor */
    static Value toObject(Realm realm, @Nullable Property property) {
        if (property == null) {
            return Undefined.VALUE;
        }
        JsObject fields = realm.newObject();
        putPresent(fields, "value", property.value());
        putAttribute(fields, "writable", property, Property.WRITABLE);
        putPresent(fields, "get", property.getter());
        putPresent(fields, "set", property.setter());
        putAttribute(fields, "enumerable", property, Property.ENUMERABLE);
        putAttribute(fields, "configurable", property, Property.CONFIGURABLE);
        return fields;
    }

    private static void putPresent(JsObject fields, String name, @Nullable Value value) {
        if (value != null) {
            fields.put(name, value);
        }
    }

    private static void putAttribute(JsObject fields, String name, Property property, int attribute) {
        if ((property.mentioned() & attribute) != 0) {
            fields.put(name, JsBoolean.of(property.is(attribute)));
        }
    }
}
