package predictorder.analyzer.report;

import java.util.Arrays;

/** How many columns of a terminal a text takes. It must hold no terminal commands, such as colours. */
public final class DisplayWidth {
    /** The first and last code point of each range that is East Asian Wide or Fullwidth, emoji included. */
    private static final int[] WIDE = {
        0x1100, 0x115F, 0x231A, 0x231B, 0x2329, 0x232A, 0x23E9, 0x23EC, 0x23F0, 0x23F0, 0x23F3, 0x23F3,
        0x25FD, 0x25FE, 0x2614, 0x2615, 0x2648, 0x2653, 0x26A1, 0x26A1, 0x26AA, 0x26AB, 0x26BD, 0x26BE,
        0x26C4, 0x26C5, 0x26D4, 0x26D4, 0x2705, 0x2705, 0x270A, 0x270B, 0x2728, 0x2728, 0x274C, 0x274C,
        0x274E, 0x274E, 0x2753, 0x2755, 0x2757, 0x2757, 0x2795, 0x2797, 0x2B1B, 0x2B1C, 0x2B50, 0x2B50,
        0x2B55, 0x2B55, 0x2E80, 0x303E, 0x3041, 0xA4C6, 0xA960, 0xA97C, 0xAC00, 0xD7A3, 0xF900, 0xFAFF,
        0xFE10, 0xFE19, 0xFE30, 0xFE6B, 0xFF01, 0xFF60, 0xFFE0, 0xFFE6, 0x1F1E6, 0x1F64F, 0x1F680, 0x1F6FC,
        0x1F7E0, 0x1F7F0, 0x1F90C, 0x1F9FF, 0x1FA70, 0x1FAFF, 0x20000, 0x3FFFD
    };

    private DisplayWidth() {}

    public static int of(String text) {
        int width = endOfPlain(text, 0, text.length());
        for (int i = width; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            width += of(text.codePointAt(i));
        }
        return width;
    }

    /** Where the printable ASCII ends that a part of the text starts with. A cold JVM is slow to call for each letter. */
    public static int endOfPlain(String text, int start, int end) {
        int at = start;
        for (char letter : text.substring(start, end).toCharArray()) {
            if (letter < ' ' || letter > '~') {
                break;
            }
            at++;
        }
        return at;
    }

    public static int of(int codePoint) {
        if (codePoint >= ' ' && codePoint <= '~') {
            return 1;
        }
        int type = Character.getType(codePoint);
        if (type == Character.CONTROL
                || type == Character.NON_SPACING_MARK
                || type == Character.ENCLOSING_MARK
                || type == Character.FORMAT) {
            return 0;
        }
        int found = Arrays.binarySearch(WIDE, codePoint);
        return found >= 0 || (-found - 1) % 2 == 1 ? 2 : 1;
    }

    /** The text, followed by as many spaces as fill the columns. */
    public static String pad(String text, int columns) {
        return text + " ".repeat(Math.max(0, columns - of(text)));
    }

    public static String padLeft(String text, int columns) {
        return " ".repeat(Math.max(0, columns - of(text))) + text;
    }

    /** Where the longest part from {@code start} ends that fits the columns. */
    public static int endOfFit(String text, int start, int columns) {
        int end = endOfPlain(text, start, start + Math.max(0, Math.min(columns, text.length() - start)));
        for (int width = end - start; end < text.length(); end = text.offsetByCodePoints(end, 1)) {
            width += of(text.codePointAt(end));
            if (width > columns) {
                break;
            }
        }
        return end;
    }
}
