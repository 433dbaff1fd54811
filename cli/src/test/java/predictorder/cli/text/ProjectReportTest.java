package predictorder.cli.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import predictorder.cli.CliRun;

/**
 * Reports on a project with packages and helpers. Each snapshot starts with its command, and {@code UPDATE_SNAPSHOTS=1}
 * rewrites the rest.
 */
class ProjectReportTest {
    private static final String PROJECT = "src/test/resources/snapshots/project/";

    @TestFactory
    List<DynamicTest> reportsReadAsTheyDid() throws IOException {
        try (var files = Files.list(Path.of(PROJECT))) {
            return files.filter(file -> file.toString().endsWith(".txt"))
                    .sorted()
                    .map(file -> DynamicTest.dynamicTest(file.getFileName().toString(), () -> compare(file)))
                    .toList();
        }
    }

    private static void compare(Path snapshot) throws IOException {
        String command = Files.readAllLines(snapshot).get(0);
        CliRun run = CliRun.of(command.replace("$ predict-order ", "")
                .replaceAll("\\w+\\.js", PROJECT + "$0")
                .split(" "));
        String report = command + "\n" + (run.out() + run.err()).replace(PROJECT, "");
        if (System.getenv("UPDATE_SNAPSHOTS") != null) {
            Files.writeString(snapshot, report);
        }
        assertEquals(Files.readString(snapshot), report);
    }

    private static JsonNode firstOrder(String... words) throws IOException {
        return CliRun.of(words).reports().get(0).at("/orders/0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"turns.js", "race.js", "rejection.js"})
    void aFoldedTraceAccountsForEveryJobAndPrint(String program) throws IOException {
        JsonNode order = firstOrder("--json", PROJECT + program);
        JsonNode trace = order.get("trace");
        Set<Integer> waiting = new HashSet<>();
        int jobs = 0;
        for (JsonNode step : trace) {
            assertFalse(step.at("/at/file").asText().contains("node_modules"), step.toString());
            if (step.has("added")) {
                waiting.add(step.at("/added/id").asInt());
            } else if (step.has("removed")) {
                assertTrue(waiting.remove(step.get("removed").asInt()), step.toString());
                assertEquals(
                        step.get("removed"),
                        trace.get(step.get("cause").asInt()).at("/added/id"));
            }
            if (step.has("folded")) {
                jobs += step.at("/folded/microtasks").asInt()
                        + step.at("/folded/ticks").asInt();
            } else if (step.get("kind").asText().equals("run")) {
                jobs++;
            }
        }
        assertEquals(Set.of(), waiting);
        for (JsonNode entry : order.get("output")) {
            assertTrue(trace.get(entry.get("step").asInt())
                    .get("reason")
                    .asText()
                    .contains(entry.get("text").asText().lines().findFirst().orElseThrow()));
        }
        JsonNode unfolded = firstOrder("--json", "--show-packages", PROJECT + program);
        assertEquals(
                unfolded.get("trace").findValuesAsText("kind").stream()
                        .filter("run"::equals)
                        .count(),
                jobs);
        assertEquals(
                unfolded.get("output").findValues("at"), order.get("output").findValues("at"));
    }

    private static List<Integer> linesOfOutput(String program) throws IOException {
        List<Integer> lines = new ArrayList<>();
        firstOrder("--json", "-e", program)
                .get("output")
                .forEach(entry -> lines.add(entry.at("/at/line").asInt()));
        return lines;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "const f = (m) => console.log(m);",
                "function f() { console.log(...arguments); }",
                "const out = console.log; function f(m) { const line = `${m}!`; if (m) out(line); }",
                "const f = ((prefix) => (m) => process.stdout.write(prefix + m + '\\n'))('>');",
                "class L { info(m) { console.log(m); } } const l = new L(), f = (m) => l.info(m);"
            })
    void anEntryIsPlacedAtTheCallOfAHelper(String helper) throws IOException {
        assertEquals(List.of(2, 3), linesOfOutput(helper + "\nf('a');\nf('b');"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "const log = () => console.log('x');\nlog();\nlog();",
                "const log = (m) => console.log(m);\nfor (const m of 'ab') log(m);",
                "async function log(m) { console.log(m); }\nlog(1);\nlog(2);",
                "function log(m) { console.log(m); return m; }\nlog(1);\nlog(2);",
                "const twice = (n) => 2 * n, log = (n) => console.log(twice(n));\nlog(1);\nlog(2);",
                "const log = (m) => console.log(m);\n[1].forEach(log);\n[2].forEach(log);",
                "each((m) => console.log(m));\nfunction each(log) { log(1);\nlog(2); }",
                "feed({ next: (m) => console.log(m) });\nfunction feed(to) { to.next(1);\nto.next(2); }"
            })
    void anyOtherFunctionKeepsItsEntries(String program) throws IOException {
        assertEquals(List.of(1, 1), linesOfOutput(program));
    }

    @Test
    void whatAPackageProbesIsNoConditionOfTheOnlyOrder() throws IOException {
        JsonNode order = firstOrder("--json", PROJECT + "probe.js");
        assertTrue(order.get("trace").findValuesAsText("kind").contains("choice"));
        assertEquals(0, order.get("when").size());
    }

    @Test
    void aLineOfTheHelperStillNamesWhatItPrints() throws IOException {
        CliRun run = CliRun.of("why", "--json", PROJECT + "helper.js", ":2#2", ":5");
        assertEquals("always", run.reports().get(0).get("verdict").asText());
    }

    @Test
    void commentsAnswerBesideTheCallsOfAHelperOrInsideIt() {
        String program = "const log = (m) => console.log(m);%s\nsetTimeout(() => log('a'));%s\nlog('b');%s";
        assertEquals(
                0,
                CliRun.of("check", "-e", program.formatted("", " // 2", " // 1"))
                        .status());
        assertEquals(
                1,
                CliRun.of("check", "-e", program.formatted("", " // 1", " // 2"))
                        .status());
        assertEquals(
                0,
                CliRun.of("check", "-e", program.formatted(" // b a", "", "")).status());
    }
}
