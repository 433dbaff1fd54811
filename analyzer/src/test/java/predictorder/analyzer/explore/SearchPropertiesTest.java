package predictorder.analyzer.explore;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import predictorder.analyzer.Orders;
import predictorder.analyzer.loop.Sources;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.Source;
import predictorder.analyzer.run.log.Printed;

class SearchPropertiesTest {
    private static final String SYMBOLS = "(){}[];,.'\"`/\\=<>+-*!?:#@$ \nab1";

    static LongStream seeds() {
        return LongStream.rangeClosed(1, 25);
    }

    private static Analysis analyze(long seed, Options options) {
        Source source = Source.of("racy.js", RacyPrograms.generate(seed, 4));
        return new Analysis(new Sources(source, options), options, JsRuntime.node(seed % 2 == 0 ? 24 : 12));
    }

    private static List<String> texts(Outcome outcome) {
        return outcome.output().stream().map(Printed::text).toList();
    }

    private static Set<List<String>> orders(Exploration exploration) {
        assertTrue(exploration.complete());
        return exploration.outcomes().stream().map(SearchPropertiesTest::texts).collect(Collectors.toSet());
    }

    private static List<String> placesOf(Outcome outcome) {
        return outcome.conditions().stream()
                .map(condition -> condition.text().key() + condition.at())
                .toList();
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aReplayIsIdentical(long seed) {
        Analysis analysis = analyze(seed, Orders.NODE);
        for (Outcome outcome : analysis.explore().outcomes()) {
            Outcome replayed = analysis.replay(outcome.choices());
            assertEquals(texts(outcome), texts(replayed));
            // Only a run with events can say which job a condition is about, so the words differ.
            assertEquals(placesOf(outcome), placesOf(replayed));
            assertEquals(replayed.events(), analysis.replay(outcome.choices()).events());
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void mergingNeverChangesTheOrders(long seed) {
        Analysis analysis = analyze(seed, Orders.NODE);
        assertEquals(
                orders(analysis.explore(Search.Merging.NEVER, OrderListing.Reducing.NEVER)),
                orders(analysis.explore(Search.Merging.ALWAYS, OrderListing.Reducing.NEVER)));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aLargerSlowdownNeverRemovesAnOrder(long seed) {
        Set<List<String>> slower =
                orders(analyze(seed, Orders.NODE.withSlowdown(3)).explore());
        for (List<String> order : orders(analyze(seed, Orders.NODE).explore())) {
            assertTrue(slower.contains(order), order.toString());
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void steeringFindsEveryListedOrderAndNoOther(long seed) {
        Analysis analysis = analyze(seed, Orders.NODE);
        Set<List<String>> orders = orders(analysis.explore());
        for (List<String> order : orders) {
            assertNotNull(analysis.seek(new Exactly(order)).found());
            List<String> swapped = new ArrayList<>(order);
            Collections.swap(swapped, 0, order.size() - 1);
            assertEquals(
                    orders.contains(swapped),
                    analysis.seek(new Exactly(swapped)).found() != null);
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void mangledSourceGivesAnAnswerOrADiagnostic(long seed) {
        Random random = new Random(seed);
        for (int round = 0; round < 12; round++) {
            StringBuilder text = new StringBuilder(RacyPrograms.generate(seed, 3));
            int at = random.nextInt(text.length());
            String inserted =
                    random.nextBoolean() ? "" : String.valueOf(SYMBOLS.charAt(random.nextInt(SYMBOLS.length())));
            text.replace(at, Math.min(text.length(), at + random.nextInt(4)), inserted);
            Prediction prediction = Orders.predict(text.toString(), Options.DEFAULTS.withBudget(4, 200_000));
            assertEquals(prediction.orders().isEmpty(), prediction.verdict() == Prediction.Verdict.REJECTED);
            assertTrue(
                    !prediction.orders().isEmpty()
                            || prediction.diagnostics().get(0).at() != null,
                    text.toString());
            assertFalse(prediction.diagnostics().toString().contains("java."), text + "\n" + prediction.diagnostics());
        }
    }
}
