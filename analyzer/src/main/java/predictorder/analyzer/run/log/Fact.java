package predictorder.analyzer.run.log;

import org.jspecify.annotations.Nullable;

/**
 * Something that happened and that a finding may be about. Unlike events, facts are kept in every run.
 *
 * @param subject what it happened to, such as the name of an event or variable
 * @param guessed whether it may be an artifact of a guess
 */
public record Fact(String name, String subject, @Nullable Site at, boolean guessed) {}
