package predictorder.analyzer.web.inspect;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import predictorder.analyzer.builtins.binary.JsArrayBuffer;
import predictorder.analyzer.builtins.binary.JsTypedArray;
import predictorder.analyzer.builtins.collection.CollectionIterator;
import predictorder.analyzer.builtins.collection.JsCollection;
import predictorder.analyzer.interpreter.module.ModuleNamespace;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** The texts between an object's brackets: its contents, and then its properties. */
final class Entries {
    private final Inspector inspector;
    private final InspectOptions options;
    private final JsRuntime runtime;
    private final JsObject object;
    private final int level;
    private final List<String> texts = new ArrayList<>();

    Entries(Inspector inspector, JsObject object, int level) {
        this.inspector = inspector;
        this.options = inspector.options;
        this.runtime = inspector.realm.run.runtime;
        this.object = object;
        this.level = level;
    }

    static boolean isWeak(JsCollection collection) {
        return collection.kind == JsCollection.Kind.WEAK_MAP || collection.kind == JsCollection.Kind.WEAK_SET;
    }

    static boolean isMap(JsCollection collection) {
        return collection.kind == JsCollection.Kind.MAP || collection.kind == JsCollection.Kind.WEAK_MAP;
    }

    /** The index of the first element from {@code start} on, or the length. */
    static long nextElement(Realm realm, JsObject array, long start) {
        if (array.hasOwn(JsString.ofIndex(start))) {
            return start;
        }
        List<Key> keys = array.ownKeys();
        realm.run.budget.charge(keys.size() / 8);
        return keys.stream()
                .mapToLong(Key::arrayIndex)
                .filter(index -> index > start)
                .findFirst()
                .orElse(array.length());
    }

    List<String> all(ObjectOutline outline, List<Key> inherited) {
        addContents(outline);
        int contents = outline.elements == null ? 0 : texts.size();
        for (String attribute : outline.attributes) {
            boolean bracketed =
                    runtime.has(InspectChange.BRACKETED_BUFFER_ATTRIBUTES) || object instanceof JsTypedArray;
            texts.add((bracketed ? "[" + attribute + "]" : attribute) + ": " + nested(object.get(attribute)));
        }
        for (Key key : outline.keys) {
            texts.add(property(key, outline.elements == null));
        }
        for (Key key : inherited) {
            texts.add(property(key, true));
        }
        if (options.sorted.isTruthy()) {
            sort(texts.subList(contents, texts.size()));
        }
        return texts;
    }

    private void sort(List<String> part) {
        JsArray array = inspector.realm.newArray(part.stream().map(JsString::of).toList());
        array.invoke("sort", options.sorted.isCallable() ? options.sorted : Undefined.VALUE);
        for (int i = 0; i < part.size(); i++) {
            part.set(i, array.getIndex(i).toStr());
        }
    }

    private void addContents(ObjectOutline outline) {
        if (outline.elements != null) {
            addElements(object instanceof JsTypedArray array ? array.size() : object.length());
        } else if (object instanceof JsCollection collection && isWeak(collection) && !options.showHidden) {
            texts.add(inspector.special(
                    runtime.has(InspectChange.ANGLED_UNKNOWN_ITEMS) ? "<items unknown>" : "[items unknown]"));
        } else if (object instanceof JsCollection collection) {
            double most = runtime.has(InspectChange.COLLECTION_LENGTH_LIMIT)
                    ? options.maxArrayLength
                    : Double.POSITIVE_INFINITY;
            addEach(
                    collection.entries(),
                    most,
                    entry -> nested(entry.key()) + (isMap(collection) ? " => " + nested(entry.value()) : ""));
        } else if (object instanceof CollectionIterator iterator) {
            addEach(iterator.remaining(), options.maxArrayLength, entry -> switch (iterator.yields) {
                case KEYS -> nested(entry.key());
                case VALUES -> nested(entry.value());
                case ENTRIES -> pair(iterator, entry);
            });
        } else if (object instanceof JsPromise promise) {
            texts.add(
                    switch (promise.state()) {
                        case PENDING -> inspector.special("<pending>");
                        case FULFILLED -> nested(promise.result());
                        case REJECTED -> inspector.special("<rejected>") + " " + nested(promise.result());
                    });

        } else if (object instanceof JsArrayBuffer buffer && runtime.has(InspectChange.ARRAY_BUFFER_CONTENTS)) {
            texts.add(buffer.isDetached() ? inspector.special("(detached)") : bytes(buffer.bytes()));
        }
    }

    private String pair(CollectionIterator iterator, JsCollection.Entry entry) {
        if (runtime.has(InspectChange.ITERATOR_ENTRIES)) {
            return inspector.pair(entry.key(), entry.value(), level);
        }
        return isMap(iterator.collection)
                ? "[ " + nested(entry.key()) + ", " + nested(entry.value()) + " ]"
                : nested(entry.key());
    }

    private String bytes(byte[] bytes) {
        int shown = (int) Math.min(bytes.length, options.maxArrayLength);
        inspector.realm.run.budget.allocate(3L * shown);
        String rest = shown == bytes.length ? "" : " ... " + Literals.counted(bytes.length - shown, "more byte");
        return inspector.special("[Uint8Contents]") + ": <"
                + HexFormat.ofDelimiter(" ").formatHex(bytes, 0, shown) + rest + ">";
    }

    /** A run of holes counts as one entry. */
    private void addElements(long length) {
        long index = 0;
        while (index < length && texts.size() < options.maxArrayLength) {
            long next = nextElement(inspector.realm, object, index);
            if (next > index) {
                texts.add(options.styled("<" + Literals.counted(next - index, "empty item") + ">", "undefined"));
                index = next;
            } else {
                texts.add(valueOf(Objects.requireNonNull(object.getOwn(JsString.ofIndex(index++))), 2));
            }
        }
        addOmitted(length - index);
    }

    private void addEach(List<JsCollection.Entry> entries, double most, Function<JsCollection.Entry, String> text) {
        inspector.realm.run.budget.charge(entries.size() / 8);
        int shown = (int) Math.min(entries.size(), most);
        entries.subList(0, shown).forEach(entry -> texts.add(text.apply(entry)));
        addOmitted(entries.size() - shown);
    }

    private void addOmitted(long count) {
        if (count > 0) {
            texts.add("... " + Literals.counted(count, "more item"));
        }
    }

    /** In the packed layout, an object's long value goes on a line of its own. */
    private String property(Key key, boolean ofObject) {
        if (object instanceof ModuleNamespace namespace && namespace.isUninitialized(key)) {
            return name(key, true) + ": " + inspector.special("<uninitialized>");
        }
        Property property = null;
        for (JsObject link = object; link != null && property == null; link = link.getPrototype()) {
            property = link.getOwn(key);
        }
        if (property == null) {
            property = Property.data(Undefined.VALUE, Property.ALL);
        }
        boolean packed = ofObject && options.compact == InspectOptions.PACKED;
        String value = valueOf(property, packed ? 3 : 2);
        boolean ownLine = packed
                && (runtime.has(InspectChange.WIDTH_IN_COLUMNS) ? TextWidth.of(value) : value.length())
                        > options.breakLength;
        return name(key, property.is(Property.ENUMERABLE)) + ":" + (ownLine ? inspector.margin() + "   " : " ") + value;
    }

    private String name(Key key, boolean enumerable) {
        String escaped = Literals.escaped(runtime, key.describe(), '\'');
        boolean bareSymbols = runtime.has(InspectChange.BARE_SYMBOL_KEYS);
        if (key instanceof JsSymbol) {
            return bracketed(options.styled(escaped, "symbol"), !bareSymbols || !enumerable);
        }
        if (escaped.equals("__proto__") && runtime.has(InspectChange.QUOTED_PROTO_KEY)) {
            return "['__proto__']";
        }
        boolean bare = Literals.isBareKey(escaped) || (!bareSymbols && !enumerable);
        return bracketed(
                bare ? escaped : options.styled(Literals.quoted(runtime, key.toText()), "string"), !enumerable);
    }

    private static String bracketed(String text, boolean wanted) {
        return wanted ? "[" + text + "]" : text;
    }

    private String valueOf(Property property, int indent) {
        if (!property.isAccessor()) {
            return inspector.indented(property.valueOrUndefined(), level, indent);
        }
        boolean gets = property.getter() != Undefined.VALUE;
        boolean sets = property.setter() != Undefined.VALUE;
        if (!gets && !sets) {
            return nested(Undefined.VALUE);
        }
        String kind = gets && sets ? "Getter/Setter" : gets ? "Getter" : "Setter";
        boolean called = options.getters == JsBoolean.TRUE || options.getters.equals(JsString.of(sets ? "set" : "get"));
        return gets && called ? gotten(property, kind) : inspector.special("[" + kind + "]");
    }

    private String gotten(Property property, String kind) {
        String shown;
        try {
            Value value = property.read(object);
            if (value instanceof JsObject) {
                return inspector.special("[" + kind + "]") + " " + nested(value);
            }
            shown = nested(value);
        } catch (Thrown thrown) {
            Value error = thrown.value(inspector.realm);
            String cause = runtime.has(InspectChange.GETTER_ERROR_IN_FULL)
                    ? nested(error)
                    : inspector.realm.get(error, Names.MESSAGE).toText();
            shown = "<Inspection threw (" + cause + ")>";
        }
        return inspector.special("[" + kind + ":") + " " + shown + inspector.special("]");
    }

    private String nested(Value value) {
        return inspector.nested(value, level);
    }
}
