package predictorder.analyzer.browser;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static predictorder.analyzer.browser.Pages.CHROME;
import static predictorder.analyzer.browser.Pages.FIREFOX;
import static predictorder.analyzer.browser.Pages.assertOrders;

import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.report.Order;

/** The exact sets of orders. Recordings show that real orders are among them, but not that nothing else is. */
class BrowserLoopTest {
    @Test
    void aFrameRacesWithAShortTimerOnly() {
        String program = """
                setTimeout(() => console.log('short'), 0);
                setTimeout(() => console.log('long'), 100);
                requestAnimationFrame(() => console.log('frame'));
                """;
        assertOrders(program, "short frame long", "frame short long");
        assertOrders(FIREFOX, program, "frame short long", "short frame long");
    }

    @Test
    void loadingCanHoldUpTheFirstTimers() {
        String program = """
                setTimeout(() => setTimeout(() => console.log('nested'), 0), 0);
                setTimeout(() => console.log('later'), %d);
                """;
        assertOrders(program.formatted(10), "nested later", "later nested");
        assertOrders(program.formatted(50), "nested later");
        assertOrders(CHROME.withSlowdown(4), program.formatted(50), "nested later", "later nested");
    }

    @Test
    void onlyFirefoxCanSwapTimersThatAreOneMillisecondApart() {
        String program = "setTimeout(() => console.log(1), 1); setTimeout(() => console.log(0), 0);";
        assertOrders(program, "0 1");
        assertOrders(FIREFOX, program, "0 1", "1 0");
    }

    @Test
    void timersOfOneScriptGoByDelayAndThenByAge() {
        Random random = new Random(2);
        for (int round = 0; round < 40; round++) {
            List<Integer> delays =
                    random.ints(12, 0, 8).map(step -> step * 2).boxed().toList();
            String program = delays + ".forEach((delay, i) => setTimeout(() => console.log(i), delay));";
            String expected = IntStream.range(0, delays.size())
                    .boxed()
                    .sorted(Comparator.comparing(delays::get))
                    .map(String::valueOf)
                    .collect(Collectors.joining(" "));
            assertOrders(round % 2 == 0 ? CHROME : FIREFOX, program, expected);
        }
    }

    @Test
    void manyTimersFitTheBudget() {
        String program = """
                let left = 100000;
                for (let i = 0; i < 100000; i++) setTimeout(() => --left || console.log('done'), 5);
                """;
        assertOrders(program, "done");
    }

    @Test
    void aBusyWaitOnPerformanceNowAgesTimers() {
        assertOrders("""
                setTimeout(() => console.log('before'), 100);
                const end = performance.now() + 150;
                while (performance.now() < end);
                setTimeout(() => console.log('after'), 10);
                """, "before after");
    }

    @Test
    void errorsAreReportedAndThePageGoesOn() {
        Order order = assertOrders("""
                setTimeout(() => console.log('timer'), 0);
                Promise.reject(new RangeError('late'));
                alert('hello');
                throw 'early';
                """, "timer").orders().get(0);
        assertEquals(
                List.of(
                        "DIALOG hello",
                        "STDERR Uncaught early",
                        "STDOUT timer",
                        "STDERR Uncaught (in promise) RangeError: late"),
                order.output().stream()
                        .map(entry -> entry.stream() + " " + entry.text())
                        .toList());
        assertEquals(Ending.FINISHED, order.end());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "(function again() { requestAnimationFrame(again); })()",
                "(function again() { requestIdleCallback(again); })()",
                "let n = 0; onmessage = () => postMessage(n++); postMessage(0)",
                "const text = new Text(); new MutationObserver(() => text.data++).observe(text, {characterData: true});"
                        + " text.data = 0"
            })
    void aCallbackThatAlwaysRenewsItselfIsEndless(String program) {
        assertEquals(
                Ending.ENDLESS, Pages.predict(program, CHROME).orders().get(0).end());
    }

    @Test
    void firefoxIsNotGivenTheMessagesOfV8() {
        String program = """
                for (const fail of [() => missing, () => null.x]) {
                  try { fail(); } catch (error) { console.log(error.message); }
                }
                """;
        assertOrders(FIREFOX, program, "missing is not defined ‹Firefox's message›");
    }
}
