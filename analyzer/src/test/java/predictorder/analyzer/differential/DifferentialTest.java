package predictorder.analyzer.differential;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import predictorder.analyzer.Analyzer;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.Source;
import predictorder.analyzer.testdata.Observed;

/**
 * Compares predictions for random programs with a real Node. {@code -Dprograms} sets how many there are, {@code -Dseed}
 * the first seed and {@code -Dnode} the executable.
 */
class DifferentialTest {
    private static final int OLDEST_NODE = 18;
    private static final long PROGRAMS = Long.getLong("programs", 30);
    private static final long FIRST_SEED = Long.getLong("seed", 1);

    @Test
    void randomProgramsPrintWhatNodePrints(@TempDir Path folder) {
        Optional<RealNode> found = RealNode.find().filter(node -> node.runtime().major() >= OLDEST_NODE);
        assumeTrue(found.isPresent(), "no Node " + OLDEST_NODE + " or later is installed");
        RealNode node = found.orElseThrow();
        for (long seed = FIRST_SEED; seed < FIRST_SEED + PROGRAMS; seed++) {
            RandomPrograms.Generated program = RandomPrograms.generate(seed);
            Function<Derivation, Optional<String>> disagreement =
                    variant -> compare(node, Source.of(program.fileName(), variant.text()), folder);
            if (disagreement.apply(program.derivation()).isPresent()) {
                Derivation shrunk = program.derivation()
                        .shrink(variant -> disagreement.apply(variant).isPresent());
                String how = disagreement.apply(shrunk).orElse("the difference comes and goes");
                fail("%s on %s, shrunk:%n%s%n%s"
                        .formatted(program.fileName(), node.runtime().id(), shrunk.text(), how));
            }
        }
    }

    /** Node gets a second run, because a stalled process can bring even distant timers together. */
    private static Optional<String> compare(RealNode node, Source source, Path folder) {
        Options options = Options.DEFAULTS.withRuntime(node.runtime()).withTracedOrder(Options.TRACE_NONE);
        Prediction prediction = Analyzer.predict(source, options);
        if (prediction.verdict() != Prediction.Verdict.ONE_ORDER) {
            return Optional.of(prediction.verdict() + " " + prediction.diagnostics());
        }
        Order order = prediction.orders().get(0);
        if (node.run(source, folder).matches(order)) {
            return Optional.empty();
        }
        Observed second = node.run(source, folder);
        return second.matches(order) ? Optional.empty() : Optional.of(second.differenceFrom(order));
    }

    @Test
    void aSeedAlwaysGivesTheSameProgram() {
        assertEquals(RandomPrograms.generate(7), RandomPrograms.generate(7));
        assertNotEquals(
                RandomPrograms.generate(7).derivation(),
                RandomPrograms.generate(8).derivation());
    }

    @Test
    void shrinkingKeepsThePropertyAndDropsTheRest() {
        for (long seed = 1; seed <= 20; seed++) {
            Derivation program = RandomPrograms.generate(seed).derivation();
            if (program.text().contains("for await")) {
                String shrunk = program.shrink(variant -> variant.text().contains("for await"))
                        .text();
                assertTrue(shrunk.contains("for await"));
                assertTrue(shrunk.length() < program.text().length());
            }
        }
    }
}
