package predictorder.cli.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import predictorder.cli.CliRun;

/**
 * Each program in snapshots/ has its report beside it, in a file named for the options, such as {@code race.zh.txt}.
 * With {@code UPDATE_SNAPSHOTS=1} the files are rewritten; read the difference before you commit it.
 */
class TextReportTest {
    private static final Path SNAPSHOTS = Path.of("src/test/resources/snapshots");

    @TestFactory
    List<DynamicTest> reportsReadAsTheyDid() throws IOException {
        try (var files = Files.list(SNAPSHOTS)) {
            return files.filter(file -> file.toString().endsWith(".txt"))
                    .sorted()
                    .map(file -> DynamicTest.dynamicTest(file.getFileName().toString(), () -> compare(file)))
                    .toList();
        }
    }

    private static void compare(Path snapshot) throws IOException {
        List<String> parts = List.of(snapshot.getFileName().toString().split("\\."));
        String program = parts.get(0) + ".js";
        List<String> words = new ArrayList<>(List.of("--stdin-filename", program, "--lang", parts.get(1)));
        parts.subList(2, parts.size() - 1).forEach(flag -> words.add("--" + flag));
        CliRun run = CliRun.withStdin(Files.readString(SNAPSHOTS.resolve(program)), words.toArray(String[]::new));
        if (System.getenv("UPDATE_SNAPSHOTS") != null) {
            Files.writeString(snapshot, run.out() + run.err());
        }
        assertEquals(Files.readString(snapshot), run.out() + run.err());
    }

    @Test
    void nothingThatAProgramHoldsReachesTheTerminalRaw() {
        String hostile = "\u001b]0;title\u0007\u202e\u009b";
        String program = "const o = { 'X'() { console.log('X'); } }; if (Math.random() < .5) o['X']();"
                + " Promise.reject(new Error('X'));";
        CliRun run = CliRun.withStdin(program.replace("X", hostile), "--stdin-filename", hostile + ".js");
        assertTrue(run.out().contains("\\x1b]0;title\\x07\\u202e\\x9b"), run.out());
        assertTrue(run.out().chars().noneMatch(c -> c == 0x1b || c == 0x07 || c == 0x202e || c == 0x9b), run.out());
    }

    @Test
    void aRaceIsToldAlthoughOnlyOneOrderIsListed() {
        String race = "setTimeout(() => console.log('t')); setImmediate(() => console.log('i'));";
        String report = CliRun.of("--max-orders", "1", "-e", race).out();
        assertTrue(report.contains("at least 2 possible orders") && report.contains("Raise --max-orders"), report);
    }

    @Test
    void aHugeOutputGivesAShortReport() {
        CliRun run = CliRun.of(
                "-e",
                "console.log('x'.repeat(1e6)); for (let i = 0; i < 30000; i++) setTimeout(() => console.log(i));");
        assertEquals(0, run.status());
        assertTrue(run.out().contains("29999") && run.out().length() < 10_000, run.out());
    }
}
