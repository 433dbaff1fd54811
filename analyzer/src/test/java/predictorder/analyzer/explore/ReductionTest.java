package predictorder.analyzer.explore;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.FutureTask;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import predictorder.analyzer.Analyzer;
import predictorder.analyzer.Orders;
import predictorder.analyzer.explore.OrderListing.Reducing;
import predictorder.analyzer.loop.Sources;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Source;
import predictorder.analyzer.run.Choices;
import predictorder.analyzer.run.log.Printed;

/** The reduced search must never hide an order that the plain one finds. */
class ReductionTest {
    private static final long SEED = Long.getLong("seed", 1);
    private static final int PROGRAMS = Integer.getInteger("programs", 300);
    private static final Options OPTIONS = Orders.NODE.withBudget(2_000, 2_000_000);

    private static final JsRuntime NODE = JsRuntime.node(24);
    private static final String VITEST =
            "import { test, expect, vi } from 'vitest'; test('pair', async () => { %s await end; });";

    private int proven;
    private int provenWithSeveralOrders;
    private int confluent;

    @Test
    void bothSearchesListTheSameOutputs() throws Exception {
        FutureTask<Void> all = new FutureTask<>(
                () -> LongStream.range(SEED, SEED + PROGRAMS)
                        .forEach(seed -> compare(SharingPrograms.of(seed), "program.js", NODE)),
                null);
        Analyzer.newThread(all).start();
        all.get();
        // This keeps the test from passing because the reduced search always gives up.
        assertTrue(
                proven >= PROGRAMS / 2 && provenWithSeveralOrders >= PROGRAMS / 5,
                proven + " proven, " + provenWithSeveralOrders);
    }

    @Test
    void aProofOfConfluenceHidesNoOrder() throws Exception {
        FutureTask<Void> all = new FutureTask<>(
                () -> LongStream.range(SEED, SEED + PROGRAMS).forEach(seed -> {
                    String program = PoolPrograms.of(seed);
                    JsRuntime runtime = seed % 4 == 0 && !program.contains("require") ? JsRuntime.CHROME : NODE;
                    checkConfluence(analyze(program, "program.js", runtime), program);
                }),
                null);
        Analyzer.newThread(all).start();
        all.get();
        assertTrue(confluent >= PROGRAMS / 5, confluent + " proven");
    }

    @Test
    void twoUsesOfHiddenStateKeepTheirOrders() throws Exception {
        List<Executable> checks = new ArrayList<>();
        addPairs(checks, HiddenStates.ANYWHERE, NODE);
        addPairs(checks, HiddenStates.IN_NODE, NODE);
        for (SharedState state : HiddenStates.IN_TESTS) {
            for (String program : SharingPrograms.pairsOf(state)) {
                checks.add(() -> compare(VITEST.formatted(program), "pair.test.js", NODE));
            }
        }
        addPairs(checks, HiddenStates.IN_BROWSERS, JsRuntime.CHROME);
        FutureTask<Void> all = new FutureTask<>(() -> assertAll(checks), null);
        Analyzer.newThread(all).start();
        all.get();
        assertTrue(proven >= checks.size() / 2, proven + " proven of " + checks.size());
    }

    private void addPairs(List<Executable> checks, List<SharedState> states, JsRuntime runtime) {
        for (SharedState state : states) {
            for (String program : SharingPrograms.pairsOf(state)) {
                checks.add(() -> compare(program, "program.js", runtime));
            }
        }
    }

    private static Analysis analyze(String program, String file, JsRuntime runtime) {
        return new Analysis(new Sources(Source.of(file, program), OPTIONS), OPTIONS, runtime);
    }

    private void checkConfluence(Analysis analysis, String program) {
        Outcome textbook = analysis.replay(Choices.TEXTBOOK);
        if (ConfluenceSearch.proveOnly(textbook, analysis) != null) {
            confluent++;
            Exploration plain = analysis.explore(Search.Merging.WHEN_WORTHWHILE, Reducing.NEVER);
            assertEquals(1, plain.outcomes().size(), () -> program + outputsOf(plain));
        }
    }

    private void compare(String program, String file, JsRuntime runtime) {
        Analysis analysis = analyze(program, file, runtime);
        checkConfluence(analysis, program);
        Exploration reduced = analysis.explore(Search.Merging.NEVER, Reducing.ONLY);
        if (!reduced.complete()) {
            return;
        }
        proven++;
        provenWithSeveralOrders += reduced.outcomes().size() > 1 ? 1 : 0;
        Exploration plain = analysis.explore(Search.Merging.WHEN_WORTHWHILE, Reducing.NEVER);
        Set<String> expected = outputsOf(plain);
        if (!plain.complete()) {
            expected.addAll(outputsOf(reduced));
        }
        assertEquals(expected, outputsOf(reduced), program);
        if (reduced.pattern() != null && reduced.pattern().orderCount() != null) {
            assertEquals(BigInteger.valueOf(expected.size()), reduced.pattern().orderCount(), program);
        }
    }

    private static Set<String> outputsOf(Exploration exploration) {
        Set<String> outputs = new TreeSet<>();
        for (Outcome outcome : exploration.outcomes()) {
            outputs.add(outcome.output().stream().map(Printed::text).toList() + " " + outcome.ending() + " "
                    + outcome.exitCode());
        }
        return outputs;
    }
}
