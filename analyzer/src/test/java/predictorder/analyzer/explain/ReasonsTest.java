package predictorder.analyzer.explain;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import predictorder.analyzer.Analyzer;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.Source;

/** Holds what the reports say about the programs of testdata/ to what happens in their runs. */
class ReasonsTest {
    private static final int MOST_ORDERS = 8;
    private static final int MOST_STEPS = 100_000;

    private static final List<String> falseRules = new ArrayList<>();
    private static final List<String> sharedConditions = new ArrayList<>();
    private static int rulesChecked;
    private static int programsWithSeveralOrders;

    @BeforeAll
    static void auditTestdata() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("../testdata"))) {
            for (Path file : files.filter(path -> path.toString().matches(".*\\.([cm]?js|html)"))
                    .sorted()
                    .toList()) {
                Path recording = Path.of(file.toString().replaceFirst("\\.\\w+$", ".observed.json"));
                if (Files.exists(recording)) {
                    audit(file, runtimeOf(Files.readString(recording)));
                }
            }
        }
    }

    /** Node 10 has the rules that differ most, so it is taken wherever it was recorded. */
    private static JsRuntime runtimeOf(String recording) {
        return Stream.of("chrome", "node10")
                .filter(id -> recording.contains('"' + id + '"'))
                .findFirst()
                .flatMap(JsRuntime::parse)
                .orElse(JsRuntime.NODE);
    }

    private static void audit(Path file, JsRuntime runtime) throws IOException {
        Options options = Options.DEFAULTS.withRuntime(runtime).withBudget(MOST_ORDERS, MOST_STEPS);
        ExploredProgram explored = Predictor.explore(
                new Source(file.toString(), Files.readString(file), file), options.withTracedOrder(Options.TRACE_NONE));
        List<Order> orders = explored.prediction().orders();
        Set<Set<String>> conditions = new HashSet<>();
        for (int i = 0; i < orders.size(); i++) {
            Set<String> texts =
                    orders.get(i).when().stream().map(Condition::text).collect(Collectors.toSet());
            if (!conditions.add(texts)) {
                sharedConditions.add(file + " order " + (i + 1) + ": " + texts);
            }
            if (i < 2) {
                TraceAudit audit = new TraceAudit(explored.traced(i), runtime);
                rulesChecked += audit.rulesChecked;
                audit.faults.stream()
                        .limit(1)
                        .forEach(fault -> falseRules.add(file + " on " + runtime.id() + ", " + fault));
            }
        }
        programsWithSeveralOrders += orders.size() > 1 ? 1 : 0;
    }

    @Test
    void aRuleHoldsWhereItIsCited() {
        assertEquals("", String.join("\n", falseRules));
        assertTrue(rulesChecked > 10_000, rulesChecked + " rules were checked");
    }

    @Test
    void noTwoOrdersCarryTheSameConditions() {
        assertEquals("", String.join("\n", sharedConditions));
        assertTrue(programsWithSeveralOrders > 50, programsWithSeveralOrders + " programs have several orders");
    }

    @Test
    void aConditionNamesTimersOfOneHelperByWhatTheyLeadTo() {
        assertEquals(
                "the setTimeout callback (leads to \"b\") from line 1 falls due before"
                        + " the setTimeout callback (leads to \"a\") from line 1",
                conditionOfSecondOrder("""
                        const sleep = () => new Promise(wake => setTimeout(wake, Math.random() * 100));
                        for (const name of 'ab') sleep().then(() => console.log(name));
                        """));
    }

    @Test
    void aConditionNamesTheCallsThatRaceForAFile() {
        String condition = conditionOfSecondOrder("""
                const fs = require('fs');
                fs.writeFileSync('x', ''); fs.unlink('x', () => {}); console.log(fs.existsSync('x'));
                """);
        assertTrue(condition.contains("fs.unlink('x'") && condition.contains("fs.existsSync('x')"), condition);
    }

    private static String conditionOfSecondOrder(String program) {
        Prediction prediction = Analyzer.predict(Source.of("main.js", program), Options.DEFAULTS);
        return prediction.orders().get(1).when().get(0).text();
    }
}
