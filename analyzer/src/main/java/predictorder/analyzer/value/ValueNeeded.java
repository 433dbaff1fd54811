package predictorder.analyzer.value;

import static predictorder.analyzer.run.state.NotCompared.Ground.WITHIN_TASK;

import predictorder.analyzer.run.state.NotCompared;

/**
 * An operation needs the exact value of an unknown. A pure native function turns it into an unknown result; anywhere
 * else it ends the run as unsupported. The program cannot catch it.
 */
public final class ValueNeeded extends RuntimeException {
    @NotCompared(WITHIN_TASK)
    private final transient AbstractValue unknown;

    public ValueNeeded(AbstractValue unknown) {
        super(null, null, false, false);
        this.unknown = unknown;
    }

    public AbstractValue unknown() {
        return unknown;
    }
}
