package predictorder.grammar.javascript;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import predictorder.grammar.syntax.SourceFile;
import predictorder.grammar.syntax.SyntaxProblem;
import predictorder.grammar.syntax.SyntaxProblem.Reason;

/** Finds, on the line of a syntax error, what came along when the code was copied from a page or a terminal. */
final class PastedText {
    /** "1 code", "1. code", "01: code", "1 | code" or "1code". */
    private static final Pattern LINE_NUMBER = Pattern.compile("\\h*+((\\d{1,6}+)(?:[.:)]|\\h*+[|│→])?)");

    /** Of a console (">", "»", "❯"), of a shell ("$", "%", "me@host:~$") or of Windows ("PS C:\>"). */
    private static final Pattern PROMPT = Pattern.compile("\\h*+(>{1,3}+(?!=)|[»›❯➜]|[$%](?=\\h++[\\w.])"
            + "|[\\w.-]++@[\\w.-]++[: ][^$%#]*+[$%#]|(?:PS )?[A-Z]:\\\\[^>]*+>)");

    /** Literals and comments are matched so that an entity inside one is passed over. */
    private static final Pattern ENTITY = Pattern.compile("'[^']*+'|\"[^\"]*+\"|`[^`]*+`|//.*|(&(?:#\\d++"
            + "|#[xX]\\p{XDigit}++|lt|gt|amp|quot|apos|grave|nbsp|ensp|emsp|thinsp|[lr][sd]quo|[lr]par|hellip);)");

    private static final Pattern INVISIBLE = Pattern.compile("[\\w$]*+([\\p{Cf}\\p{Cc}\\p{Mn}\\u2800&&[^\\s]])");

    private final SourceFile source;
    private final String message;
    private final int lineStart;
    private final String line;
    private final int error;

    /** {@code before} and {@code after} are the parts of the line on each side of the error. */
    PastedText(SourceFile source, int at, String before, String after, String message) {
        this.source = source;
        this.message = message;
        this.lineStart = at - before.length();
        this.line = before + after;
        this.error = before.length();
    }

    @Nullable
    SyntaxProblem find() {
        Matcher invisible = INVISIBLE.matcher(line).region(error, line.length());
        if (invisible.lookingAt()) {
            return problemAt(invisible, Reason.INVISIBLE_CHARACTER);
        }
        Matcher number = LINE_NUMBER.matcher(line);
        if (number.lookingAt() && isGutter(number)) {
            return problemAt(number, Reason.LINE_NUMBERS);
        }
        Matcher prompt = PROMPT.matcher(line);
        if (prompt.lookingAt() && isAtStartOfCode(prompt)) {
            return problemAt(prompt, Reason.PROMPT);
        }
        Matcher entity = ENTITY.matcher(line);
        // In "=&gt;" the error is at the character before the entity.
        while (entity.find() && entity.start() <= error + 1) {
            if (entity.group(1) != null) {
                return problemAt(entity, Reason.HTML_ENTITY);
            }
        }
        return null;
    }

    /** A line next to it has the next number, or the line is the first and the error comes with its number. */
    private boolean isGutter(Matcher number) {
        int value = Integer.parseInt(number.group(2));
        int here = source.lineOf(lineStart);
        boolean counts = startsWithNumber(here - 1, value - 1) || startsWithNumber(here + 1, value + 1);
        // Rows of numbers in an array count up too, but they go on with a comma.
        return counts ? !line.startsWith(",", number.end()) : value == here && isAtStartOfCode(number);
    }

    private boolean startsWithNumber(int lineNumber, int value) {
        Matcher number = LINE_NUMBER.matcher(source.line(lineNumber));
        return number.lookingAt() && Integer.parseInt(number.group(2)) == value;
    }

    /** Whether the error is in the prefix or at the first word after it. */
    private boolean isAtStartOfCode(Matcher prefix) {
        return error <= prefix.end() || line.substring(prefix.end(), error).matches("\\h*+");
    }

    private SyntaxProblem problemAt(Matcher found, Reason reason) {
        return new SyntaxProblem(source, lineStart + found.start(1), lineStart + found.end(1), message, reason);
    }
}
