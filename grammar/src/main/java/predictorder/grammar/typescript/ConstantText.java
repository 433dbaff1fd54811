package predictorder.grammar.typescript;

import predictorder.grammar.syntax.SyntaxProblem;

/** Writes values as JavaScript, and reads the simple ones back. */
final class ConstantText {
    private ConstantText() {}

    /** For a {@link Double} or a {@link String}. */
    static String of(Object constant) {
        if (constant instanceof Double number) {
            // The names NaN and Infinity could be shadowed.
            return number.isNaN()
                    ? "0 / 0"
                    : number.isInfinite() ? (number > 0 ? "1 / 0" : "-1 / 0") : number.toString();
        }
        String text = constant.toString();
        StringBuilder quoted = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '"' || c == '\\' || c < ' ') {
                quoted.append("\\u{").append(Integer.toHexString(c)).append('}');
            } else {
                quoted.append(c);
            }
        }
        return quoted.append('"').toString();
    }

    /** What a name or a string stands for as a key, or the text of a piece of a template. */
    static String textOf(Lexeme token) {
        if (token.isName()) {
            return token.text();
        }
        String raw = token.text();
        int end = raw.length() - (token.kind() == Lexeme.Kind.TEMPLATE_OPEN ? 2 : 1);
        String body = raw.substring(1, end).replace("\r\n", "\n");
        StringBuilder text = new StringBuilder();
        int at = 0;
        while (at < body.length()) {
            char c = body.charAt(at++);
            if (c == '\\') {
                at = unescape(body, at, text, token);
            } else {
                text.append(c);
            }
        }
        return text.toString();
    }

    private static int unescape(String body, int at, StringBuilder text, Lexeme token) {
        char c = body.charAt(at);
        if (c != 'x' && c != 'u') {
            int known = "nrtbfv0".indexOf(c);
            if (!TokenScanner.isLineBreak(c)) {
                text.append(known < 0 ? c : "\n\r\t\b\f\u000B\0".charAt(known));
            }
            return at + 1;
        }
        boolean isBraced = body.startsWith("u{", at);
        int end = isBraced ? body.indexOf('}', at) : at + (c == 'x' ? 3 : 5);
        int code = end < 0 || end > body.length() ? -1 : codePoint(body.substring(at + (isBraced ? 2 : 1), end), 16);
        if (code < 0) {
            throw new Mismatch(token.start(), token.end(), "Invalid escape sequence", SyntaxProblem.Reason.OTHER);
        }
        text.appendCodePoint(code);
        return isBraced ? end + 1 : end;
    }

    /** -1 if the digits are none. */
    static int codePoint(String digits, int radix) {
        int code = digits.isEmpty() ? -1 : 0;
        for (int i = 0; i < digits.length(); i++) {
            char c = digits.charAt(i);
            int digit = Character.digit(c, radix);
            code = code * radix + digit;
            if (digit < 0 || code > Character.MAX_CODE_POINT) {
                return -1;
            }
        }
        return code;
    }
}
