package predictorder.grammar.syntax;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds comments, which the tree leaves out. Only the tree can tell a regular expression from a division. */
final class CommentScanner {
    private final String text;
    private final int end;
    private final Map<Integer, Integer> regexEnds = new HashMap<>();
    private final List<Comment> comments = new ArrayList<>();

    /** For each open brace, whether it began a template's substitution. */
    private final Deque<Boolean> braces = new ArrayDeque<>();

    private int position;

    CommentScanner(Program program) {
        text = program.code();
        position = program.start();
        end = program.end();
        for (Syntax node : Tree.descendants(program)) {
            if (node instanceof Expression.RegexLiteral) {
                regexEnds.put(node.start(), node.end());
            }
        }
    }

    List<Comment> scan() {
        if (text.startsWith("#!", position)) {
            position = endOfLine();
        }
        while (position < end) {
            char c = text.charAt(position++);
            if (c == '/') {
                afterSlash();
            } else if (c == '"' || c == '\'' || c == '`') {
                skipQuoted(c);
            } else if (c == '{') {
                braces.push(false);
            } else if (c == '}' && !braces.isEmpty() && braces.pop()) {
                skipQuoted('`');
            }
        }
        return comments;
    }

    private void afterSlash() {
        int start = position - 1;
        if (text.startsWith("/", position)) {
            position = endOfLine();
            comments.add(new Comment(text.substring(start + 2, position), false, start, position));
        } else if (text.startsWith("*", position)) {
            int close = text.indexOf("*/", start + 2);
            if (close >= 0) {
                position = close + 2;
                comments.add(new Comment(text.substring(start + 2, close), true, start, position));
            }
        } else {
            position = regexEnds.getOrDefault(start, position);
        }
    }

    private void skipQuoted(char quote) {
        while (position < end) {
            char c = text.charAt(position++);
            if (c == '\\') {
                position++;
            } else if (c == quote) {
                return;
            } else if (quote == '`' && c == '$' && text.startsWith("{", position)) {
                position++;
                braces.push(true);
                return;
            }
        }
    }

    private int endOfLine() {
        int at = position;
        while (at < end && "\n\r\u2028\u2029".indexOf(text.charAt(at)) < 0) {
            at++;
        }
        return at;
    }
}
