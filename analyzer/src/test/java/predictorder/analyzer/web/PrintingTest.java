package predictorder.analyzer.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static predictorder.analyzer.Orders.assertOrders;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import predictorder.analyzer.Orders;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Prediction;

/** What a recording cannot hold: unknown parts, limits, and the previews of DevTools. */
class PrintingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            { a: 1, b: 'x', c: { d: 1 }, e: [1, 2], f() {}, g: 1 } | {a: 1, b: 'x', c: {…}, e: Array(2), f: ƒ, …}
            [1, , , 'two', new Map()]                              | [1, empty × 2, 'two', Map(0)]
            new (class Point { x = -0; })()                        | Point {x: -0}
            new Map([[1, 'a']]), new Set([1])                      | Map(1) {1 => 'a'} Set(1) {1}
            Promise.resolve(1), new Promise(() => {})              | Promise {<fulfilled>: 1} Promise {<pending>}
            function add(a) { return a; }                          | ƒ add(a) { return a; }
            '%cStyled %d%', 'color: red', 1.9, null                | Styled 1% null
            """)
    void aBrowserShowsOneLinePreviews(String arguments, String expected) {
        Options chrome = Orders.NODE.withRuntime(JsRuntime.CHROME);
        assertEquals(Set.of(expected), Orders.of(Orders.predict("console.log(" + arguments + ")", chrome)));
    }

    @Test
    void unknownPartsKeepTheirPlaceInAValue() {
        assertOrders(
                "console.log({ id: crypto.randomUUID() }, { n: Math.random() })",
                "{ id: '‹random UUID›' } { n: ‹random number› }");
        assertOrders("console.log(new RangeError('far'))", "RangeError: far\n    at ‹stack trace›");
        assertOrders("console.time('t'); console.timeEnd('t')", "t: ‹elapsed time›");
    }

    @Test
    void theRuntimesOwnObjectsDoNotPassForExact() {
        assertOrders("console.log(globalThis)", "Object [global] { ‹internal fields› }");
    }

    @Test
    void randomValuesAreUnknownWithinTheirType() {
        assertOrders("""
                const bytes = new Uint8Array(2);
                crypto.getRandomValues(bytes);
                console.log(bytes[0] < 256, bytes.length, bytes[1]);
                """, "true 2 ‹random number›");
    }

    @Test
    void aValueThatExplodesWhenPrintedEndsAtALimit() {
        for (String step : List.of("[value]", "[value, value]")) {
            String program =
                    "let value = []; for (let i = 0; i < %d; i++) value = %s; console.dir(value, { depth: null })"
                            .formatted(step.contains(",") ? 60 : 5000, step);
            Prediction prediction = Orders.predict(program, Orders.NODE.withBudget(1, 1_000_000));
            assertEquals(Ending.LIMIT, prediction.orders().get(0).end());
        }
    }
}
