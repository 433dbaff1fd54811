package predictorder.analyzer.builtins.support;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.value.unknown.UnknownText;

/** Builds a string of the program, which may have unknown parts, and pays for each piece before it is added. */
public final class TextBuilder {
    private final Realm realm;
    private final StringBuilder text = new StringBuilder();

    /** The text up to and including the latest unknown value; null if there has been none. */
    private @Nullable Value start;

    /** The length that has been paid for. It doubles, as the builder's array does. */
    private int room = 16;

    public TextBuilder(Realm realm) {
        this.realm = realm;
    }

    /** Refuses a string longer than V8 allows, and pays for any other. */
    public static void reserve(Realm realm, double length) {
        if (length > JsString.MAX_LENGTH) {
            throw Thrown.rangeError("Invalid string length");
        }
        realm.run.budget.allocate(2 * (long) length);
    }

    public TextBuilder append(String piece) {
        return append(piece, 0, piece.length());
    }

    /** Appends a value's text, and remembers which value it was if it is unknown. */
    public TextBuilder append(Value value) {
        Value primitive = value.toPrimitive("string");
        if (!(primitive instanceof Unknown)) {
            return append(primitive.toText());
        }
        start = UnknownText.concat(realm, toValue(), primitive);
        text.setLength(0);
        return this;
    }

    public TextBuilder append(String source, int from, int end) {
        int total = text.length() + end - from;
        if (total > room) {
            reserve(realm, total);
            room = Math.max(total, 2 * room + 2);
        }
        text.append(source, from, end);
        return this;
    }

    public Value toValue() {
        Value rest = realm.text(text.toString());
        return start == null ? rest : UnknownText.concat(realm, start, rest);
    }

    @Override
    public String toString() {
        return start == null ? text.toString() : start.toText() + text;
    }
}
