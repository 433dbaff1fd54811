package predictorder.analyzer.node.buffer;

import java.util.Arrays;
import java.util.List;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;

/** Decodes bytes that arrive in pieces, holding back a character until all of it has come. */
public final class StringDecoder {
    private static final int BASE64_GROUP = 3;

    private final Buffers buffers;
    private final Encoding encoding;
    private byte[] held = {};

    /** The bytes of the last character that came in pieces, over those of earlier ones, as Node leaves them. */
    private final byte[] lastCharacter = new byte[4];

    public StringDecoder(Realm realm, Encoding encoding) {
        this.buffers = Buffers.of(realm);
        this.encoding = encoding;
    }

    public Value write(Value chunk) {
        if (!Buffers.holdsBytes(chunk) && chunk.typeOf().equals("string")) {
            return chunk;
        }
        Value joined = held.length == 0 ? chunk : buffers.concat(List.of(buffers.wrap(held), chunk));
        if (joined instanceof UnknownBuffer) {
            held = new byte[0];
            return buffers.decode(joined, encoding);
        }
        byte[] bytes = buffers.requireBytes("buf", joined);
        int whole = bytes.length - unfinished(bytes);
        int completed = Math.min(bytes.length, held.length + missing());
        for (int i = held.length; i < completed && (encoding != Encoding.UTF8 || (bytes[i] & 0xC0) == 0x80); i++) {
            lastCharacter[i] = bytes[i];
        }
        held = Arrays.copyOfRange(bytes, whole, bytes.length);
        System.arraycopy(held, 0, lastCharacter, 0, held.length);
        return JsString.of(encoding.decode(Arrays.copyOf(bytes, whole)));
    }

    /** Whatever was held back, decoded as well as it can be. */
    public Value end() {
        String rest = encoding.decode(held);
        held = new byte[0];
        return JsString.of(rest);
    }

    /** How many more bytes the character that is held back needs. */
    int missing() {
        if (held.length == 0) {
            return 0;
        }
        int size = switch (encoding) {
            case UTF8 -> Integer.numberOfLeadingZeros(~(held[0] << 24));
            case UTF16LE -> held.length == 1 ? 2 : 4;
            default -> BASE64_GROUP;
        };
        return size - held.length;
    }

    /** The size of the character that is held back, or 0. */
    int total() {
        return held.length + missing();
    }

    Value lastCharacter() {
        return buffers.wrap(lastCharacter);
    }

    /** How many bytes at the end belong to a character that is not complete. */
    private int unfinished(byte[] bytes) {
        return switch (encoding) {
            case UTF8 -> unfinishedUtf8(bytes);
            case UTF16LE -> {
                int odd = bytes.length % 2;
                boolean leadsPair = bytes.length >= 2 && (bytes[bytes.length - odd - 1] & 0xFC) == 0xD8;
                // Before an odd byte, Node notices the first half of a pair only if it had held some of it back.
                yield odd + (leadsPair && (odd == 0 || (held.length > 0 && bytes.length == 3)) ? 2 : 0);
            }
            case BASE64, BASE64URL -> bytes.length % BASE64_GROUP;
            default -> 0;
        };
    }

    private static int unfinishedUtf8(byte[] bytes) {
        for (int count = 1; count <= Math.min(3, bytes.length); count++) {
            int leadingOnes = Integer.numberOfLeadingZeros(~(bytes[bytes.length - count] << 24));
            if (leadingOnes != 1) {
                return leadingOnes > count && leadingOnes <= 4 ? count : 0;
            }
        }
        return 0;
    }
}
