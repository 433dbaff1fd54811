package predictorder.grammar.quiz;

/** A paragraph, a list, a code block or a run of comments, as plain text. */
record Passage(String text, int line, boolean isCode) {}
