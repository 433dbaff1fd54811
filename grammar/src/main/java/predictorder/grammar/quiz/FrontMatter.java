package predictorder.grammar.quiz;

import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The options and the key that a site with a page for each question keeps above the page. */
final class FrontMatter {
    private static final Pattern LIST = Pattern.compile("(?m)^(?:answers|options|choices): *+\n((?: *+- .*+\n?)++)");
    private static final Pattern ITEM = Pattern.compile("(?m)^ *+- ++(['\"]?)(.*)\\1 *+$");
    private static final Pattern KEY = Pattern.compile("(?m)^answer: *+\\S.*");

    private FrontMatter() {}

    /** Adds them to the passages under the program, as they would be written there. */
    static void addTo(List<Passage> passages, String frontMatter) {
        Matcher list = LIST.matcher(frontMatter);
        if (list.find()) {
            StringJoiner options = new StringJoiner("\n");
            Matcher item = ITEM.matcher(list.group(1));
            for (char name = 'A'; item.find(); name++) {
                String text = item.group(1).equals("'") ? item.group(2).replace("''", "'") : item.group(2);
                options.add(name + ": " + text);
            }
            passages.add(0, new Passage(options.toString(), 1, false));
        }
        Matcher key = KEY.matcher(frontMatter);
        if (key.find()) {
            passages.add(new Passage(key.group(), 1, false));
        }
    }
}
