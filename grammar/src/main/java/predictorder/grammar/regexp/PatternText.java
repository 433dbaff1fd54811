package predictorder.grammar.regexp;

import org.jspecify.annotations.Nullable;

/** A position in a pattern, and the reading of escapes that stand for one character. */
final class PatternText {
    static final int END = -1;

    final String source;
    final boolean unicode;
    private final String flags;
    int position;

    @Nullable
    String gap;

    PatternText(String source, String flags) {
        this.source = source;
        this.flags = flags;
        this.unicode = hasFlag('u') || hasFlag('v');
    }

    boolean hasFlag(char flag) {
        return flags.indexOf(flag) >= 0;
    }

    InvalidRegExp invalid(String problem) {
        return new InvalidRegExp("Invalid regular expression: /" + source + "/" + flags + ": " + problem);
    }

    /** Annex B forgives many mistakes, but not with the u or v flag. */
    void refuseIfUnicode(String problem) {
        if (unicode) {
            throw invalid(problem);
        }
    }

    int peek() {
        return position < source.length() ? source.charAt(position) : END;
    }

    boolean isAt(String text) {
        return source.startsWith(text, position);
    }

    boolean isAtOneOf(String characters) {
        return peek() != END && characters.indexOf(peek()) >= 0;
    }

    boolean skip(String text) {
        boolean found = isAt(text);
        position += found ? text.length() : 0;
        return found;
    }

    int next() {
        return next(unicode);
    }

    private int next(boolean joinsPairs) {
        int character = joinsPairs ? source.codePointAt(position) : source.charAt(position);
        position += Character.charCount(character);
        return character;
    }

    /** Reads a number of {@code least} to {@code most} digits; or reads nothing and gives -1. */
    int number(int radix, int least, int most) {
        int start = position;
        long value = 0;
        while (position - start < most && peek() != END && peek() < 128 && Character.digit(peek(), radix) >= 0) {
            value = Math.min(value * radix + Character.digit(next(), radix), Integer.MAX_VALUE);
        }
        if (position - start < least) {
            position = start;
            return -1;
        }
        return (int) value;
    }

    int decimal() {
        return number(10, 1, Integer.MAX_VALUE);
    }

    /** The character that the escape after a backslash stands for. */
    int escapedCharacter(boolean inClass) {
        if (peek() == END) {
            throw invalid("\\ at end of pattern");
        }
        if (isAtOneOf("01234567")) {
            return octal();
        }
        int letter = next();
        int control = "tnvfr".indexOf(letter);
        int code = switch (letter) {
            case 'c' -> control(inClass);
            case 'x' -> number(16, 2, 2);
            case 'u' -> unicodeEscape(unicode);
            default -> control < 0 ? -1 : '\t' + control;
        };
        String escapable = "^$\\.*+?()[]{}|/" + (!inClass ? "" : hasFlag('v') ? "&-!#%,:;<=>@`~" : "-");
        if (code < 0 && escapable.indexOf(letter) < 0) {
            refuseIfUnicode(letter == 'u' ? "Invalid Unicode escape" : "Invalid escape");
        }
        return code < 0 ? letter : code;
    }

    private int octal() {
        int start = position;
        int code = number(8, 1, isAtOneOf("0123") ? 3 : 2);
        if (code > 0 || position > start + 1 || isAtOneOf("89")) {
            refuseIfUnicode("Invalid decimal escape");
        }
        return code;
    }

    private int control(boolean inClass) {
        int lower = peek() | 0x20;
        if ((lower >= 'a' && lower <= 'z') || (inClass && !unicode && isAtOneOf("0123456789_"))) {
            return next() % 32;
        }
        refuseIfUnicode("Invalid unicode escape");
        position--;
        return '\\';
    }

    private int unicodeEscape(boolean full) {
        if (full && skip("{")) {
            int code = number(16, 1, Integer.MAX_VALUE);
            return skip("}") && code <= Character.MAX_CODE_POINT ? code : -1;
        }
        int first = number(16, 4, 4);
        int afterFirst = position;
        if (full && first >= 0 && Character.isHighSurrogate((char) first) && skip("\\u")) {
            int second = number(16, 4, 4);
            if (second >= 0 && Character.isLowSurrogate((char) second)) {
                return Character.toCodePoint((char) first, (char) second);
            }
            position = afterFirst;
        }
        return first;
    }

    /** Reads a group's name and the {@code >} after it. */
    String groupName() {
        StringBuilder name = new StringBuilder();
        while (name.isEmpty() || !skip(">")) {
            int character = skip("\\u") ? unicodeEscape(true) : peek() == END ? END : next(true);
            boolean joiner = character == 0x200C || character == 0x200D;
            boolean fits = name.isEmpty()
                    ? Character.isUnicodeIdentifierStart(character)
                    : joiner
                            || (Character.isUnicodeIdentifierPart(character)
                                    && !Character.isIdentifierIgnorable(character));
            if (!fits && character != '$' && character != '_') {
                throw invalid("Invalid capture group name");
            }
            name.appendCodePoint(character);
        }
        return name.toString();
    }
}
