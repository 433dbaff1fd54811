package predictorder.javascript.standin.java.lang;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.core.JSString;

/** Over the engine's strings, which it joins without copying. TeaVM's fills a typed array, which is slow to make. */
// A stand-in has the name of what it stands for, and TeaVM's StringBuffer still knows how to write numbers.
@SuppressWarnings({"JavaLangClash", "JdkObsolete"})
public final class StringBuilder implements Appendable, CharSequence {
    private JSString text = JSString.valueOf("");

    public StringBuilder() {}

    public StringBuilder(int capacity) {}

    public StringBuilder(String start) {
        append(start);
    }

    public StringBuilder(CharSequence start) {
        append(start);
    }

    public StringBuilder append(@Nullable String more) {
        text = joined(text, more);
        return this;
    }

    public StringBuilder append(@Nullable Object more) {
        return append(more == null ? null : more.toString());
    }

    @Override
    public StringBuilder append(@Nullable CharSequence more) {
        return append((Object) more);
    }

    @Override
    public StringBuilder append(CharSequence more, int start, int end) {
        return append(more.subSequence(start, end));
    }

    @Override
    public StringBuilder append(char more) {
        return appendCodePoint(more);
    }

    public StringBuilder appendCodePoint(int point) {
        text = withPoint(text, point);
        return this;
    }

    public StringBuilder append(char[] more) {
        return append(new String(more));
    }

    public StringBuilder append(char[] more, int offset, int length) {
        return append(new String(more, offset, length));
    }

    public StringBuilder append(boolean more) {
        return append(more ? "true" : "false");
    }

    public StringBuilder append(int more) {
        text = withNumber(text, more);
        return this;
    }

    public StringBuilder append(long more) {
        return more == (int) more ? append((int) more) : append(new StringBuffer().append(more));
    }

    public StringBuilder append(float more) {
        return append(new StringBuffer().append(more));
    }

    public StringBuilder append(double more) {
        return append(new StringBuffer().append(more));
    }

    public StringBuilder replace(int start, int end, String middle) {
        text = joined(text.substring(0, start), middle).concat(text.substring(end));
        return this;
    }

    public StringBuilder insert(int at, String middle) {
        return replace(at, at, middle);
    }

    public StringBuilder insert(int at, char middle) {
        return insert(at, String.valueOf(middle));
    }

    public StringBuilder insert(int at, CharSequence middle) {
        return insert(at, middle.toString());
    }

    public StringBuilder insert(int at, long middle) {
        return insert(at, Long.toString(middle));
    }

    public StringBuilder insert(int at, char[] middle, int offset, int length) {
        return insert(at, new String(middle, offset, length));
    }

    public StringBuilder delete(int start, int end) {
        return replace(start, end, "");
    }

    public StringBuilder deleteCharAt(int at) {
        return delete(at, at + 1);
    }

    public void setCharAt(int at, char c) {
        replace(at, at + 1, String.valueOf(c));
    }

    public void setLength(int length) {
        text = joined(text.substring(0, length), "\0".repeat(Math.max(0, length - length())));
    }

    public void ensureCapacity(int capacity) {}

    @Override
    public int length() {
        return text.getLength();
    }

    @Override
    public boolean isEmpty() {
        return length() == 0;
    }

    @Override
    public char charAt(int at) {
        return (char) text.charCodeAt(at);
    }

    public int codePointAt(int at) {
        return toString().codePointAt(at);
    }

    public void getChars(int start, int end, char[] into, int offset) {
        toString().getChars(start, end, into, offset);
    }

    public int indexOf(String part) {
        return toString().indexOf(part);
    }

    public int indexOf(String part, int from) {
        return toString().indexOf(part, from);
    }

    public int lastIndexOf(String part) {
        return toString().lastIndexOf(part);
    }

    public String substring(int start) {
        return toString().substring(start);
    }

    public String substring(int start, int end) {
        return toString().substring(start, end);
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return substring(start, end);
    }

    @Override
    public String toString() {
        return text.stringValue();
    }

    @JSBody(
            params = {"text", "more"},
            script = "return text + more;")
    private static native JSString joined(JSString text, @Nullable String more);

    @JSBody(
            params = {"text", "more"},
            script = "return text + more;")
    private static native JSString withNumber(JSString text, int more);

    @JSBody(
            params = {"text", "point"},
            script = "return text + String.fromCodePoint(point);")
    private static native JSString withPoint(JSString text, int point);
}
