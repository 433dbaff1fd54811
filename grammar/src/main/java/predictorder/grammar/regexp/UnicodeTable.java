package predictorder.grammar.regexp;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A file of {@code unicode/}, whose rows look like {@code |name|alias|:1t q 6 q}. The numbers are in base 36, and each
 * is the difference from the one before. The JDK's own tables are older than the engines', and vary with its version.
 */
final class UnicodeTable {
    private final String text;

    UnicodeTable(String file) {
        try (InputStream in = UnicodeTable.class.getResourceAsStream("/unicode/" + file)) {
            text = new String(Objects.requireNonNull(in, file).readAllBytes(), StandardCharsets.ISO_8859_1);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Nullable
    String row(String name) {
        int found = text.indexOf("|" + name + "|");
        return found < 0 ? null : text.substring(text.indexOf(':', found) + 1, text.indexOf('\n', found));
    }

    /** The first of the names of the row that has this one. */
    String firstName(String name) {
        int start = text.lastIndexOf('\n', text.indexOf("|" + name + "|")) + 2;
        return text.substring(start, text.indexOf('|', start));
    }

    int[] numbers(String name) {
        String row = Objects.requireNonNull(row(name), name);
        int[] numbers = new int[row.length() / 2 + 1];
        int count = 0;
        int value = 0;
        int start = 0;
        while (start < row.length()) {
            int space = row.indexOf(' ', start);
            int end = space < 0 ? row.length() : space;
            value += Integer.parseInt(row.substring(start, end), 36);
            numbers[count++] = value;
            start = end + 1;
        }
        return Arrays.copyOf(numbers, count);
    }
}
