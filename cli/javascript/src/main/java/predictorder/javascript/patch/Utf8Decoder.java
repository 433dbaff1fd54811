package predictorder.javascript.patch;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;

/** Finds the same bytes malformed as the JDK does. */
final class Utf8Decoder extends CharsetDecoder {
    Utf8Decoder() {
        super(StandardCharsets.UTF_8, 1, 1);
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
            if (length == 0 || (point >= Character.MIN_SURROGATE && point <= Character.MAX_SURROGATE)) {
                return CoderResult.malformedForLength(Math.max(1, length));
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

    /** Whether the sequence would be longer than its character needs, or lead past the last character. */
    private static boolean isOutOfRange(int lead, int second) {
        return (lead == 0xE0 && second < 0xA0) || (lead == 0xF0 && second < 0x90) || (lead == 0xF4 && second > 0x8F);
    }
}
