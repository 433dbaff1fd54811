package predictorder.analyzer.testdata;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import predictorder.analyzer.Analyzer;
import predictorder.analyzer.explore.Analysis;
import predictorder.analyzer.loop.Sources;
import predictorder.analyzer.report.Diagnostic;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.Source;

/** Holds every prediction to the recordings under {@code testdata/}. {@code -Dtestdata=REGEX} picks some by name. */
class TestdataTest {
    private static final Path TESTDATA =
            Path.of("..", "testdata").toAbsolutePath().normalize();
    private static final int MOST_ORDERS = 200;

    @TestFactory
    @Execution(ExecutionMode.CONCURRENT)
    List<DynamicTest> predictionsMatchRecordings() throws IOException {
        Pattern wanted = Pattern.compile(System.getProperty("testdata", ""));
        List<DynamicTest> tests = new ArrayList<>();
        for (Recording recording : Recording.allIn(TESTDATA)) {
            recording.outputs().forEach((runtime, outputs) -> {
                String name = TESTDATA.relativize(recording.program()) + " on " + runtime.id();
                if (wanted.matcher(name).find()) {
                    tests.add(DynamicTest.dynamicTest(name, () -> check(name, recording, runtime, outputs)));
                }
            });
        }
        assertFalse(tests.isEmpty(), "no recording matches " + wanted);
        return tests;
    }

    private static void check(String name, Recording recording, JsRuntime runtime, List<Observed> outputs)
            throws IOException {
        Source source = recording.source();
        Options options = Options.DEFAULTS
                .withRuntime(runtime)
                .withLaunch(recording.launch())
                .withTracedOrder(Options.TRACE_NONE)
                .withBudget(MOST_ORDERS, Options.DEFAULTS.maxSteps());
        Prediction prediction = Analyzer.predict(source, options);
        String summary = "%n%s, %d orders, %s"
                .formatted(
                        prediction.verdict(),
                        prediction.orders().size(),
                        prediction.diagnostics().stream()
                                .map(Diagnostic::message)
                                .toList());
        assertFalse(prediction.orders().isEmpty(), name + " is rejected" + summary);
        Order first = prediction.orders().get(0);
        boolean partlyListed = prediction.orders().size() > 1 && !prediction.allOrdersListed();
        for (Observed observed : outputs) {
            assertTrue(
                    prediction.orders().stream().anyMatch(observed::matches)
                            || (partlyListed && canBeReached(source, options, runtime, observed)),
                    () -> name + " misses a real output; order 1 differs at " + observed.differenceFrom(first)
                            + summary);
        }
        if (recording.showsTextbookOrder()) {
            assertTrue(
                    outputs.stream().anyMatch(observed -> observed.matches(first)),
                    () -> name + ": order 1 was never seen; " + outputs.get(0).differenceFrom(first));
        }
        if (recording.hasFixedOrder()) {
            assertEquals(Prediction.Verdict.ONE_ORDER, prediction.verdict(), name + " has a fixed order" + summary);
        }
    }

    private static boolean canBeReached(Source source, Options options, JsRuntime runtime, Observed observed) {
        return new Analysis(new Sources(source, options), options, runtime)
                        .seek(new TowardsObserved(observed))
                        .found()
                != null;
    }
}
