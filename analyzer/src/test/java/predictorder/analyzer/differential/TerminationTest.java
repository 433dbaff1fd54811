package predictorder.analyzer.differential;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import predictorder.analyzer.Orders;
import predictorder.analyzer.differential.CountingPrograms.Counting;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.OutputEntry;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.Source;

/** Generated counters agree with a real Node on whether they end and on what they print. */
class TerminationTest {
    private static final long SEED = Long.getLong("seed", 1);
    private static final int PROGRAMS = Integer.getInteger("programs", 40);

    /** Runs the programs side by side in one process. An interval is hurried, which cannot change what it prints. */
    private static final String HARNESS = """
            const results = PROGRAMS.map(({ text, mostRounds }) => {
              const result = { lines: [], cut: false };
              let rounds = 0;
              const log = (...parts) => { result.lines.push(require('util').format(...parts)); };
              const isCut = () => (result.cut = ++rounds > mostRounds);
              const repeat = (work) => {
                const id = {};
                setImmediate(function tick() { work(); id.cleared || result.cut || setImmediate(tick); });
                return id;
              };
              const body = text.replace(ROUND, 'if (isCut()) return;');
              new Function('console', 'isCut', 'setInterval', 'clearInterval', body)(
                  { log }, isCut, repeat, (id) => { id.cleared = true; });
              return result;
            });
            process.on('beforeExit', () => { process.removeAllListeners('beforeExit'); console.log(JSON.stringify(results)); });
            """;

    @Test
    void countersEndAndPrintAsOnNode(@TempDir Path folder) throws IOException {
        Optional<RealNode> node = RealNode.find();
        assumeTrue(node.isPresent(), "no Node");
        List<Counting> programs = LongStream.range(SEED, SEED + PROGRAMS)
                .mapToObj(CountingPrograms::of)
                .toList();
        ObjectMapper json = new ObjectMapper();
        String script = "const ROUND = '%s', PROGRAMS = %s;"
                        .formatted(
                                CountingPrograms.ROUND,
                                json.valueToTree(programs.stream()
                                        .map(each -> Map.of("text", each.text(), "mostRounds", each.mostRounds()))
                                        .toList()))
                + HARNESS;
        JsonNode results = json.readTree(
                node.get().run(Source.of("counters.js", script), folder).lines().get(0));

        List<String> undecided = new ArrayList<>();
        for (int i = 0; i < programs.size(); i++) {
            String program = programs.get(i).text();
            Prediction prediction = Orders.predict(program, Orders.NODE.withBudget(4, 6_000_000));
            if (prediction.verdict() == Prediction.Verdict.ONE_ORDER) {
                assertAgrees(prediction.orders().get(0), results.get(i), program);
            } else {
                undecided.add(program);
            }
        }
        assertTrue(
                undecided.size() <= PROGRAMS / 4, undecided.size() + " undecided:\n" + String.join("\n\n", undecided));
    }

    private static void assertAgrees(Order order, JsonNode real, String program) {
        assertEquals(real.get("cut").asBoolean() ? Ending.ENDLESS : Ending.FINISHED, order.end(), program);
        JsonNode lines = real.get("lines");
        List<OutputEntry> shown = order.output();
        Order.Repeat repeat = order.repeat();
        if (order.end() == Ending.FINISHED || shown.size() < 20) {
            assertEquals(lines.size(), shown.size(), program);
        }
        for (int i = 0; i < (repeat != null ? lines.size() : Math.min(lines.size(), shown.size())); i++) {
            OutputEntry entry =
                    shown.get(i < shown.size() ? i : repeat.start() + (i - repeat.start()) % repeat.length());
            if (entry.unknownParts().isEmpty()) {
                assertEquals(lines.get(i).asText(), entry.text(), program);
            }
        }
        assertTrue(repeat == null || lines.size() > 100, program);
    }
}
