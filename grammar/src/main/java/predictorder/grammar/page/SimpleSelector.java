package predictorder.grammar.page;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;

/**
 * A selector such as {@code button#save.large}: nearly all that programs use, and quick to match.
 *
 * @param tag null for any
 */
public record SimpleSelector(@Nullable String tag, @Nullable String id, List<String> classes) {

    /** Null if the text is anything more. */
    public static @Nullable SimpleSelector parse(String selector) {
        String text = selector.strip();
        String tag = null;
        String id = null;
        List<String> classes = new ArrayList<>();
        int at = 0;
        while (at < text.length()) {
            char sign = text.charAt(at);
            int start = sign == '#' || sign == '.' ? at + 1 : at;
            at = endOfName(text, start);
            if (at == start || (sign == '#' && id != null)) {
                return null;
            }
            String name = text.substring(start, at);
            switch (sign) {
                case '#' -> id = name;
                case '.' -> classes.add(name);
                default -> tag = name.toLowerCase(Locale.ROOT);
            }
        }
        return text.isEmpty() ? null : new SimpleSelector(tag, id, classes);
    }

    private static int endOfName(String text, int start) {
        int end = start;
        while (end < text.length() && isNamePart(text.charAt(end), end == start)) {
            end++;
        }
        return end;
    }

    private static boolean isNamePart(char c, boolean first) {
        return Character.isLetter(c) || c == '_' || (!first && (c == '-' || Character.isDigit(c)));
    }

    /** The words of a {@code class} attribute, each once. */
    public static Set<String> tokens(String text) {
        Set<String> tokens = new LinkedHashSet<>();
        for (StringTokenizer words = new StringTokenizer(text); words.hasMoreTokens(); ) {
            tokens.add(words.nextToken());
        }
        return tokens;
    }

    public boolean matches(Selectable element) {
        Map<String, String> attributes = element.attributes();
        return (tag == null || tag.equals(element.localName()))
                && (id == null || id.equals(attributes.get("id")))
                && (classes.isEmpty()
                        || tokens(attributes.getOrDefault("class", "")).containsAll(classes));
    }
}
