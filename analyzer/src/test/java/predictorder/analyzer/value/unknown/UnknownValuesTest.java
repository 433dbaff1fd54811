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
        assertOrders("console.log(Number.isInteger(Math.max(Math.random() * 3, 1)))", "true", "false");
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

    @Test
    void keysThatMayBeEqualAreAChoice() {
        assertOrders("""
                const seen = new Set(), counts = {};
                for (let i = 0; i < 3; i++) {
                  const key = 'd' + Math.floor(Math.random() * 2);
                  seen.add(key);
                  counts[key] = 1;
                }
                console.log(seen.size, Object.keys(counts).length);
                """, "2 2", "1 1");
    }

    @Test
    void anUnknownKeyTriesEachMemberAndNone() {
        assertOrders("""
                const commands = { start: () => 'started', stop: () => 'stopped' };
                try { console.log(commands[process.argv[2]]()); } catch (error) { console.log(error.name); }
                """, "TypeError", "started", "stopped");
    }

    @Test
    void anUnknownKeyPrintsAsItsText() {
        assertOrders(
                "const id = crypto.randomUUID(); console.log({ [id]: 1 }, new Map([['a' + id, 2]]));",
                "{ '‹random UUID›': 1 } Map(1) { 'a‹random UUID›' => 2 }");
    }

    @Test
    void aNumberReadFromTextMayBeNaN() {
        assertOrders(
                "const n = Number(require('os').hostname()); console.log(n < 5 ? 'low' : n >= 5 ? 'high' : 'neither');",
                "low",
                "high",
                "neither");
    }

    @Test
    void aLastDigitThatDependsOnTheMachineIsUnknown() {
        assertOrders("console.log(Math.log(5), 2 ** 10)", "1.609437912434‹last digits› 1024");
    }

    @Test
    void anOrderThatCouldNotBeCheckedMakesTheAnswerPartial() {
        String delay = """
                const delay = Math.random() * 100;
                setTimeout(() => console.log(delay < 10 ? 'early' : 'late'), delay);
                """;
        assertEquals(Prediction.Verdict.SEVERAL_ORDERS, Orders.predict(delay).verdict());
        assertTrue(Orders.predict(delay).allOrdersListed());
        assertFalse(Orders.predict(delay + "setTimeout(() => console.log('half'), 50);")
                .allOrdersListed());
    }

    @Test
    void anIdWhoseIdentityIsLostIsNotSurelyAnother() {
        Prediction prediction =
                Orders.predict("const id = crypto.randomUUID(); console.log(require('util').format('%s', id) === id)");
        assertEquals(Prediction.Verdict.INCOMPLETE, prediction.verdict());
    }

    @Test
    void theKeysOfABuiltinHaveNoSureOrder() {
        Prediction prediction = Orders.predict("console.log(Object.getOwnPropertyNames(Date.prototype)[5])");
        assertEquals(Prediction.Verdict.INCOMPLETE, prediction.verdict());
    }

    @Test
    void longLoopsOverUnknownsStayLinear() {
        assertOrders("""
                const r = Math.random(), map = new Map(), table = {};
                let text = '', sum = 0;
                for (let i = 0; i < 20000; i++) {
                  const id = Math.random().toString(36).slice(2);
                  map.set(id, i);
                  table['k' + id] = i;
                  text += id;
                  sum += r * i;
                }
                console.log(map.size, Object.keys(table).length, sum >= 0);
                """, "20000 20000 true");
    }
}
