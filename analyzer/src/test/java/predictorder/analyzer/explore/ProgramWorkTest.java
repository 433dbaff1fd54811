package predictorder.analyzer.explore;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import predictorder.analyzer.Orders;
import predictorder.analyzer.loop.Sources;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Source;
import predictorder.analyzer.run.Choices;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.Watcher;
import predictorder.analyzer.run.budget.Budget;
import predictorder.analyzer.run.log.Printed;

/** How long a task may take depends on what the program does, and not on what analyzing it costs. */
class ProgramWorkTest {
    /** The first timer comes first only if much time can pass between the two calls. */
    private static final String TIMERS = """
            setTimeout(() => console.log('slow'), 40);
            %s;
            setTimeout(() => console.log('quick'), 1);
            """;

    private static final Set<String> FIXED = Set.of("quick slow");
    private static final Set<String> RACING = Set.of("quick slow", "slow quick");

    @ParameterizedTest
    @ValueSource(strings = {"node24", "chrome"})
    void whatOnlyTheAnalyzerPaysLeavesTheOrdersAlone(String runtime) {
        assertEquals(FIXED, ordersWith(runtime, budget -> {}));
        assertEquals(FIXED, ordersWith(runtime, budget -> budget.chargeOverhead(4_000_000)));
        assertEquals(FIXED, ordersWith(runtime, budget -> budget.allocateObject(64_000_000)));
        assertEquals(RACING, ordersWith(runtime, budget -> budget.charge(4_000_000)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "for (let i = 0; i < 900000; i++);",
                "(function f(n) { if (n) f(n - 1), f(n - 1); })(19)",
                "for (let i = 0; i < 100000; i++) ({ i, all: [] })",
                "numbers.sort((a, b) => a - b)",
                "numbers.sort()",
                "JSON.stringify(numbers)",
                "JSON.parse(text)",
                "/(a|b)c/.test(text)",
                "Buffer.alloc(2e7)"
            })
    void heavyWorkWidensTheAllowance(String work) {
        String data =
                "const numbers = new Array(1e6).fill(1), text = '\"' + 'ab'.repeat(2e6) + '\"'; text.indexOf('b');";
        String task = data + "setImmediate(() => { " + TIMERS + " });";
        assertEquals(FIXED, Orders.of(Orders.predict(task.formatted(""))));
        assertEquals(RACING, Orders.of(Orders.predict(task.formatted(work), Orders.NODE.withBudget(10, 200_000_000))));
    }

    /** Tries every choice, and makes the extra charge between the two timers, when the program prints there. */
    private static Set<String> ordersWith(String runtime, Consumer<Budget> extraCharge) {
        String program = "console.log(); setTimeout(() => { " + TIMERS.formatted("console.log()") + " }, 500);";
        Sources sources = new Sources(Source.of("timers.js", program), Options.DEFAULTS);
        Analysis analysis =
                new Analysis(sources, Options.DEFAULTS, JsRuntime.parse(runtime).orElseThrow());
        Set<String> orders = new HashSet<>();
        Deque<Choices> untried = new ArrayDeque<>(List.of(Choices.TEXTBOOK));
        while (!untried.isEmpty()) {
            Choices choices = untried.pop();
            Run run = analysis.newRun(choices, Options.DEFAULTS.maxSteps(), false);
            run.watcher = new Watcher() {
                @Override
                public void printed() {
                    extraCharge.accept(run.budget);
                }
            };
            assertEquals(
                    Ending.FINISHED, analysis.platform().start(run).runToEnd().ending());
            orders.add(String.join(
                            " ",
                            run.output.entries().stream().map(Printed::text).toList())
                    .strip());
            for (int at = run.chooser.firstFree(); at < run.chooser.asked(); at++) {
                for (int option = 1; option < run.chooser.optionsAt(at); option++) {
                    untried.push(choices.then(at, option));
                }
            }
        }
        return orders;
    }
}
