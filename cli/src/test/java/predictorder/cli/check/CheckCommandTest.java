package predictorder.cli.check;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import predictorder.cli.CliRun;
import predictorder.cli.Programs;

class CheckCommandTest {
    private static final String PROGRAM = "setTimeout(() => console.log('后')); console.log('first');";
    private static final String RACE = "setTimeout(() => console.log('t')); setImmediate(() => console.log('i'));";

    @TempDir
    Path folder;

    private String file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }

    private static int status(String program, String answer, String... more) {
        List<String> words = new ArrayList<>(List.of("check", "-e", program, "--answer", answer));
        words.addAll(List.of(more));
        return CliRun.of(words.toArray(String[]::new)).status();
    }

    @Test
    void theStatusFollowsTheVerdict() {
        assertEquals(0, status(PROGRAM, "first 后"));
        assertEquals(1, status(PROGRAM, "后 first"));
        assertEquals(3, status(PROGRAM, "no idea"));
        assertEquals(2, status("let a = ;", "1"));
        assertEquals(0, status("let a; let a;", "SyntaxError"));
        assertEquals(0, status(RACE, "i t"));
        assertEquals(1, status(RACE, "i t", "--fail-on-race"));
        assertEquals(0, status(RACE, "i t or t i", "--fail-on-race"));
    }

    @Test
    void aClassHandsInOneFileEachAndAMissingOneStopsNothing() throws IOException {
        String right = file("right.txt", "\uFEFFfirst\r\n后\r\n");
        String wrong = file("wrong.txt", "后，first");
        CliRun run = CliRun.of(
                "check",
                "--json",
                "-e",
                PROGRAM,
                "--answer-file",
                right,
                "--answer-file",
                "absent.txt",
                "--answer-file",
                wrong);
        assertEquals(2, run.status());
        assertTrue(run.err().contains("absent.txt"));
        assertEquals(
                List.of(right + " correct", wrong + " wrong"),
                run.reports().stream()
                        .map(report -> report.get("answerFile").asText() + " "
                                + report.get("verdict").asText())
                        .toList());
        assertTrue(CliRun.of("check", "-e", PROGRAM, "--answer-file", right, "--answer-file", wrong)
                .out()
                .contains("2 answers: 1 correct"));
    }

    @Test
    void keysThatWereNotJudgedAreNamedAndCanFailTheRun() throws IOException {
        String right = "## Sum\n\n```js\nconsole.log(1 + 1);\n```\n\nAnswer: 2\n\n";
        String unread = right.replace("Answer: 2", "Answer: see overleaf");
        String mostlyJudged = file("most.md", right + right + unread);
        CliRun run = CliRun.of("check", mostlyJudged);
        assertEquals(0, run.status());
        assertTrue(run.out().contains("not judged, by the line of their program: 20"), run.out());
        assertEquals(3, CliRun.of("check", "--fail-on-skip", mostlyJudged).status());
        assertEquals(3, CliRun.of("check", file("half.md", right + unread)).status());
    }

    @Test
    void columnsLineUpWithWideCharacters() {
        String report = CliRun.of("check", "--lang", "zh", "-e", PROGRAM, "--answer", "后 first")
                .out();
        assertTrue(report.contains("""
                       答案    输出
                  ✗ 1  后      first
                    2  first   后
                """), report);
    }

    @Test
    void aDocumentEndsInTotalsAndFailsOnARaceOnlyIfAsked() throws IOException {
        String document = file("quiz.md", "```js\n" + RACE + "\n```\nOutput: t, i\n\n```js\n" + PROGRAM + "\n```\n");
        CliRun run = CliRun.of("check", "--json", document);
        JsonNode totals = run.reports().get(0).get("totals");
        assertEquals(
                List.of(0, 1, 1),
                List.of(
                        run.status(),
                        totals.get("possible").asInt(),
                        totals.get("skipped").asInt()));
        assertEquals(1, CliRun.of("check", "--fail-on-race", document).status());
        assertEquals(2, CliRun.of("check", document, "--answer", "t i").status());
    }

    @Test
    void aLongDocumentFitsInASmallHeapAndKeepsItsLineNumbers() throws IOException, InterruptedException {
        StringBuilder quiz = new StringBuilder();
        for (int n = 0; n < 4000; n++) {
            quiz.append(
                    "## Q%d\n\n```js\nsetTimeout(() => console.log(%d));\nconsole.log(-1);\n```\n\nOutput: -1, %d\n\n"
                            .formatted(n, n, n));
        }
        List<String> command = new ArrayList<>(Programs.predictOrder());
        command.add(1, "-Xmx96m");
        command.addAll(List.of("check", "--json", file("quiz.md", quiz.toString())));
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        JsonNode report = CliRun.JSON.readTree(process.getInputStream().readAllBytes());
        assertEquals(0, process.waitFor());
        assertEquals(4000, report.at("/totals/correct").asInt());
        assertEquals(
                3999 * 9 + 5,
                report.at("/blocks/3999/orders/0/output/0/at/line").asInt());
    }

    @Test
    void aDocumentWithNothingToCheckIsUndecided() throws IOException {
        assertEquals(
                3,
                CliRun.of("check", file("notes.md", "# Notes\n\nNo code here.")).status());
    }

    @Test
    void whyNeedsALineThatExists() {
        assertEquals(0, CliRun.of("why", "-e", PROGRAM, "后", "first").status());
        assertEquals(2, CliRun.of("why", "-e", PROGRAM, "third").status());
        assertEquals(2, CliRun.of("why", "-e", PROGRAM).status());
    }
}
