package predictorder.analyzer.run.time;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.log.Site;

/** Decides the questions about time that have two possible answers. */
public interface TimingChoices {
    /** Answers a question, given its textbook answer and the clauses for yes and no. */
    boolean decideTiming(boolean textbook, Phrase yes, Phrase no, @Nullable Site at);

    /** False once the run has asked so often that it follows the nominal clock. */
    boolean mayAskAboutTime();

    /** Whether the run's tasks are picked with no regard to the clock. */
    default boolean ignoresTime() {
        return false;
    }
}
