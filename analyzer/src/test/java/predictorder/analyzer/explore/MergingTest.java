package predictorder.analyzer.explore;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import predictorder.analyzer.Analyzer;
import predictorder.analyzer.loop.Sources;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Source;
import predictorder.analyzer.run.log.Printed;
import predictorder.analyzer.testdata.Recording;

/** Merging runs must neither lose nor add an order. The search that never merges is the judge. */
class MergingTest {
    private static final Path TESTDATA =
            Path.of("..", "testdata").toAbsolutePath().normalize();
    private static final long MOST_STEPS = 10_000_000;
    private static final long MOST_STEPS_UNMERGED = 1_000_000;

    /** Keeps the test from passing because it compares nothing. */
    private static final int LEAST_WITH_SEVERAL_RUNS = 100;

    private int withSeveralRuns;

    private record Searched(List<Outcome> orders, int runs) {}

    @Test
    void everyRecordedProgramHasTheSameOrdersWithMergingOffOnAndAlways() throws Exception {
        List<Executable> comparisons = new ArrayList<>();
        for (Recording recording : Recording.allIn(TESTDATA)) {
            for (JsRuntime runtime : withoutMiddleMajors(recording.outputs().keySet())) {
                comparisons.add(() -> compare(recording, runtime));
            }
        }
        FutureTask<Void> all = new FutureTask<>(() -> assertAll(comparisons), null);
        Analyzer.newThread(all).start();
        all.get();
        assertTrue(withSeveralRuns >= LEAST_WITH_SEVERAL_RUNS, "only " + withSeveralRuns + " had anything to merge");
    }

    @Test
    void observersThatDifferOnlyInAgeAreToldApart() {
        Source page = Source.of("observers.js", """
                const x = document.createElement('p'), y = document.createElement('p');
                const sayA = () => console.log('a'), sayB = () => console.log('b');
                let a, b;
                if (Math.random() < 0.5) { a = new MutationObserver(sayA); b = new MutationObserver(sayB); }
                else { b = new MutationObserver(sayB); a = new MutationObserver(sayA); }
                a.observe(x, { attributes: true });
                b.observe(y, { attributes: true });
                setTimeout(() => { x.id = 'x'; y.id = 'y'; }, 500);
                """);
        Analysis analysis = new Analysis(new Sources(page, Options.DEFAULTS), Options.DEFAULTS, JsRuntime.CHROME);
        assertEquals(
                2,
                analysis.explore(Search.Merging.ALWAYS, OrderListing.Reducing.NEVER)
                        .outcomes()
                        .size());
    }

    @Test
    void timersThatDifferOnlyInTheirIdsAreToldApart() {
        Source page = Source.of("ids.js", """
            const start = () => void setTimeout(() => console.log('kept'), 1000);
            const useUpId = () => clearTimeout(setTimeout(start, 5000));
            if (Math.random() < 0.5) { start(); useUpId(); } else { useUpId(); start(); }
            setTimeout(() => clearTimeout(1), 100);
            """);
        Analysis analysis = new Analysis(new Sources(page, Options.DEFAULTS), Options.DEFAULTS, JsRuntime.CHROME);
        List<Outcome> unmerged = analysis.explore(Search.Merging.NEVER, OrderListing.Reducing.NEVER)
                .outcomes();
        List<Outcome> merged = analysis.explore(Search.Merging.ALWAYS, OrderListing.Reducing.NEVER)
                .outcomes();
        assertEquals(2, unmerged.size());
        assertEquals(List.of(), missingFrom(merged, unmerged));
    }

    /** The oldest and the newest Node differ most, and the search is the same on those between. */
    private static List<JsRuntime> withoutMiddleMajors(Set<JsRuntime> runtimes) {
        List<JsRuntime> nodes = runtimes.stream().filter(JsRuntime::isNode).toList();
        return runtimes.stream()
                .filter(one -> !one.isNode()
                        || nodes.stream().noneMatch(one::isNewerThan)
                        || nodes.stream().noneMatch(other -> other.isNewerThan(one)))
                .toList();
    }

    private void compare(Recording recording, JsRuntime runtime) throws IOException {
        Options options = Options.DEFAULTS.withBudget(Integer.MAX_VALUE, MOST_STEPS);
        Analysis analysis = new Analysis(new Sources(recording.source(), options), options, runtime);
        Searched unmerged = search(analysis, Search.Merging.NEVER, MOST_STEPS_UNMERGED);
        if (unmerged == null || unmerged.runs == 1) {
            return;
        }
        withSeveralRuns++;
        Exploration reduced = analysis.explore(Search.Merging.NEVER, OrderListing.Reducing.ONLY);
        if (reduced.complete()) {
            assertEquals(
                    unmerged.orders.size(),
                    reduced.outcomes().size(),
                    "reduced: " + recording.source().name() + " on " + runtime.id());
        }
        for (Search.Merging merging : List.of(Search.Merging.WHEN_WORTHWHILE, Search.Merging.ALWAYS)) {
            String name = TESTDATA.relativize(recording.program()) + " on " + runtime.id() + ", merging " + merging;
            Searched merged = search(analysis, merging, MOST_STEPS);
            assertNotNull(merged, name + " does not finish");
            assertEquals(List.of(), missingFrom(merged.orders, unmerged.orders), name + " loses orders");
            assertEquals(List.of(), missingFrom(unmerged.orders, merged.orders), name + " adds orders");
        }
    }

    /** Null if the search does not finish within so many steps. */
    private static Searched search(Analysis analysis, Search.Merging merging, long steps) {
        Search search = new Search(analysis, null, merging);
        List<Outcome> orders = new ArrayList<>();
        int runs = 0;
        for (; search.hasMore(); runs++) {
            Outcome outcome = search.next(false);
            if (search.stepsSpent() >= steps) {
                return null;
            }
            if (outcome != null && orders.stream().noneMatch(outcome::isSameOrderAs)) {
                orders.add(outcome);
            }
        }
        return new Searched(orders, runs);
    }

    private static List<List<String>> missingFrom(List<Outcome> found, List<Outcome> wanted) {
        return wanted.stream()
                .filter(order -> found.stream().noneMatch(order::isSameOrderAs))
                .map(order -> order.output().stream().map(Printed::text).toList())
                .toList();
    }
}
