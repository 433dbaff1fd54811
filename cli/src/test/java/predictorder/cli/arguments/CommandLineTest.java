package predictorder.cli.arguments;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.StringWriter;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import predictorder.analyzer.report.Language;
import predictorder.analyzer.report.Options;

class CommandLineTest {
    private static final List<String> WORDS = List.of(
            "a.js",
            "@list",
            "-",
            "check",
            "why",
            "lsp",
            "--json",
            "--no-trace",
            "--module",
            "-r",
            "node12",
            "--runtime=chrome",
            "--format",
            "plain",
            "-e",
            "1 = 2",
            "--answer",
            "- a",
            "--click",
            "#a",
            "--order",
            "2",
            "--lang=zh",
            "--json=1",
            "--");

    @Test
    void picocliAgreesOnEveryCommandLineThatIsReadWithoutIt() {
        Random random = new Random(1);
        int compared = 0;
        while (compared < 300) {
            List<String> words = random.ints(random.nextInt(6), 0, WORDS.size())
                    .mapToObj(WORDS::get)
                    .toList();
            CommandArguments plain = PlainCommandLine.read(words);
            if (plain != null) {
                assertEquals(plain, FullCommandLine.read(words, new StringWriter()), words.toString());
                compared++;
            }
        }
    }

    @Test
    void theCommonFormsDoNotNeedPicocli() {
        assertNotNull(PlainCommandLine.read(List.of("a.js", "b.js", "--json", "-r", "node24", "--max-steps=1e9")));
        assertNotNull(PlainCommandLine.read(List.of("check", "a.js", "--answer", "1 2 3")));
    }

    @Test
    void picocliReadsTheOtherForms() {
        CommandArguments arguments = FullCommandLine.read(
                List.of("--lang", "zh", "why", "-rnode12", "--", "-a.js", "-1"), new StringWriter());
        assertEquals(Command.WHY, arguments.command());
        assertEquals(List.of("-a.js", "-1"), arguments.operands());
        assertEquals(12, arguments.options().runtime().major());
        assertEquals(Language.ZH, arguments.language());
    }

    @Test
    void countsMayHaveAnExponentAndAnyMagnitude() {
        Options options = PlainCommandLine.read(List.of("--max-steps", "1e9", "--max-orders", "99999999999999999999"))
                .options();
        assertEquals(1_000_000_000L, options.maxSteps());
        assertEquals(Integer.MAX_VALUE, options.maxOrders());
    }

    @Test
    void askingForALateOrderWidensTheSearch() {
        assertEquals(
                100, PlainCommandLine.read(List.of("--order", "100")).options().maxOrders());
    }

    @Test
    void completionOffersEveryOption() {
        String script = FullCommandLine.completionScript();
        for (Option option : Option.values()) {
            assertTrue(script.contains(option.longName()), option.longName());
        }
    }
}
