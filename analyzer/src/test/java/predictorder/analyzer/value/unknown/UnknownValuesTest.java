package predictorder.analyzer.value.unknown;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static predictorder.analyzer.Orders.assertOrders;

import java.util.List;
import org.junit.jupiter.api.Test;
import predictorder.analyzer.Orders;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.OutputEntry;
import predictorder.analyzer.report.Prediction;

class UnknownValuesTest {
    @Test
    void anUnknownPrintsAsWhatItIsWithItsRange() {
        OutputEntry entry = assertOrders("console.log(`‹got› ${Math.random() * 10}!`)", "‹got› ‹random number›!")
                .orders()
                .get(0)
                .output()
                .get(0);
        assertEquals(List.of(new OutputEntry.TextRange(6, 21)), entry.unknownParts());
    }

    @Test
    void aRangeDecidesWhatItCan() {
        assertOrders("""
                const roll = Math.floor(Math.random() * 6) + 1;
                console.log(roll >= 1, roll <= 6, roll === 2.5, Math.floor(Math.random()), typeof roll);
                """, "true true false 0 number");
    }

    @Test
    void theGreatestOfOneFractionIsNotTakenForWhole() {
        assertOrders("console.log(Number.isInteger(Math.max(Math.random())))", "true", "false");
    }

    @Test
    void branchesOnOneNumberStayConsistent() {
        Prediction prediction = assertOrders("""
                const r = Math.random();
                console.log(r < 0.5 ? 'low' : 'high', Math.floor(r * 10) > 7 ? 'top' : 'rest');
                """, "low rest", "high rest", "high top");
        assertEquals(
                Condition.Kind.VALUE, prediction.orders().get(0).when().get(0).kind());
    }

    @Test
    void aRandomIndexTriesEachElement() {
        assertOrders(
                "const all = ['a', 'b', 'c']; console.log(all[Math.floor(Math.random() * all.length)]);",
                "a",
                "b",
                "c");
    }

    @Test
    void anEnvironmentVariableIsTestedOnce() {
        assertOrders("""
                const quiet = process.env.MODE === 'quiet';
                console.log(quiet, process.env.MODE === 'quiet', quiet && process.env.MODE);
                """, "false false false", "true true quiet");
    }

    @Test
    void elapsedTimeFollowsTheClock() {
        assertOrders("""
                const start = Date.now();
                setTimeout(() => console.log(Math.round((Date.now() - start) / 1000), Date.now() - start > 1500), 2000);
                """, "2 true");
    }

    @Test
    void aCallbackHandedToAPackageIsNeverCertain() {
        Prediction prediction = Orders.predict("""
                require('some-client').query('q', (error, rows) => console.log('rows', rows));
                console.log('sent');
                """);
        assertEquals(Prediction.Verdict.INCOMPLETE, prediction.verdict());
        assertTrue(Orders.spell(prediction.orders().get(0)).startsWith("sent rows ‹"));
        assertFalse(prediction.assumptions().isEmpty());
    }
}
