package predictorder.grammar.quiz;

/**
 * Text that may be the answer to a program.
 *
 * @param shortened the text without what looks like an explanation after it
 * @param firm whether its label or its place leaves no doubt that it is meant as the whole answer
 */
public record WrittenAnswer(String text, String shortened, int line, boolean firm) {}
