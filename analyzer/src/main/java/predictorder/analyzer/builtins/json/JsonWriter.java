package predictorder.analyzer.builtins.json;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.builtins.support.LibraryChange;
import predictorder.analyzer.builtins.support.TextBuilder;
import predictorder.analyzer.value.Boxed;
import predictorder.analyzer.value.JsBigInt;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Chance;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.value.unknown.UnknownText;

/** One call of JSON.stringify: https://tc39.es/ecma262/#sec-json.stringify. Unknown values stay marked in the text. */
public final class JsonWriter {
    static final String ESCAPED = "\"\\\b\f\n\r\t";
    static final String ESCAPE_LETTERS = "\"\\bfnrt";

    private static final JsString TO_JSON = JsString.of("toJSON");
    private static final int WIDEST_GAP = 10;

    private final Realm realm;
    private final Value replacer;
    private final @Nullable List<Key> allowed;
    private final String gap;
    private final TextBuilder text;

    /** The objects being written, outermost first, and the keys that lead to them. */
    private final List<JsObject> path = new ArrayList<>();

    private final List<Key> pathKeys = new ArrayList<>();

    /** What {@code JSON.rawJSON} makes. */
    static final class Raw extends JsObject {
        final String text;

        Raw(String text) {
            super(null);
            this.text = text;
            put(JsString.of("rawJSON"), JsString.of(text), Property.ENUMERABLE);
            preventExtensions();
        }
    }

    JsonWriter(Realm realm, Value replacer, Value space) {
        this.realm = realm;
        this.replacer = replacer;
        this.text = new TextBuilder(realm);
        this.allowed = replacer instanceof JsObject list && !list.isCallable() && list.isArray() ? keysIn(list) : null;
        Value width = Arguments.known(unboxed(space));
        String indentation = width instanceof JsString
                ? width.toStr()
                : " ".repeat(width instanceof JsNumber ? (int) Math.min(width.toLength(), WIDEST_GAP) : 0);
        this.gap = indentation.substring(0, Math.min(indentation.length(), WIDEST_GAP));
    }

    /** A string, which may be partly unknown, or undefined. */
    public static Value stringify(Realm realm, Value value) {
        return new JsonWriter(realm, Undefined.VALUE, Undefined.VALUE).write(value);
    }

    private List<Key> keysIn(JsObject list) {
        Set<Key> keys = new LinkedHashSet<>();
        for (Value item : Arguments.list(realm, list)) {
            Value primitive = Arguments.known(item instanceof Boxed boxed ? boxed.primitive : item);
            if (primitive instanceof JsString || primitive instanceof JsNumber) {
                keys.add(item.toJsString());
            }
        }
        return List.copyOf(keys);
    }

    private static Value unboxed(Value value) {
        if (!(value instanceof Boxed boxed) || boxed.primitive instanceof JsSymbol) {
            return value;
        }
        if (boxed.primitive instanceof JsNumber) {
            return JsNumber.of(boxed.toNumber());
        }
        return boxed.primitive instanceof JsString ? boxed.toJsString() : boxed.primitive;
    }

    Value write(Value value) {
        Value prepared = prepare(realm.newObject().put("", value), JsString.EMPTY);
        if (prepared == null) {
            return Undefined.VALUE;
        }
        append(prepared, JsString.EMPTY);
        return text.toValue();
    }

    /** What stands for a member in JSON, or null if it is left out. */
    private @Nullable Value prepare(JsObject holder, Key key) {
        realm.run.budget.charge(2);
        Value value = holder.get(key);
        Value toJson =
                value instanceof JsObject || value instanceof JsBigInt ? realm.get(value, TO_JSON) : Undefined.VALUE;
        if (toJson.isCallable()) {
            value = toJson.call(value, key.asValue());
        }
        value = Arguments.settled(unboxed(replacer.isCallable() ? replacer.call(holder, key.asValue(), value) : value));
        if (value instanceof Unknown unknown) {
            return unknown.type() == UnknownType.OPTIONAL_STRING && unknown.isNullish() ? null : unknown;
        }
        return value.isUndefined() || value.isCallable() || value instanceof JsSymbol ? null : value;
    }

    private void append(Value value, Key key) {
        if (value instanceof Raw raw) {
            text.append(raw.text);
        } else if (value instanceof JsObject object) {
            appendObject(object, key);
        } else if (value instanceof JsBigInt) {
            throw Thrown.typeError("Do not know how to serialize a BigInt");
        } else if (value instanceof Unknown unknown
                ? unknown.type() == UnknownType.STRING
                : value instanceof JsString) {
            appendString(value);
        } else if (value instanceof Unknown unknown && unknown.type() == UnknownType.NUMBER && !unknown.mayBeNaN()) {
            text.append(unknown);
        } else if (value instanceof Unknown unknown) {
            text.append(encoded(unknown));
        } else {
            text.append(value instanceof JsNumber number && !Double.isFinite(number.value) ? "null" : value.toText());
        }
    }

    private void appendObject(JsObject object, Key key) {
        realm.run.budget.charge(path.size() / 16);
        if (path.contains(object)) {
            throw Thrown.typeError("Converting circular structure to JSON" + circle(path.indexOf(object), key));
        }
        path.add(object);
        pathKeys.add(key);
        boolean array = object.isArray();
        text.append(array ? "[" : "{");
        long written = array ? appendElements(object) : appendMembers(object);
        path.remove(path.size() - 1);
        pathKeys.remove(path.size());
        text.append(written > 0 ? lineBreak() : "").append(array ? "]" : "}");
    }

    private long appendElements(JsObject array) {
        long length = array.length();
        for (long index = 0; index < length; index++) {
            Key key = JsString.ofIndex(index);
            text.append(index > 0 ? "," : "").append(lineBreak());
            append(Null.or(prepare(array, key)), key);
        }
        return length;
    }

    private long appendMembers(JsObject object) {
        long written = 0;
        for (Key key : allowed != null ? allowed : object.enumerableKeys()) {
            Value member = prepare(object, key);
            if (member != null) {
                text.append(written++ > 0 ? "," : "").append(lineBreak());
                appendString(key.asValue());
                text.append(gap.isEmpty() ? ":" : ": ");
                append(member, key);
            }
        }
        return written;
    }

    private String lineBreak() {
        return gap.isEmpty() ? "" : "\n" + gap.repeat(path.size());
    }

    /** The JSON text of an unknown, which is not its plain text. */
    private Value encoded(Unknown value) {
        return Unknown.derive(realm, JsonWriter.class, () -> realm.text(value.toText()), value);
    }

    private void appendString(Value string) {
        text.append("\"");
        for (Value part : UnknownText.partsOf(string)) {
            if (!(part instanceof Unknown unknown)) {
                appendEscaped(text, part.toStr());
            } else if (unknown.type() == UnknownType.NUMBER || Chance.bitsOf(unknown) > 0) {
                text.append(unknown);
            } else {
                Supplier<Value> escaped = () ->
                        appendEscaped(new TextBuilder(realm), unknown.toText()).toValue();
                text.append(Unknown.derive(realm, ESCAPED, escaped, unknown));
            }
        }
        text.append("\"");
    }

    private TextBuilder appendEscaped(TextBuilder text, String string) {
        int copied = 0;
        for (int i = 0; i < string.length(); ) {
            int character = string.codePointAt(i);
            boolean loneHalf = character >= Character.MIN_SURROGATE
                    && character <= Character.MAX_SURROGATE
                    && realm.has(LibraryChange.WELL_FORMED_JSON);
            if (character < ' ' || character == '"' || character == '\\' || loneHalf) {
                int kind = ESCAPED.indexOf(character);
                text.append(string, copied, i).append("\\");
                text.append(
                        kind >= 0
                                ? ESCAPE_LETTERS.substring(kind, kind + 1)
                                : "u" + HexFormat.of().toHexDigits((char) character));
                copied = i + 1;
            }
            i += Character.charCount(character);
        }
        return text.append(string, copied, string.length());
    }

    /** V8 draws the first two links and the last one of the circle. */
    private String circle(int start, Key closing) {
        if (!realm.has(LibraryChange.JSON_CIRCLE_MESSAGE)) {
            return "";
        }
        StringBuilder drawing = new StringBuilder("\n    --> starting at ").append(describe(start));
        for (int link = start + 1; link < path.size(); link++) {
            if (link <= start + 2 || link == path.size() - 1) {
                drawing.append("\n    |     ").append(describe(link - 1, pathKeys.get(link)));
                drawing.append(" -> ").append(describe(link));
            } else if (link == start + 3) {
                drawing.append("\n    |     ...");
            }
        }
        return drawing + "\n    --- " + describe(path.size() - 1, closing) + " closes the circle";
    }

    private String describe(int link) {
        return "object with constructor '" + path.get(link).constructorName() + "'";
    }

    private String describe(int holder, Key key) {
        return path.get(holder).isArray() ? "index " + key.toStr() : "property '" + key.toStr() + "'";
    }
}
