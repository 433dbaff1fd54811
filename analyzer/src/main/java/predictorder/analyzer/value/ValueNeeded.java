package predictorder.analyzer.value;

/**
 * An operation needs the exact value of an unknown. A pure native function turns it into an unknown result; anywhere
 * else it ends the run as unsupported. The program cannot catch it.
 */
public final class ValueNeeded extends RuntimeException {
    private final transient AbstractValue unknown;

    public ValueNeeded(AbstractValue unknown) {
        super(null, null, false, false);
        this.unknown = unknown;
    }

    public AbstractValue unknown() {
        return unknown;
    }
}
