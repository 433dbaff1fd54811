package predictorder.grammar.javascript;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import predictorder.grammar.syntax.SourceFile;
import predictorder.grammar.syntax.SyntaxProblem;
import predictorder.grammar.syntax.SyntaxProblem.Reason;

/** Names the cause of a syntax error where the text around it shows a common one. */
final class ProblemRecognizer {
    /** How much text on each side of the error is looked at, which keeps a minified line cheap. */
    private static final int REACH = 200;

    private static final int LONGEST_MESSAGE = 160;

    private final SourceFile source;
    private final String text;
    private final int start;
    private final int end;

    ProblemRecognizer(SourceFile source, int start, int end) {
        this.source = source;
        this.text = source.text();
        this.start = start;
        this.end = end;
    }

    SyntaxProblem explain(int from, int to, String parserMessage) {
        if (parserMessage.endsWith("found eof")) {
            int last = start + text.substring(start, end).stripTrailing().length();
            return explain(Math.max(start, last - 1), last, parserMessage.replace("found eof", "the code ends here"));
        }
        // The parser calls a character that it does not know "error".
        String message =
                shortened(parserMessage.endsWith("found error") ? "Invalid or unexpected token" : parserMessage);
        String before = lineBefore(from);
        String after = lineAfter(from);
        if (isModuleSyntax(message, before, after) && !startsWithDigit(before)) {
            return new SyntaxProblem(source, from, to, message, Reason.MODULE_SYNTAX);
        }
        if (isBinary()) {
            return new SyntaxProblem(source, from, to, message, Reason.BINARY_DATA);
        }
        int keyword = misplacedAwait(before, after);
        if (keyword >= 0) {
            int at = from - before.length() + keyword;
            String v8 = "await is only valid in async functions and the top level bodies of modules";
            return new SyntaxProblem(source, at, at + "await".length(), v8, Reason.AWAIT_OUTSIDE_ASYNC);
        }
        Matcher fence = Pattern.compile("(?m)^\\h*+(```|~~~)").matcher(text).region(start, end);
        if (fence.find()) {
            return new SyntaxProblem(source, fence.start(1), fence.end(1), message, Reason.MARKDOWN_FENCE);
        }
        SyntaxProblem pasted = new PastedText(source, from, before, after, message).find();
        Reason otherwise =
                isModuleSyntax(message, before, after) ? Reason.MODULE_SYNTAX : reasonAt(message, before, after);
        return pasted != null ? pasted : new SyntaxProblem(source, from, to, message, otherwise);
    }

    /** Such a line may have a line number before its {@code import}. */
    private static boolean startsWithDigit(String line) {
        return !line.isBlank() && Character.isDigit(line.stripLeading().charAt(0));
    }

    private Reason reasonAt(String message, String before, String after) {
        if (finds("^[\\w$]*[‘’“”]", after)) {
            return Reason.CURLY_QUOTES;
        }
        if (finds("^[\\w$]*[\\uFF01-\\uFF5E。、【】]", after)) {
            return Reason.FULL_WIDTH;
        }
        if (source.dialect().hasTypes()) {
            return Reason.OTHER;
        }
        if (!source.dialect().hasJsx()
                && finds("^<(>|[A-Za-z][\\w.-]*(\\s|/?>|$))", after)
                && !finds("^<\\w+(,| extends .*)?>\\s*\\(", after)) {
            return finds("[\\w$]$", before) && !finds("\\breturn$", before) ? Reason.TYPESCRIPT : Reason.JSX;
        }
        boolean isTypedConstant = message.startsWith("Missing assignment") && after.startsWith(":");
        return isTypedConstant || isTypeScript(before, after) ? Reason.TYPESCRIPT : Reason.OTHER;
    }

    private static boolean isTypeScript(String before, String after) {
        String type = "(string|number|boolean|any|void|unknown|never|object|bigint|symbol|const|[A-Z]\\w*)\\b";
        return (finds("^[?!]?:\\s*[({\\[]?\\s*" + type, after) && finds("[\\w$)\\]}?]\\s*$", before))
                || (after.startsWith(":") && finds("\\b(let|const|var)\\s+[\\w$]+\\s*$", before))
                || (finds("^>|^\\]>", after) && finds("\\w<(.*\\bvoid|\\w+\\[)$", before))
                || finds("^(as|satisfies|implements)\\s+" + type, after)
                || finds("^(enum|interface)\\s+\\w|^<\\w+(,| extends .*)?>\\s*\\(", after)
                || (finds("^![.;)\\[]", after) && finds("[\\w$)\\]]$", before))
                || finds("^(private|public|protected|readonly)\\s+\\w", after)
                || (finds("^[\\w{]", after)
                        && finds(
                                "\\b(interface|type|namespace|declare|abstract|private|public|protected|readonly)\\s+$",
                                before));
    }

    /** This is on the path of every module in a {@code .js} file, so it uses no regular expression. */
    private static boolean isModuleSyntax(String message, String before, String after) {
        return message.endsWith("found import")
                || message.endsWith("found export")
                || message.contains("import.meta")
                || (after.startsWith("meta") && before.endsWith("import."));
    }

    /** Where in the line an {@code await} stands that was taken for a name, or -1. */
    private static int misplacedAwait(String before, String after) {
        String trimmed = before.stripTrailing();
        if (trimmed.endsWith("await") && !after.isEmpty()) {
            int at = trimmed.length() - "await".length();
            boolean partOfName = at > 0 && Character.isJavaIdentifierPart(trimmed.charAt(at - 1));
            boolean operandFollows =
                    Character.isJavaIdentifierPart(after.charAt(0)) || "'\"{!".indexOf(after.charAt(0)) >= 0;
            return partOfName || !operandFollows ? -1 : at;
        }
        return after.startsWith("await ") || after.startsWith("await(") ? before.length() : -1;
    }

    private boolean isBinary() {
        int sampled = Math.min(end - start, 4096);
        int odd = 0;
        for (int i = start; i < start + sampled; i++) {
            char c = text.charAt(i);
            if (c == '\uFFFD' || (c < ' ' && !Character.isWhitespace(c))) {
                odd++;
            }
        }
        return odd * 10 > sampled;
    }

    private String lineBefore(int offset) {
        String near = text.substring(Math.max(start, offset - REACH), offset);
        return near.substring(near.lastIndexOf('\n') + 1);
    }

    private String lineAfter(int offset) {
        String near = text.substring(offset, Math.min(end, offset + REACH));
        int lineBreak = near.indexOf('\n');
        return lineBreak < 0 ? near : near.substring(0, lineBreak);
    }

    /** The parser quotes the token that it found, which may be a template of many lines. */
    private static String shortened(String message) {
        int lineBreak = message.indexOf('\n');
        int length = Math.min(lineBreak < 0 ? message.length() : lineBreak, LONGEST_MESSAGE);
        return length == message.length() ? message : message.substring(0, length) + "…";
    }

    private static boolean finds(String regex, String subject) {
        return Pattern.compile(regex).matcher(subject).find();
    }
}
