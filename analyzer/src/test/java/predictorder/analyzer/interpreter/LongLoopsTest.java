package predictorder.analyzer.interpreter;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static predictorder.analyzer.Orders.assertOrders;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import predictorder.analyzer.Orders;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.Prediction;

/** Loops and calls that never end, wait for the clock, or are too long to follow. */
class LongLoopsTest {
    private static final Options SMALL_BUDGET = Orders.NODE.withBudget(24, 2_000_000);

    private static Order onlyOrder(String program, Options options) {
        List<Order> orders = Orders.predict(program, options).orders();
        assertEquals(1, orders.size(), program);
        return orders.get(0);
    }

    private static void assertEnds(Ending expected, String program) {
        assertEquals(expected, onlyOrder(program, SMALL_BUDGET).end(), program);
    }

    @Test
    void aLoopIsEndlessWhenOnlyAStarvedCallbackCouldEndIt() {
        assertEnds(Ending.ENDLESS, "let done; setTimeout(() => done = true); while (!done);");
        assertEnds(Ending.ENDLESS, "const o = {}; let n = 0; setTimeout(() => o.done = true); while (!o.done) n++;");
        assertEnds(Ending.ENDLESS, "let done; const isDone = () => done; for (;;) if (isDone()) break;");
    }

    @Test
    void aLoopThatHasEndedBeforeIsStillLookedAt() {
        Order order = onlyOrder("""
            function walk(goal) {
              const seen = [];
              for (let at = 1; at !== goal; at = (at * 3) % 65537) if (goal > 0) seen.push(at); else at = 1;
              console.log(seen.length);
            }
            walk(21846); walk(21846); walk(0);""", Orders.NODE);
        assertEquals("65535 65535", Orders.spell(order));
        assertEquals(Ending.ENDLESS, order.end());
    }

    @Test
    void aCounterThatMovesAwayFromItsLimitNeverReachesIt() {
        Order order = onlyOrder("for (let i = 0; i < 10; i--) console.log(i)", SMALL_BUDGET);
        assertEquals(Ending.ENDLESS, order.end());
        assertTrue(order.output().size() >= 20);
        assertTrue(Orders.spell(order).startsWith("0 -1 -2"));
    }

    @Test
    void aStateThatComesBackIsEndlessWhateverTheLoopCalls() {
        assertEquals(
                Ending.ENDLESS,
                onlyOrder("const m = new Map(); while (!m.has(1));", Orders.NODE)
                        .end());
        assertEquals(
                Ending.ENDLESS,
                onlyOrder("let x = 0; while (x !== 3) x = (x + 2) % 4;", Orders.NODE)
                        .end());
    }

    @Test
    void aGeneratorWithoutEndMakesItsLoopEndless() {
        String program = "function* all() { let i = 0; while (true) yield i++; } let last; for (last of all());";
        assertEquals(Ending.ENDLESS, onlyOrder(program, Orders.NODE).end());
    }

    @Test
    void aLoopThatEndsLateOrByThrowingIsNotEndless() {
        assertOrders("const a = []; while (a.length < 2e5) a.push(0); console.log(a.length)", "200000");
        assertOrders("let i = 0; while (true) if (++i > 3e5) break; console.log(i)", "300001");
        assertOrders("""
                let i = 0;
                function check() { if (++i > 3e5) throw 'out'; }
                try { while (true) check(); } catch (e) { console.log(e); }""", "out");
    }

    @Test
    void aLoopThatOnlyCountsEndsWithItsExactCounterAndNoAssumption() {
        Prediction prediction = assertOrders("for (var i = 1; i <= 1e10; i += 3); console.log(i)", "10000000003");
        assertEquals(List.of(), prediction.assumptions());
    }

    @Test
    void aSumIsExactIfItFitsTheBudgetAndElseUnknownButNeverPartial() {
        String program = "let sum = 0; for (let i = 0; i < %s; i++) sum += i; console.log(sum)";
        assertOrders(program.formatted("1e6"), "499999500000");
        assertEquals(
                1,
                assertOrders(program.formatted("1e9"), "‹sum after the long loop›")
                        .assumptions()
                        .size());
    }

    @Test
    void aLongRecursionIsExactIfItsCallsRepeat() {
        assertOrders(
                "const fib = n => n < 2 ? n : fib(n - 1) + fib(n - 2); console.log(fib(45), fib(10))", "1134903170 55");
    }

    @Test
    void aRecursionWithAnEffectIsNeverShortened() {
        assertEnds(Ending.LIMIT, "let calls = 0; function f(n) { calls++; return n && f(n - 1) + f(n - 1); } f(50)");
        assertEnds(
                Ending.LIMIT, "function f(n) { if (n === 9) console.log(n); return n && f(n - 1) + f(n - 1); } f(50)");
    }

    @Test
    void aLongLoopIsSkippedOnlyUpToTheRoundThatMatters() {
        assertOrders(
                "for (let i = 0; i < 1e9; i++) if (i === 9e8) console.log('late'); console.log('end')", "late end");
        assertOrders("let i = 0; for (; ; i++) if (i === 9e8) break; console.log(i)", "900000000");
        assertEnds(Ending.CRASHED, "for (let i = 0; i < 1e8; i++) if (i === 9e7) missing;");
    }

    @Test
    void aCounterThatStepsOverItsGoalNeverEnds() {
        assertEnds(Ending.ENDLESS, "for (let x = 0; x !== 1; x += 0.1) {}");
        assertEnds(Ending.ENDLESS, "let n = 7; while (n !== 0) n -= 2;");
    }

    @Test
    void aLoopThatFillsTheMemoryIsNotCalledEndless() {
        assertEnds(Ending.LIMIT, "let go = true; while (go) setTimeout(() => go = false);");
        assertEnds(Ending.LIMIT, "const kept = []; for (let i = 0; ; i++) kept.push({ i, name: 'x' + i });");
        assertEnds(Ending.LIMIT, "let text = ''; for (;;) text += 'x';");
    }

    @Test
    void aLoopWhoseEndCannotBeProvenGivesAPartialAnswer() {
        Prediction prediction = Orders.predict(
                "let x = 0.5; for (let n = 0; n < 1e9; ) if ((x = 3.9 * x * (1 - x)) > 0.5) n++; console.log('end')",
                SMALL_BUDGET);
        assertEquals(Set.of("end"), Orders.of(prediction));
        assertEquals(Prediction.Verdict.INCOMPLETE, prediction.verdict());
    }

    @Test
    void aTimeKeptInABusyWaitIsFromNearItsEnd() {
        assertOrders("""
                const start = Date.now();
                let last = 0;
                while (Date.now() - start < 300) last = Date.now() - start;
                console.log(last >= 250)""", "true");
    }

    @Test
    void eachKindOfBusyWaitLetsItsTimePass() {
        for (String wait : List.of(
                "const end = Date.now() + 5000; while (Date.now() < end);",
                "const start = new Date(); while (new Date() - start < 5000) {}",
                "const start = performance.now(); for (;;) if (performance.now() - start >= 5000) break;",
                "const start = Date.now(); while (true) if (Date.now() - start > 5000) { console.error(1); break; }",
                "let now, end = +new Date() + 5000; do { now = new Date().getTime(); } while (now < end);")) {
            assertOrders(
                    "setTimeout(() => console.log('old'), 1000); %s setTimeout(() => console.log('new'))"
                            .formatted(wait),
                    "old new");
        }
    }

    @Test
    void whatABusyWaitCountsIsUnknown() {
        assertOrders(
                "let n = 0; const end = Date.now() + 100; while (Date.now() < end) n++; console.log(n)",
                "‹n after the busy-wait›");
    }
}
