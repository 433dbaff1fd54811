package predictorder.cli.html;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import predictorder.cli.browser.Browser;

/** The question page, as a learner uses it. */
abstract class QuestionCases {
    /** Four chains of two lines, with more orders than a page lists. */
    static final String INTERLEAVING = """
            const pause = () => new Promise(resolve => setTimeout(resolve, Math.random() * 100));
            for (const name of 'abcd') {
              (async () => { await pause(); console.log(name + 1); await pause(); console.log(name + 2); })();
            }
            """;

    private static final String QUIZ = """
            setTimeout(() => console.log('kiwi')); // comes last
            Promise.resolve().then(() => console.log('fig'));
            console.log('pear');
            /* Output: pear fig kiwi */
            """;

    private final Browser browser;

    QuestionCases(Browser browser) {
        this.browser = browser;
    }

    @Test
    void nothingGivesTheAnswerAwayUntilOneIsGiven() throws Exception {
        browser.open("--ask", "-e", QUIZ);
        browser.press("\uE010");
        String everything =
                browser.evaluate("document.documentElement.outerHTML").asText();
        assertFalse(everything.contains("comes last") || everything.contains("pear fig"));
        assertFalse(everything.contains("\"output\"") || browser.text("body").contains("one order"));
        assertEquals(List.of(), browser.texts("#stepper, #steps, #verdict, #submit:enabled"));
        assertEquals(Set.of("fig", "kiwi", "pear"), Set.copyOf(browser.texts("#cards .card")));
        String deals =
                "new Set(Array.from({ length: 300 }, () => JSON.stringify(newAttempt(page.questions[0]).cards))).size";
        assertEquals(6, browser.evaluate(deals).asInt());
    }

    @Test
    void aVerdictNamesTheFirstMistakeAndLeadsToTheSteps() throws Exception {
        browser.open("--ask", "-e", QUIZ);
        browser.click("#cards .card", "fig");
        browser.click("#answer .card", "fig");
        assertTrue(answer("pear", "kiwi", "fig").startsWith("Wrong. The first mistake is at position 2"));
        assertEquals("kiwi", browser.text("#answer .mistake"));
        browser.photograph("question");
        browser.click("#retry");
        assertEquals("Correct.", answer("pear", "fig", "kiwi"));
        browser.click("#steps");
        assertEquals(List.of("pear", "fig", "kiwi"), browser.texts("#console .text"));
        browser.click("#return");
        assertEquals("Correct.", browser.text("#verdict"));
    }

    @Test
    void aDocumentGivesAQuestionForEachProgramAndEveryOrderOfARaceIsRight() throws Exception {
        String race = "setTimeout(() => console.log('timeout')); setImmediate(() => console.log('immediate'));\n";
        browser.resize(375, 553);
        browser.open(
                "--ask", browser.file("quiz.md", "```js\n" + QUIZ + "```\n\nAnd this?\n\n```js\n" + race + "```\n"));
        browser.photograph("question-phone");
        assertEquals("Correct.", answer("pear", "fig", "kiwi"));
        browser.click("#next");
        assertTrue(answer("immediate", "timeout").startsWith("Correct: this is a possible order"));
        browser.click("#steps");
        assertEquals("Order 2", browser.text("#orders [aria-pressed=true]"));
        browser.click("#console .entry");
        assertEquals("console.log('immediate')", browser.text("#source mark"));
    }

    @Test
    void anOrderThatIsNotListedIsJudgedByThePattern() throws Exception {
        browser.open("--ask", "-e", INTERLEAVING);
        assertTrue(answer("d1", "c1", "d2", "b1", "c2", "b2", "a1", "a2").startsWith("Correct"));
        browser.click("#retry");
        assertTrue(answer("d1", "c1", "b2", "b1", "c2", "d2", "a1", "a2").contains("position 3"));
    }

    @Test
    void aQuestionSaysWhatTheUserClicks() throws Exception {
        String program = "document.querySelector('#go').onclick = () => console.log('go'); console.log('ready');";
        browser.open("--ask", "-r", "chrome", "--click", "#go", "-e", program);
        assertTrue(browser.text("#premise").endsWith("clicks on: #go"));
        assertEquals("Correct.", answer("ready", "go"));
    }

    private String answer(String... lines) throws Exception {
        for (String line : lines) {
            browser.click("#cards .card", line);
        }
        browser.click("#submit");
        return browser.text("#verdict");
    }
}
