package predictorder.analyzer.explore;

import java.util.List;
import predictorder.analyzer.run.log.Printed;

/** Directs a search towards one output. */
public interface Steering {
    /** Asked after each print. A run whose output cannot become the wanted one is given up. */
    boolean mayLeadTo(List<Printed> outputSoFar);

    boolean accepts(Outcome outcome);
}
