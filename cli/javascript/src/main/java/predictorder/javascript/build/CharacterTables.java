package predictorder.javascript.build;

import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import predictorder.javascript.patch.Characters;

/** What this JDK knows of characters, as texts for the script. */
final class CharacterTables {
    private CharacterTables() {}

    /** In the form that {@link Characters} reads. */
    static String descriptions() {
        StringBuilder table = new StringBuilder();
        for (int point = 0, last = -1; point <= Character.MAX_CODE_POINT; point++) {
            int description = Character.getType(point);
            for (Characters.Trait trait : Characters.Trait.values()) {
                description |= testFor(trait).test(point) ? 1 << (Characters.CATEGORY_BITS + trait.ordinal()) : 0;
            }
            if (description != last) {
                table.append(padded(point, Characters.START_DIGITS))
                        .append(padded(description, Characters.ENTRY_DIGITS - Characters.START_DIGITS));
            }
            last = description;
        }
        return table.toString();
    }

    private static IntPredicate testFor(Characters.Trait trait) {
        return switch (trait) {
            case WHITESPACE -> Character::isWhitespace;
            case JAVA_IDENTIFIER_START -> Character::isJavaIdentifierStart;
            case JAVA_IDENTIFIER_PART -> Character::isJavaIdentifierPart;
            case UNICODE_IDENTIFIER_START -> Character::isUnicodeIdentifierStart;
            case UNICODE_IDENTIFIER_PART -> Character::isUnicodeIdentifierPart;
            case LOWER_CASE -> Character::isLowerCase;
            case UPPER_CASE -> Character::isUpperCase;
            case IDEOGRAPHIC -> Character::isIdeographic;
            case ALPHABETIC -> Character::isAlphabetic;
        };
    }

    private static String padded(int number, int digits) {
        String text = Integer.toString(number, 36);
        return "0".repeat(digits - text.length()) + text;
    }

    static String namesOfInvisibleCharacters() {
        return IntStream.range(0, Character.MIN_SUPPLEMENTARY_CODE_POINT)
                .filter(c -> Character.getType(c) == Character.FORMAT
                        || Character.isISOControl(c)
                        || Character.isSpaceChar(c))
                .mapToObj(c -> c + "=" + Character.getName(c) + "\n")
                .collect(Collectors.joining("", "\n", ""));
    }
}
