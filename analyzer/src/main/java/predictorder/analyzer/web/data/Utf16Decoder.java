package predictorder.analyzer.web.data;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;

/**
 * https://encoding.spec.whatwg.org/#shared-utf-16-decoder. The JDK's swallows the character after a lone surrogate, and
 * TeaVM's refuses a pair at the end of the input.
 */
final class Utf16Decoder extends CharsetDecoder {
    private final ByteOrder order;

    Utf16Decoder(ByteOrder order) {
        super(StandardCharsets.UTF_16, 0.5f, 1);
        this.order = order;
    }

    @Override
    protected CoderResult decodeLoop(ByteBuffer in, CharBuffer out) {
        while (in.remaining() >= 2) {
            char first = unitAt(in, 0);
            int units = Character.isHighSurrogate(first) ? 2 : 1;
            if (in.remaining() < 2 * units) {
                break;
            } else if (Character.isLowSurrogate(first) || (units == 2 && !Character.isLowSurrogate(unitAt(in, 1)))) {
                return CoderResult.malformedForLength(2);
            } else if (out.remaining() < units) {
                return CoderResult.OVERFLOW;
            }
            for (int i = 0; i < units; i++) {
                out.put(unitAt(in, i));
            }
            in.position(in.position() + 2 * units);
        }
        return CoderResult.UNDERFLOW;
    }

    private char unitAt(ByteBuffer in, int ahead) {
        int first = in.get(in.position() + 2 * ahead) & 0xFF;
        int second = in.get(in.position() + 2 * ahead + 1) & 0xFF;
        return (char) (order == ByteOrder.BIG_ENDIAN ? first << 8 | second : second << 8 | first);
    }
}
