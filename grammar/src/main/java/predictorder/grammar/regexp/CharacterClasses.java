package predictorder.grammar.regexp;

import org.jspecify.annotations.Nullable;

/** Translates characters, classes and the escapes that stand for classes. */
final class CharacterClasses {
    static final String ANYTHING = "[\\x{0}-\\x{10ffff}]";
    static final String NOTHING = "[^\\x{0}-\\x{10ffff}]";
    static final String NOT_LINE_END = "[^\\n\\r\\u2028\\u2029]";

    private static final String SPACES =
            "\\t-\\r \\xa0\\u1680\\u2000-\\u200a\\u2028\\u2029\\u202f\\u205f\\u3000\\ufeff";
    private static final int FIRST_LOW = Character.MIN_LOW_SURROGATE;
    private static final int LAST_LOW = Character.MAX_LOW_SURROGATE;

    private final PatternText text;
    private final boolean shiftsSurrogates;

    /** One member of a class: a single character, or else a set. */
    private record Member(int character, String translated) {}

    CharacterClasses(PatternText text, boolean shiftsSurrogates) {
        this.text = text;
        this.shiftsSurrogates = shiftsSurrogates;
    }

    String literal(int character) {
        return shiftsSurrogates ? enclose(range(character, character), false) : hex(character);
    }

    private static String hex(int character) {
        return "\\x{" + Integer.toHexString(character) + "}";
    }

    private String range(int first, int last) {
        if (!shiftsSurrogates) {
            return span(first, last);
        }
        int shift = Translation.SURROGATE_SHIFT;
        return span(first, Math.min(last, FIRST_LOW + shift - 1))
                + span(Math.max(first, FIRST_LOW) + shift, Math.min(last, LAST_LOW) + shift)
                + span(Math.max(first, LAST_LOW + shift + 1), last);
    }

    private static String span(int first, int last) {
        return first > last ? "" : hex(first) + "-" + hex(last);
    }

    private static String enclose(String members, boolean negated) {
        if (members.isEmpty()) {
            return negated ? ANYTHING : NOTHING;
        }
        return (negated ? "[^" : "[") + members + "]";
    }

    /** The class that the escape after a backslash stands for; or null, with nothing read. */
    @Nullable
    String escapedClass() {
        if (!text.isAtOneOf(text.unicode ? "dDsSwWpP" : "dDsSwW")) {
            return null;
        }
        int letter = text.next();
        String members = switch (Character.toLowerCase(letter)) {
            case 'd' -> "0-9";
            case 's' -> SPACES;
            case 'w' -> "0-9A-Z_a-z";
            default -> property();
        };
        return enclose(members, Character.isUpperCase(letter));
    }

    private String property() {
        int end = text.source.indexOf('}', text.position);
        if (!text.skip("{") || end <= text.position) {
            throw text.invalid("Invalid property name");
        }
        String name = text.source.substring(text.position, end);
        text.position = end + 1;
        String translated = UnicodeProperties.translate(name);
        if (translated == null) {
            text.gap = "\\p{" + name + "}";
        }
        return translated == null ? "" : translated;
    }

    /** Reads a class after its opening bracket. */
    String bracketed() {
        boolean negated = text.skip("^");
        StringBuilder members = new StringBuilder();
        while (!text.skip("]")) {
            Member first = member();
            members.append(
                    text.hasFlag('v') && (text.isAt("--") || text.isAt("&&")) ? operation(first) : rangeFrom(first));
        }
        return enclose(members.toString(), negated);
    }

    private String rangeFrom(Member first) {
        if (text.isAt("-]") || !text.skip("-")) {
            return first.translated;
        }
        Member last = member();
        if (first.character < 0 || last.character < 0) {
            text.refuseIfUnicode("Invalid character class");
            return first.translated + hex('-') + last.translated;
        }
        if (first.character > last.character) {
            throw text.invalid("Range out of order in character class");
        }
        return range(first.character, last.character);
    }

    /** A subtraction or an intersection, which the v flag allows. */
    private String operation(Member first) {
        String operator = text.isAt("--") ? "--" : "&&";
        StringBuilder result = new StringBuilder("[").append(enclose(first.translated, false));
        while (text.skip(operator)) {
            result.append("&&").append(enclose(member().translated, operator.equals("--")));
        }
        if (!text.isAt("]")) {
            throw text.invalid("Invalid set operation in character class");
        }
        return result.append(']').toString();
    }

    private Member member() {
        if (text.peek() == PatternText.END) {
            throw text.invalid("Unterminated character class");
        }
        if (text.hasFlag('v') && text.skip("[")) {
            return new Member(-1, bracketed());
        }
        if (text.hasFlag('v') && text.skip("\\q{")) {
            text.gap = "\\q{}";
            text.position = Math.max(text.position, text.source.indexOf('}', text.position) + 1);
            return new Member(-1, "");
        }
        if (text.hasFlag('v') && (text.isAtOneOf("(){}/-|") || isAtDoubledPunctuator())) {
            throw text.invalid("Invalid character in character class");
        }
        if (!text.skip("\\")) {
            return single(text.next());
        }
        String set = escapedClass();
        return set != null ? new Member(-1, set) : single(text.skip("b") ? '\b' : text.escapedCharacter(true));
    }

    private boolean isAtDoubledPunctuator() {
        return text.isAtOneOf("&!#$%*+,.:;<=>?@^`~")
                && text.isAt(Character.toString(text.peek()).repeat(2));
    }

    private Member single(int character) {
        return new Member(character, range(character, character));
    }
}
