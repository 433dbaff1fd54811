package predictorder.javascript.npm;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static predictorder.javascript.npm.InstalledPackage.REPOSITORY;
import static predictorder.javascript.npm.InstalledPackage.joined;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import predictorder.analyzer.interpreter.HeapCalls;
import predictorder.analyzer.testdata.Recording;
import predictorder.cli.CliRun;

/** Both targets write the same bytes and end with the same status. */
class SameAsJarIT {
    private static final String QUIZ = """
            setTimeout(() => console.log('timer', 0.1 + 0.2), 0);
            setImmediate(() => console.log('immediate 完'));
            Promise.resolve().then(() => console.log('then', { a: [1] }));
            console.log('start');
            """;

    /** Under the default budget, a few long searches would take minutes. {@code -Dsteps=3e7} runs them in full. */
    private static final String STEPS = System.getProperty("steps", "5e5");

    @TempDir
    static Path folder;

    private static InstalledPackage installed;

    @BeforeAll
    static void install() throws IOException, InterruptedException {
        installed = InstalledPackage.in(folder);
    }

    @Test
    void everyProgramOfTestdata() throws IOException, InterruptedException, ExecutionException {
        List<String> programs = programsIn("testdata");
        List<String> words = joined(List.of("--json", "--max-steps", STEPS), programs);
        FutureTask<CliRun> inJar = new FutureTask<>(() -> installed.jar("", words));
        new Thread(inJar).start();
        CliRun inScript = installed.command("", words);
        assertEquals(List.of(), differences(programs, inJar.get(), inScript));
    }

    /** A browser's stack is small, so there deep calls take another way through the interpreter. */
    @Test
    void callsOnTheHeapChangeNothing() throws IOException, InterruptedException {
        List<String> programs = programsIn("testdata/language");
        List<String> words = joined(List.of("--json"), programs);
        CliRun onHeap = installed.jar("", words, "-D" + HeapCalls.PROPERTY + "=0");
        assertEquals(List.of(), differences(programs, installed.jar("", words), onHeap));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-",
                "- --lang zh --fail-on-race",
                "- -rnode12 --format html",
                "- --format sarif",
                "- --format html --ask",
                "check - --answer start,then,immediate",
                "why - start timer",
                "compare -",
                "reproduce testdata/node/races/stat-timeout-immediate.js --order 2",
                "test cli/src/test/resources/suites --json",
                "cli/src/test/resources/snapshots/project",
                "check docs/checking-answers.md",
                "no-such-file.js",
                "testdata/language/await-ticks.js/",
                "- --jsno",
                "--help",
                "check --help --lang zh",
                "--version",
                "completion"
            })
    void everyCommand(String line) throws IOException, InterruptedException {
        List<String> words = List.of(line.split(" "));
        assertEquals(installed.jar(QUIZ, words), installed.command(QUIZ, words));
    }

    /** Each line leans on something that TeaVM's compiler or JDK does otherwise. */
    @Test
    void arithmeticAndText() throws IOException, InterruptedException {
        String program = """
                console.log(10 ** 308, 1e22 ** 3, 5 ** 23, 1.1 ** 10, Math.cbrt(10), Math.log2(10));
                console.log(-(2n ** 64n) ^ 1n, 7n ^ -(2n ** 64n), -5n ^ -(2n ** 96n));
                console.log(new TextDecoder('utf-16le').decode(Buffer.from('3dd841003dd800de', 'hex')));
                console.log(new URL('http://例子.测试').host);
                console.log(new URL('http://faß.de').host);
                """;
        List<String> words = List.of("-", "--format", "plain");
        CliRun inJar = installed.jar(program, words);
        assertTrue(inJar.out().endsWith("\uFFFDA😀\nxn--fsqu00a.xn--0zwm56d\n"), inJar.toString());
        assertEquals(inJar, installed.command(program, words));
    }

    @Test
    void aRunnerThatIsConfiguredInTheManifest(@TempDir Path project) throws IOException, InterruptedException {
        Files.writeString(project.resolve("package.json"), """
                { "jest": { "testTimeout": 50, "testMatch": ["**/*.test.js"], "verbose": true } }
                """);
        Files.writeString(project.resolve("slow.test.js"), "test('slow', done => { setTimeout(done, 1000); });");
        List<String> words = List.of("test", project.toString());
        CliRun inJar = installed.jar("", words);
        assertEquals(1, inJar.status(), inJar.toString());
        assertEquals(inJar, installed.command("", words));
    }

    @Test
    void aReproductionThatSearchesForRandomNumbers() throws IOException, InterruptedException {
        Path program = Files.writeString(folder.resolve("jitter.js"), """
                for (const name of 'abc') setTimeout(() => console.log(name), 100 * Math.random());
                """);
        List<String> words = List.of("reproduce", program.toString(), "--order", "4");
        CliRun inJar = installed.jar("", words);
        assertEquals(0, inJar.status(), inJar.toString());
        assertEquals(inJar, installed.command("", words));
    }

    @Test
    void aClassSheet() throws IOException, InterruptedException {
        List<String> words = List.of(
                "check",
                "-e",
                "setTimeout(console.log, 0, 'b'); console.log('a')",
                "--answer-sheet",
                "-",
                "--format",
                "csv");
        String sheet = "name;answer\r\nP1;\"1. a\n2. b\"\r\nP2;b -> a\r\n";
        CliRun inJar = installed.jar(sheet, words);
        assertTrue(inJar.out().contains("correct") && inJar.out().contains("wrong"), inJar.toString());
        assertEquals(inJar, installed.command(sheet, words));
    }

    private static List<String> programsIn(String part) throws IOException {
        return Recording.allIn(REPOSITORY.resolve(part)).stream()
                .map(recording -> REPOSITORY.relativize(recording.program()).toString())
                .toList();
    }

    /** Each program whose line of JSON differs, with the text around the first difference. */
    private static List<String> differences(List<String> programs, CliRun expected, CliRun found) {
        List<String> wanted = expected.out().lines().toList();
        List<String> got = found.out().lines().toList();
        assertEquals(programs.size(), wanted.size(), expected.err());
        assertEquals(programs.size(), got.size(), found.err());
        List<String> differences = new ArrayList<>();
        for (int i = 0; i < programs.size(); i++) {
            int at = Arrays.mismatch(wanted.get(i).toCharArray(), got.get(i).toCharArray());
            if (at >= 0) {
                differences.add("\n" + programs.get(i) + around(wanted.get(i), at) + around(got.get(i), at));
            }
        }
        return differences;
    }

    private static String around(String line, int at) {
        return "\n    " + line.substring(Math.max(0, at - 40), Math.min(line.length(), at + 80));
    }
}
