package predictorder.analyzer.node.buffer;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.support.CoreChange;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;
import predictorder.grammar.syntax.Utf8Decoder;

/** https://nodejs.org/api/buffer.html#buffers-and-character-encodings */
public enum Encoding {
    UTF8,
    UTF16LE,
    LATIN1,
    ASCII,
    BASE64,
    BASE64URL,
    HEX;

    /** Null if no encoding has that name. */
    public static @Nullable Encoding find(String name) {
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "utf8", "utf-8" -> UTF8;
            case "utf16le", "utf-16le", "ucs2", "ucs-2" -> UTF16LE;
            case "latin1", "binary" -> LATIN1;
            case "ascii" -> ASCII;
            case "base64" -> BASE64;
            case "base64url" -> BASE64URL;
            case "hex" -> HEX;
            default -> null;
        };
    }

    /** The encoding that an argument names; UTF-8 if it is left out. */
    public static Encoding require(Realm realm, Value name) {
        Encoding encoding = name.isTruthy() ? find(name.toStr()) : UTF8;
        if (encoding == null || (encoding == BASE64URL && !realm.has(CoreChange.BASE64URL))) {
            throw NodeErrors.thrown(
                    realm, Intrinsic.TYPE_ERROR, "ERR_UNKNOWN_ENCODING", "Unknown encoding: " + name.toStr());
        }
        return encoding;
    }

    /** The name that Node normalizes it to. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    public byte[] encode(String text) {
        return switch (this) {
            case UTF8 -> text.replaceAll("\\p{Cs}", "\uFFFD").getBytes(StandardCharsets.UTF_8);
            case UTF16LE -> {
                ByteBuffer bytes = ByteBuffer.allocate(2 * text.length()).order(ByteOrder.LITTLE_ENDIAN);
                bytes.asCharBuffer().put(text);
                yield bytes.array();
            }
            case LATIN1, ASCII -> {
                byte[] bytes = new byte[text.length()];
                for (int i = 0; i < bytes.length; i++) {
                    bytes[i] = (byte) text.charAt(i);
                }
                yield bytes;
            }
            case BASE64, BASE64URL -> fromBase64(text);
            case HEX -> {
                int digits = 0;
                while (digits < text.length() && HexFormat.isHexDigit(text.charAt(digits))) {
                    digits++;
                }
                yield HexFormat.of().parseHex(text, 0, digits - digits % 2);
            }
        };
    }

    /** Node reads either alphabet, skips anything else, and stops at the padding. */
    private static byte[] fromBase64(String text) {
        int padding = text.indexOf('=');
        String digits = (padding < 0 ? text : text.substring(0, padding))
                .replace('-', '+')
                .replace('_', '/')
                .replaceAll("[^A-Za-z0-9+/]", "");
        return Base64.getDecoder().decode(digits.length() % 4 == 1 ? digits.substring(0, digits.length() - 1) : digits);
    }

    public String decode(byte[] bytes) {
        return switch (this) {
            case UTF8 -> Utf8Decoder.text(bytes);
            case UTF16LE ->
                ByteBuffer.wrap(bytes)
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .asCharBuffer()
                        .toString();
            case LATIN1 -> new String(bytes, StandardCharsets.ISO_8859_1);
            case ASCII -> {
                byte[] sevenBits = bytes.clone();
                for (int i = 0; i < sevenBits.length; i++) {
                    sevenBits[i] &= 0x7F;
                }
                yield LATIN1.decode(sevenBits);
            }
            case BASE64 -> Base64.getEncoder().encodeToString(bytes);
            case BASE64URL -> Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
            case HEX -> HexFormat.of().formatHex(bytes);
        };
    }
}
