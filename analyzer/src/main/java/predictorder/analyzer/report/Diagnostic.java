package predictorder.analyzer.report;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A reason why the program was rejected or the answer is partial, or a finding about the program.
 *
 * @param related the other places that take part
 */
public record Diagnostic(
        String code,
        Severity severity,
        String message,
        @Nullable Place at,
        List<Place> related) {
    private static final List<String> OF_THE_ANALYSIS = List.of(
            "assumed",
            "unsupported",
            "limit",
            "search-cut",
            "internal-error",
            "out-of-memory",
            "unreadable-file",
            "too-large",
            "other-dialect",
            "no-tests",
            "tests-not-loaded",
            "after-tests",
            "undecided-test");

    private static final List<String> SILENT_RACES = List.of("lost-update", "stale-result", "file-race", "hangs");

    public Diagnostic(String code, Severity severity, String message, @Nullable Place at) {
        this(code, severity, message, at, List.of());
    }

    /** Whether it tells of something in the program, and not of how far the analysis came. */
    public boolean isFinding() {
        return !OF_THE_ANALYSIS.contains(code);
    }

    /** What is equal for a finding in a file that several programs load, though each names that file in its own way. */
    public Diagnostic identity() {
        // The message of a race counts lines of the output, which depend on the program.
        String text = code.equals("race") && !related.isEmpty() ? "" : message;
        return new Diagnostic(
                code,
                severity,
                text,
                at == null ? null : at.range(),
                related.stream().map(Place::range).toList());
    }

    /** Whether it tells of a race that need not show in the output. */
    public boolean isSilentRace() {
        return SILENT_RACES.contains(code);
    }

    /** How much a diagnostic matters. */
    public enum Severity {
        ERROR,
        WARNING,
        INFO
    }
}
