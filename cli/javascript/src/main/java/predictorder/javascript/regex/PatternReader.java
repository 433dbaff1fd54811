package predictorder.javascript.regex;

/** A pattern that is being read, with the flags that hold at this point. */
final class PatternReader {
    private final String text;
    private int at;
    String flags = "";

    /** Quoted stretches become escapes first, so that no reader has to know of them. */
    PatternReader(String source) {
        StringBuilder plain = new StringBuilder();
        for (int i = 0; i < source.length(); ) {
            if (source.startsWith("\\Q", i)) {
                int end = source.indexOf("\\E", i + 2) < 0 ? source.length() : source.indexOf("\\E", i + 2);
                source.substring(i + 2, end)
                        .codePoints()
                        .forEach(c -> plain.append("\\x{" + Integer.toHexString(c) + "}"));
                i = end + 2;
            } else {
                int end = Math.min(source.length(), i + (source.charAt(i) == '\\' ? 2 : 1));
                plain.append(source, i, end);
                i = end;
            }
        }
        text = plain.toString();
    }

    boolean has(char flag) {
        return flags.indexOf(flag) >= 0;
    }

    boolean isAtEnd() {
        return at == text.length();
    }

    boolean isAt(String expected) {
        return text.startsWith(expected, at);
    }

    boolean isAtOneOf(String characters) {
        return !isAtEnd() && characters.indexOf(text.charAt(at)) >= 0;
    }

    boolean skip(String expected) {
        boolean found = isAt(expected);
        at += found ? expected.length() : 0;
        return found;
    }

    int next() {
        if (isAtEnd()) {
            throw new IllegalArgumentException("The pattern ends too early");
        }
        int point = text.codePointAt(at);
        at += Character.charCount(point);
        return point;
    }

    /** Reads through the closing character, and gives what stood before it. */
    String through(char closing) {
        StringBuilder read = new StringBuilder();
        for (int c = next(); c != closing; c = next()) {
            read.appendCodePoint(c);
        }
        return read.toString();
    }
}
