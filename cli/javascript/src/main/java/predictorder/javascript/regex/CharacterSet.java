package predictorder.javascript.regex;

import java.util.ArrayList;
import java.util.List;

/** Translates what matches one character: a literal, an escape such as {@code \d}, or a class in brackets. */
final class CharacterSet {
    private static final List<String> NAMED = List.of("d", "s", "w", "h", "v", "p");

    private final PatternReader in;

    /** What fits between one pair of JavaScript's brackets. */
    private final StringBuilder members = new StringBuilder();

    /** Members that need a pattern of their own, such as a nested or negated class. */
    private final List<String> others = new ArrayList<>();

    CharacterSet(PatternReader in) {
        this.in = in;
    }

    String one() {
        add(false);
        return union();
    }

    private String union() {
        String plain = "[" + members + "]";
        if (others.isEmpty() || (members.length() == 0 && others.size() == 1)) {
            return others.isEmpty() ? plain : others.get(0);
        }
        // The lookahead keeps the engine from trying a character again as another of the alternatives.
        return "(?:(?=" + plain + "|" + String.join("|", others) + ")[^])";
    }

    /** The opening bracket has been read. */
    private String bracketed() {
        boolean negated = in.skip("^");
        do {
            add(true);
        } while (!in.isAt("]") && !in.isAt("&&"));
        if (in.skip("]")) {
            return !negated ? union() : others.isEmpty() ? "[^" + members + "]" : not(union());
        }
        in.skip("&&");
        String both = "(?:(?=" + union() + ")" + new CharacterSet(in).bracketed() + ")";
        return negated ? not(both) : both;
    }

    private static String not(String set) {
        return "(?:(?!" + set + ")[^])";
    }

    private void add(boolean inBrackets) {
        if (in.skip("[")) {
            others.add(new CharacterSet(in).bracketed());
        } else if (!addNamed()) {
            int first = character();
            boolean isRange = inBrackets && !in.isAt("-]") && !in.isAt("-[") && in.skip("-");
            addRange(first, isRange ? character() : first);
        }
    }

    private boolean addNamed() {
        for (String letter : in.isAt("\\") ? NAMED : List.<String>of()) {
            boolean negated = in.skip("\\" + (char) (letter.charAt(0) - 'a' + 'A'));
            if (negated || in.skip("\\" + letter)) {
                String set = membersOf(letter.equals("p") ? property() : letter);
                if (negated) {
                    others.add("[^" + set + "]");
                } else {
                    members.append(set);
                }
                return true;
            }
        }
        return false;
    }

    private String property() {
        return in.skip("{") ? in.through('}') : Character.toString(in.next());
    }

    private String membersOf(String name) {
        return switch (name) {
            case "d", "Digit" -> "0-9";
            case "s", "Space" -> " \\t-\\r";
            case "w" -> "\\w";
            case "h" -> " \\t\\xA0\\u1680\\u180e\\u2000-\\u200a\\u202f\\u205f\\u3000";
            case "v" -> "\\n-\\r\\x85\\u2028\\u2029";
            case "XDigit" -> "0-9a-fA-F";
            case "Alpha" -> "a-zA-Z";
            case "Alnum" -> "a-zA-Z0-9";
            case "Punct" -> "!-\\/:-@\\[-`{-~";
            case "Lu", "Ll" -> in.has('i') ? "\\p{LC}" : "\\p{" + name + "}";
            default -> "\\p{" + (name.startsWith("Is") ? "Script=" + name.substring(2) : name) + "}";
        };
    }

    private int character() {
        if (!in.skip("\\")) {
            return in.next();
        }
        int c = in.next();
        if (c == 'x' || c == 'u') {
            return in.skip("{") ? Integer.parseInt(in.through('}'), 16) : hexadecimal(c == 'x' ? 2 : 4);
        }
        int control = "tnrfae".indexOf(c);
        if (control < 0 && c < 128 && Character.isLetterOrDigit(c)) {
            throw new IllegalArgumentException("The escape \\" + (char) c + " is not translated");
        }
        return control < 0 ? c : "\t\n\r\f\007\033".charAt(control);
    }

    private int hexadecimal(int digits) {
        return digits == 0 ? 0 : 16 * hexadecimal(digits - 1) + Character.digit(in.next(), 16);
    }

    private void addRange(int first, int last) {
        members.append(escaped(first)).append(first == last ? "" : "-" + escaped(last));
        int lastFolded = !in.has('i') ? -1 : in.has('u') ? 0x5FF : 'z';
        for (int c = first; c <= Math.min(last, lastFolded); c++) {
            members.append(escaped(Character.toLowerCase(c))).append(escaped(Character.toUpperCase(c)));
        }
    }

    private static String escaped(int point) {
        return "\\u{" + Integer.toHexString(point) + "}";
    }
}
