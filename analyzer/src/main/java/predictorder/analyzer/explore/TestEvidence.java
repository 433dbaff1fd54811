package predictorder.analyzer.explore;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.log.Remark;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.testing.runner.TestId;
import predictorder.analyzer.testing.runner.TestLog;
import predictorder.analyzer.testing.runner.TestLog.Result;

/** What the runs of a test file have shown between them. */
public final class TestEvidence {
    /** For each test, results of each kind are kept for this many different values of the unknowns. */
    private static final int MOST_KEPT = 64;

    private final Map<TestId, Optional<Site>> declared = new LinkedHashMap<>();
    private final Map<TestId, Map<List<Object>, Result>> results = new LinkedHashMap<>();
    private final Map<List<Object>, Result> strays = new LinkedHashMap<>();
    private final Map<TestId, Remark> open = new LinkedHashMap<>();
    private final List<Remark> premises = new ArrayList<>();

    void declare(TestLog log) {
        declared.putAll(log.declared);
    }

    void add(TestLog log, Run run) {
        declare(log);
        log.unsure.forEach(open::putIfAbsent);
        run.assumptions().forEach(premise -> premise.addIfNew(premises));
        for (Result result : log.results) {
            Map<List<Object>, Result> known = results.computeIfAbsent(result.test(), unused -> new LinkedHashMap<>());
            List<Object> kind = List.of(
                    result.status(), result.isWitness(), known.size() < MOST_KEPT ? result.circumstances() : List.of());
            known.merge(
                    kind,
                    result,
                    (old, next) -> next.choices().departures() < old.choices().departures() ? next : old);
        }
        for (Result stray : log.strays) {
            strays.putIfAbsent(List.of(Objects.requireNonNull(stray.failure()).message()), stray);
        }
    }

    void leaveOpen(Set<TestId> scope, Remark why) {
        scope.forEach(id -> open.putIfAbsent(id, why));
    }

    /** Each test with the call that declared it. */
    public Map<TestId, Optional<Site>> declared() {
        return declared;
    }

    /** Of the results that are alike, the one with the fewest departures. */
    public List<Result> resultsOf(TestId test) {
        return List.copyOf(results.getOrDefault(test, Map.of()).values());
    }

    public List<Result> strays() {
        return List.copyOf(strays.values());
    }

    /** The tests and suites of which some order was not followed, each with the reason. */
    public Map<TestId, Remark> open() {
        return open;
    }

    public List<Remark> premises() {
        return premises;
    }
}
