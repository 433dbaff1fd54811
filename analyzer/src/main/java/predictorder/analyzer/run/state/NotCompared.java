package predictorder.analyzer.run.state;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Says why a {@code transient} field may be left out of fingerprints. A field that is left out wrongly makes two states
 * look the same, and the orders that follow from one of them are lost. {@code TransientFieldsTest} asks for a reason.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.FIELD)
public @interface NotCompared {
    Ground value();

    /** Why the field cannot change what a run goes on to print, or that it can. */
    enum Ground {
        /** It is the same in every run. */
        FIXED,
        /** A cache or an index: it follows from fields that are compared. */
        CACHE,
        /** Only traces, conditions and findings read it. */
        REPORTS,
        /** It decides which option of a choice is the textbook one, and not which options there are. */
        TEXTBOOK,
        /** What it holds matters only until the running task ends. */
        WITHIN_TASK,
        /** The search compares it in another form, as with the bounds on time, the output, or a place in a list. */
        COMPARED_APART,
        /** It serves the analysis itself: the limits, the choices made so far, or the watch for endless runs. */
        ANALYSIS,
        /** A serial number of a {@link Numbering}, or an index by such numbers. */
        SERIAL
    }
}
