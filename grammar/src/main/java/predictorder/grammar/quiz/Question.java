package predictorder.grammar.quiz;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A code block of a document, and what follows it.
 *
 * @param line the line of the document on which the code starts
 * @param language the first word after the fence, in lower case
 * @param asks what the words around the code ask for
 * @param hasKey whether something is marked as the key, even if it cannot be read, or options call for one
 * @param answers the likeliest first
 */
public record Question(
        String code,
        int line,
        String heading,
        String language,
        Asks asks,
        boolean hasKey,
        List<WrittenAnswer> answers,
        @Nullable MultipleChoice choices) {

    /** What a question asks for. */
    public enum Asks {
        OUTPUT,
        SOMETHING_ELSE,
        UNSTATED
    }
}
