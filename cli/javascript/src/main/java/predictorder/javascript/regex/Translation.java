package predictorder.javascript.regex;

import java.util.HashMap;
import java.util.Map;

/** Says a Java pattern in JavaScript's syntax, for the flag "u" alone. The Java flags i, m, s and u are written out. */
final class Translation {
    private static final String BREAKS = "\\n\\r\\x85\\u2028\\u2029";
    private static final String WORD = "[\\p{L}\\p{Nd}_]";
    private static final String NOT_IN_CRLF = "(?<!\\r(?=\\n))";
    private static final String LAST_LINE_END = "(?=(?:\\r\\n|[" + BREAKS + "])?$)" + NOT_IN_CRLF;
    private static final String BOUNDARY = "(?:(?<=" + WORD + ")(?!" + WORD + ")|(?<!" + WORD + ")(?=" + WORD + "))";

    final String source;

    private final PatternReader in;
    private final Map<String, Integer> names = new HashMap<>();
    private int groups;
    private int atomics;

    Translation(String javaSource) {
        in = new PatternReader(javaSource);
        source = alternatives();
        if (!in.isAtEnd()) {
            throw new IllegalArgumentException("Unmatched )");
        }
    }

    int numberOf(String name) {
        Integer number = names.get(name);
        if (number == null) {
            throw new IllegalArgumentException("No group with name <" + name + ">");
        }
        return number;
    }

    private String alternatives() {
        StringBuilder out = new StringBuilder();
        while (!in.isAtEnd() && !in.isAt(")")) {
            out.append(in.skip("|") ? "|" : repeated(atom()));
        }
        return out.toString();
    }

    private String repeated(String atom) {
        if (!in.isAtOneOf("*+?{")) {
            return atom;
        }
        String loop = "(?:" + atom + ")" + (in.skip("{") ? "{" + in.through('}') + "}" : Character.toString(in.next()));
        return in.skip("+") ? atomic(loop) : in.skip("?") ? loop + "?" : loop;
    }

    /** A lookahead never backtracks, and the reference then consumes what it found. */
    private String atomic(String part) {
        String name = "a" + ++atomics;
        return "(?=(?<" + name + ">" + part + "))\\k<" + name + ">";
    }

    private String atom() {
        if (in.skip("(")) {
            return group();
        } else if (in.skip(".")) {
            return in.has('s') ? "[^]" : "[^" + BREAKS + "]";
        } else if (in.skip("^")) {
            return in.has('m') ? "(?<![^" + BREAKS + "])" + NOT_IN_CRLF + "(?!$)" : "^";
        } else if (in.skip("$")) {
            return in.has('m') ? "(?![^" + BREAKS + "])" + NOT_IN_CRLF : LAST_LINE_END;
        } else if (in.skip("\\b")) {
            return BOUNDARY;
        } else if (in.skip("\\B")) {
            return "(?!" + BOUNDARY + ")";
        } else if (in.skip("\\A")) {
            return "^";
        } else if (in.skip("\\z")) {
            return "$";
        } else if (in.skip("\\Z")) {
            return LAST_LINE_END;
        } else if (in.skip("\\R")) {
            return "(?:\\r\\n|[\\v\\f" + BREAKS + "])";
        } else if (in.skip("\\k<")) {
            return "\\k<g" + numberOf(in.through('>')) + ">";
        }
        for (int number = 1; number <= 9 && in.isAt("\\"); number++) {
            if (in.skip("\\" + number)) {
                return "\\k<g" + number + ">";
            }
        }
        return new CharacterSet(in).one();
    }

    private String group() {
        String outerFlags = in.flags;
        String opening = opening();
        if (opening.isEmpty()) {
            return "";
        }
        String inside = alternatives();
        in.through(')');
        in.flags = outerFlags;
        return opening.equals("(?>") ? atomic(inside) : opening + inside + ")";
    }

    /** Empty for a group that only sets flags. */
    private String opening() {
        for (String kind : new String[] {"?:", "?=", "?!", "?<=", "?<!", "?>"}) {
            if (in.skip(kind)) {
                return "(" + kind;
            }
        }
        if (in.skip("?<")) {
            names.put(in.through('>'), groups + 1);
        } else if (in.skip("?")) {
            return setFlags();
        }
        return "(?<g" + ++groups + ">";
    }

    private String setFlags() {
        for (boolean on = true; !in.isAtOneOf(":)"); ) {
            String flag = Character.toString(in.next());
            if (!"imsu-".contains(flag)) {
                throw new IllegalArgumentException("The flag " + flag + " is not translated");
            }
            on &= !flag.equals("-");
            in.flags = on ? in.flags + flag : in.flags.replace(flag, "");
        }
        return in.next() == ':' ? "(?:" : "";
    }
}
