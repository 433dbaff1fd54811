package predictorder.analyzer.run.log;

import java.util.ArrayList;
import java.util.List;
import predictorder.analyzer.report.OutputEntry;

/**
 * Marks the unknown parts of a text with two noncharacters, so that they survive formatting and cannot be mistaken for
 * the program's own ‹ and ›, which is how reports show them.
 */
public final class Marks {
    public static final char OPEN = 0xFDD0;
    public static final char CLOSE = 0xFDD1;

    /** What the mark for the program's folder says, and what those for the folders above it end in. */
    public static final String FOLDER = "folder of the program";

    /** Comes before the name of an unknown folder, once for each level above it. */
    public static final String PARENT = "parent of ";

    private static final int LONGEST_EXCERPT = 80;

    private Marks() {}

    /** The text that stands for an unknown value, such as "random number". */
    public static String unknown(String what) {
        return OPEN + shown(what) + CLOSE;
    }

    /** The mark for the folder above the one that a mark stands for. */
    public static String parentOf(String folder) {
        return OPEN + PARENT + folder.substring(1);
    }

    public static boolean hasUnknown(String text) {
        return text.indexOf(OPEN) >= 0;
    }

    /** Whether the text is one unknown part and nothing else. */
    public static boolean isOneMark(String text) {
        return text.lastIndexOf(OPEN) == 0 && text.indexOf(CLOSE) == text.length() - 1;
    }

    public static String shown(String text) {
        return text.replace(OPEN, '‹').replace(CLOSE, '›');
    }

    /** The start of a text on one line, to quote in a sentence. */
    public static String excerpt(String text) {
        int lineEnd = text.indexOf('\n');
        int end = Math.min(lineEnd < 0 ? text.length() : lineEnd, LONGEST_EXCERPT);
        if (end == text.length()) {
            return shown(text);
        }
        boolean splitsPair = end > 0 && Character.isHighSurrogate(text.charAt(end - 1));
        return shown(text.substring(0, splitsPair ? end - 1 : end)) + "…";
    }

    public static List<OutputEntry.TextRange> unknownParts(String text) {
        if (!hasUnknown(text)) {
            return List.of();
        }
        List<OutputEntry.TextRange> parts = new ArrayList<>();
        int start = text.indexOf(OPEN);
        while (start >= 0) {
            int close = text.indexOf(CLOSE, start);
            if (close < 0) {
                break;
            }
            parts.add(new OutputEntry.TextRange(start, close + 1));
            start = text.indexOf(OPEN, close);
        }
        return parts;
    }
}
