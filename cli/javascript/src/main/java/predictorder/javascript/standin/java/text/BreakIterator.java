package predictorder.javascript.standin.java.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where picocli may break a line of help: after spaces, and beside Chinese characters unless punctuation follows. */
public final class BreakIterator {
    private static final Pattern PIECE =
            Pattern.compile("(?s)[（“]*(?:\\p{IsHan}|[^\\s\\p{IsHan}（“，。；：、]+|.)[，。；：、）”]*[ \\t]*\\n?");

    private Matcher pieces = PIECE.matcher("");

    public static BreakIterator getLineInstance() {
        return new BreakIterator();
    }

    public void setText(String text) {
        pieces = PIECE.matcher(text);
    }

    public int first() {
        return 0;
    }

    public int next() {
        return pieces.find() ? pieces.end() : -1;
    }
}
