package predictorder.cli.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import predictorder.cli.CliRun;
import predictorder.cli.browser.Browser;
import predictorder.cli.browser.Browsers;

/** Times the built playground, opened as a local file, by the page's own clock. */
final class PlaygroundSession {
    private static final Path PAGE = Path.of(System.getProperty("playground", "target/playground"), "index.html");
    private static final int OPENINGS = 5;
    private static final int EDITS = 200;

    /** Runs before the page's scripts. {@code answered()} gives the time at which the next answer is in the page. */
    private static final String STOPWATCH = """
            () => {
              window.answered = () => new Promise(resolve => {
                const watcher = new MutationObserver(() => {
                  if (document.getElementById('bench').ariaBusy !== 'false') return;
                  watcher.disconnect();
                  if (!document.querySelector('.hint').offsetWidth) throw new Error('no hints are on show');
                  resolve(performance.now());
                });
                watcher.observe(document, { subtree: true, attributeFilter: ['aria-busy'] });
              });
              window.firstAnswer = answered();
            }
            """;

    /** Each edit replaces one line, which changes the output. The pause between edits is that of a fast typist. */
    private static final String EDITING = """
            (async (text, edits) => {
              const first = answered();
              editor.setValue(text);
              await first;
              const line = text.split('\\n').findLastIndex(each => each.includes(`'page'`));
              const original = editor.getLine(line);
              const millis = [];
              for (let edit = 0; edit < edits; edit++) {
                await new Promise(resolve => setTimeout(resolve, 60));
                const next = answered();
                const start = performance.now();
                editor.replaceRange(original.replace(`'page'`, `'page ${edit}'`), { line, ch: 0 }, { line });
                millis.push(await next - start);
              }
              return millis;
            })""";

    private PlaygroundSession() {}

    /** The program is the 30-line quiz twice. */
    static void measure(String quiz) throws Exception {
        System.out.printf(
                "%n### Playground%n%n| Browser | First answer, ms | Edit: median, ms | 95th percentile, ms |%n"
                        + "|---|--:|--:|--:|%n");
        Path scratch = Path.of("target/benchmark").toAbsolutePath();
        measure("Chromium", Browsers.chromium(Files.createTempDirectory(scratch, "chromium")), quiz + quiz);
        measure("Firefox", Browsers.firefox(Files.createTempDirectory(scratch, "firefox")), quiz + quiz);
    }

    private static void measure(String name, Browser browser, String program) throws Exception {
        try {
            browser.openTab();
            browser.resize(1280, 720);
            browser.send("script.addPreloadScript", Map.of("functionDeclaration", STOPWATCH));
            List<Double> openings = new ArrayList<>();
            for (int i = 0; i < OPENINGS; i++) {
                browser.visit("about:blank");
                browser.visit(PAGE.toUri().toString());
                openings.add(browser.evaluate("firstAnswer").asDouble());
            }
            List<Double> edits = browser.evaluate(
                            EDITING + "(" + CliRun.JSON.writeValueAsString(program) + ", " + EDITS + ")")
                    .valueStream()
                    .map(JsonNode::asDouble)
                    .toList();
            System.out.printf(
                    "| %s | %.0f | %.1f | %.1f |%n",
                    name, Timing.percentile(openings, 50), Timing.percentile(edits, 50), Timing.percentile(edits, 95));
        } finally {
            browser.quit();
        }
    }
}
