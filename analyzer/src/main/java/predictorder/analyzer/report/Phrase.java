package predictorder.analyzer.report;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A sentence before its language is chosen: a key of the {@link Wording}, and strings, numbers, places or phrases to fill in.
 */
public record Phrase(String key, List<Object> arguments) {
    public static Phrase of(String key, Object... arguments) {
        return new Phrase(key, List.of(arguments));
    }

    // Written out because the generated forms are slow to link at start-up.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Phrase phrase && key.equals(phrase.key) && arguments.equals(phrase.arguments);
    }

    @Override
    public int hashCode() {
        return 31 * key.hashCode() + arguments.hashCode();
    }
}
