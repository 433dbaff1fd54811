package predictorder.analyzer.node;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import predictorder.analyzer.Orders;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Prediction;

/** What no recording can show: files whose contents, or whose very existence, are unknown. */
class ModelledFilesTest {
    private static final String FS = "const fs = require('fs');";

    @Test
    void anUnknownFileIsReadInOrderOneAndMissingInAFailureOrder() {
        Prediction prediction = Orders.assertOrders(
                FS + "fs.readFile('a.txt', 'utf8', (error, text) => console.log(error ? error.message : text))",
                "‹contents of a.txt›",
                "ENOENT: no such file or directory, open 'a.txt'");
        assertEquals(List.of(), prediction.orders().get(0).when());
        assertEquals(
                Condition.Kind.FAILURE, prediction.orders().get(1).when().get(0).kind());
    }

    @Test
    void aCallbackThatIgnoresItsArgumentsCannotTellAFailure() {
        Orders.assertOrders(
                FS + "fs.readFile('a.txt', (error, data) => console.log('read')); setImmediate(console.log, 'check')",
                "check read");
    }

    @Test
    void existenceIsDecidedOnceForEverySpellingOfAPath() {
        Orders.assertOrders(
                FS + "console.log(fs.existsSync('a/b'), fs.existsSync(__dirname + '/a/x/../b'))",
                "true true",
                "false false");
    }

    @Test
    void aMissingFolderHoldsNoFile() {
        Orders.assertOrders(FS + "if (!fs.existsSync('a')) console.log(fs.existsSync('a/b'))", "", "false");
    }

    @Test
    void appendingKeepsWhatMayHaveBeenThere() {
        Orders.assertOrders(
                FS + "fs.appendFileSync('log', 'new'); console.log(fs.readFileSync('log', 'utf8'))",
                "new",
                "‹contents of log›new");
    }

    @Test
    void aSynchronousReadCannotSeeTheSecondRoundTripOfAWrite() {
        Orders.assertOrders(FS + """
                fs.writeFileSync('f', 'old');
                fs.writeFile('f', 'new', () => {});
                console.log(`[${fs.readFileSync('f')}]`);
                """, "[old]", "[]");
    }

    @Test
    void parallelWritesToOnePathCanMix() {
        Prediction prediction = Orders.predict(FS + """
                Promise.all(['aaa', 'b'].map((text) => fs.promises.writeFile('f', text)))
                  .then(() => console.log(fs.readFileSync('f', 'utf8')));
                """);
        assertEquals("b", Orders.spell(prediction.orders().get(0)));
        assertEquals(Set.of("b", "aaa", "baa"), Orders.of(prediction));
    }

    @Test
    void twoRandomNamesAreTwoFiles() {
        Prediction prediction = Orders.predict(FS + """
                const names = [1, 2].map(() => `/tmp/${Math.random()}`);
                names.forEach((name, index) => fs.writeFileSync(name, `file ${index}`));
                console.log(fs.readFileSync(names[0], 'utf8'));
                """);
        assertEquals("file 0", Orders.spell(prediction.orders().get(0)));
    }

    @Test
    void noRealFileIsReadWrittenOrRemoved(@TempDir Path folder) throws IOException {
        Path existing = Files.writeString(folder.resolve("existing"), "real contents");
        String root = folder.toString().replace('\\', '/');
        Prediction prediction = Orders.predict(FS + "const root = '" + root + "';" + """
                console.log(fs.readFileSync(root + '/existing', 'utf8'));
                fs.writeFileSync(root + '/made', 'x');
                fs.unlinkSync(root + '/existing');
                """);
        assertTrue(Orders.spell(prediction.orders().get(0)).startsWith("‹contents of "));
        assertEquals("real contents", Files.readString(existing));
        assertFalse(Files.exists(folder.resolve("made")));
    }

    @Test
    void writesAtRandomPositionsReadBackAsAnArrayWould() {
        Random random = new Random(5);
        for (int round = 0; round < 20; round++) {
            StringBuilder program = new StringBuilder(FS + "const fd = fs.openSync('f', 'w');");
            byte[] expected = new byte[0];
            for (int write = 0; write < 6; write++) {
                int position = random.nextInt(12);
                String data = Character.toString('a' + write).repeat(1 + random.nextInt(5));
                program.append("fs.writeSync(fd, '" + data + "', " + position + ");");
                expected = Arrays.copyOf(expected, Math.max(expected.length, position + data.length()));
                Arrays.fill(expected, position, position + data.length(), (byte) ('a' + write));
            }
            Orders.assertOrders(
                    program + "console.log(fs.readFileSync('f', 'hex'))",
                    HexFormat.of().formatHex(expected));
        }
    }
}
