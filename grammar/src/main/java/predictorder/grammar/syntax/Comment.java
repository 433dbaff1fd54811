package predictorder.grammar.syntax;

import java.util.List;

/** A comment. The range includes its delimiters and the text does not. */
public record Comment(String text, boolean block, int start, int end) {
    /** The comments of a program, in order. */
    public static List<Comment> allIn(Program program) {
        return new CommentScanner(program).scan();
    }
}
