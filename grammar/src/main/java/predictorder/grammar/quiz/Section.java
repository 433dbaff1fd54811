package predictorder.grammar.quiz;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A program of a document, the words above it, and the passages that belong to it. */
final class Section {
    /** As in "3.", "Q3:", "Question 3" and "第 3 题". */
    static final Pattern NUMBER = Pattern.compile(
            "(?i)[^\\p{L}\\d]*+(?:(?:q|question|answer|problem|exercise|puzzle|第|题目?) ?#?(\\d{1,4}+) ?题?[.:)、]?"
                    + "|(\\d{1,4}+)[.:)、](?!\\d)) *+(.*)");

    private final String code;
    private final int line;
    private final String language;
    private final String heading;
    private final String intro;
    final List<Passage> passages = new ArrayList<>();
    /** Whether a folded part, where keys are kept, follows the program. */
    boolean hasFold;

    Section(String code, int line, String language, String heading, String intro) {
        this.code = code;
        this.line = line;
        this.language = language;
        this.heading = heading;
        this.intro = intro;
    }

    /** Null if the text does not start with the number of a question. */
    static @Nullable String numberOf(String text) {
        Matcher number = NUMBER.matcher(text);
        return number.lookingAt() ? Objects.requireNonNullElse(number.group(1), number.group(2)) : null;
    }

    @Nullable
    String number() {
        String number = numberOf(intro);
        return number != null ? number : numberOf(heading);
    }

    boolean statesKey() {
        MultipleChoice choices = question().choices();
        return hasFold
                || (choices != null && choices.key() != null)
                || passages.stream().anyMatch(AnswerFinder::hasLabel);
    }

    Question question() {
        ChoiceFinder.Found options = ChoiceFinder.find(code, passages);
        StringBuilder prompt = new StringBuilder(heading).append('\n').append(intro);
        for (Passage passage : passages.subList(0, options != null ? options.start() : Math.min(1, passages.size()))) {
            if (options != null || passage.text().endsWith("?")) {
                prompt.append('\n').append(passage.text());
            }
        }
        List<Passage> rest = passages.subList(options == null ? 0 : options.end(), passages.size());
        return new Question(
                code,
                line,
                heading,
                language,
                QuizWords.askedIn(prompt.toString()),
                options != null || hasFold || rest.stream().anyMatch(AnswerFinder::hasLabel),
                AnswerFinder.find(rest),
                options == null ? null : options.choices());
    }
}
