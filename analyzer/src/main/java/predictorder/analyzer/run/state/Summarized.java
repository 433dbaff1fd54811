package predictorder.analyzer.run.state;

/** An object whose identity and layout do not matter, so that fingerprints take its summary instead of its fields. */
public interface Summarized {
    /** A string, a boxed primitive or a list of state. Making it must charge nothing, or a replay would differ. */
    Object summary();
}
