package predictorder.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import predictorder.cli.command.Input;

class MainTest {
    private static final String FIXED = "setTimeout(() => console.log('b')); console.error('e'); console.log('a');";
    private static final String RACE = "setTimeout(() => console.log('t')); setImmediate(() => console.log('i'));";

    @TempDir
    Path folder;

    @Test
    void plainIsOnlyStandardOutput() {
        assertEquals(new CliRun(0, "a\nb\n", ""), CliRun.of("--format", "plain", "-e", FIXED));
    }

    @Test
    void plainShowsTheChosenOrder() {
        assertEquals(
                "i\nt\n",
                CliRun.of("--format", "plain", "--order", "2", "-e", RACE).out());
    }

    @Test
    void halfASurrogatePairPrintsAsInNode() {
        assertEquals(
                "\uFFFD\n",
                CliRun.of("--format", "plain", "-e", "console.log('\\ud800')").out());
    }

    @Test
    void anOrderThatDoesNotExistIsAnError() {
        CliRun run = CliRun.of("--order", "3", "-e", RACE);
        assertEquals(2, run.status());
        assertTrue(run.err().contains("no order 3"), run.err());
    }

    @Test
    void theNameOfStandardInputDecidesItsTypeAndItsImports() throws IOException {
        write("word.mjs", "export default 'imported';");
        String program = "import word from './word.mjs'; console.log(word, typeof require);";
        CliRun run = CliRun.withStdin(
                program,
                "--format",
                "plain",
                "--stdin-filename",
                folder.resolve("unsaved.mjs").toString(),
                "-");
        assertEquals("imported undefined\n", run.out());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "console.log(1)|0|0",
                "throw new Error()|0|0",
                RACE + "|0|1",
                "console.log(Math.random() < 0.5)|0|0",
                "undeclared()|0|3",
                "require('some-package').get(() => console.log(1))|3|3",
                "require('some-package').parallel([() => console.log(1), () => console.log(2)])|3|3",
                "require('some-package');" + RACE + "|3|1",
                "let 1|2|2"
            })
    void exitStatusWithoutAndWithFailOnRace(String program, int plainly, int failingOnRace) {
        assertEquals(plainly, CliRun.of("-e", program).status());
        assertEquals(failingOnRace, CliRun.of("--fail-on-race", "-e", program).status());
    }

    @Test
    void aBadFileDoesNotStopTheOthersAndDecidesTheStatus() throws IOException {
        String huge = write("huge.js", " ".repeat((Input.MAX_MEGABYTES << 20) + 1));
        CliRun run = CliRun.of("--json", "--fail-on-race", "absent.js", huge, write("race.js", RACE));
        List<String> verdicts = run.reports().stream()
                .map(report -> report.get("verdict").asText())
                .toList();
        assertEquals(List.of("rejected", "rejected", "several-orders"), verdicts);
        assertEquals(2, run.status());
        assertLinesMatch(
                List.of(".*absent.js: no such file.", ".*limit of 16 MB."),
                run.err().lines().toList());
    }

    @Test
    void aBatchKeepsTheOrderOfItsFiles() throws IOException {
        List<String> files = new ArrayList<>();
        for (int i = 0; i < 100; i++) {
            files.add(write(
                    i + ".js", "for (let i = 0; i < " + (i % 7 == 0 ? 20_000 : 0) + "; i++); console.log(" + i + ")"));
        }
        files.add("--format=plain");
        String expected = IntStream.range(0, 100).mapToObj(i -> i + "\n").collect(Collectors.joining());
        assertEquals(expected, CliRun.of(files.toArray(String[]::new)).out());
    }

    @Test
    void anEntryOfTheOutputPointsAtItsStep() throws IOException {
        JsonNode order = CliRun.of("--json", "-e", FIXED).reports().get(0).at("/orders/0");
        JsonNode entry = order.at("/output/2");
        JsonNode step = order.get("trace").get(entry.get("step").asInt());
        assertEquals("print", step.get("kind").asText());
        assertEquals(entry.get("at"), step.get("at"));
        assertEquals(18, entry.at("/at/column").asInt());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--json|name a file",
                "a.js --no-trac|Did you mean --no-trace",
                "a.js -r node9|node10 to node26",
                "a.js -r node12,node14|compare",
                "a.js --order 0|whole number",
                "a.js --max-steps lots|whole number",
                "a.js --slowdown NaN|above 0",
                "a.js --lang fr|en, zh",
                "a.js --module --commonjs|cannot be used with",
                "a.js --json --format html|cannot be used with",
                "a.js --root absent|folder",
                "a.js b.js --format html|one program",
                "a.js --format|--format",
                "- -|only once",
                "why a.js x --format html|text, json"
            })
    void badUsageSaysWhatIsWrong(String commandLine, String explanation) {
        CliRun run = CliRun.of(commandLine.split(" "));
        assertEquals(2, run.status());
        assertEquals("", run.out());
        assertTrue(run.err().contains(explanation), run.err());
    }

    @Test
    void helpComesInEitherLanguage() {
        assertTrue(CliRun.of("--help").out().contains("--fail-on-race"));
        assertTrue(CliRun.of("check", "--help", "--lang", "zh").out().contains("从文件读取答案"));
    }

    private String write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }
}
