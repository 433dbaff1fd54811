package predictorder.cli.terminal;

import predictorder.analyzer.report.DisplayWidth;

/** Makes text harmless to a terminal: it cannot move the cursor, change colours or turn the line around. */
public final class SafeText {
    private SafeText() {}

    /** The text on one line, with JavaScript's escapes in place of control and bidirectional characters. */
    public static String of(String text) {
        int first = DisplayWidth.endOfPlain(text, 0, text.length());
        while (first < text.length() && !isUnsafe(text.charAt(first))) {
            first++;
        }
        if (first == text.length()) {
            return text;
        }
        StringBuilder safe = new StringBuilder().append(text, 0, first);
        for (int i = first; i < text.length(); i++) {
            char c = text.charAt(i);
            if (isUnsafe(c)) {
                safe.append(escape(c));
            } else {
                safe.append(c);
            }
        }
        return safe.toString();
    }

    /** The same, cut to a width in columns, with an ellipsis if something is missing. */
    public static String of(String text, int columns) {
        // Marks of no width can pile up without end, so the length is bounded too.
        int longest = 4 * columns + 4;
        String safe = of(text.length() > longest ? text.substring(0, longest) + "…" : text);
        if (2 * safe.length() <= columns || DisplayWidth.of(safe) <= columns) {
            return safe;
        }
        return safe.substring(0, DisplayWidth.endOfFit(safe, 0, columns - 1)) + "…";
    }

    private static boolean isUnsafe(char c) {
        return Character.isISOControl(c)
                || c == 0x061C
                || c == 0x200E
                || c == 0x200F
                || (c >= 0x2028 && c <= 0x202E)
                || (c >= 0x2066 && c <= 0x2069);
    }

    private static String escape(char c) {
        return switch (c) {
            case '\n' -> "\\n";
            case '\r' -> "\\r";
            case '\t' -> "\\t";
            default ->
                c <= 0xFF
                        ? "\\x" + Integer.toHexString(0x100 | c).substring(1)
                        : "\\u" + Integer.toHexString(0x10000 | c).substring(1);
        };
    }
}
