package predictorder.grammar.answer;

import java.util.List;
import java.util.regex.Pattern;

/** Removes the differences that keyboards, editors and consoles make, from answers and printed lines alike. */
public final class Spelling {
    private static final int FULL_WIDTH_OFFSET = '！' - '!';

    private Spelling() {}

    public static String plain(String text) {
        String characters = characters(text);
        boolean hasValues = characters.contains("{")
                || characters.contains("[")
                || characters.contains("rror")
                || characters.contains("ncaught")
                || characters.contains("```")
                || characters.contains("ƒ")
                || characters.contains("<")
                || characters.contains("VM")
                || characters.startsWith("$ ");
        return hasValues ? Consoles.unify(characters) : characters;
    }

    /** One kind of space, line break and quote, and ASCII for full-width forms. */
    public static String characters(String text) {
        StringBuilder plain = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            switch (c) {
                case '\uFEFF', '\u200B', '\uFE0F' -> {}
                case '\r' -> plain.append(text.startsWith("\n", i + 1) ? "" : "\n");
                case '\t' -> plain.append(' ');
                case '‘', '’' -> plain.append('\'');
                case '“', '”', '「', '」', '【', '】' -> plain.append('"');
                // Chinese form tools join the blanks of one question with this.
                case '┋' -> plain.append('|');
                case '−' -> plain.append('-');
                default -> {
                    boolean fullWidth = c >= '！' && c <= '～';
                    plain.append(fullWidth ? (char) (c - FULL_WIDTH_OFFSET) : Character.isSpaceChar(c) ? ' ' : c);
                }
            }
        }
        return plain.toString();
    }

    /** A class of its own, so that a quiz of plain words compiles no pattern. */
    private static final class Consoles {
        private record Rewrite(Pattern pattern, String replacement) {
            Rewrite(String pattern, String replacement) {
                this(Pattern.compile(pattern), replacement);
            }
        }

        private static final List<Rewrite> REWRITES = List.of(
                new Rewrite("(?m)^ *+(```++\\w*+|~~~++\\w*+) *+$", ""),
                new Rewrite("</?(br|p|b|li|ul|ol|ans|code|pre|details|summary|strong) ?/?>", "\n"),
                // What a terminal or DevTools adds to a pasted run.
                new Rewrite(
                        "(?m)\\A\\$ node .*|\\bVM\\d++:\\d++|^\\S++(?<=:\\d{1,6})\n.*+\n *+\\^++$|"
                                + "^Node\\.js v[\\d.]++$",
                        ""),
                // Stack frames name someone's machine.
                new Rewrite("(?m)\n(?://)?(?: {2,}+at | ?at (?=.*:\\d++:\\d)).*?(?=,?$| \\{$)", ""),
                new Rewrite("(?i)uncaught ?\\(in promise\\):?|unhandled ?(promise ?)?rejection(warning)?:", "Uncaught"),
                new Rewrite("(?m)^\\[(Uncaught.*)]", "$1"),
                new Rewrite("(?i)\\b(reference|type|syntax|range) (error)", "$1$2"),
                new Rewrite("\\[\\[PromiseStat\\w++]]: \"pending\", \\[\\[Promise\\w++]]: undefined", "<pending>"),
                new Rewrite("\\[\\[PromiseStat\\w++]]: \"(\\w++)\", \\[\\[Promise\\w++]]", "<$1>"),
                new Rewrite("<state>: \"(\\w+)\"(, <(value|reason)>)?", "<$1>"),
                new Rewrite("(?i)Promise ?\\{ ?<?(resolved|fulfilled)>?(: ?| (?!}))", "Promise {"),
                new Rewrite("(?i)Promise ?(?:\\{ ?<?pending>? ?}|<pending>)", "Promise {<pending>}"),
                new Rewrite("(?i)Promise ?\\{ ?rejected\\b", "Promise {<rejected>"),
                new Rewrite("(?<!\\w)(Array ?)?\\(\\d+\\) ?\\[|\\bArray \\[", "["),
                new Rewrite("(?<!\\[object )\\bObject ?\\{", "{"),
                new Rewrite("\\b(Map|Set)\\(\\d+\\) ?\\{", "$1 {"),
                new Rewrite("<1 empty (item|slot)>|<empty>", "empty"),
                new Rewrite(
                        "<(\\d+) empty (?:items|slots)>|empty ?[×x] ?(\\d+)|\\b(\\d++) ?[×x] ?empty", "empty×$1$2$3"),
                new Rewrite(
                        "\\[(?:Async)?Function:? \\(?(?:bound )?(\\w+)\\)?]|ƒ (\\w+)\\([^()\n]*\\)(?: ?\\{[^{}\n]*})?",
                        "ƒ $1$2"),
                new Rewrite("(?:\\.\\.\\.|…) ?([}\\]])", "…$1"));

        static String unify(String text) {
            String unified = Lengths.exposeFalse(text);
            for (Rewrite rewrite : REWRITES) {
                unified = rewrite.pattern().matcher(unified).replaceAll(rewrite.replacement());
            }
            return unified;
        }
    }
}
