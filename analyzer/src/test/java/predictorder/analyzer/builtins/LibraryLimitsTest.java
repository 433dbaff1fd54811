package predictorder.analyzer.builtins;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import predictorder.analyzer.Orders;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Prediction;

/** Where the library cannot give a certain answer, it says so. */
class LibraryLimitsTest {
    private static Ending endingOf(String program) {
        return Orders.predict(program, Orders.NODE.withBudget(10, 200_000))
                .orders()
                .get(0)
                .end();
    }

    private static int assumptionsOf(String program) {
        return Orders.predict(program).assumptions().size();
    }

    @TestFactory
    List<DynamicTest> hugeWorkEndsAtTheLimit() {
        return endAs(
                Ending.LIMIT,
                "new Array(1e9).fill(0)",
                "new Array(2 ** 32 - 1).indexOf(1)",
                "Array.from({ length: 1e9 })",
                "'x'.repeat(2 ** 28)",
                "'x'.padStart(2 ** 28)",
                "new Uint8Array(2 ** 30)",
                "BigInt.asUintN(2 ** 30, -1n)",
                "'ß'.repeat(1e5).toUpperCase()",
                "/^(a+)+\\1$/.test('a'.repeat(50) + '!')",
                "/^(a+)+$/.test('a'.repeat(50) + '!')",
                "/^(?:a|b|(a))*$/.test('a'.repeat(5e6))",
                "new RegExp('('.repeat(1e4) + ')'.repeat(1e4))",
                "new RegExp('\\\\p{RGI_Emoji}'.repeat(1000), 'v')",
                "new RegExp('(?:|)'.repeat(60) + '(?!)').test('')");
    }

    @TestFactory
    List<DynamicTest> whatHasNoModelStopsTheRun() {
        return endAs(
                Ending.UNSUPPORTED,
                "Atomics.load(new Int32Array(1), 0)",
                "/[\\q{a}]/vi.test('A')",
                "String(Math.random()).replace(/\\d/g, digit => console.log(digit))",
                "/\\d/g.exec(String(Math.random()))",
                "[Math.random(), Math.random()].sort()");
    }

    @Test
    void aPatternStopsOnlyWhereAnOlderUnicodeDiffers() {
        assertEquals(Ending.UNSUPPORTED, endingOn(18, "/\\p{L}/u.test('\\u{10D50}')"));
        assertEquals(Ending.UNSUPPORTED, endingOn(18, "/\\p{Script=Garay}/u.test('a')"));
        assertEquals(Ending.UNSUPPORTED, endingOn(12, "/\\u1f80/i.test('\\u1f88')"));
        assertEquals(Ending.FINISHED, endingOn(12, "/\\p{Letter}é/iu.test('中文、É')"));
        assertEquals(Ending.FINISHED, endingOn(24, "/\\p{L}/u.test('\\u{10D50}')"));
    }

    private static Ending endingOn(int major, String program) {
        return Orders.predict(program, Orders.NODE.withRuntime(JsRuntime.node(major)))
                .orders()
                .get(0)
                .end();
    }

    private static List<DynamicTest> endAs(Ending ending, String... programs) {
        return Arrays.stream(programs)
                .map(program -> DynamicTest.dynamicTest(program, () -> assertEquals(ending, endingOf(program))))
                .toList();
    }

    @Test
    void theTimeZoneIsAssumedOnlyWhereItShows() {
        assertEquals(0, assumptionsOf("new Date(2020, 0, 1).getDate(); new Date(0).getUTCDate()"));
        assertEquals(1, assumptionsOf("new Date(2020, 0, 1).getUTCDate()"));
        assertEquals(1, assumptionsOf("new Date(0).getDate()"));
    }

    @Test
    void theLocaleIsAssumedOnlyIfNoneIsGiven() {
        assertEquals(1, assumptionsOf("(1000).toLocaleString()"));
        assertEquals(0, assumptionsOf("(1000).toLocaleString('en-US')"));
        Orders.assertOrders("console.log((1000).toLocaleString('de'))", "‹localized number›");
    }

    @Test
    void secondsOnTheClockAreSubtractedUnderAnAssumption() {
        Prediction prediction = Orders.assertOrders("""
                const start = new Date().getSeconds();
                setTimeout(() => console.log(new Date().getSeconds() - start), 500);
                while (new Date().getSeconds() - start < 2);""", "2");
        assertEquals(1, prediction.assumptions().size());
    }

    @Test
    void aLongSortIsAGuessIfItsCallsLeaveATrace() {
        String sort = """
                let calls = 0;
                const key = (n) => %s;
                Array.from({ length: 99 }, (_, i) => i * 7 %% 99).sort((a, b) => key(a) - key(b));
                console.log(calls);
                """;
        assertEquals(
                Prediction.Verdict.ONE_ORDER,
                Orders.predict(sort.formatted("-n")).verdict());
        assertEquals(
                Prediction.Verdict.INCOMPLETE,
                Orders.predict(sort.formatted("(calls++, -n)")).verdict());
    }

    @Test
    void aRandomComparatorGivesEveryPermutation() {
        Prediction shuffles = Orders.predict("console.log([1, 2, 3].sort(() => Math.random() - 0.5).join(''))");
        assertEquals(Set.of("123", "132", "213", "231", "312", "321"), Orders.of(shuffles));
    }

    @Test
    void randomWholeNumbersMayCollideAsKeys() {
        Prediction sizes = Orders.predict("""
                const roll = () => Math.floor(Math.random() * 6);
                console.log(new Set([roll(), roll()]).size);""");
        assertEquals(Set.of("1", "2"), Orders.of(sizes));
    }
}
