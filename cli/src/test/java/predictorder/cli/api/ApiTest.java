package predictorder.cli.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static predictorder.cli.CliRun.JSON;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import predictorder.cli.CliRun;

class ApiTest {
    private static final String RACE = """
            setTimeout(() => console.log('timeout', process.env.A, process.argv[2]));
            setImmediate(() => console.log('immediate'));
            """;

    @Test
    void predictGivesWhatJsonPrints() throws IOException {
        ObjectNode request = request("predict", RACE, """
                {"runtime": "node18", "lang": "zh", "env": {"A": "1"}, "arg": ["x"], "order": 2, "module": false}
                """);
        CliRun run = CliRun.of(
                "--json", "-e", RACE, "-r", "node18", "--lang", "zh", "--env", "A=1", "--arg", "x", "--order", "2");
        assertTrue(run.out().contains("timeout 1 x"), run.out());
        assertEquals(run.out(), Api.answer(request.toString()));
    }

    @Test
    void checkGivesWhatJsonPrints() throws IOException {
        String program = "Promise.resolve().then(() => console.log('b')); console.log('a');";
        String answer =
                Api.answer(request("check", program, "{}").put("answer", "b, a").toString());
        assertEquals(
                CliRun.of("check", "--json", "-e", program, "--answer", "b, a").out(), answer);
        assertEquals("wrong", JSON.readTree(answer).path("verdict").asText());
    }

    @Test
    void aFileNameLetsImportsResolve(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("lib.js"), "console.log('lib');");
        ObjectNode request = request("predict", "require('./lib');", "{}")
                .put("filename", folder.resolve("main.js").toString());
        assertEquals(
                "lib", ask(request.toString()).at("/orders/0/output/0/text").asText());
    }

    @Test
    void inputIsTheTextItself() throws IOException {
        ObjectNode request =
                request("predict", "console.log(require('fs').readFileSync(0, 'utf8'));", "{\"input\": \"你好\"}");
        assertEquals("你好", ask(request.toString()).at("/orders/0/output/0/text").asText());
    }

    @Test
    void aSyntaxErrorIsAReportWithItsPlace() throws IOException {
        JsonNode report = ask(request("predict", "\nlet = = 1", "{}").toString());
        assertEquals("rejected", report.path("verdict").asText());
        assertEquals(2, report.at("/diagnostics/0/at/line").asInt());
    }

    @Test
    void aBadRequestNamesItsField() throws IOException {
        assertRefused("", "line 2, column", "{\n]");
        assertRefused("", "JSON object", "[]");
        assertRefused("method", "no method \"run\"", "{\"method\": \"run\"}");
        assertRefused("source", "must be a string", "{\"method\": \"predict\", \"source\": 1}");
        assertRefusesOptions("options", "an object", "[]");
        assertRefusesOptions("options.runtime", "cannot be \"deno\"", "{\"maxOrders\": 2, \"runtime\": \"deno\"}");
        assertRefusesOptions("options.maxSteps", "不小于 1", "{\"lang\": \"zh\", \"maxSteps\": 0}");
        assertRefusesOptions("options.commonjs", "--module", "{\"module\": true, \"commonjs\": true}");
        assertRefusesOptions("options.module", "true or false", "{\"module\": \"yes\"}");
        assertRefusesOptions("options.arg[1]", "a string or a number", "{\"arg\": [\"a\", {}]}");
        assertRefusesOptions("options.excerpt", "runtime, module", "{\"excerpt\": true}");
    }

    private static void assertRefusesOptions(String field, String words, String options) throws IOException {
        assertRefused(field, words, request("predict", "", options).toString());
    }

    private static void assertRefused(String field, String words, String request) throws IOException {
        JsonNode error = ask(request).path("error");
        assertEquals("bad-request", error.path("code").asText(), request);
        assertEquals(field, error.path("field").asText());
        assertTrue(error.path("message").asText().contains(words), error.toString());
    }

    private static ObjectNode request(String method, String source, String options) throws IOException {
        return JSON.createObjectNode()
                .put("method", method)
                .put("source", source)
                .set("options", JSON.readTree(options));
    }

    private static JsonNode ask(String request) throws IOException {
        return JSON.readTree(Api.answer(request));
    }
}
