package predictorder.analyzer.node;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.junit.jupiter.api.Test;
import predictorder.analyzer.Orders;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.OutputEntry;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.Stream;

/** What recordings leave out: standard error, findings, and what a program may learn of the machine. */
class ProcessEndingTest {
    private static Order onlyOrder(String program, int major) {
        Prediction prediction = Orders.predict(program, Orders.NODE.withRuntime(JsRuntime.node(major)));
        assertEquals(
                Prediction.Verdict.ONE_ORDER,
                prediction.verdict(),
                prediction.diagnostics().toString());
        return prediction.orders().get(0);
    }

    private static List<OutputEntry> errors(Order order) {
        return order.output().stream()
                .filter(entry -> entry.stream() == Stream.STDERR)
                .toList();
    }

    @Test
    void anUncaughtErrorIsOneEntryAtItsThrowAfterTheExitListeners() {
        Order order = onlyOrder("process.on('exit', code => console.log(code));\nthrow new RangeError('far');", 24);
        assertEquals(Ending.CRASHED, order.end());
        assertEquals(2, order.output().size());
        assertEquals("1", order.output().get(0).text());
        assertTrue(order.output().get(1).text().startsWith("Uncaught RangeError: far"));
        assertEquals(2, Objects.requireNonNull(order.output().get(1).at()).line());
    }

    @Test
    void anUnhandledRejectionWarnsUpToNode14AndCrashesFrom15() {
        Order old = onlyOrder("Promise.reject('no')", 14);
        assertEquals(0, old.exitCode());
        assertTrue(errors(old).get(0).text().endsWith("UnhandledPromiseRejectionWarning: no"));
        Order current = onlyOrder("Promise.reject('no')", 15);
        assertEquals(1, current.exitCode());
        assertTrue(errors(current).get(0).text().contains("ERR_UNHANDLED_REJECTION"));
    }

    @Test
    void aFailingUncaughtExceptionListenerExitsWith7AndNoExitEvent() {
        Order order = onlyOrder("""
                process.on('exit', () => console.log('exit'));
                process.on('uncaughtException', error => { throw error; });
                throw new Error('twice');
                """, 24);
        assertEquals(7, order.exitCode());
        assertEquals("", Orders.spell(order));
    }

    @Test
    void removingTheWarningListenersSilencesWarnings() {
        assertEquals(1, errors(onlyOrder("process.emitWarning('w')", 24)).size());
        assertEquals(List.of(), errors(onlyOrder("process.removeAllListeners('warning').emitWarning('w')", 24)));
    }

    @Test
    void theMachineIsUnknown() {
        Order order = onlyOrder("""
                const os = require('os');
                for (const fact of [__dirname, process.cwd(), process.pid, process.platform, os.homedir(), os.hostname()]) {
                  console.log(fact);
                }
                console.log(`${process.env.PATH}`);
                """, 24);
        for (OutputEntry entry : order.output()) {
            assertEquals(List.of(new OutputEntry.TextRange(0, entry.text().length())), entry.unknownParts());
        }
    }

    @Test
    void aVariableOfTheEnvironmentIsDecidedOnce() {
        Prediction prediction =
                Orders.predict("for (let i = 0; i < 2; i++) console.log(process.env.DEBUG ? 'on' : 'off')");
        assertEquals(Set.of("on on", "off off"), Orders.of(prediction));
    }

    @Test
    void order1HasNoArgumentsAndNoVariables() {
        Prediction prediction = Orders.predict(
                "console.log(process.argv.slice(2).length, Number(process.env.A) || 3, parseInt(process.env.B, 10) || 4)");
        assertEquals("0 3 4", Orders.spell(prediction.orders().get(0)));
        assertEquals(Prediction.Verdict.SEVERAL_ORDERS, prediction.verdict());
    }

    @Test
    void aProgramCanAskForItsMajor() {
        assertEquals("12", Orders.spell(onlyOrder("console.log(parseInt(process.versions.node))", 12)));
    }

    @Test
    void replacingNextTickMakesTheAnswerAGuess() {
        assertEquals(
                Prediction.Verdict.INCOMPLETE,
                Orders.predict("process.nextTick = () => {}; console.log('a')").verdict());
    }
}
