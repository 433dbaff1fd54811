package predictorder.analyzer.node.loop;

/**
 * How long something from outside takes to come back.
 *
 * @param roundTrips the least number of poll phases; each round trip takes up to {@link Clock#IO} ms
 * @param pooled whether it needs one of the four threads of the pool
 * @param nominal its milliseconds on the textbook run
 */
public record Latency(int roundTrips, boolean bounded, boolean pooled, int nominal) {
    /** Work for the thread pool, such as a file operation. */
    public static Latency pool(int roundTrips) {
        return new Latency(roundTrips, true, true, roundTrips > 1 ? 1 : 0);
    }

    /** An event on a loopback socket. */
    public static Latency socket(int polls) {
        return new Latency(polls, true, false, 0);
    }

    /** Something with no upper bound: key derivation, the network, code without a model. */
    public static Latency unbounded(int roundTrips) {
        return new Latency(roundTrips, false, false, 20);
    }
}
