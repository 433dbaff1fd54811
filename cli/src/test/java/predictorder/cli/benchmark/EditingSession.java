package predictorder.cli.benchmark;

import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import predictorder.cli.lsp.Editor;

/** Times the language server from an edit to its hints, and watches its memory. */
final class EditingSession {
    private static final String BUFFER = "untitled:quiz";
    private static final int EDITS = 5000;
    private static final int EDITS_PER_ROW = 1000;
    private static final List<String> ENDLESS = List.of(
            "setInterval(() => console.log('again'), 10);",
            "(function spin() { queueMicrotask(spin); })();",
            "while (true) console.log('again');");

    private EditingSession() {}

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
                long start = System.nanoTime();
                editor.edit(BUFFER, text);
                assertFalse(editor.hints(BUFFER).isEmpty());
                millis.add((System.nanoTime() - start) / 1e6);
                if (edit % EDITS_PER_ROW == 0) {
                    System.out.printf(
                            "| %d to %d | %.1f | %.1f | %d |%n",
                            edit - EDITS_PER_ROW + 1,
                            edit,
                            Timing.percentile(millis, 50),
                            Timing.percentile(millis, 95),
                            Timing.megabytes(editor.serverId(), "VmRSS"));
                    millis.clear();
                }
            }
        }
    }
}
