package predictorder.grammar.quiz;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The options of a multiple-choice question.
 *
 * @param key the name of the option that the document calls right
 */
public record MultipleChoice(List<Choice> options, @Nullable String key) {

    /** An option, named by its letter or number. */
    public record Choice(String name, String text) {}
}
