package predictorder.cli.check;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import predictorder.cli.CliRun;

/** Runs the manual's examples of {@code check} and {@code why}. */
class CheckingAnswersPageTest {
    private static final Pattern FILE = Pattern.compile("(?ms)^(`{3,})\\w+ (\\S+)\n(.*?)^\\1$");
    private static final Pattern SESSION = Pattern.compile("(?ms)^```console\n\\$ predict-order ([^\n]*)\n(.*?)^```$");
    private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|(\\S+)");
    private static final Pattern ROW = Pattern.compile("(?m)^\\|[^|]*\\| (`[^|]+`) \\| `([^|]+)` \\|(?: (\\w+) \\|)?$");

    private static String pages() throws IOException {
        return Files.readString(Path.of("../docs/checking-answers.md"))
                + Files.readString(Path.of("../docs/reference/answers.md"))
                + Files.readString(Path.of("../docs/predicting.md"));
    }

    @Test
    void eachCommandPrintsWhatThePageShows(@TempDir Path folder) throws IOException {
        for (Matcher file = FILE.matcher(pages()); file.find(); ) {
            Files.writeString(folder.resolve(file.group(2)), file.group(3));
        }
        int sessions = 0;
        for (Matcher session = SESSION.matcher(pages()); session.find(); sessions++) {
            List<String> words = new ArrayList<>(WORD.matcher(session.group(1))
                    .results()
                    .map(word -> word.group(1) != null ? word.group(1) : word.group(2))
                    .toList());
            words.replaceAll(
                    word -> word.endsWith(".csv") ? folder.resolve(word).toString() : word);
            String name = words.set(1, "-");
            words.addAll(List.of("--stdin-filename", name));
            CliRun run = CliRun.withStdin(Files.readString(folder.resolve(name)), words.toArray(String[]::new));
            assertEquals(session.group(2), run.out().replace(folder + File.separator, ""));
        }
        assertEquals(4, sessions);
    }

    @Test
    void eachAnswerInATableGetsItsVerdict() throws IOException {
        int rows = 0;
        for (Matcher row = ROW.matcher(pages()); row.find(); rows++) {
            String lines = row.group(1).replace("` `", "`, `");
            String program = "for (const line of [" + lines + "]) console.log(line);";
            CliRun run = CliRun.of("check", "--json", "-e", program, "--answer", row.group(2));
            assertEquals(
                    Objects.requireNonNullElse(row.group(3), "correct"),
                    run.reports().get(0).get("verdict").asText(),
                    row.group());
        }
        assertTrue(rows > 20);
    }
}
