package predictorder.grammar.quiz;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A code block of a document, and what follows it.
 *
 * @param line the line of the document on which the code starts
 * @param language the first word after the fence, in lower case
 * @param answers the likeliest first
 */
public record Question(
        String code,
        int line,
        String heading,
        String language,
        List<WrittenAnswer> answers,
        @Nullable MultipleChoice choices) {}
