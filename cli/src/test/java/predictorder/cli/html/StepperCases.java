package predictorder.cli.html;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.Test;
import predictorder.cli.browser.Browser;

/** The stepper, as a reader uses it. */
abstract class StepperCases {
    private static final String LEFT = "\uE012";
    private static final String RIGHT = "\uE014";
    private static final String END = "\uE010";
    private static final String PRINTED = "#console .entry:not(.unprinted) .text";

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

    private static final String RACE = """
            console.log('start');
            setTimeout(() => console.log('timeout'), 0);
            setImmediate(() => console.log('immediate'));
            Promise.resolve().then(() => console.log('then'));
            process.nextTick(() => console.log('tick'));
            console.log('end');
            """;

    private static final String LISTENERS = """
            const button = document.querySelector('button');
            button.addEventListener('click', function first() { queueMicrotask(() => console.log('m1')); });
            button.addEventListener('click', function second() { queueMicrotask(() => console.log('m2')); });
            """;

    private final Browser browser;

    StepperCases(Browser browser) {
        this.browser = browser;
    }

    @Test
    void steppingBackUndoesSteppingForward() throws Exception {
        open(ENDLESS_RACE);
        assertReversibleUntil("inner tick");
    }

    @Test
    void anOutputLineLeadsToItsStepInEachOrder() throws Exception {
        open(ENDLESS_RACE);
        browser.click("#console .entry:nth-child(4)");
        assertEquals(List.of("script", "tick", "then", "timeout"), browser.texts(PRINTED));
        assertEquals("console.log('timeout')", browser.text("#source mark"));
        assertEquals("timers", browser.text(".phase.current"));
        assertEquals("line 1", browser.text("#queues [data-queue=check] .where"));

        browser.click("#orders button:nth-child(2)");
        assertEquals("Order 2", browser.text("#orders [aria-pressed=true]"));
        assertTrue(browser.text("#conditions").startsWith("when "));
        browser.press(END);
        assertNotEquals(
                List.of("timeout", "interval", "immediate"),
                browser.texts(PRINTED).subList(3, 6));
    }

    @Test
    void aUsersClickLeavesTheStackEmptyBetweenListeners() throws Exception {
        browser.open("-r", "chrome", "--click", "button", "-e", LISTENERS);
        for (String listener : List.of("first", "second")) {
            stepUntil("#stack li:first-child", listener);
            assertEquals(1, browser.texts("#stack li").size());
            assertTrue(browser.text("#source .current").contains("function " + listener));
            browser.photograph("listener");
            stepUntil("#running", "microtask");
            assertEquals(List.of(), browser.texts("#stack li"));
        }
    }

    @Test
    void aScriptsClickKeepsTheScriptUnderEachListener() throws Exception {
        browser.open("-r", "chrome", "-e", LISTENERS + "button.click();");
        for (String listener : List.of("first", "second")) {
            stepUntil("#stack li", listener);
            assertEquals(List.of("script", listener), browser.texts("#stack li"));
            assertTrue(browser.text("#source .current").contains("function " + listener));
            assertEquals(List.of(), browser.texts(PRINTED));
        }
    }

    @Test
    void anAsyncFunctionIsOnTheStackAtItsAwait() throws Exception {
        open("async function load() { await null; } load();");
        stepUntil("#source mark", "await");
        assertEquals(List.of("script", "load"), browser.texts("#stack li"));
    }

    @Test
    void theStepWhereOrdersPartIsMarked() throws Exception {
        open(RACE);
        assertEquals("timeout", browser.text("#console .fork .text"));
        assertEquals(List.of(), browser.texts("#parting"));
        browser.click("#forks button");
        assertEquals(1, browser.texts("#parting").size());
        assertEquals(List.of("start", "end", "tick", "then"), browser.texts(PRINTED));
        String reason = browser.text("#reason");
        browser.press("2");
        assertNotEquals(reason, browser.text("#reason"));
        assertEquals("immediate", browser.text("#console .fork .text"));
        assertFalse(browser.text("#findings").contains("line 5"));
    }

    @Test
    void timersAreListedByTheirDueTimes() throws Exception {
        for (String runtime : List.of("node24", "chrome")) {
            browser.open(
                    "-r", runtime, "-e", "for (const ms of [300, 100, 200]) setTimeout(() => console.log(ms), ms);");
            stepUntil("#queues .due", "200");
            assertEquals(List.of("due at 100 ms", "due at 200 ms", "due at 300 ms"), browser.texts("#queues .due"));
        }
    }

    @Test
    void theConsoleAndTheQueuesCanBeReadInASmallWindow() throws Exception {
        for (int[] size : new int[][] {{1280, 585}, {375, 553}}) {
            browser.resize(size[0], size[1]);
            open(RACE);
            assertTrue(browser.isInView("#console .entry"), "console at " + size[0]);
            browser.click("#forks button");
            browser.photograph("race-" + size[0]);
            assertTrue(browser.isInView("#console .entry, #queues li, #play"), "queues at " + size[0]);
            assertEquals(
                    size[0],
                    browser.evaluate("document.documentElement.scrollWidth").asInt());
        }
    }

    @Test
    void aMarkAtTheEndOfALongLineScrollsIntoView() throws Exception {
        open("const text = '" + "x".repeat(3000) + "'; console.log(1);\nconsole.log(2);");
        for (String call : List.of("console.log(1)", "console.log(2)")) {
            stepUntil("#source mark", call);
            assertTrue(browser.isInView("#source mark"), call);
        }
    }

    @Test
    void everyLineOfALongProgramCanBeReached() throws Exception {
        open("for (let i = 1; i <= 841; i++) console.log(i);\n" + "// filler\n".repeat(1199));
        assertEquals(841, browser.texts("#console .entry").size());
        assertEquals(1200, browser.texts("#source .line").size());

        open("for (let i = 1; i <= 1100; i++) console.log(i);\n" + "// filler\n".repeat(2100) + "'the end'");
        browser.click("#console .more", "Show the 100 lines below");
        assertEquals("1100", browser.text("#console .entry:last-child .text"));
        browser.click("#source .more");
        assertEquals("'the end'", browser.text("#source .line:last-child"));
    }

    @Test
    void aLineThatIsWrittenInPartsGrows() throws Exception {
        open("for (const part of ['a', 'b', 'c\\n']) process.stdout.write(part);");
        for (String line : List.of("a", "ab", "abc")) {
            browser.press(RIGHT);
            assertEquals(line, browser.text(PRINTED));
        }
    }

    @Test
    void eachPlaceNamesItsFileWhenThereAreTwo() throws Exception {
        browser.file("other.js", "exports.later = () => setTimeout(() => console.log('other'), 100);");
        browser.open(
                browser.file("main.js", "setTimeout(() => console.log('main'), 500);\nrequire('./other').later();"));
        assertEquals(List.of("other.js:1", "main.js:1"), browser.texts("#console .where"));
        assertReversibleUntil("main");
    }

    @Test
    void spacePressesAFocusedButton() throws Exception {
        open(RACE);
        browser.evaluate("document.querySelector('#orders button:last-child').focus()");
        browser.press(" ");
        assertEquals("Order 2", browser.text("#orders [aria-pressed=true]"));
        assertEquals("Play", browser.text("#play"));
        browser.evaluate("document.activeElement.blur()");
        browser.press(" ");
        assertEquals("Pause", browser.text("#play"));
    }

    @Test
    void theClockOfAnEndlessIntervalFollowsTheOutput() throws Exception {
        open("let n = 0; setInterval(() => console.log(++n), 1000);");
        browser.press(END);
        assertEquals("clock: " + browser.text("#console .current .text") + "000 ms", browser.text("#time"));
    }

    @Test
    void dialogsColoursAndRepeatsAreToldApart() throws Exception {
        browser.open("-r", "chrome", "-e", "alert('hi'); console.log('hi');");
        assertEquals(List.of("dialog"), browser.texts("#console .tag"));

        open("console.log('\\x1b[31mred\\x1b[0m plain'); setInterval(() => console.log('again'), 10);");
        browser.press(RIGHT);
        browser.photograph("colours");
        assertEquals("red plain", browser.text(PRINTED));
        assertEquals("red", browser.text("#console [style*=color]"));
        assertEquals("Lines with this bar repeat for ever.", browser.text("#legend .repeats"));
    }

    @Test
    void aPatternIsSaidInWords() throws Exception {
        open(QuestionCases.INTERLEAVING);
        browser.photograph("pattern");
        assertTrue(browser.text(".pattern").contains("(2,520 orders)"), browser.text(".pattern"));
        assertEquals("a1, a2", browser.text(".pattern li:first-child"));
    }

    @Test
    void aPackageIsNamedAtTheUsersCallUntilItIsUnfolded() throws Exception {
        String program = "src/test/resources/snapshots/project/race.js";
        String isEmbedded = "document.getElementById('report').textContent.includes(`console.log('chatty:'`)";
        browser.open(program);
        assertEquals(
                List.of("lib/deep/index.js:1", "race.js:3 via chatty", "lib/index.js:2"),
                browser.texts("#console .where"));
        browser.click("#console .entry:nth-child(2)");
        assertEquals("chatty.sayLater('timer')", browser.text("#source mark"));
        assertFalse(browser.evaluate(isEmbedded).asBoolean());

        browser.open("--show-packages", program);
        browser.click("#console .entry:nth-child(2)");
        assertEquals("console.log('chatty:', text)", browser.text("#source mark"));
        assertTrue(browser.evaluate(isEmbedded).asBoolean());
    }

    @Test
    void theProgramsTextStaysText() throws Exception {
        String markup = "</script><script>window.escaped = 1</script><img src=x onerror=window.escaped=1><!--<script>";
        browser.open("--lang", "zh", "-e", "console.log('" + markup + "'); // \"report.json\" /* page.js */");
        browser.press(END);
        assertEquals(markup, browser.text(PRINTED));
        assertEquals(
                "[null,0,0]",
                browser.evaluate("[window.escaped, document.images.length,"
                                + " performance.getEntriesByType('resource').length]")
                        .toString());
        assertEquals("播放", browser.text("#play"));
    }

    @Test
    void tenThousandStepsOpenWithinASecond() throws Exception {
        long fastest = Long.MAX_VALUE;
        // The best of several tries, since other work on the machine can only add time.
        for (int i = 0; i < 5 && fastest >= 1000; i++) {
            open("for (let i = 0; i < 3400; i++) setTimeout(() => console.log(i), 5);");
            fastest = browser.evaluate("performance.getEntriesByType('navigation')[0].domComplete")
                    .asLong();
        }
        assertTrue(browser.evaluate("Number(slider.max)").asInt() >= 10_000);
        assertTrue(fastest < 1000, fastest + " ms");
    }

    private void assertReversibleUntil(String printed) throws Exception {
        String view =
                "#file, #source mark, #stack, #queues, .phase.current, #time, #console .current, #reason, #counter";
        Deque<List<String>> seen = new ArrayDeque<>();
        while (!browser.texts(PRINTED).contains(printed)) {
            seen.push(browser.texts(view));
            browser.press(RIGHT);
        }
        while (!seen.isEmpty()) {
            browser.press(LEFT);
            assertEquals(seen.pop(), browser.texts(view));
        }
        assertEquals(List.of(), browser.texts(PRINTED));
    }

    private void stepUntil(String selector, String text) throws Exception {
        while (!browser.texts(selector).toString().contains(text)) {
            assertEquals(List.of(), browser.texts("#forward[aria-disabled=true]"), "no step shows " + text);
            browser.press(RIGHT);
        }
    }

    private void open(String program) throws Exception {
        browser.open("-r", "node24", "-e", program);
    }
}
