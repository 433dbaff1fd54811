package predictorder.cli.reproduce;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import predictorder.cli.CliRun;
import predictorder.cli.Programs;

class ReproduceCommandTest {
    private static final String RACE = "setTimeout(() => console.log('a'));\nsetImmediate(() => console.log('b'));";

    private static final String TESTS = """
            const test = require('node:test');
            const assert = require('node:assert');
            const { setTimeout: sleep } = require('node:timers/promises');
            test('steady', () => sleep(1));
            test('lucky', async () => {
              let done = false;
              setTimeout(() => { done = true; }, Math.random() * 52);
              await sleep(50);
              assert.ok(done);
            });
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {RACE, """
            const fs = require('fs');
            fs.stat(__filename, () => { console.log('stat'); process.nextTick(() => console.log('tick')); });
            fs.promises.access(__filename).then(() => console.log('access'));
            """, """
            const timer = setInterval(() => console.log('tick'), 10);
            setTimeout(() => clearInterval(timer), 21);
            """, """
            const [a, b] = [Math.random(), Math.random()];
            console.log(a > 0.999 ? 'rare' : a < b ? 'below' : 'above');
            """, """
            const fs = require('fs');
            const file = fs.mkdtempSync(__dirname + '/data-') + '/file';
            fs.writeFileSync(file, 'old');
            fs.writeFile(file, 'new', () => {});
            fs.readFile(file, 'utf8', (error, text) => console.log(`[${text}]`));
            """})
    void realNodeShowsEveryOrder(String program) throws IOException, InterruptedException {
        String file = write("main.js", program);
        JsonNode orders =
                CliRun.of(file, "--json", "-r", "node22").reports().get(0).get("orders");
        assertTrue(orders.size() > 1);
        for (int i = 0; i < orders.size(); i++) {
            StringBuilder expected = new StringBuilder();
            orders.get(i)
                    .get("output")
                    .forEach(
                            entry -> expected.append(entry.get("text").asText()).append('\n'));
            assertEquals(new CliRun(0, expected.toString(), ""), onNode(file, "--order", String.valueOf(i + 1)));
        }
    }

    @Test
    void spendsTimeButCannotSaveIt() throws IOException, InterruptedException {
        String file =
                write("main.js", "const start = Date.now();\nconsole.log(new Date() - start > 2 ? 'slow' : 'fast');");
        assertRefused(3, "elapsed time", file, "--order", "1");
        assertEquals("slow\n", onNode(file, "--order", "2").out());
    }

    @Test
    void aFlakyTestFailsOnRealNode() throws IOException, InterruptedException {
        CliRun run = onNode(write("luck.test.js", TESTS), "--test", "lucky");
        assertEquals(1, run.status());
        assertTrue(run.out().contains("pass 1") && run.out().contains("assert.ok(done)"), run.out());
    }

    @Test
    void theNameOfTheFileStaysText() throws IOException {
        String script = CliRun.of("reproduce", write("it's \"odd\".js", RACE), "--order", "2")
                .out();
        JsonNode plan =
                CliRun.JSON.readTree(script.substring(script.lastIndexOf("follow(") + 7, script.lastIndexOf(')')));
        assertEquals("it's \"odd\".js", plan.at("/calls/0/file").asText());
        assertFalse(script.contains("console.log"));
    }

    @Test
    void declinesWhatAScriptCannotArrange() throws IOException {
        assertRefused(3, "cannot arrange", write("a.js", "console.log(process.env.X ? 1 : 2);"), "--order", "1");
        assertRefused(3, "chrome", write("b.js", RACE), "--order", "1", "-r", "chrome");
        assertRefused(3, "never ends", write("c.js", "setInterval(() => {}, 5);"), "--order", "1");
        String thrower = """
                process.on('uncaughtException', () => {});
                setTimeout(() => { process.nextTick(() => console.log('tick')); throw 1; });
                """;
        assertRefused(3, "uncaught exception", write("e.js", thrower + RACE), "--order", "1");
        String stream = "require('fs').createReadStream(__filename).on('open', () => console.log('open'));\n" + RACE;
        assertRefused(3, "cannot hold it back", write("d.js", stream), "--order", "2");
    }

    @Test
    void explainsBadRequests() throws IOException {
        String race = write("main.js", RACE);
        String tests = write("luck.test.js", TESTS);
        assertRefused(2, "either --order", race);
        assertRefused(2, "either --order", race, "--order", "all");
        assertRefused(2, "no order 3", race, "--order", "3");
        assertRefused(2, "第 3 种", race, "--order", "3", "--lang", "zh");
        assertRefused(2, "bad.js:1:", write("bad.js", "let = = 1;"), "--order", "1");
        assertRefused(2, "--test", tests, "--order", "1");
        assertRefused(2, "No test is named", tests, "--test", "other");
        assertRefused(2, "fails on no order", tests, "--test", "steady");
    }

    private static void assertRefused(int status, String reason, String... arguments) {
        List<String> words = new ArrayList<>(List.of("reproduce"));
        words.addAll(List.of(arguments));
        CliRun run = CliRun.of(words.toArray(String[]::new));
        assertEquals(status, run.status(), run.err());
        assertEquals("", run.out());
        assertTrue(run.err().replaceAll("\\s+", " ").contains(reason), run.err());
    }

    private String write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }

    private CliRun onNode(String file, String option, String value) throws IOException, InterruptedException {
        CliRun script = CliRun.of("reproduce", file, option, value, "-r", "node22");
        assertEquals(0, script.status(), script.err());
        Path out = folder.resolve("out");
        Path err = folder.resolve("err");
        Process node = new ProcessBuilder(Programs.find("node"), "--require", write("order.cjs", script.out()), file)
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        assertTrue(node.waitFor(1, TimeUnit.MINUTES));
        return new CliRun(node.exitValue(), Files.readString(out), Files.readString(err));
    }
}
