package predictorder.analyzer.explore.history;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.JsBigInt;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** What a value held at one moment, as far as that is known and is plain data. */
public final class ValueImage {
    static final ValueImage UNKNOWN = new ValueImage(null, null, null);

    private static final int DEEPEST = 3;
    private static final int MOST_PARTS = 16;
    private static final int LONGEST_TEXT = 10_000;

    private final @Nullable Value value;
    private final @Nullable String text;
    private final @Nullable Map<String, ValueImage> parts;

    private ValueImage(@Nullable Value value, @Nullable String text, @Nullable Map<String, ValueImage> parts) {
        this.value = value;
        this.text = text;
        this.parts = parts;
    }

    static ValueImage ofText(@Nullable String text) {
        return text == null || Marks.hasUnknown(text) ? UNKNOWN : new ValueImage(null, '"' + text + '"', null);
    }

    static ValueImage of(@Nullable Value value) {
        return of(value, DEEPEST);
    }

    private static ValueImage of(@Nullable Value value, int depth) {
        if (value instanceof JsString string && string.length() <= LONGEST_TEXT) {
            return ofText(string.toStr());
        }
        if (value instanceof JsNumber
                || value instanceof JsBoolean
                || value instanceof JsBigInt
                || value instanceof Undefined
                || value instanceof Null) {
            return new ValueImage(value, value.toStr(), null);
        }
        Map<String, ValueImage> parts = new LinkedHashMap<>();
        if (depth > 0 && value instanceof JsArray array) {
            for (int i = 0; i < Math.min(array.length(), MOST_PARTS); i++) {
                parts.put(Integer.toString(i), of(array.denseAt(i), depth - 1));
            }
            parts.put("length", of(JsNumber.of(array.length())));
        } else if (depth > 0 && value instanceof JsObject object && object.getClass() == JsObject.class) {
            for (Key key : object.ownKeys()) {
                if (key instanceof JsString name) {
                    parts.put(name.toStr(), parts.size() < MOST_PARTS ? of(object.peek(name), depth - 1) : UNKNOWN);
                }
            }
        } else {
            return new ValueImage(value, null, null);
        }
        return new ValueImage(value, null, parts);
    }

    /** The value itself, which may have changed since. */
    @Nullable
    Value original() {
        return value;
    }

    /** What making it has cost. */
    int size() {
        int size = 1;
        for (ValueImage part : parts == null ? List.<ValueImage>of() : parts.values()) {
            size += part.size();
        }
        return size;
    }

    public boolean isUnknown() {
        return text == null && parts == null;
    }

    /** Whether it is a number or an array, the two kinds of value that tasks usually add to. */
    public boolean isTally() {
        return value instanceof JsNumber || value instanceof JsArray;
    }

    /** Whether it is 0 or an empty array. */
    public boolean isEmptyTally() {
        return value instanceof JsNumber number ? number.value == 0 : isTally() && parts != null && parts.size() == 1;
    }

    public boolean isNullish() {
        return value instanceof Undefined || value instanceof Null;
    }

    /** Two objects with equal contents do not differ, and nothing is known to differ from an unknown. */
    public boolean surelyDiffersFrom(ValueImage other) {
        if (parts != null && other.parts != null) {
            for (Map.Entry<String, ValueImage> part : parts.entrySet()) {
                ValueImage counterpart = other.parts.get(part.getKey());
                if (counterpart == null || part.getValue().surelyDiffersFrom(counterpart)) {
                    return true;
                }
            }
            return parts.size() != other.parts.size();
        }
        if (text != null && other.text != null) {
            return !text.equals(other.text);
        }
        return (text != null && other.value instanceof JsObject) || (other.text != null && value instanceof JsObject);
    }

    /** Whether both are objects that surely differ in this member. */
    public boolean surelyDiffersAt(String key, ValueImage other) {
        ValueImage own = parts == null ? null : parts.get(key);
        ValueImage counterpart = other.parts == null ? null : other.parts.get(key);
        return own != null && counterpart != null && own.surelyDiffersFrom(counterpart);
    }

    /** A short form for a message. */
    public String shown() {
        return Marks.excerpt(written());
    }

    private String written() {
        if (parts == null) {
            return text == null ? "…" : text;
        }
        boolean isArray = value instanceof JsArray;
        StringJoiner all = isArray ? new StringJoiner(", ", "[", "]") : new StringJoiner(", ", "{", "}");
        parts.forEach((key, part) -> {
            if (!isArray || !key.equals("length")) {
                all.add(isArray ? part.written() : key + ": " + part.written());
            }
        });
        return all.toString();
    }
}
