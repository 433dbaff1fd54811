package predictorder.cli.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import predictorder.cli.CliRun;
import predictorder.cli.SampleProject;

class TestCommandTest {
    private static final Path SUITES = Path.of("src/test/resources/suites");
    private static final String NODE = "const test = require('node:test'), assert = require('assert');\n";
    private static final String RACE = "await new Promise(r => { setTimeout(r, 10, 1); setTimeout(r, 8, 2); })";

    @TempDir
    Path folder;

    static Stream<String> suites() {
        return Stream.of("mocha/scheduling", "jest/scheduling", "vitest/scheduling", "node/scheduling");
    }

    /** Each record holds what the real runner reported. A test with no sure result there may not get one here. */
    @ParameterizedTest
    @MethodSource("suites")
    void agreesWithTheRealRunner(String suite) throws IOException {
        JsonNode recorded = CliRun.JSON.readTree(SUITES.resolve(suite + ".json").toFile());
        SampleProject.write(
                folder,
                "package.json",
                "{\"devDependencies\": {\"" + recorded.get("runner").asText() + "\": \"*\"}}");
        SampleProject.write(folder, "node_modules/mocha/package.json", "{\"version\": \"12.0.3\"}");
        Map<String, String> verdicts = verdicts(Files.readString(SUITES.resolve(suite + ".js")));
        recorded.get("tests")
                .properties()
                .forEach(test -> assertEquals(test.getValue().asText(), verdicts.get(test.getKey()), test.getKey()));
    }

    @Test
    void theManualsExampleIsWhatIsPrinted() throws IOException {
        List<String> blocks =
                List.of(Files.readString(Path.of("../docs/tests.md")).split("```(js)?\n"));
        CliRun run = CliRun.withStdin(blocks.get(1), "test", "-r", "node24", "--stdin-filename", "ticks.test.js");
        assertEquals(blocks.get(3), run.out());
        assertEquals(1, run.status());
    }

    @Test
    void independentTestsDoNotMultiplyTheirOrders() throws IOException {
        Map<String, String> verdicts =
                verdicts(NODE + "for (let i = 0; i < 50; i++) test('t' + i, async () => { assert(" + RACE
                        + "); await new Promise(r => setTimeout(r, 30)); });");
        assertEquals(Collections.nCopies(50, "passes"), List.copyOf(verdicts.values()));
    }

    @Test
    void anEarlierTestsRaceReachesALaterOne() throws IOException {
        String source = NODE + "let first; test('a', async () => { first = " + RACE
                + "; }); test('b', () => {}); test('c', () => assert.equal(first, 2));";
        assertEquals(Map.of("a", "passes", "b", "passes", "c", "flaky"), verdicts(source));
    }

    @Test
    void whatHasNoModelLeavesTheOtherTestsTheirVerdicts() throws IOException {
        String source = NODE + """
                let ready = false;
                test('a', () => { require('vm').runInThisContext('1'); ready = true; });
                test('b', () => {});
                test('c', () => assert(ready));
                """;
        assertEquals(Map.of("a", "undecided", "b", "passes", "c", "undecided"), verdicts(source));
        CliRun run = CliRun.of("test", "-e", source);
        assertTrue(run.out().contains("vm has no model"), run.out());
        assertEquals(3, run.status());
    }

    @Test
    void chanceIsFlakyAndTheMachineIsNot() throws IOException {
        String source = NODE + "test('a', () => assert(Math.random() < 0.9)); test('b', () => assert(process.env.CI));";
        assertEquals(Map.of("a", "flaky", "b", "undecided"), verdicts(source));
    }

    @Test
    void aRunnerIsNotGuessedFromNames() throws IOException {
        String source = "describe('a', () => { it('b', () => console.log('ran')); });";
        assertEquals(Map.of("a > b", "undecided"), verdicts(source));
        CliRun plain = CliRun.of("-e", source);
        assertFalse(plain.out().contains("not defined"), plain.out());
        assertEquals(3, plain.status());
    }

    @Test
    void settingsAreFollowedOrNamed() throws IOException {
        String source = "it('a', done => setTimeout(done, delay));";
        SampleProject.write(folder, "setup.js", "globalThis.delay = 300;");
        SampleProject.write(folder, "package.json", "{\"scripts\": {\"test\": \"mocha -r setup --timeout 100\"}}");
        assertEquals(Map.of("a", "fails"), verdicts(source));
        SampleProject.write(folder, "package.json", "{\"jest\": {\"testEnvironment\": \"jsdom\"}}");
        assertEquals(Map.of("a", "undecided"), verdicts(source));
    }

    @Test
    void aFailureThatAnotherFileOrAFasterMachineCouldMendIsUndecided() throws IOException {
        SampleProject.write(folder, "package.json", "{\"devDependencies\": {\"mocha\": \"*\"}}");
        String source = """
                it('slow', done => require('crypto').pbkdf2('a', 'b', 1e5, 8, 'sha1', done));
                it('global', () => helper());
                """;
        assertEquals(Map.of("slow", "undecided", "global", "undecided"), verdicts(source));
    }

    @Test
    void testsMayFollowATopLevelAwait() throws IOException {
        String source = "import test from 'node:test'; import assert from 'assert';"
                + " await new Promise(r => setTimeout(r, 5)); await test('a', () => {});"
                + " const first = " + RACE + "; test('b', () => assert.equal(first, 2));";
        assertEquals(Map.of("a", "passes", "b", "flaky"), verdicts(source));
    }

    @Test
    void jestsSandboxLeavesTheClassOfACoreErrorOpen() throws IOException {
        String source = """
                const { test, expect } = require('@jest/globals');
                test('own', () => { expect(new TypeError('a')).toBeInstanceOf(Error); });
                test('core', () => { try { require('path').join(1); } catch (e) { expect(e).toBeInstanceOf(Error); } });
                """;
        assertEquals(Map.of("own", "passes", "core", "undecided"), verdicts(source));
    }

    @Test
    void aFolderIsSearchedForTests() throws IOException {
        SampleProject.write(folder, "lib.js", "console.log(1);");
        assertEquals(2, CliRun.of("test", folder.toString()).status());
        SampleProject.write(folder, "deep/a.js", NODE + "test('a', () => {});");
        CliRun run = CliRun.of("test", "--json", folder.toString());
        assertEquals(1, run.reports().size());
        assertEquals(0, run.status());
    }

    @Test
    void aFlakyTestIsAResultInSarif() throws IOException {
        String file =
                SampleProject.write(folder, "a.js", NODE + "test('a', async () => assert.equal(" + RACE + ", 2));");
        JsonNode result =
                CliRun.of("test", "--format", "sarif", file).reports().get(0).at("/runs/0/results/0");
        assertEquals("flaky-test", result.get("ruleId").asText());
        assertEquals(3, result.get("relatedLocations").size());
    }

    private Map<String, String> verdicts(String source) throws IOException {
        CliRun run = CliRun.of("test", "--json", "-r", "node24", SampleProject.write(folder, "a.test.js", source));
        Map<String, String> verdicts = new LinkedHashMap<>();
        run.reports()
                .get(0)
                .get("tests")
                .forEach(test -> verdicts.put(
                        test.get("name").asText(), test.get("verdict").asText()));
        return verdicts;
    }
}
