package predictorder.analyzer.web.inspect;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;

/**
 * How Node names an object's class.
 *
 * @param constructor null for an object without a prototype
 * @param tag its {@code Symbol.toStringTag}, unless that is printed as a property; else empty
 */
record ClassLabel(JsRuntime runtime, @Nullable String constructor, String tag) {

    static ClassLabel of(Realm realm, JsObject object, boolean showHidden, double levelsLeft) {
        JsRuntime runtime = realm.run.runtime;
        Property own = object.getOwn(JsSymbol.TO_STRING_TAG);
        boolean listed = own != null
                && (showHidden || own.is(Property.ENUMERABLE))
                && runtime.has(InspectChange.OWN_TAG_SHOWN_ONCE);
        String tag = !listed && object.get(JsSymbol.TO_STRING_TAG) instanceof JsString text ? text.toStr() : "";
        return new ClassLabel(runtime, constructorOf(realm, object, levelsLeft), tag);
    }

    private static @Nullable String constructorOf(Realm realm, JsObject object, double levelsLeft) {
        JsRuntime runtime = realm.run.runtime;
        for (JsObject link = object; link != null; link = link.getPrototype()) {
            realm.run.budget.charge(1);
            if (link.peek(Names.CONSTRUCTOR) instanceof JsObject function && function.isCallable()) {
                String name = function.get(Names.NAME).describe();
                if (!name.isEmpty()
                        && (!runtime.has(InspectChange.CONSTRUCTOR_MUST_MATCH)
                                || inherits(object, function.get(Names.PROTOTYPE)))) {
                    return name;
                }
            }
        }
        JsObject prototype = object.getPrototype();
        if (prototype == null || !runtime.has(InspectChange.PROTOTYPE_IN_CLASS_NAME)) {
            return prototype == null ? null : "";
        }
        if (levelsLeft < 0) {
            return object.constructorName() + " <Complex prototype>";
        }
        String inherited = constructorOf(realm, prototype, levelsLeft - 1);
        InspectOptions outlineOnly = new InspectOptions(realm);
        outlineOnly.depth = -1;
        outlineOnly.customInspect = false;
        String shown = inherited != null ? inherited : new Inspector(realm, outlineOnly).inspect(prototype);
        return object.constructorName() + " <" + shown + ">";
    }

    static boolean inherits(JsObject object, Value prototype) {
        JsObject link = object.getPrototype();
        while (link != null && link != prototype) {
            link = link.getPrototype();
        }
        return link != null;
    }

    boolean is(String name) {
        return name.equals(constructor);
    }

    /** The name before a bracket, such as "Set(2)". The kind stands in for a missing constructor. */
    String named(String kind, String size) {
        if (constructor == null) {
            return "[" + kind + size + ": null prototype]" + (tag.equals(kind) ? "" : bracketedTag());
        }
        return constructor + size + (tagIsPartOfName(constructor) ? "" : bracketedTag());
    }

    /** The name and an opening bracket. */
    String opening(String kind, String size, char bracket) {
        String name = named(kind, size);
        return name.isEmpty() ? String.valueOf(bracket) : name + " " + bracket;
    }

    /** All that is printed of an object that is nested too deeply. */
    String abridged(JsObject object) {
        if (!runtime.has(InspectChange.FULL_NAME_WHEN_TOO_DEEP)) {
            return "[" + (constructor == null || constructor.isEmpty() ? "Object" : constructor) + "]";
        }
        return constructor == null ? named(object.isArray() ? "Array" : "Object", "") : "[" + named("", "") + "]";
    }

    /** The tag, if it says more than the constructor does. */
    String tagSuffix() {
        return is(tag) ? "" : bracketedTag();
    }

    private String bracketedTag() {
        return tag.isEmpty() ? "" : " [" + tag + "]";
    }

    /** Whether the tag would only repeat the constructor's name, and so is left out. */
    private boolean tagIsPartOfName(String name) {
        if (!runtime.has(InspectChange.TAG_WITHIN_NAME_HIDDEN)
                || runtime.has(InspectChange.TAG_WITHIN_NAME_SHOWN_AGAIN)) {
            return name.equals(tag);
        }
        int end = name.indexOf(tag) + tag.length();
        return name.contains(tag) && (end == name.length() || Character.isUpperCase(name.charAt(end)));
    }
}
