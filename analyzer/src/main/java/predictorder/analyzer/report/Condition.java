package predictorder.analyzer.report;

import org.jspecify.annotations.Nullable;

/** Something that has to hold for an order to come about. */
public record Condition(Kind kind, String text, @Nullable Place at) {

    /** Only {@link #TIMING} is a race. */
    public enum Kind {
        TIMING,
        VALUE,
        FAILURE,
        ASSUMED
    }
}
