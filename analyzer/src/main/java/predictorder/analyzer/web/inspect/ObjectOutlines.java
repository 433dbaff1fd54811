package predictorder.analyzer.web.inspect;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.binary.JsArrayBuffer;
import predictorder.analyzer.builtins.binary.JsDataView;
import predictorder.analyzer.builtins.binary.JsTypedArray;
import predictorder.analyzer.builtins.collection.CollectionIterator;
import predictorder.analyzer.builtins.collection.JsCollection;
import predictorder.analyzer.builtins.date.JsDate;
import predictorder.analyzer.builtins.iterator.BuiltinIterator;
import predictorder.analyzer.builtins.regexp.JsRegExp;
import predictorder.analyzer.interpreter.ClassConstructor;
import predictorder.analyzer.interpreter.Closure;
import predictorder.analyzer.interpreter.module.ModuleNamespace;
import predictorder.analyzer.interpreter.node.ArgumentsObject;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Boxed;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.JsError;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.NativeFunction;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;

/** Finds the {@link ObjectOutline} for each kind of object. */
final class ObjectOutlines {
    static final String INTERNALS = "{ " + Marks.unknown("internal fields") + " }";

    private final Inspector inspector;
    private final JsRuntime runtime;
    private final JsObject object;
    private final ClassLabel label;
    private final ObjectOutline outline = new ObjectOutline();

    ObjectOutlines(Inspector inspector, JsObject object, ClassLabel label) {
        this.inspector = inspector;
        this.runtime = label.runtime();
        this.object = object;
        this.label = label;
    }

    /** The displayed attributes as a plain object; null if they have no model. */
    static @Nullable JsObject attributes(Realm realm, JsObject object, Displayed displayed) {
        String names = displayed.displayedAttributes();
        if (names == null) {
            return null;
        }
        JsObject attributes = realm.newObject();
        for (String name : names.isEmpty() ? new String[0] : names.split(" ", 0)) {
            attributes.put(name, displayed.displayedValue(object, name));
        }
        return attributes;
    }

    /** The own keys that are printed by name, which the indexes of an array or a string are not. */
    static List<Key> namedKeys(Realm realm, JsObject object, boolean hiddenToo) {
        boolean indexed = object instanceof JsArray
                || object instanceof JsTypedArray
                || (object instanceof Boxed boxed && boxed.primitive instanceof JsString);
        realm.run.budget.charge(object instanceof JsTypedArray array ? array.size() / 8 : 0);
        List<Key> all = object.ownKeys();
        realm.run.budget.charge(all.size() / 8);
        List<Key> keys = new ArrayList<>();
        for (Key key : all) {
            if (!(indexed && key.arrayIndex() >= 0)
                    && (hiddenToo
                            || (object instanceof ModuleNamespace
                                    ? key instanceof JsString
                                    : object.isEnumerable(key)))) {
                keys.add(key);
            }
        }
        return keys;
    }

    ObjectOutline outline(int indentation) {
        outline.keys = namedKeys(inspector.realm, object, inspector.options.showHidden);
        if (object instanceof JsArray || object instanceof JsTypedArray) {
            list();
        } else if (object instanceof JsCollection collection) {
            collection(collection);
        } else if (object instanceof CollectionIterator iterator) {
            boolean pairs =
                    iterator.yields == BuiltinIterator.Yields.ENTRIES && runtime.has(InspectChange.ITERATOR_ENTRIES);
            container("[" + (pairs ? label.tag().replace("Iterator", "Entries") : label.tag()) + "] {");
        } else if (object.isCallable()) {
            headed(readsAsClass() ? classBase() : functionBase(), "special");
        } else if (isError()) {
            headed(ErrorText.stack(object, label, indentation), "");
            ErrorText.adjustKeys(outline.keys, object, runtime, inspector.options.showHidden);
        } else {
            other();
        }
        return outline;
    }

    private boolean isError() {
        return !label.is("Object")
                && (object instanceof JsError
                        || ClassLabel.inherits(object, inspector.realm.prototype(Intrinsic.ERROR)));
    }

    private void other() {
        if (object instanceof JsRegExp pattern) {
            headed(unlessPlain("RegExp") + "/" + pattern.source() + "/" + pattern.flags(), "regexp");
        } else if (object instanceof JsDate date) {
            headed(unlessPlain("Date") + date.isoText(), "date");
        } else if (object instanceof Boxed boxed && !label.is("Object")) {
            headed(boxedBase(boxed.primitive), boxed.primitive.typeOf());
        } else if (object instanceof JsPromise) {
            container(label.opening("Promise", "", '{'));

        } else if (object instanceof JsArrayBuffer || object instanceof JsDataView) {
            boolean buffer = object instanceof JsArrayBuffer;
            container(label.opening(buffer ? "ArrayBuffer" : "DataView", "", '{'));
            outline.attributes = buffer ? List.of("byteLength") : List.of("byteLength", "byteOffset", "buffer");
        } else if (object instanceof ModuleNamespace) {
            container(
                    runtime.has(InspectChange.MODULE_WITH_NULL_PROTOTYPE)
                            ? "[Module: null prototype] {"
                            : "[Module] {");
        } else if (object instanceof ArgumentsObject) {
            outline.open = "[Arguments] {";
        } else if (!label.is("Object") || !label.tag().isEmpty()) {
            outline.open = label.opening("Object", "", '{');
        }
    }

    private void headed(String base, String style) {
        outline.base = base;
        outline.style = style;
    }

    private void container(String open) {
        outline.open = open;
        outline.hasContents = true;
    }

    private void list() {
        long length = object instanceof JsTypedArray array ? array.size() : object.length();
        String kind = object instanceof JsTypedArray array ? array.type.arrayName() : "Array";
        boolean plain =
                object instanceof JsArray && label.is("Array") && label.tag().isEmpty();
        outline.open = plain
                ? "["
                : label.opening(
                        kind, runtime.has(InspectChange.LENGTH_AFTER_ARRAY_NAME) ? "(" + length + ")" : "", '[');
        outline.close = "]";
        outline.elements = object;
        outline.hasContents = length > 0;
        if (object instanceof JsTypedArray && inspector.options.showHidden) {
            outline.attributes = List.of("BYTES_PER_ELEMENT", "length", "byteLength", "byteOffset", "buffer");
        }
    }

    private void collection(JsCollection collection) {
        boolean weak = Entries.isWeak(collection);
        String kind = (weak ? "Weak" : "") + (Entries.isMap(collection) ? "Map" : "Set");
        outline.open = label.opening(
                kind,
                weak || !runtime.has(InspectChange.SIZE_AFTER_COLLECTION_NAME) ? "" : "(" + collection.size() + ")",
                '{');
        outline.hasContents = weak || collection.size() > 0;
    }

    private String unlessPlain(String kind) {
        String name = label.named(kind, "");
        return name.equals(kind) || !runtime.has(InspectChange.SUBCLASS_NAMES) ? "" : name + " ";
    }

    private String boxedBase(Value primitive) {
        String type = primitive.typeOf();
        String kind = type.equals("bigint") ? "BigInt" : Character.toUpperCase(type.charAt(0)) + type.substring(1);
        String subclass = label.is(kind) || !runtime.has(InspectChange.SUBCLASS_NAMES)
                ? ""
                : " (" + Objects.requireNonNullElse(label.constructor(), "null prototype") + ")";
        String shown = TextWidth.withoutEscapes(inspector.primitive(primitive));
        return "[" + kind + subclass + ": " + shown + "]" + label.tagSuffix();
    }

    /** Node goes by the text, and takes a class with a parenthesis in its heading for a method named "class". */
    private boolean readsAsClass() {
        return object instanceof ClassConstructor type
                && runtime.has(InspectChange.CLASS_LABEL)
                && !type.hasParenthesisInHeading();
    }

    private String classBase() {
        Value name = object.hasOwn(Names.NAME) ? object.get(Names.NAME) : JsString.EMPTY;
        JsObject parent = object.getPrototype();
        String parentName = parent == null ? "[null prototype]" : nameOf(parent);
        return "[class " + (name.isTruthy() ? name.toText() : "(anonymous)") + label.tagSuffix()
                + (parentName.isEmpty() ? "" : " extends " + parentName) + "]";
    }

    private String functionBase() {
        String kind = object instanceof Closure closure
                ? (closure.isAsync() ? "Async" : "") + (closure.isGenerator() ? "Generator" : "") + "Function"
                : "Function";
        String name = nameOf(object);
        if (object instanceof NativeFunction function && function.isConstructor() && isClassOfNode(name)) {
            return classBase();
        }
        String named = !name.isEmpty()
                ? ": " + name
                : runtime.has(InspectChange.ANONYMOUS_FUNCTION_LABEL) ? " (anonymous)" : "";
        String constructor = label.constructor();
        return "[" + kind + (constructor == null ? " (null prototype)" : "") + named + "]"
                + (constructor == null || constructor.equals(kind) ? "" : " " + constructor) + label.tagSuffix();
    }

    /** Node writes its web classes in JavaScript, each with a tag of the same name. */
    private boolean isClassOfNode(String name) {
        return runtime.has(InspectChange.CLASS_LABEL)
                && object.get(Names.PROTOTYPE) instanceof JsObject prototype
                && prototype.peek(JsSymbol.TO_STRING_TAG).describe().equals(name)
                && !prototype.enumerableKeys().isEmpty();
    }

    private static String nameOf(JsObject function) {
        Value name = function.get(Names.NAME);
        return name.isUndefined() ? "" : name.describe();
    }
}
