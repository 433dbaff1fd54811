package predictorder.analyzer.testing.runner;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Choices;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.log.Remark;
import predictorder.analyzer.run.log.Site;

/** What became of the tests in one run. */
public final class TestLog {
    private static final List<String> VARYING = List.of("‹random number›", "‹elapsed time›");

    /** Each test with the call that declared it. */
    public final Map<TestId, Optional<Site>> declared = new LinkedHashMap<>();

    public final List<Stretch> stretches = new ArrayList<>();
    public final List<Result> results = new ArrayList<>();

    /** Errors that fail the file, and that the runner charges to no test. */
    public final List<Result> strays = new ArrayList<>();

    /** Tests whose result cannot be relied on, each with the reason. */
    public final Map<TestId, Remark> unsure = new LinkedHashMap<>();

    /** Whether the run has left out a test, and whether it has seen the last one end. */
    boolean hasPassedOver;

    boolean isOver;

    private final Run run;

    /**
     * A part of the run: the loading of the file, the hooks around a suite, or a test with all that runs beside it.
     *
     * @param scope the tests and suites that it is there for
     */
    public record Stretch(int firstChoice, int omissionsBefore, Set<TestId> scope) {}

    /** How a test ended. */
    public enum Status {
        PASSED,
        FAILED,
        SKIPPED
    }

    /**
     * An error, put into words when it happened. The two values are known only in a run that asks for them.
     *
     * @param mayBeSlowness whether it is a generous time limit, which slow I/O or slow work may have used up
     */
    public record Failure(
            String message,
            @Nullable Site at,
            @Nullable String expected,
            @Nullable String actual,
            boolean mayBeSlowness) {}

    /**
     * The end of one test.
     *
     * @param choices those that led to it
     * @param conditions those of the run so far
     * @param followsLeftOut whether the run has passed over a test before it
     * @param isWitness whether the run is sure to be a possible one
     */
    public record Result(
            TestId test,
            Status status,
            @Nullable Failure failure,
            Choices choices,
            List<Remark> conditions,
            boolean followsLeftOut,
            boolean isWitness) {
        /** The conditions that would be the same each time that the test ran on one machine. */
        public List<Remark> circumstances() {
            List<Remark> fixed = new ArrayList<>(conditions);
            fixed.removeIf(condition -> condition.kind() == Condition.Kind.TIMING || isChance(condition));
            return fixed;
        }

        /** A test of an unknown names it first, by the label that the model gave to it. */
        private static boolean isChance(Remark condition) {
            Phrase clause = condition.text();
            return clause.key().startsWith("unknown.")
                    && !clause.arguments().isEmpty()
                    && VARYING.contains(clause.arguments().get(0).toString());
        }
    }

    TestLog(Run run) {
        this.run = run;
        stretches.add(new Stretch(0, 0, new LinkedHashSet<>(List.of(TestId.FILE))));
    }

    public boolean isOver() {
        return isOver;
    }

    /** How often the run had left possible options out when the stretch with this index began, or else by its end. */
    public int omissionsBy(int stretch) {
        return stretch < stretches.size() ? stretches.get(stretch).omissionsBefore : run.chooser.omissions();
    }

    public Stretch current() {
        return stretches.get(stretches.size() - 1);
    }

    /** After a guess the stretch goes on, so that it is the one to blame. */
    void beginStretch() {
        if (run.guesses.isEmpty()) {
            stretches.add(new Stretch(run.chooser.asked(), run.chooser.omissions(), new LinkedHashSet<>()));
        }
    }

    /** A test that is declared after the others have ended also depends on what has run since then. */
    void addToScope(TestId id) {
        current().scope().add(id);
        for (Stretch stretch : stretches) {
            if (stretch.scope().contains(TestId.FILE.aftermath())) {
                stretch.scope().add(id);
            }
        }
    }

    void conclude(TestId test, Status status, @Nullable Failure failure) {
        add(results, test, status, failure);
    }

    void addStray(Failure failure) {
        add(strays, TestId.FILE, Status.FAILED, failure);
    }

    private void add(List<Result> list, TestId test, Status status, @Nullable Failure failure) {
        if (run.guesses.isEmpty()) {
            Choices choices = run.chooser.choices().before(run.chooser.asked());
            List<Remark> conditions = List.copyOf(run.chooser.conditions());
            list.add(new Result(test, status, failure, choices, conditions, hasPassedOver, !run.guesses.isInDoubt()));
        }
    }

    void distrust(TestId test, Phrase why, @Nullable Site at) {
        unsure.putIfAbsent(test, new Remark(Condition.Kind.ASSUMED, why, at));
    }
}
