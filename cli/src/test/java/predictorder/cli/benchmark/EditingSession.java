package predictorder.cli.benchmark;

import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import predictorder.cli.lsp.Editor;

/** Times the language server from an edit to its hints, and watches its memory. */
final class EditingSession {
    private static final String BUFFER = "untitled:quiz";
    private static final int EDITS = 5000;
    private static final int EDITS_PER_ROW = 1000;
    private static final int EDITS_WITH_PACKAGES = 120;
    private static final List<String> ENDLESS = List.of(
            "setInterval(() => console.log('again'), 10);",
            "(function spin() { queueMicrotask(spin); })();",
            "while (true) console.log('again');");

    private EditingSession() {}

    /**
     * Each program gets a last line that every edit changes. Its first analysis, which reads the packages, is left
     * out.
     */
    static void measure(String launcher, List<Path> programs) throws IOException {
        System.out.printf("%n### Language server, with those packages%n%n"
                + "| Edits | Median, ms | 95th percentile, ms | Resident memory, MB |%n|---|--:|--:|--:|%n");
        try (Editor editor = new Editor(List.of(launcher))) {
            List<Double> millis = new ArrayList<>();
            for (Path program : programs) {
                String uri = program.toUri().toString();
                String text = Files.readString(program);
                editor.open(uri, "javascript", text);
                editor.hints(uri);
                for (int edit = 0; edit < EDITS_WITH_PACKAGES / programs.size() + 1; edit++) {
                    millis.add(timeOfEdit(editor, uri, text + "\nconsole.log('edit " + edit + "');"));
                }
            }
            row(String.valueOf(millis.size()), millis, editor);
        }
    }

    private static double timeOfEdit(Editor editor, String uri, String text) throws IOException {
        long start = System.nanoTime();
        editor.edit(uri, text);
        assertFalse(editor.hints(uri).isEmpty(), uri);
        return (System.nanoTime() - start) / 1e6;
    }

    private static void row(String edits, List<Double> millis, Editor editor) {
        System.out.printf(
                "| %s | %.1f | %.1f | %d |%n",
                edits,
                Timing.percentile(millis, 50),
                Timing.percentile(millis, 95),
                Timing.megabytes(editor.serverId(), "VmRSS"));
    }

    /** The buffer is the 30-line quiz twice. Every edit changes its output, and one in 50 makes it endless. */
    static void measure(String launcher, String quiz) throws IOException {
        System.out.printf(
                "%n### Language server%n%n| Edits | Median, ms | 95th percentile, ms | Resident memory, MB |%n"
                        + "|---|--:|--:|--:|%n");
        try (Editor editor = new Editor(List.of(launcher))) {
            editor.open(BUFFER, "javascript", quiz);
            List<Double> millis = new ArrayList<>();
            for (int edit = 1; edit <= EDITS; edit++) {
                String ending = edit % 50 == 0 ? ENDLESS.get(edit / 50 % ENDLESS.size()) : "";
                String text = quiz + quiz.replace("'page'", "'page " + edit + "'") + ending;
                millis.add(timeOfEdit(editor, BUFFER, text));
                if (edit % EDITS_PER_ROW == 0) {
                    row((edit - EDITS_PER_ROW + 1) + " to " + edit, millis, editor);
                    millis.clear();
                }
            }
        }
    }
}
