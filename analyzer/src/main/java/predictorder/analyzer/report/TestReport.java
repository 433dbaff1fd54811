package predictorder.analyzer.report;

import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.grammar.syntax.SourceFile;

/**
 * The verdict on each test of one file.
 *
 * @param runner such as {@code node:test} or {@code jest}; null if the file is for none, or was rejected
 * @param sources every file that a place in this report points into
 */
public record TestReport(
        String file,
        @Nullable String runner,
        JsRuntime runtime,
        List<Test> tests,
        List<Assumption> assumptions,
        List<Diagnostic> diagnostics,
        List<SourceFile> sources) {

    /** What a test does on the orders of its file. */
    public enum Verdict {
        /** On every order. */
        PASSES,
        /** On every order. */
        FAILS,
        /** It passes on one order and fails on another. */
        FLAKY,
        SKIPPED,
        UNDECIDED
    }

    /**
     * One test.
     *
     * @param name the titles from the outermost suite inwards, joined by " > "
     * @param failure for one that fails or is flaky, and for an undecided one that failed in some run
     * @param reason why it is undecided
     */
    public record Test(
            String name,
            Verdict verdict,
            @Nullable Place at,
            @Nullable Failure failure,
            @Nullable Assumption reason) {}

    /**
     * How a test fails.
     *
     * @param when what has to happen for it, in the failing run that is nearest to a passing one
     * @param race the job that comes first when it fails, and then the one that comes first when it passes; or none
     */
    public record Failure(
            String message,
            @Nullable Place at,
            @Nullable String expected,
            @Nullable String actual,
            List<Condition> when,
            List<QueuedJob> race) {}

    public long count(Verdict verdict) {
        return tests.stream().filter(test -> test.verdict() == verdict).count();
    }
}
