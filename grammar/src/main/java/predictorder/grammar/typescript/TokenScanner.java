package predictorder.grammar.typescript;

import predictorder.grammar.typescript.Lexeme.Kind;

/**
 * Cuts out the token after any offset. What depends on the grammar is left to the reader: a slash is a punctuator, and
 * each angle bracket stands alone, since {@code >>} may close two lists of types.
 */
final class TokenScanner {
    /** Longer ones first. */
    private static final String[] COMPOUND_PUNCTUATORS = {
        "...", "===", "!==", "**=", "&&=", "||=", "??=", "=>", "==", "!=", "<=", "++", "--", "**", "&&", "||", "??",
        "?.", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^="
    };

    private final String text;
    private final JsxPragmas pragmas;

    TokenScanner(String text, JsxPragmas pragmas) {
        this.text = text;
        this.pragmas = pragmas;
    }

    static boolean isLineBreak(char c) {
        return c == '\n' || c == '\r' || c == '\u2028' || c == '\u2029';
    }

    static boolean isSpace(char c) {
        return c < 0x80
                ? c == ' ' || c == '\t' || c == '\f' || c == 0x0B
                : c == '\uFEFF' || Character.getType(c) == Character.SPACE_SEPARATOR;
    }

    static boolean isNamePart(char c) {
        if (c < 0x80) {
            return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || isDigit(c) || c == '_' || c == '$';
        }
        return Character.isSurrogate(c) || c == '\u00B7' || (Character.isUnicodeIdentifierPart(c) && !isSpace(c));
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    char charAt(int at) {
        return at < text.length() ? text.charAt(at) : 0;
    }

    /** Where the code starts, after a byte order mark and a {@code #!} line. */
    int startOfCode() {
        int at = charAt(0) == '\uFEFF' ? 1 : 0;
        return text.startsWith("#!", at) ? Math.min(text.length(), endOfLine(at) + 1) : at;
    }

    Lexeme after(int offset) {
        int at = offset;
        boolean onNewLine = false;
        while (at < text.length()) {
            char c = text.charAt(at);
            if (isLineBreak(c) || isSpace(c)) {
                onNewLine |= isLineBreak(c);
                at++;
            } else if (c == '/' && (charAt(at + 1) == '/' || charAt(at + 1) == '*')) {
                int end = charAt(at + 1) == '/' ? endOfLine(at) : text.indexOf("*/", at + 2) + 2;
                if (end < at + 2) {
                    return cut(Kind.INVALID, at, at + 2, offset, onNewLine);
                }
                onNewLine = onNewLine || hasLineBreak(at, end);
                pragmas.read(text, at, end);
                at = end;
            } else {
                return tokenAt(at, offset, onNewLine);
            }
        }
        return cut(Kind.END, at, at, offset, onNewLine);
    }

    boolean hasLineBreak(int start, int end) {
        for (int at = start; at < end; at++) {
            if (isLineBreak(text.charAt(at))) {
                return true;
            }
        }
        return false;
    }

    /** The piece of a template that starts at a backtick, or at the brace that ends a substitution. */
    Lexeme templateAt(int start, int previousEnd, boolean onNewLine) {
        for (int at = start + 1; at < text.length(); at++) {
            char c = text.charAt(at);
            if (c == '\\') {
                at++;
            } else if (c == '`') {
                return cut(Kind.TEMPLATE_END, start, at + 1, previousEnd, onNewLine);
            } else if (c == '$' && charAt(at + 1) == '{') {
                return cut(Kind.TEMPLATE_OPEN, start, at + 2, previousEnd, onNewLine);
            }
        }
        return cut(Kind.INVALID, start, start + 1, previousEnd, onNewLine);
    }

    /** The end of the regular expression that starts at a slash, or -1 if its line ends first. */
    int endOfRegex(int start) {
        boolean inClass = false;
        for (int at = start + 1; at < text.length() && !isLineBreak(text.charAt(at)); at++) {
            char c = text.charAt(at);
            if (c == '\\') {
                at++;
            } else if (c == '[' || c == ']') {
                inClass = c == '[';
            } else if (c == '/' && !inClass) {
                return endOfName(at + 1);
            }
        }
        return -1;
    }

    private Lexeme tokenAt(int start, int previousEnd, boolean onNewLine) {
        char c = text.charAt(start);
        if (isDigit(c) || (c == '.' && isDigit(charAt(start + 1)))) {
            return cut(Kind.NUMBER, start, endOfNumber(start), previousEnd, onNewLine);
        } else if (isNamePart(c) || (c == '\\' && charAt(start + 1) == 'u')) {
            return cut(Kind.NAME, start, endOfName(start), previousEnd, onNewLine);
        } else if (c == '#') {
            return cut(Kind.PRIVATE_NAME, start, endOfName(start + 1), previousEnd, onNewLine);
        } else if (c == '`') {
            return templateAt(start, previousEnd, onNewLine);
        } else if (c == '"' || c == '\'') {
            int end = endOfString(start);
            return cut(end < 0 ? Kind.INVALID : Kind.STRING, start, Math.max(end, start + 1), previousEnd, onNewLine);
        }
        Kind kind = "{}()[];,<>+-*/%&|^!~?:=.@".indexOf(c) >= 0 ? Kind.PUNCTUATOR : Kind.INVALID;
        return cut(kind, start, endOfPunctuator(start), previousEnd, onNewLine);
    }

    private int endOfPunctuator(int start) {
        if ("=>+-*&|?.".indexOf(charAt(start + 1)) >= 0) {
            for (String compound : COMPOUND_PUNCTUATORS) {
                // "a?.5:b" is a conditional.
                if (text.startsWith(compound, start) && !(compound.equals("?.") && isDigit(charAt(start + 2)))) {
                    return start + compound.length();
                }
            }
        }
        return start + 1;
    }

    private int endOfName(int start) {
        int at = start;
        while (isNamePart(charAt(at)) || text.startsWith("\\u", at)) {
            if (text.startsWith("\\u{", at)) {
                at += "\\u{".length();
                while (isNamePart(charAt(at))) {
                    at++;
                }
            }
            at = Math.min(text.length(), at + 1);
        }
        return at;
    }

    private int endOfNumber(int start) {
        int at = start;
        while (isDigit(charAt(at)) || charAt(at) == '_') {
            at++;
        }
        if (charAt(at) == '.') {
            do {
                at++;
            } while (isDigit(charAt(at)) || charAt(at) == '_');
        }
        if ((charAt(at) == 'e' || charAt(at) == 'E') && (charAt(at + 1) == '+' || charAt(at + 1) == '-')) {
            at += 2;
        }
        return endOfName(at);
    }

    private int endOfString(int start) {
        for (int at = start + 1; at < text.length(); at++) {
            char c = text.charAt(at);
            if (c == '\\') {
                at += text.startsWith("\r\n", at + 1) ? 2 : 1;
            } else if (c == text.charAt(start)) {
                return at + 1;
            } else if (c == '\n' || c == '\r') {
                break;
            }
        }
        return -1;
    }

    private int endOfLine(int start) {
        int at = start;
        while (at < text.length() && !isLineBreak(text.charAt(at))) {
            at++;
        }
        return at;
    }

    private Lexeme cut(Kind kind, int start, int end, int previousEnd, boolean onNewLine) {
        return new Lexeme(kind, text.substring(start, end), start, end, previousEnd, onNewLine);
    }
}
