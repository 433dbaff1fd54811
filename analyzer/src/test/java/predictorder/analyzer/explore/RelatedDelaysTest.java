package predictorder.analyzer.explore;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import predictorder.analyzer.Orders;
import predictorder.analyzer.report.Prediction;

/** Delays that are made from one random number do not race freely. */
class RelatedDelaysTest {
    @Test
    void multiplesOfOneDelayKeepTheirOrder() {
        Orders.assertOrders("""
                const gap = Math.random() * 100;
                for (let i = 1; i <= 4; i++) setTimeout(() => console.log(i), Math.floor(gap * i));
                """, "1 2 3 4");
    }

    @Test
    void aRunningSumProvesNoRace() {
        Prediction prediction = Orders.predict("""
                let at = 0;
                for (let i = 1; i <= 3; i++) setTimeout(() => console.log(i), at += 10 + Math.random() * 100);
                """);
        assertEquals(Prediction.Verdict.INCOMPLETE, prediction.verdict());
    }
}
