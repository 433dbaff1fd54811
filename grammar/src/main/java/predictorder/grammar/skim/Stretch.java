package predictorder.grammar.skim;

import java.util.List;

/**
 * Statements of the top level that can be parsed apart from the others.
 *
 * @param skipped the outermost bodies in them that can wait, in order
 */
public record Stretch(int start, int end, List<SkippedBody> skipped) {}
