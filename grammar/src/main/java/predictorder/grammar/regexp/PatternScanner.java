package predictorder.grammar.regexp;

import java.util.HashSet;
import java.util.Set;
import predictorder.grammar.regexp.RegExpTree.Feature;

/** Reads the characters, escapes, numbers and names of a pattern, and notes the features that it uses. */
final class PatternScanner {
    static final int END = -1;

    final boolean unicode;
    final boolean unicodeSets;
    final boolean es2025;
    final Set<Feature> features = new HashSet<>();
    final Set<String> properties = new HashSet<>();

    /** Of the whole pattern, since they decide what {@code \2} and {@code \k} mean even before the group. */
    int groupCount;

    boolean hasNamedGroups;
    int position;

    private final String source;
    private final String flags;

    PatternScanner(String source, String flags, boolean es2025) {
        this.source = source;
        this.flags = flags;
        this.es2025 = es2025;
        this.unicodeSets = flags.contains("v");
        this.unicode = unicodeSets || flags.contains("u");
        countGroups();
    }

    private void countGroups() {
        int openClasses = 0;
        while (peek() != END) {
            int character = next();
            if (character == '\\') {
                next();
            } else if (character == '[' && (unicodeSets || openClasses == 0)) {
                openClasses++;
            } else if (character == ']' && openClasses > 0) {
                openClasses--;
            } else if (character == '(' && openClasses == 0) {
                boolean named = isAt("?<") && !isAt("?<=") && !isAt("?<!");
                hasNamedGroups |= named;
                groupCount += named || peek() != '?' ? 1 : 0;
            }
        }
        position = 0;
    }

    InvalidRegExp invalid(String problem) {
        return new InvalidRegExp(source, flags, problem);
    }

    int peek() {
        return position >= source.length() ? END : unicode ? source.codePointAt(position) : source.charAt(position);
    }

    /** The code unit after the next. */
    int peekSecond() {
        return position + 1 < source.length() ? source.charAt(position + 1) : END;
    }

    int next() {
        int character = peek();
        position += character == END ? 0 : Character.charCount(character);
        return character;
    }

    boolean isAt(String text) {
        return source.startsWith(text, position);
    }

    boolean skip(String text) {
        boolean found = isAt(text);
        position += found ? text.length() : 0;
        return found;
    }

    static boolean isOneOf(int character, String ascii) {
        return character != END && ascii.indexOf(character) >= 0;
    }

    static boolean isDigit(int character) {
        return character >= '0' && character <= '9';
    }

    static boolean isLetter(int character) {
        return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
    }

    /** Reads up to so many digits, and gives -1 if there are fewer than the least. A huge number is cut to the largest int. */
    int number(int radix, int leastDigits, int mostDigits) {
        int start = position;
        long value = 0;
        while (position - start < mostDigits && peek() < 128 && Character.digit(peek(), radix) >= 0) {
            value = Math.min(Integer.MAX_VALUE, value * radix + Character.digit(next(), radix));
        }
        if (position - start < leastDigits) {
            position = start;
            return -1;
        }
        return (int) value;
    }

    int decimal() {
        return number(10, 1, Integer.MAX_VALUE);
    }

    /** CharacterEscape, read from after the backslash. */
    int characterEscape(boolean inClass) {
        if (isDigit(peek()) && peek() < '8') {
            return octalEscape(inClass);
        }
        int letter = next();
        return switch (letter) {
            case END -> throw invalid("\\ at end of pattern");
            case 't', 'n', 'v', 'f', 'r' -> '\t' + "tnvfr".indexOf(letter);
            case 'c' -> controlEscape(inClass);
            case 'x' -> orLetter(number(16, 2, 2), letter, "Invalid escape");
            case 'u' -> orLetter(unicodeEscape(unicode), letter, "Invalid Unicode escape");
            default -> identityEscape(letter, inClass);
        };
    }

    private int orLetter(int value, int letter, String problem) {
        if (value < 0 && unicode) {
            throw invalid(problem);
        }
        return value < 0 ? letter : value;
    }

    private int octalEscape(boolean inClass) {
        if (unicode && (peek() != '0' || isDigit(peekSecond()))) {
            throw invalid(inClass && !es2025 ? "Invalid class escape" : "Invalid decimal escape");
        }
        return number(8, 1, peek() < '4' ? 3 : 2);
    }

    private int controlEscape(boolean inClass) {
        if (isLetter(peek()) || (inClass && !unicode && (isDigit(peek()) || peek() == '_'))) {
            return next() % 32;
        }
        if (unicode) {
            throw invalid("Invalid Unicode escape");
        }
        position--; // The backslash stands for itself, and so does the c.
        return '\\';
    }

    private int identityEscape(int character, boolean inClass) {
        boolean allowed = unicode
                ? isOneOf(character, "^$\\.*+?()[]{}|/")
                        || (inClass && isOneOf(character, unicodeSets ? "&-!#%,:;<=>@`~" : "-"))
                : character != 'k' || !hasNamedGroups;
        if (!allowed) {
            throw invalid("Invalid escape");
        }
        return character;
    }

    /** What follows a backslash and u, or -1. */
    private int unicodeEscape(boolean ofCodePoint) {
        if (ofCodePoint && skip("{")) {
            int point = number(16, 1, Integer.MAX_VALUE);
            return point <= Character.MAX_CODE_POINT && skip("}") ? point : -1;
        }
        int unit = number(16, 4, 4);
        int afterLead = position;
        if (ofCodePoint && Character.isHighSurrogate((char) unit) && skip("\\u")) {
            int trail = number(16, 4, 4);
            if (Character.isLowSurrogate((char) trail)) {
                return Character.toCodePoint((char) unit, (char) trail);
            }
            position = afterLead;
        }
        return unit;
    }

    /** GroupName, read from after the {@code <}. */
    String groupName() {
        StringBuilder name = new StringBuilder();
        while (true) {
            int character = nameCharacter();
            if (character == '>' && !name.isEmpty()) {
                return name.toString();
            }
            if (!fitsName(character, name.isEmpty())) {
                throw invalid("Invalid capture group name");
            }
            name.appendCodePoint(character);
        }
    }

    private int nameCharacter() {
        if (skip("\\u")) {
            int escaped = unicodeEscape(true);
            if (escaped < 0) {
                throw invalid("Invalid Unicode escape");
            }
            return escaped;
        }
        int character = peek() == END ? END : source.codePointAt(position);
        position += Character.charCount(character);
        return character;
    }

    private static boolean fitsName(int character, boolean first) {
        if (character < 128) {
            return isLetter(character) || isOneOf(character, "$_") || (!first && isDigit(character));
        }
        return UnicodeProperties.has(first ? "ID_Start" : "ID_Continue", character);
    }

    /** What stands between the braces of a property escape, or nothing if it is malformed. */
    String propertyName() {
        if (!skip("{")) {
            return "";
        }
        int start = position;
        while (isLetter(peek()) || isDigit(peek()) || isOneOf(peek(), "_=")) {
            position++;
        }
        return skip("}") ? source.substring(start, position - 1) : "";
    }
}
