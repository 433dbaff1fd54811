package predictorder.grammar.answer;

import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The lengths that consoles write with a collection, as in {@code (2) [1, 2]} and {@code Set(1) {1}}. */
public final class Lengths {
    private static final Pattern STATED = Pattern.compile("(?<!\\w)(Array ?|Map|Set)?\\((\\d{1,6})\\) ?([\\[{])");
    /** Consoles list no more than about this much of a collection. */
    private static final int LONGEST_COUNTED = 2000;

    private Lengths() {}

    /** Moves each length that the items contradict inside the brackets, where it matches no printed value. */
    static String exposeFalse(String text) {
        boolean isNumbered = NumberedList.withoutNumbers(text) != null;
        return STATED.matcher(text).replaceAll(stated -> isFalse(text, stated, isNumbered) ? "$0length: $2, " : "$0");
    }

    private static boolean isFalse(String text, MatchResult stated, boolean isNumbered) {
        if (stated.group(1) == null && (isNumbered || stated.group(3).equals("{"))) {
            return false;
        }
        int items = itemsAt(text, stated.start(3));
        return items >= 0 && items != Integer.parseInt(stated.group(2));
    }

    /** How many items the bracket at this offset holds, or -1 if holes, named keys or an ellipsis hide that. */
    public static int itemsAt(String text, int open) {
        int items = 0;
        int depth = 0;
        boolean itemIsDue = true;
        for (int at = open + 1; at < Math.min(text.length(), open + LONGEST_COUNTED); at++) {
            char c = text.charAt(at);
            if ("]})".indexOf(c) >= 0 && --depth < 0) {
                return items;
            }
            if (depth == 0 && (":…".indexOf(c) >= 0 || text.startsWith("...", at) || text.startsWith("empty", at))) {
                return -1;
            }
            if (depth == 0 && c == ',') {
                itemIsDue = true;
            } else if (itemIsDue && !Character.isWhitespace(c)) {
                itemIsDue = false;
                items++;
            }
            if ("[{(".indexOf(c) >= 0) {
                depth++;
            } else if ("'\"`".indexOf(c) >= 0) {
                at = text.indexOf(c, at + 1);
                if (at < 0 || text.charAt(at - 1) == '\\') {
                    return -1;
                }
            }
        }
        return -1;
    }
}
