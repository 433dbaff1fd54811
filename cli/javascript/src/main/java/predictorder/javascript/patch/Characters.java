package predictorder.javascript.patch;

import predictorder.analyzer.report.Resources;

/** Answers from a table that the build takes from the JDK. TeaVM's is slow to unpack, and its rules for names differ. */
public final class Characters {
    public static final String TABLE = "/characters";

    /** An entry is the first code point of a stretch, then its description, both in base 36. */
    public static final int START_DIGITS = 4;

    public static final int ENTRY_DIGITS = 7;

    /** A description has the general category in its low bits, and above them one bit for each of these. */
    public enum Trait {
        WHITESPACE,
        JAVA_IDENTIFIER_START,
        JAVA_IDENTIFIER_PART,
        UNICODE_IDENTIFIER_START,
        UNICODE_IDENTIFIER_PART,
        LOWER_CASE,
        UPPER_CASE,
        IDEOGRAPHIC,
        ALPHABETIC
    }

    public static final int CATEGORY_BITS = 5;

    private static final int[] KNOWN = new int[0x10000];

    private Characters() {}

    private static int describe(int point) {
        if (point < 0 || point >= KNOWN.length) {
            return lookUp(point);
        }
        if (KNOWN[point] == 0) {
            KNOWN[point] = lookUp(point);
        }
        return KNOWN[point];
    }

    private static int lookUp(int point) {
        String table = Resources.text(TABLE);
        int low = 0;
        for (int high = table.length() / ENTRY_DIGITS; high - low > 1; ) {
            int middle = (low + high) >>> 1;
            if (numberIn(table, middle * ENTRY_DIGITS, START_DIGITS) <= point) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return point < 0 ? 0 : numberIn(table, low * ENTRY_DIGITS + START_DIGITS, ENTRY_DIGITS - START_DIGITS);
    }

    private static int numberIn(String table, int start, int digits) {
        int number = 0;
        for (int i = start; i < start + digits; i++) {
            char digit = table.charAt(i);
            number = 36 * number + (digit <= '9' ? digit - '0' : digit - 'a' + 10);
        }
        return number;
    }

    private static boolean has(int point, Trait trait) {
        return (describe(point) >> (CATEGORY_BITS + trait.ordinal()) & 1) != 0;
    }

    @Replaces(Character.class)
    public static int getType(int point) {
        return describe(point) & ((1 << CATEGORY_BITS) - 1);
    }

    @Replaces(Character.class)
    public static boolean isWhitespace(int point) {
        return has(point, Trait.WHITESPACE);
    }

    @Replaces(Character.class)
    public static boolean isJavaIdentifierStart(int point) {
        return has(point, Trait.JAVA_IDENTIFIER_START);
    }

    @Replaces(Character.class)
    public static boolean isJavaIdentifierPart(int point) {
        return has(point, Trait.JAVA_IDENTIFIER_PART);
    }

    @Replaces(Character.class)
    public static boolean isUnicodeIdentifierStart(int point) {
        return has(point, Trait.UNICODE_IDENTIFIER_START);
    }

    @Replaces(Character.class)
    public static boolean isUnicodeIdentifierPart(int point) {
        return has(point, Trait.UNICODE_IDENTIFIER_PART);
    }

    @Replaces(Character.class)
    public static boolean isLowerCase(int point) {
        return has(point, Trait.LOWER_CASE);
    }

    @Replaces(Character.class)
    public static boolean isUpperCase(int point) {
        return has(point, Trait.UPPER_CASE);
    }

    @Replaces(Character.class)
    public static boolean isIdeographic(int point) {
        return has(point, Trait.IDEOGRAPHIC);
    }

    @Replaces(Character.class)
    public static boolean isAlphabetic(int point) {
        return has(point, Trait.ALPHABETIC);
    }
}
