package predictorder.grammar.quiz;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A list of keys apart from the questions. It hands each key to the question with the same number. */
final class KeyList {
    private static final Pattern HEADING = Pattern.compile("(?iu)[^\\p{L}\\d]*+(?:" + QuizWords.CORRECT + " ?)?"
            + QuizWords.ANSWER + "(?:s|en|ы| key| sheet)?[^\\p{L}\\d]*+");

    private final Map<String, Section> waiting;
    private @Nullable Section current;

    private KeyList(Map<String, Section> waiting) {
        this.waiting = waiting;
    }

    /** Null unless the heading announces keys, and several questions lack one, each under a number of its own. */
    static @Nullable KeyList under(String heading, List<Section> sections) {
        if (!HEADING.matcher(heading).matches()) {
            return null;
        }
        Map<String, Section> waiting = new HashMap<>();
        for (int i = sections.size() - 1; i >= 0 && !sections.get(i).statesKey(); i--) {
            String number = sections.get(i).number();
            if (number != null && waiting.put(number, sections.get(i)) != null) {
                return null;
            }
        }
        return waiting.size() > 1 ? new KeyList(waiting) : null;
    }

    void add(Passage passage) {
        if (passage.isCode() || Section.numberOf(passage.text()) == null) {
            hand(passage);
            return;
        }
        int line = passage.line();
        for (String entry : passage.text().split("\n(?=Q?\\d++[.:)、] )", -1)) {
            Matcher numbered = Section.NUMBER.matcher(entry);
            if (numbered.lookingAt()) {
                current = waiting.remove(Section.numberOf(entry));
                hand(new Passage("Answer: " + entry.substring(numbered.start(3)), line, false));
            }
            line += (int) entry.lines().count();
        }
    }

    private void hand(Passage passage) {
        if (current != null) {
            current.passages.add(passage);
        }
    }
}
