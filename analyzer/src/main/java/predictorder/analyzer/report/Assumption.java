package predictorder.analyzer.report;

import org.jspecify.annotations.Nullable;

/** Something that the prediction takes on trust. */
public record Assumption(String text, @Nullable Place at) {}
