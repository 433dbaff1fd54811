package predictorder.analyzer.report;

import java.util.List;

/**
 * A sentence before its language is chosen: a key of the {@link Wording}, and strings, numbers, places or phrases to fill in.
 */
public record Phrase(String key, List<Object> arguments) {
    public static Phrase of(String key, Object... arguments) {
        return new Phrase(key, List.of(arguments));
    }
}
