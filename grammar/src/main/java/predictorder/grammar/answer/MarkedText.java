package predictorder.grammar.answer;

import java.util.List;

/**
 * One way to take an answer.
 *
 * @param text in the {@link Spelling#plain plain spelling}
 * @param onePerLine whether each line of the text is known to be exactly one printed line
 */
public record MarkedText(String text, List<Mark> marks, boolean onePerLine) {}
