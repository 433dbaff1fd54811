package predictorder.cli.compare;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import predictorder.cli.CliRun;

class CompareCommandTest {
    private static final String PROGRAM = """
            console.log('start');
            setImmediate(() => process.nextTick(() => console.log('tick')));
            setImmediate(() => console.log('second'));
            """;

    @Test
    void showsTheColumnsAndTheRuleThatChanged() {
        CliRun run = CliRun.of("compare", "-e", PROGRAM);
        assertEquals(0, run.status());
        assertEquals("""
                <eval>: 2 different results

                  A  Node 12, 18, 20, 22, 24, 26 (CommonJS or ES module): one order
                  B  Node 10 (CommonJS): one order

                        A        B
                     1  start    start
                  ≠  2  tick     second
                  ≠  3  second   tick

                Why B differs from A
                  At entry 2 of the output, Node 10 prints "second", while Node 12 prints "tick".
                  Since Node 11, ticks and promise callbacks run after every timer and immediate, as in browsers.
                  Before, they waited for the whole batch.

                Chrome and Firefox are left out: the code is written for Node. Name them with -r to include them.
                """, run.out());
    }

    @Test
    void aLongOutputIsShownAroundItsFirstDifference() {
        String out = CliRun.of("compare", "-e", "for (let i = 0; i < 500; i++) console.log(i);" + PROGRAM)
                .out();
        assertTrue(out.contains("≠502  tick"), out);
        assertTrue(out.lines().count() < 50, out);
    }

    @Test
    void aPartialAnswerExitsWith3AndASyntaxErrorWith2() {
        assertEquals(
                3,
                CliRun.of("compare", "-e", "require('vm').runInThisContext('')").status());
        assertEquals(2, CliRun.of("compare", "-e", "let let let").status());
    }

    @Test
    void speaksChinese() {
        assertTrue(CliRun.of("compare", "--lang", "zh", "-e", PROGRAM).out().contains("从 Node 11 起"));
    }
}
