package predictorder.analyzer.report;

import org.jspecify.annotations.Nullable;

/** Something that the prediction takes on trust: a premise, or one of the guesses in its {@link Certainty}. */
public record Assumption(String text, @Nullable Place at) {}
