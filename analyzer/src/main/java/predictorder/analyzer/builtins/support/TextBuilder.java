package predictorder.analyzer.builtins.support;

import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;

/** Builds a string of the program, which may have unknown parts, and pays for each piece before it is added. */
public final class TextBuilder {
    private final Realm realm;
    private final StringBuilder text = new StringBuilder();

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

    public TextBuilder append(String source, int start, int end) {
        int total = text.length() + end - start;
        if (total > text.capacity()) {
            reserve(realm, total);
        }
        text.append(source, start, end);
        return this;
    }

    public Value toValue() {
        return realm.text(text.toString());
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
