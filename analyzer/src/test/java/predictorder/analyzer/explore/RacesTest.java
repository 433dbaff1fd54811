package predictorder.analyzer.explore;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static predictorder.analyzer.Orders.assertOrders;

import java.util.List;
import org.junit.jupiter.api.Test;
import predictorder.analyzer.Orders;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.run.Clock;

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
    void manyEqualTimersAreNoChoices() {
        assertOrders("""
                let fired = 0;
                for (let i = 0; i < 20000; i++) setTimeout(() => ++fired === 20000 && console.log('last', i), 10);
                """, "last 19999");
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
