package predictorder.analyzer.value;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.budget.Budget;
import predictorder.analyzer.run.state.Summarized;

/** A string. A concatenation keeps its two halves until its characters are needed, so that {@code +=} stays linear. */
public final class JsString extends Key implements Summarized {
    /** V8's limit on 64-bit machines. */
    public static final int MAX_LENGTH = (1 << 29) - 24;

    public static final JsString EMPTY = of("");
    private static final int SHORTEST_ROPE = 32;
    private static final int CHARACTERS_PER_STEP = 256;

    /** A shorter string costs nothing to scan, so a fingerprint may flatten it without changing what a run is charged. */
    private static final int SHORTEST_COSTLY = 1 << 16;

    private final int length;
    private @Nullable String flat;
    private @Nullable JsString left;
    private @Nullable JsString right;

    private JsString(int length) {
        this.length = length;
    }

    public static JsString of(String text) {
        JsString string = new JsString(text.length());
        string.flat = text;
        return string;
    }

    /** The string of the one UTF-16 unit at an index. */
    public JsString characterAt(int index) {
        char unit = toStr().charAt(index);
        return unit < Ascii.STRINGS.length ? Ascii.STRINGS[unit] : of(String.valueOf(unit));
    }

    public static JsString ofIndex(long index) {
        return of(Long.toString(index));
    }

    public JsString concat(JsString other) {
        long total = (long) length + other.length;
        if (total > MAX_LENGTH) {
            throw Thrown.rangeError("Invalid string length");
        }
        if (length == 0 || other.length == 0) {
            return length == 0 ? other : this;
        }
        if (total < SHORTEST_ROPE) {
            return of(toStr().concat(other.toStr()));
        }
        JsString rope = new JsString((int) total);
        rope.left = this;
        rope.right = other;
        return rope;
    }

    /** The steps that comparing or copying all of it takes, if it is long enough for that to matter. */
    public int scanCost() {
        return length < SHORTEST_COSTLY ? 0 : length / CHARACTERS_PER_STEP;
    }

    /** Whether its characters are in one piece. If not, the next read copies both halves of the concatenation. */
    public boolean isFlat() {
        return flat != null;
    }

    public int length() {
        return length;
    }

    @Override
    public String toStr() {
        return flat != null ? flat : flatten();
    }

    private String flatten() {
        Budget.refuseHuge(4L * length);
        StringBuilder text = new StringBuilder(length);
        Deque<JsString> parts = new ArrayDeque<>();
        parts.push(this);
        while (!parts.isEmpty()) {
            JsString part = parts.pop();
            if (part.flat != null) {
                text.append(part.flat);
            } else {
                parts.push(Objects.requireNonNull(part.right));
                parts.push(Objects.requireNonNull(part.left));
            }
        }
        left = null;
        right = null;
        flat = text.toString();
        return flat;
    }

    @Override
    public long arrayIndex() {
        if (length == 0 || length > 10) {
            return -1;
        }
        String text = toStr();
        long index = 0;
        for (int i = 0; i < length; i++) {
            int digit = text.charAt(i) - '0';
            if (digit < 0 || digit > 9 || (i > 0 && index == 0)) {
                return -1;
            }
            index = index * 10 + digit;
        }
        return index < JsArray.MAX_LENGTH ? index : -1;
    }

    /** White space or a line terminator. */
    public static boolean isSpace(char c) {
        return (c >= '\t' && c <= '\r') || c == 0xFEFF || Character.isSpaceChar(c);
    }

    public static String trim(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && isSpace(text.charAt(start))) {
            start++;
        }
        while (end > start && isSpace(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }

    @Override
    public String typeOf() {
        return "string";
    }

    @Override
    public boolean isTruthy() {
        return length > 0;
    }

    @Override
    public double toNumber() {
        return NumberText.parse(toStr());
    }

    @Override
    public JsString toJsString() {
        return this;
    }

    @Override
    public String functionName() {
        return toStr();
    }

    @Override
    public Object summary() {
        return flat != null || length < SHORTEST_COSTLY ? toStr() : Arrays.asList(left, right);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof JsString s && length == s.length && toStr().equals(s.toStr()));
    }

    @Override
    public int hashCode() {
        return toStr().hashCode();
    }

    /** The strings of one ASCII character, in a class of their own so that they are made only when first needed. */
    private static final class Ascii {
        static final JsString[] STRINGS = new JsString[128];

        static {
            for (char unit = 0; unit < STRINGS.length; unit++) {
                STRINGS[unit] = of(String.valueOf(unit));
            }
        }
    }
}
