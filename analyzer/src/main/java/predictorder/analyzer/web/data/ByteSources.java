package predictorder.analyzer.web.data;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.binary.JsArrayBuffer;
import predictorder.analyzer.builtins.binary.JsDataView;
import predictorder.analyzer.builtins.binary.JsTypedArray;
import predictorder.analyzer.builtins.binary.Span;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/** Bytes as the web APIs take and give them. Those of a text with unknown parts keep its marks. */
public final class ByteSources {
    private ByteSources() {}

    /** A lone surrogate becomes the replacement character. */
    public static byte[] ofText(Realm realm, String text) {
        realm.run.budget.allocate(3L * text.length());
        return text.replaceAll("\\p{Cs}", "\uFFFD").getBytes(StandardCharsets.UTF_8);
    }

    /** A copy of what a buffer or a view holds; null for any other value. */
    public static byte @Nullable [] ofBinary(Realm realm, Value value) {
        Span span = value instanceof JsTypedArray array
                ? array.span
                : value instanceof JsDataView view
                        ? view.span
                        : value instanceof JsArrayBuffer buffer ? new Span(buffer, 0, buffer.bytes().length) : null;
        if (span == null) {
            return null;
        }
        realm.run.budget.allocate(span.byteLength());
        return Arrays.copyOfRange(span.buffer().bytes(), span.byteOffset(), span.byteOffset() + span.byteLength());
    }

    /** The bytes of a blob, a buffer or a view, or else of the value as text. */
    public static byte[] of(Realm realm, Value value) {
        byte[] binary = value instanceof Blob blob ? blob.bytes : ofBinary(realm, value);
        return binary != null ? binary : ofText(realm, value.toText());
    }

    public static String text(byte[] bytes) {
        return new String(bytes, StandardCharsets.UTF_8);
    }

    /** Whether they stand for something that is not wholly known. */
    static boolean areUnknown(byte[] bytes) {
        return Marks.hasUnknown(text(bytes));
    }

    /** An ArrayBuffer with a copy of the bytes, or a Uint8Array on one. */
    public static Value toBinary(Realm realm, byte[] bytes, boolean asView) {
        realm.run.budget.allocate(bytes.length);
        if (areUnknown(bytes)) {
            return Unknown.of(realm, UnknownType.OBJECT, "bytes of " + Marks.excerpt(text(bytes)));
        }
        return asView ? JsTypedArray.ofBytes(realm, bytes.clone()) : new JsArrayBuffer(realm, bytes.clone());
    }
}
