package predictorder.cli.html;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import predictorder.cli.CliRun;

class AskCommandTest {
    private static final String QUIZ = "console.log('a'); console.log('b');";

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "console.log(1)|3|fewer than two",
                "setInterval(() => console.log(1), 5)|3|never ends",
                "for (let i = 0; i < 41; i++) console.log(i)|3|more than 40",
                "require('not-installed').run(); console.log(1); console.log(2)|3|partial",
                "console.log(|2|cannot be analyzed"
            })
    void aProgramThatMakesNoFairQuestionIsLeftOutWithItsReason(String program, int status, String reason) {
        CliRun run = CliRun.of("--format", "html", "--ask", "--lang", "en", "-e", QUIZ, "-e", program);
        assertEquals(status, run.status());
        assertTrue(run.err().contains(reason), run.err());
        assertTrue(run.out().contains("Question 1 of 1"));
    }

    /** The page hides the file's name, and the order of these lines depends on its extension. */
    @ParameterizedTest
    @CsvSource({"quiz.mjs, ES module", "quiz.cjs, CommonJS"})
    void theQuestionSaysHowTheProgramIsLoaded(String name, String kind, @TempDir Path folder) throws IOException {
        String program = "process.nextTick(() => console.log(1)); queueMicrotask(() => console.log(2));";
        String file = Files.writeString(folder.resolve(name), program).toString();
        CliRun run = CliRun.of("--format", "html", "--ask", "--lang", "en", "-r", "node24", file);
        assertTrue(run.out().contains("what does this print on Node 24 (" + kind + ")?"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "quiz.js|console.log('// kept'); console.log(/[/*]/); // secret",
                "quiz.ts|const n: number = 1; console.log('// kept'); /* secret */ console.log(n);",
                "quiz.html|<!-- secret --><script>console.log('// kept'); console.log(2) // secret</script>"
            })
    void commentsAreLeftOutOfTheQuestion(String name, String text, @TempDir Path folder) throws IOException {
        CliRun run = CliRun.of(
                "--format",
                "html",
                "--ask",
                Files.writeString(folder.resolve(name), text).toString());
        assertEquals(0, run.status(), run.err());
        assertTrue(run.out().contains("// kept"));
        assertFalse(run.out().contains("secret"));
    }

    @Test
    void withoutAQuestionOrAPageItIsAnError() {
        for (CliRun run : List.of(CliRun.of("--ask", "-e", QUIZ), CliRun.of("--format", "html", "--ask", "-e", "1"))) {
            assertEquals(2, run.status());
            assertEquals("", run.out());
        }
    }
}
