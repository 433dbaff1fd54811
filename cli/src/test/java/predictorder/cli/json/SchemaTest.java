package predictorder.cli.json;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import predictorder.cli.CliRun;

/** Real output against the published schemas, which allow no field that they do not name. */
class SchemaTest {
    private static final String BASE = "schemas:/";
    private static final SchemaRegistry SCHEMAS = SchemaRegistry.withDefaultDialect(
            SpecificationVersion.DRAFT_2020_12, registry -> registry.schemas(SchemaTest::read));

    private static final List<String> PROGRAMS = List.of(
            "setTimeout(() => console.log('a')); setImmediate(() => console.log('b'));"
                    + " clearTimeout(setTimeout(() => {}));",
            "setInterval(() => console.log('a'), 5);",
            "setTimeout(() => console.log('a')); (function spin() { process.nextTick(spin); })();",
            "process.stdout.write('a'); console.log(Math.random()); Promise.reject(new Error('b'));",
            "require('some-package').get(() => console.log('a')); console.log('b');",
            "alert('a'); requestAnimationFrame(() => console.log('b')); requestIdleCallback(() => console.log('c'));",
            "require('fs').readFile('x', error => console.log(error ? 'a' : 'b'));",
            "let a: number");

    @Test
    void predictions() throws IOException {
        for (String program : PROGRAMS) {
            assertValid("predict", CliRun.of("--json", "--order", "all", "-e", program));
        }
        assertValid("predict", CliRun.of("--json", "absent.js"));
    }

    @Test
    void packagesAndHelpers() throws IOException {
        for (String name : List.of("turns.js", "race.js", "helper.js")) {
            String file = "src/test/resources/snapshots/project/" + name;
            assertValid("predict", CliRun.of("--json", file));
            assertValid("predict", CliRun.of("--json", "--show-packages", file));
            assertValid("why", CliRun.of("why", "--json", file, ":3"));
        }
    }

    @Test
    void checks() throws IOException {
        for (String program : PROGRAMS) {
            assertValid("check", CliRun.of("check", "--json", "-e", program, "--answer", "a b"));
            assertValid("check", CliRun.of("check", "--json", "-e", program, "--answer", "b"));
        }
        String document = "# Quiz\n```js\nconsole.log(1)\n```\nOutput:\n```\n1\n```\n# Other\n```js\nlet a\n```\n";
        assertValid("check", CliRun.withStdin(document, "check", "--json", "--stdin-filename", "quiz.md"));
    }

    @Test
    void explanations() throws IOException {
        for (String program : PROGRAMS) {
            assertValid("why", CliRun.withStdin(program, "why", "--json", "-", "a", "b"));
            assertValid("why", CliRun.withStdin(program, "why", "--json", "-", "a"));
        }
    }

    @Test
    void verdicts() throws IOException {
        String tests = """
                const test = require('node:test'), assert = require('assert');
                test('passes', () => {});
                test.skip('skipped', () => {});
                test('flaky', async () => assert.equal(await new Promise(r => { setTimeout(r, 0, 1); setImmediate(r, 2); }), 1));
                test('undecided', () => require('vm').runInThisContext('1'));
                """;
        assertValid("test", CliRun.of("test", "--json", "-e", tests));
        assertValid("test", CliRun.of("test", "--json", "-e", "console.log(1)"));
        assertValid("test", CliRun.of("test", "--json", "absent.js"));
    }

    @Test
    void comparisons() throws IOException {
        for (String program : PROGRAMS) {
            assertValid("compare", CliRun.of("compare", "--json", "-r", "node10,node24,chrome", "-e", program));
        }
    }

    @Test
    void aReportWithAnUnnamedFieldIsRefused() throws IOException {
        String report =
                CliRun.of("--json", "-e", "console.log(1)").out().replace("\"stream\"", "\"extra\":1,\"stream\"");
        assertEquals(1, schema("predict").validate(CliRun.JSON.readTree(report)).size());
    }

    private static void assertValid(String command, CliRun run) throws IOException {
        assertFalse(run.reports().isEmpty() || run.out().contains("internal-error"), run.err());
        for (JsonNode report : run.reports()) {
            assertEquals(List.of(), schema(command).validate(report), run.out());
        }
    }

    private static Schema schema(String command) {
        return SCHEMAS.getSchema(SchemaLocation.of(BASE + command + ".schema.json"));
    }

    private static String read(String location) {
        try {
            return location.startsWith(BASE)
                    ? Files.readString(Path.of("../docs/schemas", location.substring(BASE.length())))
                    : null;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
