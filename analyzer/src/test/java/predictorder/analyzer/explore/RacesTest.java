package predictorder.analyzer.explore;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static predictorder.analyzer.Orders.assertOrders;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import predictorder.analyzer.Orders;
import predictorder.analyzer.loop.Sources;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.Source;
import predictorder.analyzer.run.time.Clock;

class RacesTest {
    @Test
    void timeoutAndImmediateRaceFromTheMainScript() {
        Prediction prediction = assertOrders("""
                setTimeout(() => console.log('timeout'), 0);
                setImmediate(() => console.log('immediate'));
                """, "timeout immediate", "immediate timeout");
        assertEquals(List.of(), prediction.orders().get(0).when());
        Condition condition = prediction.orders().get(1).when().get(0);
        assertEquals(Condition.Kind.TIMING, condition.kind());
        assertEquals(1, condition.at().line());
    }

    @Test
    void equalTimersCanBeSplitButNeverSwapped() {
        assertOrders("""
                setTimeout(() => console.log('a'), 0);
                setTimeout(() => console.log('b'), 0);
                setImmediate(() => console.log('i'));
                """, "a b i", "i a b", "a i b");
    }

    @Test
    void timersRaceOnlyWithinTheAllowanceOfATask() {
        String program = "setTimeout(() => console.log('long'), %d); setTimeout(() => console.log('zero'), 0);";
        assertOrders(program.formatted(Clock.STEP + 1), "zero long", "long zero");
        assertOrders(program.formatted(Clock.STEP + 2), "zero long");
        assertEquals(
                2,
                Orders.predict(program.formatted(20), Orders.NODE.withSlowdown(10))
                        .orders()
                        .size());
    }

    @Test
    void silentRandomTimersAreProvenToHaveOneOrder() {
        assertOrders("""
                const job = (i) => new Promise((resolve) => setTimeout(resolve, Math.random() * 1000, i));
                Promise.all([0, 1, 2, 3, 4, 5, 6, 7].map(job)).then((all) => console.log(all.join('')));
                """, "01234567");
    }

    @Test
    void delaysFromOneRandomNumberBoundEachOther() {
        assertOrders("""
                const d = Math.random() * 1000;
                setTimeout(() => console.log('later'), d + 100);
                setTimeout(() => console.log('first'), d);
                setTimeout(() => console.log('last'), 2 * d + 200);
                """, "first later last");
        assertOrders("""
                const d = Math.random() * 1000;
                setTimeout(() => console.log('rising'), d);
                setTimeout(() => console.log('falling'), 1000 - d);
                """, "rising falling", "falling rising");
    }

    @Test
    void timersOfOneRandomDelayKeepTheirOrderInABrowserToo() {
        String program =
                "const d = Math.random() * 100; for (const name of 'abc') setTimeout(() => console.log(name), d);";
        assertEquals(Set.of("a b c"), Orders.of(Orders.predict(program, Orders.NODE.withRuntime(JsRuntime.CHROME))));
    }

    @Test
    void manyEqualTimersAreNoChoices() {
        assertOrders("""
                let fired = 0;
                for (let i = 0; i < 20000; i++) setTimeout(() => ++fired === 20000 && console.log('last', i), 10);
                """, "last 19999");
    }

    @Test
    void aFifthJobOfThePoolIsNeverFirst() {
        Prediction prediction =
                Orders.predict("for (const i of '12345') require('fs').stat(__filename, () => console.log(i));");
        assertTrue(prediction.allOrdersListed());
        assertEquals(4 * 24, prediction.orders().size());
        assertTrue(Orders.of(prediction).stream().noneMatch(order -> order.startsWith("5")));
    }

    @Test
    void steeringFindsOneOrderOfFiftyReadsInAFewRuns() {
        Source source = Source.of(
                "reads.js", "for (let i = 0; i < 50; i++) require('fs').readFile(__filename, () => console.log(i));");
        Options options = Orders.NODE.withBudget(1, 200_000);
        List<String> shuffled = new ArrayList<>(
                IntStream.range(0, 50).mapToObj(Integer::toString).toList());
        Collections.shuffle(shuffled, new Random(1));
        Analysis analysis = new Analysis(new Sources(source, options), options, JsRuntime.node(24));
        assertNotNull(analysis.seek(new Exactly(shuffled)).found());
    }

    @Test
    void aCutSearchSaysSo() {
        Prediction prediction = Orders.predict(
                "for (let i = 0; i < 9; i++) setTimeout(() => console.log(i), Math.random() * 100);",
                Orders.NODE.withBudget(5, 1_000_000));
        assertEquals(Prediction.Verdict.SEVERAL_ORDERS, prediction.verdict());
        assertEquals("0 1 2 3 4 5 6 7 8", Orders.spell(prediction.orders().get(0)));
        assertEquals(5, prediction.orders().size());
        assertFalse(prediction.allOrdersListed());
    }
}
