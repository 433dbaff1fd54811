package predictorder.grammar.syntax;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;

/** https://encoding.spec.whatwg.org/#utf-8-decoder. The JDK's takes the three bytes of a surrogate as one fault. */
public final class Utf8Decoder extends CharsetDecoder {
    public Utf8Decoder() {
        super(StandardCharsets.UTF_8, 1, 1);
    }

    /** With U+FFFD for each fault. */
    public static String text(byte[] bytes) {
        String quick = new String(bytes, StandardCharsets.UTF_8);
        if (quick.indexOf('\uFFFD') < 0) {
            return quick;
        }
        CharBuffer text = CharBuffer.allocate(bytes.length + 1);
        new Utf8Decoder().onMalformedInput(CodingErrorAction.REPLACE).decode(ByteBuffer.wrap(bytes), text, true);
        return text.flip().toString();
    }

    @Override
    protected CoderResult decodeLoop(ByteBuffer in, CharBuffer out) {
        while (in.hasRemaining()) {
            int lead = in.get(in.position()) & 0xFF;
            int length = lead < 0x80 ? 1 : lead < 0xC2 || lead > 0xF4 ? 0 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
            int point = length == 1 ? lead : lead & (0x7F >> length);
            for (int i = 1; i < length; i++) {
                if (i == in.remaining()) {
                    return CoderResult.UNDERFLOW;
                }
                int next = in.get(in.position() + i) & 0xFF;
                if ((next & 0xC0) != 0x80 || (i == 1 && isOutOfRange(lead, next))) {
                    return CoderResult.malformedForLength(i);
                }
                point = point << 6 | (next & 0x3F);
            }
            if (length == 0) {
                return CoderResult.malformedForLength(1);
            } else if (out.remaining() < Character.charCount(point)) {
                return CoderResult.OVERFLOW;
            } else if (length < 4) {
                out.put((char) point);
            } else {
                out.put(Character.highSurrogate(point)).put(Character.lowSurrogate(point));
            }
            in.position(in.position() + length);
        }
        return CoderResult.UNDERFLOW;
    }

    /** Whether the sequence would be longer than its character needs, or lead to a surrogate or past the end. */
    private static boolean isOutOfRange(int lead, int second) {
        return (lead == 0xE0 && second < 0xA0)
                || (lead == 0xED && second > 0x9F)
                || (lead == 0xF0 && second < 0x90)
                || (lead == 0xF4 && second > 0x8F);
    }
}
