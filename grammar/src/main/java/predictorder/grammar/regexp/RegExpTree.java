package predictorder.grammar.regexp;

import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A parsed regular expression.
 *
 * @param unicode whether it reads code points, as under {@code u} and {@code v}, or else code units
 * @param groupsByName the numbers of the groups that have each name, with the names in order of first use
 * @param properties what stands between the braces of each {@code \p}, with the short name before any {@code =}
 */
public record RegExpTree(
        Term body,
        boolean unicode,
        int captureCount,
        Map<String, List<Integer>> groupsByName,
        Set<String> properties,
        Set<Feature> features) {

    /** What not every engine reads or matches alike. */
    public enum Feature {
        /** A group that switches flags, as {@code (?i:a)} does. */
        MODIFIERS,
        /** Such a group switches {@code i} to the other setting. */
        CASE_MODIFIERS,
        ALTERNATIVES,
        DUPLICATE_NAMES,
        BACKREFERENCES,
        /** Letter case is ignored beyond ASCII, or may be. */
        CASE_TABLES,
        /** A property such as {@code RGI_Emoji}. */
        PROPERTIES_OF_STRINGS,
        /** Under {@code v} and {@code i}: a difference, an intersection or a negated property. */
        CASELESS_SET_OPERATIONS,
        /** Under {@code i}: a single letter in {@code \q{…}}, which V8 matches in only some of its cases. */
        CASELESS_QUOTED_LETTER,
        /** So long or so deeply nested that an engine may run out of room. The tree is then empty. */
        OVERSIZED
    }

    public boolean uses(Feature feature) {
        return features.contains(feature);
    }
}
