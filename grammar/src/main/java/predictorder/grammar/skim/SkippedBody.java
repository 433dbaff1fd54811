package predictorder.grammar.skim;

import java.util.List;

/**
 * What stands between a function's braces, and is known to be valid.
 *
 * @param outerNames what it uses and does not declare, with {@code this}, {@code super} and private names
 * @param inner the outermost skipped bodies inside it, in order
 */
public record SkippedBody(int start, int end, List<String> outerNames, List<SkippedBody> inner) {}
