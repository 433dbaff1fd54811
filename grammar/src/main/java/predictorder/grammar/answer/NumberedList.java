package predictorder.grammar.answer;

import org.jspecify.annotations.Nullable;

/** The numbers of a list look like printed numbers, so they count only if they run 1, 2, 3, and go all or none. */
final class NumberedList {
    private NumberedList() {}

    /** The items, one on each line, or null if the text is no numbered list. */
    static @Nullable String withoutNumbers(String text) {
        StringBuilder items = new StringBuilder();
        int next = 1;
        int at = 0;
        while (at < text.length()) {
            int end = numberEnd(text, at, next);
            if (end < 0) {
                items.append(text.charAt(at++));
            } else {
                items.append('\n');
                at = end;
                next++;
            }
        }
        return next > 2 || (next == 2 && text.startsWith("1. ")) ? items.toString() : null;
    }

    private static int numberEnd(String text, int at, int number) {
        if (at > 0 && !Character.isWhitespace(text.charAt(at - 1))) {
            return -1;
        }
        if (number <= 20 && text.charAt(at) == '①' + number - 1) {
            return at + 1;
        }
        String digits = (text.charAt(at) == '(' ? "(" : "") + number;
        int mark = at + digits.length();
        if (!text.startsWith(digits, at) || mark + 1 >= text.length()) {
            return -1;
        }
        char after = text.charAt(mark + 1);
        boolean isNumber = switch (text.charAt(mark)) {
            case '.' -> !Character.isDigit(after);
            case ')' -> true;
            case '、', ':' -> at == 0 || text.charAt(at - 1) == '\n';
            case ' ' -> after == '|' && text.startsWith("\n| ", at - 3);
            default -> false;
        };
        return isNumber && after != '\n' ? mark + 1 : -1;
    }
}
