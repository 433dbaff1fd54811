package predictorder.analyzer.explore;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.Objects;
import java.util.Set;
import org.junit.jupiter.api.Test;
import predictorder.analyzer.Analyzer;
import predictorder.analyzer.Orders;
import predictorder.analyzer.report.Explanation;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.OrderPattern;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.Source;

/** Programs with far more schedules than the budget has runs. */
class ManyTasksTest {
    private static final String TASKS = """
            const nap = () => new Promise((wake) => setTimeout(wake, Math.random() * 100));
            let shared = 0;
            const task = async (id) => { %s };
            Promise.all(Array.from({ length: %d }, (_, id) => task(id))).then(() => console.log('end', shared));
            """;

    private static final String TWO_LINES =
            "await nap(); console.log('start' + id); await nap(); console.log('stop' + id);";

    private static Prediction predict(String task, int count) {
        return Orders.predict(TASKS.formatted(task, count), Options.DEFAULTS);
    }

    @Test
    void silentTasksHaveOneOrder() {
        assertEquals(
                Prediction.Verdict.ONE_ORDER,
                predict("await nap(); await nap(); shared++;", 50).verdict());
    }

    @Test
    void aCountdownOnlyDependsOnWhoIsLast() {
        String countdown = "await nap(); shared++; if (shared === 20) console.log(%s);";
        assertEquals(
                Prediction.Verdict.ONE_ORDER,
                predict(countdown.formatted("'all'"), 20).verdict());
        Prediction naming = predict(countdown.formatted("id"), 20);
        assertEquals(20, naming.orders().size());
        assertTrue(naming.allOrdersListed());
    }

    @Test
    void chainsOfLinesAreCounted() {
        OrderPattern pattern = Objects.requireNonNull(predict(TWO_LINES, 5).pattern());
        // 10! / 2^5 ways to interleave five pairs.
        assertEquals(BigInteger.valueOf(113_400), pattern.orderCount());
        assertEquals(10, pattern.before().size());
    }

    @Test
    void theIdsOfABrowsersTimersTellWhichTaskCameFirst() {
        Prediction prediction = Orders.predict("""
                const nap = () => new Promise((wake) => setTimeout(wake, Math.random() * 100));
                Promise.all(Array.from({ length: 9 }, async () => { await nap(); return setTimeout(() => {}); }))
                  .then((ids) => console.log(ids[6] < ids[2] && ids[2] < ids[8] && ids[8] < ids[0] && ids[0] < ids[4]));
                """, Options.DEFAULTS.withRuntime(JsRuntime.CHROME));
        assertNotEquals(Prediction.Verdict.ONE_ORDER, prediction.verdict());
    }

    @Test
    void aRaceOnDataIsNoPattern() {
        assertNull(predict("await nap(); console.log(id); shared = id;", 6).pattern());
    }

    @Test
    void aRareOrderIsFoundAmongUnrelatedTasks() {
        Prediction prediction =
                predict("await nap(); await nap(); if (id === 3) shared = 1; if (id === 17) shared *= 2;", 30);
        assertEquals(Set.of("end 1", "end 2"), Orders.of(prediction));
        assertTrue(prediction.allOrdersListed());
    }

    @Test
    void whyIsExactWhereOrdersAreTooManyToList() {
        Source source = Source.of("program.js", TASKS.formatted(TWO_LINES, 8));
        assertEquals(
                Explanation.Verdict.ALWAYS,
                Analyzer.why(source, Options.DEFAULTS, "start7", "stop7").verdict());
        assertEquals(
                Explanation.Verdict.NEVER,
                Analyzer.why(source, Options.DEFAULTS, "end 0", "start3").verdict());
        assertEquals(
                Explanation.Verdict.DEPENDS,
                Analyzer.why(source, Options.DEFAULTS, "start0", "stop7").verdict());
    }
}
