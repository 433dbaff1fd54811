package predictorder.analyzer.node;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import predictorder.analyzer.Orders;
import predictorder.analyzer.builtins.StandardLibrary;
import predictorder.analyzer.node.buffer.Buffers;
import predictorder.analyzer.node.buffer.Encoding;
import predictorder.analyzer.node.buffer.StringDecoder;
import predictorder.analyzer.node.loop.NodeLoop;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.run.Choices;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.value.Realm;

class BufferPropertiesTest {
    private static final int[] CODE_POINTS = {'a', '\n', 0xE9, 0x20AC, 0x4E2D, 0x1F600};

    @Test
    void decodingInPiecesGivesWhatDecodingAtOnceDoes() {
        Realm realm = new NodeLoop(
                        new Run(Orders.NODE, JsRuntime.NODE, Choices.TEXTBOOK, 1L << 30, false), new StandardLibrary())
                .realm();
        Random random = new Random(1);
        for (int round = 0; round < 500; round++) {
            StringBuilder text = new StringBuilder();
            random.ints(random.nextInt(12), 0, CODE_POINTS.length).forEach(i -> text.appendCodePoint(CODE_POINTS[i]));
            Encoding encoding = Encoding.values()[round % Encoding.values().length];
            byte[] bytes = (encoding == Encoding.UTF16LE ? encoding : Encoding.UTF8).encode(text.toString());
            StringDecoder decoder = new StringDecoder(realm, encoding);
            StringBuilder pieces = new StringBuilder();
            int from = 0;
            while (from < bytes.length) {
                int to = Math.min(bytes.length, from + random.nextInt(4));
                pieces.append(decoder.write(Buffers.of(realm).wrap(Arrays.copyOfRange(bytes, from, to)))
                        .toStr());
                from = to;
            }
            assertEquals(encoding.decode(bytes), pieces + decoder.end().toStr(), encoding + " of " + text);
        }
    }

    @Test
    void theLosslessEncodingsGiveBackAnyBytes() {
        Random random = new Random(2);
        for (int round = 0; round < 200; round++) {
            byte[] bytes = new byte[random.nextInt(10)];
            random.nextBytes(bytes);
            for (Encoding encoding : List.of(Encoding.LATIN1, Encoding.BASE64, Encoding.BASE64URL, Encoding.HEX)) {
                assertArrayEquals(bytes, encoding.encode(encoding.decode(bytes)));
            }
        }
    }

    @Test
    void unknownContentsKeepTheirKnownPartsAsText() {
        Orders.assertOrders(
                "console.log(Buffer.concat([Buffer.from('id '), Buffer.from(`${process.pid}!`)]).toString())",
                "id ‹process id›!");
    }

    @Test
    void aHugeBufferIsRefusedBeforeItIsMade() {
        assertEquals(
                Ending.LIMIT,
                Orders.predict("Buffer.alloc(2 ** 30)").orders().get(0).end());
    }
}
