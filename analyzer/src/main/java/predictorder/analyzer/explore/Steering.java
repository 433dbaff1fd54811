package predictorder.analyzer.explore;

import java.util.List;
import predictorder.analyzer.run.log.Printed;

/** Directs a search towards one output. */
public interface Steering {
    /** Asked after each print. A run whose output cannot become the wanted one is given up. */
    boolean mayLeadTo(List<Printed> outputSoFar);

    /**
     * Whether a line may fit only because it starts like the wanted one, so that longer lines are tried first. Otherwise
     * the likeliest job is, which keeps a run away from options that need a guess.
     */
    default boolean fitsByPrefix() {
        return true;
    }

    boolean accepts(Outcome outcome);
}
