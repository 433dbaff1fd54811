package predictorder.grammar.skim;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.grammar.regexp.InvalidRegExp;
import predictorder.grammar.regexp.RegExpParser;
import predictorder.grammar.regexp.RegExpTree;
import predictorder.grammar.regexp.RegExpTree.Feature;

/** The current token of a text. Its loops read an array, since they run over megabytes before the JVM is warm. */
final class Cursor {
    /** Zeros after the text, so that looking ahead needs no test. */
    private static final int PADDING = 8;

    private final String text;
    private final char[] chars;
    private final int length;
    private final Words words;

    Token token = Token.END;

    /** The token's word, if it is a name, a private name or a keyword. */
    @Nullable
    Word word;

    int start;
    int end;
    int previousEnd;
    boolean onNewLine;

    /** How many things so far only the parser can judge. No body with one of them in it is skipped. */
    int doubts;

    Cursor(String text) {
        this.text = text;
        this.length = text.length();
        this.chars = new char[length + PADDING];
        text.getChars(0, length, chars, 0);
        this.words = new Words(length);
        returnTo(text.startsWith("#!") ? endOfLine(0) : 0);
    }

    /** Makes the token after an offset the current one. */
    void returnTo(int offset) {
        end = offset;
        advance();
    }

    boolean accept(Token wanted) {
        if (token != wanted) {
            return false;
        }
        advance();
        return true;
    }

    void expect(Token wanted) {
        if (token != wanted) {
            throw new Unskimmable();
        }
        advance();
    }

    boolean isAt(String name) {
        return word != null && word.text.equals(name);
    }

    /** Takes a name that is no keyword. */
    Word name() {
        Word name = word;
        if (name == null || token != Token.NAME) {
            throw new Unskimmable();
        }
        advance();
        return name;
    }

    Word privateName() {
        Word name = Objects.requireNonNull(word);
        advance();
        return name;
    }

    /** The token after the current one; {@code END} if that is on another line. */
    Token nextOnLine() {
        int before = previousEnd;
        advance();
        Token next = onNewLine ? Token.END : token;
        returnTo(before);
        return next;
    }

    void doubtIf(boolean isDoubtful) {
        if (isDoubtful) {
            doubts++;
        }
    }

    void advance() {
        char[] all = chars;
        int at = end;
        previousEnd = at;
        onNewLine = false;
        word = null;
        char c = all[at];
        while (true) {
            if (c == ' ' || c == '\t') {
                at++;
            } else if (c == '\n' || c == '\r') {
                onNewLine = true;
                at++;
            } else if (c == '/' && all[at + 1] == '/') {
                at = endOfLine(at);
            } else if (c == '/' && all[at + 1] == '*') {
                at = endOfComment(at + 2);
            } else {
                break;
            }
            c = all[at];
        }
        start = at;
        end = at + 1;
        token = (c >= 'a' && c <= 'z') ? readWord(at) : read(c, all[at + 1]);
    }

    private Token read(char c, char next) {
        return switch (c) {
            case '(' -> Token.OPEN_PAREN;
            case ')' -> Token.CLOSE_PAREN;
            case '[' -> Token.OPEN_BRACKET;
            case ']' -> Token.CLOSE_BRACKET;
            case '{' -> Token.OPEN_BRACE;
            case '}' -> Token.CLOSE_BRACE;
            case ';' -> Token.SEMICOLON;
            case ',' -> Token.COMMA;
            case ':' -> Token.COLON;
            case '~' -> Token.PREFIX;
            case '`' -> Token.BACKTICK;
            case '"', '\'' -> readString(c);
            case '0', '1', '2', '3', '4', '5', '6', '7', '8', '9' -> readNumber();
            case '.' -> isDigit(next) ? readNumber() : takes('.') ? readEllipsis() : Token.DOT;
            case '=' -> takes('>') ? Token.ARROW : takesEquality() ? Token.INFIX : Token.ASSIGN;
            case '!' -> takesEquality() ? Token.INFIX : Token.PREFIX;
            case '+', '-' -> takes(c) ? Token.UPDATE : orAssignment(Token.SIGN);
            case '&', '|' -> orAssignment(takes(c) ? Token.LOGICAL : Token.INFIX);
            case '%', '^' -> orAssignment(Token.INFIX);
            case '/' -> takes('=') ? Token.SLASH_ASSIGN : Token.SLASH;
            case '*' -> orAssignment(takes('*') ? doubted(Token.INFIX) : Token.STAR);
            case '<', '>' -> readAngle(c);
            case '?' -> readQuestion();
            case '#' -> isDigit(next) ? doubted(readWord(end)) : readWord(end);
            default -> start < length ? readWord(start) : readEnd();
        };
    }

    private Token readEnd() {
        end = start;
        return Token.END;
    }

    private boolean takes(char wanted) {
        if (chars[end] != wanted) {
            return false;
        }
        end++;
        return true;
    }

    private boolean takesEquality() {
        if (!takes('=')) {
            return false;
        }
        takes('=');
        return true;
    }

    private Token orAssignment(Token plain) {
        return takes('=') ? Token.COMPOUND_ASSIGN : plain;
    }

    private Token doubted(Token kind) {
        doubts++;
        return kind;
    }

    private Token readEllipsis() {
        if (!takes('.')) {
            throw new Unskimmable();
        }
        return Token.ELLIPSIS;
    }

    private Token readAngle(char c) {
        if (takes(c)) {
            if (c == '>') {
                takes(c);
            }
            return orAssignment(Token.INFIX);
        }
        // In a script, this starts a comment.
        if (chars[end] == '!' && text.startsWith("<!--", start)) {
            throw new Unskimmable();
        }
        takes('=');
        return Token.INFIX;
    }

    private Token readQuestion() {
        if (takes('?')) {
            return orAssignment(Token.COALESCE);
        }
        return !isDigit(chars[end + 1]) && takes('.') ? Token.OPTIONAL_DOT : Token.QUESTION;
    }

    /** Its letters begin at the offset, which is after the sign of a private name. */
    private Token readWord(int from) {
        char[] all = chars;
        int at = from;
        int hash = 0;
        for (char c = all[at]; ; c = all[++at]) {
            if ((c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == '$' || (c >= '0' && c <= '9')) {
                hash = 31 * hash + c;
            } else if (c > 0x7F && Character.isLetter(c)) {
                doubts++;
            } else {
                break;
            }
        }
        if (at == from) {
            throw new Unskimmable();
        }
        end = at;
        Word found = words.find(all, start, at, hash);
        word = found;
        return found.token;
    }

    private Token readNumber() {
        int at = start;
        if (chars[at] == '0' && chars[at + 1] == 'x' && isHex(chars[at + 2])) {
            at += 2;
            while (isHex(chars[at])) {
                at++;
            }
        } else {
            doubtIf(chars[at] == '0' && isDigit(chars[at + 1]));
            at = endOfDigits(at);
            if (chars[at] == '.') {
                at = endOfDigits(at + 1);
            }
            if (chars[at] == 'e' || chars[at] == 'E') {
                int digits = chars[at + 1] == '+' || chars[at + 1] == '-' ? at + 2 : at + 1;
                at = isDigit(chars[digits]) ? endOfDigits(digits) : at;
            }
        }
        // Another radix, a separator, a BigInt or a mistake.
        for (; isDigit(chars[at]) || chars[at] == '_' || chars[at] == '$' || Character.isLetter(chars[at]); at++) {
            doubts++;
        }
        end = at;
        return Token.LITERAL;
    }

    private int endOfDigits(int from) {
        int at = from;
        while (isDigit(chars[at])) {
            at++;
        }
        return at;
    }

    private Token readString(char quote) {
        char[] all = chars;
        int at = end;
        for (char c = all[at]; c != quote; c = all[at]) {
            if (c == '\n' || c == '\r' || at >= length) {
                throw new Unskimmable();
            }
            at = c == '\\' ? endOfEscape(at + 1) : at + 1;
        }
        end = at + 1;
        return Token.STRING;
    }

    /** From after the backslash. */
    private int endOfEscape(int at) {
        char c = chars[at];
        if (c == 'x' || c == 'u') {
            for (int i = 1; i <= (c == 'x' ? 2 : 4); i++) {
                doubtIf(!isHex(chars[at + i]));
            }
        } else if (isDigit(c)) {
            doubtIf(c != '0' || isDigit(chars[at + 1]));
        }
        return c == '\r' && chars[at + 1] == '\n' ? at + 2 : at + 1;
    }

    /** Takes a template's text after the current backtick or brace. True if a substitution follows. */
    boolean templateText() {
        int at = end;
        while (chars[at] != '`' && (chars[at] != '$' || chars[at + 1] != '{')) {
            if (at >= length) {
                throw new Unskimmable();
            }
            at = chars[at] == '\\' ? endOfEscape(at + 1) : at + 1;
        }
        boolean goesOn = chars[at] == '$';
        returnTo(goesOn ? at + 2 : at + 1);
        return goesOn;
    }

    /** Takes the regular expression that the current slash starts. */
    void regex() {
        int at = start + 1;
        boolean isEscaped = false;
        for (boolean inClass = false; chars[at] != '/' || inClass || isEscaped; at++) {
            char c = chars[at];
            if (at >= length || isLineBreak(c)) {
                throw new Unskimmable();
            }
            inClass = isEscaped ? inClass : c == '[' || (inClass && c != ']');
            isEscaped = !isEscaped && c == '\\';
        }
        int flagsEnd = at + 1;
        while (Character.isLetterOrDigit(chars[flagsEnd])) {
            flagsEnd++;
        }
        doubtIf(!isPlainRegex(text.substring(start + 1, at), text.substring(at + 1, flagsEnd)));
        returnTo(flagsEnd);
    }

    /** Whether it is valid, and was so in ECMAScript 2021. */
    private static boolean isPlainRegex(String pattern, String flags) {
        try {
            RegExpTree tree = RegExpParser.parse(pattern, flags);
            return !flags.contains("d")
                    && !flags.contains("v")
                    && !tree.uses(Feature.MODIFIERS)
                    && !tree.uses(Feature.DUPLICATE_NAMES);
        } catch (InvalidRegExp invalid) {
            return false;
        }
    }

    /** Whether the current name or string may be the key {@code __proto__}. */
    boolean mayBeProto() {
        if (token != Token.STRING) {
            return isAt("__proto__");
        }
        return chars[start + 1] == '\\' || text.startsWith("_\\", start + 1) || text.startsWith("__", start + 1);
    }

    private int endOfLine(int from) {
        char[] all = chars;
        int at = from;
        for (char c = all[at]; at < length && c != '\n' && c != '\r' && c != '\u2028' && c != '\u2029'; c = all[at]) {
            at++;
        }
        return at;
    }

    private int endOfComment(int from) {
        char[] all = chars;
        for (int at = from; at < length; at++) {
            char c = all[at];
            if (c == '*' && all[at + 1] == '/') {
                return at + 2;
            } else if (c == '\n' || c == '\r' || c == '\u2028' || c == '\u2029') {
                onNewLine = true;
            }
        }
        throw new Unskimmable();
    }

    private static boolean isLineBreak(char c) {
        return c == '\n' || c == '\r' || c == '\u2028' || c == '\u2029';
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    private static boolean isHex(char c) {
        return isDigit(c) || (c >= 'a' && c <= 'f') || (c >= 'A' && c <= 'F');
    }
}
