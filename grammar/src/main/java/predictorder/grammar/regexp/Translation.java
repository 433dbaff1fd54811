package predictorder.grammar.regexp;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A pattern in the JDK's syntax.
 *
 * @param captures the groups of the original, in order
 * @param gap the feature that could not be translated, if any; the pattern must then not be used
 * @param hasModifiers whether a group switches flags, as {@code (?i:…)} does, which older engines refuse
 */
public record Translation(
        String pattern, List<Capture> captures, @Nullable String gap, boolean hasModifiers) {
    /**
     * The JDK always joins surrogate pairs. For a pattern that must see their halves, the input's low surrogates are
     * moved this far up, among the private-use characters.
     */
    public static final int SURROGATE_SHIFT = 0x1000;

    /**
     * A capturing group. The JDK keeps what a group matched in an earlier repetition or an abandoned lookaround, where
     * JavaScript forgets it, so further groups tell whether its text counts.
     *
     * @param group its name in the JDK's pattern
     * @param name its name in the original, if it has one
     * @param witnesses groups that must have matched too
     * @param repetitions groups that must not start after it
     */
    public record Capture(String group, @Nullable String name, List<String> witnesses, List<String> repetitions) {}
}
