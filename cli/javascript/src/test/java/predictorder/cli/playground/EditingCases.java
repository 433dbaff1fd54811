package predictorder.cli.playground;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.junit.jupiter.api.Test;
import predictorder.cli.browser.Browser;

/** Writing a program, and each way of looking at it. */
abstract class EditingCases {
    private static final String TAB = "\uE004";
    private static final String ENTER = "\uE007";
    private static final String END = "\uE010";
    private static final String RIGHT = "\uE014";
    private static final String QUIZ = """
            setTimeout(() => console.log('timer'));
            Promise.resolve().then(() => console.log('promise'));
            console.log('script');
            """;
    private static final String RACE = """
            setTimeout(() => console.log('timeout'));
            setImmediate(() => console.log('immediate'));
            """;

    private final PlaygroundTab tab;
    private final Browser browser;

    EditingCases(PlaygroundTab tab) {
        this.tab = tab;
        this.browser = tab.browser();
    }

    @Test
    void theOrderFollowsTheTyping() throws Exception {
        tab.open(QUIZ);
        assertEquals(List.of("1: #3", "2: #2", "3: #1"), tab.hints());
        assertEquals("One order", browser.text("#summary"));
        browser.evaluate("(editor.focus(), editor.execCommand('goDocEnd'))");
        browser.type("console.log(1");
        tab.settle();
        assertTrue(browser.text("#remarks .error").startsWith("line 4"));
        assertEquals(List.of(), tab.hints());
        assertEquals(List.of(), tab.printed());
        browser.type(")");
        tab.settle();
        assertEquals(List.of("script", "1", "promise", "timer"), tab.printed());
        assertEquals(List.of("1: #4", "2: #3", "3: #1", "4: #2"), tab.hints());
    }

    @Test
    void theRuntimeChangesTheOrder() throws Exception {
        tab.open("""
                setTimeout(() => { console.log('a'); Promise.resolve().then(() => console.log('b')); });
                setTimeout(() => console.log('c'));
                """);
        assertEquals(List.of("a", "b", "c"), tab.printed());
        tab.choose("runtime", "node10");
        assertEquals("Node 10 (CommonJS)", browser.text("#setting"));
        assertEquals(List.of("a", "c", "b"), tab.printed());
        tab.choose("runtime", "firefox");
        assertEquals("Firefox (script)", browser.text("#setting"));
    }

    @Test
    void readsTypeScriptAndHtml() throws Exception {
        tab.open("enum Size { Small, Large }\nconst size: Size = Size.Large;\nconsole.log(size);");
        tab.choose("kind", "ts");
        assertEquals(List.of("3: #1"), tab.hints());
        assertEquals(List.of("1"), tab.printed());
        tab.paste("<p id=a>hello</p>\n<script>console.log(document.getElementById('a').textContent)</script>");
        tab.choose("kind", "html");
        assertEquals(List.of("2: #1"), tab.hints());
        assertEquals(List.of("hello"), tab.printed());
    }

    @Test
    void aPastedProgramChoosesItsKind() throws Exception {
        tab.open(QUIZ);
        assertPastedAs("html", "<p>hello</p><script>console.log('page')</script>", "page");
        assertPastedAs("js", "console.log('plain')", "plain");
        assertPastedAs("ts", "const word: string = 'typed'; console.log(word)", "typed");
    }

    private void assertPastedAs(String kind, String line, String printed) throws Exception {
        browser.evaluate("(editor.execCommand('selectAll'), editor.replaceSelection(`" + line + "`, null, 'paste'))");
        tab.settle();
        assertEquals(kind, browser.evaluate("currentProgram().kind").asText());
        assertEquals(List.of(printed), tab.printed());
    }

    @Test
    void everyExampleGetsAWholeAnswer() throws Exception {
        tab.open("");
        JsonNode names = browser.evaluate("Object.keys(EXAMPLES)");
        assertTrue(names.size() >= 12);
        for (JsonNode name : names) {
            tab.choose("example", name.asText());
            assertTrue(browser.text("#summary").matches("One order|\\d possible orders"), name.asText());
            assertFalse(tab.hints().isEmpty(), name.asText());
            browser.photograph("example-" + name.asText());
        }
    }

    @Test
    void backReturnsFromAnExampleToOnesOwnProgram() throws Exception {
        tab.open("");
        String before = browser.evaluate("location.hash").asText();
        tab.paste(QUIZ);
        browser.await("location.hash !== '" + before + "'");
        tab.choose("example", "race");
        browser.evaluate("history.back()");
        browser.await("!editor.getValue().includes('setImmediate')");
        assertEquals(QUIZ, tab.program());
    }

    @Test
    void theStepperOpensOnTheChosenOrder() throws Exception {
        tab.open(RACE);
        assertEquals(List.of("1: #1 races", "2: #2 races"), tab.hints());
        browser.click("#order-choices button", "Order 2");
        assertEquals(List.of("immediate", "timeout"), tab.printed());
        tab.click("#view-steps");
        browser.press(RIGHT);
        assertTrue(browser.text("#counter").startsWith("2 / "));
        assertTrue(browser.text("#source mark").startsWith("setTimeout"));
        assertEquals(1, browser.texts("#queues [data-queue=timers] li").size());
        browser.photograph("steps");
        browser.press(END);
        assertEquals(List.of("immediate", "timeout"), browser.texts("#console .text"));
        browser.click("#orders button", "Order 1");
        tab.click("#view-order");
        assertEquals(List.of("timeout", "immediate"), tab.printed());
    }

    @Test
    void twoClickedLinesAreExplained() throws Exception {
        tab.open(QUIZ);
        tab.clickLine("timer");
        browser.click(".hint", "#2");
        tab.settle();
        assertEquals(List.of("promise", "timer"), browser.texts("#printed [aria-pressed=true] .text"));
        assertEquals("\"promise\" always prints before \"timer\"", browser.text("#why .lead"));
        assertTrue(browser.text("#why").contains("All microtasks run before"));
        browser.click("#why summary");
        browser.photograph("why");
        tab.paste(RACE);
        tab.settle();
        assertEquals(List.of(), browser.texts("#why"));
        tab.clickLine("timeout");
        tab.clickLine("immediate");
        assertEquals(2, browser.texts("#why h3").size());
        browser.photograph("why-race");
    }

    @Test
    void theKeyboardLeavesTheEditorAndPicksLines() throws Exception {
        tab.open(QUIZ);
        browser.evaluate("editor.focus()");
        browser.type(TAB + ENTER + TAB + ENTER);
        tab.settle();
        assertEquals(QUIZ, tab.program());
        assertEquals("\"script\" always prints before \"promise\"", browser.text("#why .lead"));
    }

    @Test
    void guessFirstHidesTheOrderAndJudgesAnAnswer() throws Exception {
        tab.open(QUIZ);
        tab.click("#view-guess");
        assertEquals(List.of(), tab.hints());
        assertEquals(List.of(), browser.texts("#summary, #printed"));
        browser.click("#guess");
        browser.type("script, timer, promise");
        tab.click("#check");
        assertEquals("Wrong", browser.text("#judgement strong"));
        assertEquals("timer", browser.text("#judgement .differs"));
        assertTrue(browser.text("#judgement").contains("All microtasks run before"));
        browser.photograph("guess");
        browser.evaluate("guessField.select()");
        browser.type("script" + ENTER + "promise" + ENTER + "timer");
        tab.click("#check");
        assertEquals("Correct", browser.text("#judgement strong"));
        tab.click("#give-up");
        assertEquals(List.of("script", "promise", "timer"), tab.printed());
    }

    @Test
    void speaksChinese() throws Exception {
        tab.open(RACE);
        tab.click("#language");
        try {
            assertEquals(
                    "zh-CN", browser.evaluate("document.documentElement.lang").asText());
            assertEquals("先猜一猜", browser.text("#view-guess"));
            assertTrue(browser.text("#summary").contains("种可能的顺序"));
            tab.clickLine("timeout");
            assertTrue(browser.text("#why").contains("输出"));
            browser.photograph("chinese");
            tab.click("#view-steps");
            assertEquals("播放", browser.text("#play"));
        } finally {
            tab.click("#language");
        }
    }

    @Test
    void anEndlessProgramIsToldToBeSo() throws Exception {
        tab.open("setTimeout(() => console.log('late'));\nwhile (true);");
        assertTrue(browser.text("#end").contains("The program never ends."));
        assertEquals(List.of("1: never prints"), tab.hints());
    }

    @Test
    void anEditCancelsALongAnalysis() throws Exception {
        tab.open(QUIZ);
        browser.evaluate("void (window.busyWorker = analyzer.worker)");
        tab.paste("""
                const seen = new Map();
                for (let n = 1; seen.size >= 0; n = (n * 48271) % 2147483647) seen.set(`${n % 999}`, [n].map(String));
                """);
        browser.await("byId('working').checkVisibility()");
        browser.photograph("busy");
        tab.paste("console.log('next');");
        tab.settle();
        assertEquals(List.of("next"), tab.printed());
        assertTrue(browser.evaluate("analyzer.worker !== busyWorker").asBoolean());
    }

    @Test
    void followsRecursionAThousandCallsDeep() throws Exception {
        tab.open("function depth(n) { return n === 0 ? 0 : 1 + depth(n - 1); }\nconsole.log(depth(1000));");
        assertEquals(List.of("1000"), tab.printed());
        assertEquals("One order", browser.text("#summary"));
    }

    @Test
    void fitsAPhone() throws Exception {
        tab.open(RACE);
        browser.resize(375, 667);
        try {
            for (String view : List.of("order", "guess", "steps")) {
                tab.click("#view-" + view);
                browser.photograph("phone-" + view);
                assertTrue(
                        browser.evaluate("document.documentElement.scrollWidth <= innerWidth")
                                .asBoolean(),
                        view);
            }
            assertTrue(browser.isInView("#forward, #views button"));
        } finally {
            browser.resize(1280, 640);
        }
    }
}
