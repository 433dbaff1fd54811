package predictorder.analyzer.report;

/** Something that the prediction takes on trust. */
public record Assumption(String text, @Nullable Place at) {}
