package predictorder.analyzer.report;

import org.jspecify.annotations.Nullable;

/** A reason why the program was rejected or the answer is partial, or a finding about the program. */
public record Diagnostic(
        String code,
        Severity severity,
        String message,
        @Nullable Place at) {

    /** How much a diagnostic matters. */
    public enum Severity {
        ERROR,
        WARNING,
        INFO
    }
}
