package predictorder.javascript.patch;

import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.typedarrays.Int8Array;
import predictorder.grammar.syntax.Utf8Decoder;

/** Between bytes and text. TeaVM's own conversions let bad input through. */
public final class Encodings {
    private Encodings() {}

    @Replaces(Charset.class)
    public static CharsetDecoder newDecoder(Charset charset) {
        return charset.equals(StandardCharsets.UTF_8) ? new Utf8Decoder() : charset.newDecoder();
    }

    /** TeaVM drops a character that is cut off at the end, which hides the fault. */
    @Replaces(Utf8Decoder.class)
    public static String text(byte[] bytes) {
        return fromUtf8(Int8Array.fromJavaArray(bytes));
    }

    @Replaces(String.class)
    public static byte[] getBytes(String text, Charset charset) {
        return charset.equals(StandardCharsets.UTF_8) ? utf8(withoutLoneSurrogates(text)) : text.getBytes(charset);
    }

    @Replaces(CharsetEncoder.class)
    public static boolean canEncode(CharsetEncoder encoder, CharSequence text) {
        return new String(getBytes(text.toString(), encoder.charset()), encoder.charset()).equals(text.toString());
    }

    @Replaces(Base64.Decoder.class)
    public static byte[] decode(Base64.Decoder decoder, String text) {
        String bytes = fromBase64(text);
        if (bytes == null) {
            throw new IllegalArgumentException("Not base 64");
        }
        return bytes.getBytes(StandardCharsets.ISO_8859_1);
    }

    /** A lone surrogate becomes U+FFFD. */
    static byte[] utf8(String text) {
        return encode(text).copyToJavaArray();
    }

    @JSBody(params = "text", script = "return new Int8Array(new TextEncoder().encode(text).buffer);")
    private static native Int8Array encode(String text);

    @JSBody(params = "bytes", script = "return new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);")
    private static native String fromUtf8(Int8Array bytes);

    @JSBody(params = "text", script = "return text.replace(new RegExp('\\\\p{Cs}', 'gu'), '?');")
    private static native String withoutLoneSurrogates(String text);

    @JSBody(params = "text", script = "try { return /\\s/.test(text) ? null : atob(text); } catch (e) { return null; }")
    private static native @Nullable String fromBase64(String text);
}
