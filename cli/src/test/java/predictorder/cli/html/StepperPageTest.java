package predictorder.cli.html;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import predictorder.cli.CliRun;

@Timeout(120)
class StepperPageTest {
    private static final String LEFT = "\uE012";
    private static final String RIGHT = "\uE014";
    private static final String END = "\uE010";
    private static final String PRINTED = "#console .entry:is(.current, :has(~ .current)) > :first-child";

    /** Every queue of a Node quiz, a race with three orders, and no end. */
    private static final String ENDLESS_RACE = """
            setImmediate(() => {
              console.log('immediate');
              process.nextTick(() => console.log('inner tick'));
            });
            setTimeout(() => console.log('timeout'), 0);
            setInterval(() => console.log('interval'), 0);
            Promise.resolve().then(() => console.log('then'));
            process.nextTick(() => console.log('tick'));
            console.log('script');
            """;

    @TempDir
    static Path folder;

    private static Chromium browser;

    @BeforeAll
    static void start() throws IOException, InterruptedException {
        browser = new Chromium(folder.resolve("profile"));
    }

    @AfterAll
    static void stop() throws IOException, InterruptedException {
        if (browser != null) {
            browser.quit();
        }
    }

    @Test
    void steppingBackUndoesSteppingForward() throws IOException, InterruptedException {
        open(ENDLESS_RACE, "en");
        Deque<List<String>> seen = new ArrayDeque<>();
        while (!browser.texts(PRINTED).contains("inner tick")) {
            seen.push(view());
            browser.press(RIGHT);
        }
        assertEquals(
                List.of("script", "tick", "then", "timeout", "interval", "immediate", "inner tick"),
                browser.texts(PRINTED));
        while (!seen.isEmpty()) {
            browser.press(LEFT);
            assertEquals(seen.pop(), view());
        }
        assertEquals(List.of(), browser.texts(PRINTED));
    }

    @Test
    void anOutputLineLeadsToItsStepInEachOrder() throws IOException, InterruptedException {
        open(ENDLESS_RACE, "en");
        browser.click("#console .entry:nth-child(4)");
        assertEquals(List.of("console.log('timeout')"), browser.texts("#source mark"));
        assertEquals(List.of("timers"), browser.texts(".phase.current"));
        assertEquals(List.of("line 1"), browser.texts("#queues [data-queue=check] .where"));

        browser.click("#orders button:nth-child(2)");
        assertEquals(List.of("Order 2"), browser.texts("#orders [aria-pressed=true]"));
        assertTrue(browser.texts("#conditions").get(0).startsWith("when "));
        browser.press(END);
        assertNotEquals(
                List.of("timeout", "interval", "immediate"),
                browser.texts(PRINTED).subList(3, 6));
    }

    @Test
    void aPackageIsNamedAtTheUsersCallUntilItIsUnfolded() throws IOException, InterruptedException {
        String program = "src/test/resources/snapshots/project/race.js";
        open(CliRun.of("--format", "html", program));
        assertEquals(
                List.of("lib/deep/index.js:1", "line 3 via chatty", "lib/index.js:2"),
                browser.texts("#console .where"));
        browser.click("#console .entry:nth-child(2)");
        assertEquals(List.of("chatty.sayLater('timer')"), browser.texts("#source mark"));

        open(CliRun.of("--format", "html", "--show-packages", program));
        browser.click("#console .entry:nth-child(2)");
        assertEquals(List.of("console.log('chatty:', text)"), browser.texts("#source mark"));
    }

    @Test
    void theProgramsTextStaysText() throws IOException, InterruptedException {
        String markup = "</script><script>window.escaped = 1</script><img src=x onerror=window.escaped=1><!--<script>";
        open("console.log('" + markup + "'); // \"report.json\" /* page.js */", "zh");
        browser.press(END);
        assertEquals(List.of(markup), browser.texts(PRINTED));
        assertEquals(
                "[null,0,0]",
                browser.evaluate("[window.escaped, document.images.length,"
                                + " performance.getEntriesByType('resource').length]")
                        .toString());
        assertEquals(List.of("播放"), browser.texts("#play"));
    }

    @Test
    void tenThousandStepsOpenWithinASecond() throws IOException, InterruptedException {
        long fastest = Long.MAX_VALUE;
        // The best of several tries, since other work on the machine can only add time.
        for (int i = 0; i < 5 && fastest >= 1000; i++) {
            open("for (let i = 0; i < 3400; i++) setTimeout(() => console.log(i), 5);", "en");
            fastest = browser.evaluate("document.body.offsetHeight && performance.now()")
                    .asLong();
        }
        assertTrue(browser.evaluate("Number(slider.max)").asInt() >= 10_000);
        assertTrue(fastest < 1000, fastest + " ms");
    }

    private static List<String> view() throws IOException, InterruptedException {
        return browser.texts(
                "#source mark, #stack, #queues, .phase.current, #time, #console .current, #reason, #counter");
    }

    private static void open(String program, String language) throws IOException, InterruptedException {
        open(CliRun.of("--format", "html", "--lang", language, "-r", "node24", "-e", program));
    }

    private static void open(CliRun run) throws IOException, InterruptedException {
        browser.open(Files.writeString(Files.createTempFile(folder, "page", ".html"), run.out()));
    }
}
