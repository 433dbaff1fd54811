package predictorder.grammar.page;

import java.util.Arrays;
import org.jsoup.parser.Parser;

/** Relates the value of an attribute to its text in the page, where an entity or CRLF is one character. */
public final class WrittenValue {
    private WrittenValue() {}

    /**
     * For each offset of the value, its end included, the offset in the page. The value is written from
     * {@code start} to {@code end}, or else a script made it there, and its offsets merely stay in that range.
     */
    public static int[] offsets(String value, String page, int start, int end) {
        int[] offsets = new int[value.length() + 1];
        int count = 0;
        int from = start;
        while (from < end) {
            // Only the first character of a piece can be written longer than it is.
            int to = from + 1;
            while (to < end && page.charAt(to) != '&' && page.charAt(to) != '\r') {
                to++;
            }
            String piece = Parser.unescapeEntities(page.substring(from, to).replace("\r\n", "\n"), true);
            if (!value.startsWith(piece, count)) {
                Arrays.setAll(offsets, i -> Math.min(start + i, end));
                return offsets;
            }
            for (int i = 0; i < piece.length(); i++) {
                offsets[count++] = i == 0 ? from : to - piece.length() + i;
            }
            from = to;
        }
        Arrays.fill(offsets, count, offsets.length, end);
        return offsets;
    }
}
