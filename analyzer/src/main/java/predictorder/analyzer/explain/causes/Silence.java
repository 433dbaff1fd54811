package predictorder.analyzer.explain.causes;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.log.Site;

/**
 * Why a call prints nothing.
 *
 * @param at what holds it back
 */
public record Silence(Kind kind, Phrase because, @Nullable Site at) {

    /** What kept the call from running. */
    public enum Kind {
        /** It waits for a promise that never settles. */
        NEVER_SETTLES,
        /** Its callback was queued when the program ended. */
        CUT_OFF,
        /** Anything else: a timer was cleared, a handler did not apply, a branch was not taken. */
        PASSED_OVER
    }
}
