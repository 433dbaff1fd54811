package predictorder.analyzer.web.data;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collection;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.binary.JsArrayBuffer;
import predictorder.analyzer.builtins.binary.JsDataView;
import predictorder.analyzer.builtins.binary.JsTypedArray;
import predictorder.analyzer.builtins.binary.Span;
import predictorder.analyzer.report.OutputEntry;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/**
 * The data of a file, a connection, a blob or a body, parts of which may be unknown.
 *
 * @param raw one character for each known byte, and a {@link Marks mark} for each unknown stretch
 */
public record Bytes(String raw) {
    public static final Bytes EMPTY = new Bytes("");

    public static Bytes of(byte[] bytes) {
        return new Bytes(new String(bytes, StandardCharsets.ISO_8859_1));
    }

    public static Bytes unknown(String what) {
        return new Bytes(Marks.unknown(what));
    }

    /** The UTF-8 form of a text that may have unknown parts. A lone surrogate becomes the replacement character. */
    public static Bytes ofText(Realm realm, String text) {
        realm.run.budget.allocate(3L * text.length());
        return new Bytes(
                recode(text.replaceAll("\\p{Cs}", "\uFFFD"), StandardCharsets.UTF_8, StandardCharsets.ISO_8859_1));
    }

    /** What an ArrayBuffer, a typed array or a DataView holds; null for any other value. */
    public static @Nullable Bytes ofBinary(Realm realm, Value value) {
        byte[] copy = copyOfBinary(realm, value);
        return copy == null ? null : of(copy);
    }

    /** The same as {@link #ofBinary}, for a caller that works on the single bytes. */
    public static byte @Nullable [] copyOfBinary(Realm realm, Value value) {
        Span span = value instanceof JsTypedArray array
                ? array.span
                : value instanceof JsDataView view
                        ? view.span
                        : value instanceof JsArrayBuffer buffer ? new Span(buffer, 0, buffer.bytes().length) : null;
        if (span == null) {
            return null;
        }
        realm.run.budget.allocate(span.byteLength());
        return Arrays.copyOfRange(
                span.buffer().bytesToRead(span.byteOffset(), span.byteLength()),
                span.byteOffset(),
                span.byteOffset() + span.byteLength());
    }

    public static Bytes join(Realm realm, Collection<Bytes> parts) {
        StringBuilder raw = new StringBuilder();
        for (Bytes part : parts) {
            realm.run.budget.allocate(part.raw.length());
            raw.append(part.raw);
        }
        return new Bytes(raw.toString());
    }

    /** Changes the character set of the known stretches. */
    private static String recode(String text, Charset encoder, Charset decoder) {
        StringBuilder result = new StringBuilder();
        int done = 0;
        for (OutputEntry.TextRange mark : Marks.unknownParts(text)) {
            result.append(new String(text.substring(done, mark.start()).getBytes(encoder), decoder));
            result.append(text, mark.start(), mark.end());
            done = mark.end();
        }
        return result.append(new String(text.substring(done).getBytes(encoder), decoder))
                .toString();
    }

    public boolean isKnown() {
        return !Marks.hasUnknown(raw);
    }

    public boolean isEmpty() {
        return raw.isEmpty();
    }

    /** The bytes, which must be known. */
    public byte[] toArray() {
        return raw.getBytes(StandardCharsets.ISO_8859_1);
    }

    /** The data decoded as UTF-8, with its marks. */
    public String text() {
        return recode(raw, StandardCharsets.ISO_8859_1, StandardCharsets.UTF_8);
    }

    /** An ArrayBuffer with a copy of the bytes, or a Uint8Array on one. It is unknown if any of the bytes is. */
    public Value toBinary(Realm realm, boolean asView) {
        realm.run.budget.allocate(raw.length());
        if (!isKnown()) {
            return Unknown.of(realm, UnknownType.OBJECT, "bytes of " + Marks.excerpt(text()));
        }
        return asView ? JsTypedArray.ofBytes(realm, toArray()) : new JsArrayBuffer(realm, toArray());
    }
}
