package predictorder.grammar.typescript;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where the parts of one element are written.
 *
 * @param propsEnd where the {@code >} or {@code />} of the opening tag starts
 * @param closeStart where the closing tag starts, or the {@code />}
 */
record JsxElement(
        int start,
        boolean isFragment,
        int tagEnd,
        List<Attribute> attributes,
        int propsEnd,
        List<Child> children,
        int closeStart,
        int end) {
    enum Content {
        /** An attribute without a value, or braces with no expression. */
        ABSENT,
        TEXT,
        ELEMENT,
        EXPRESSION,
        SPREAD
    }

    /** The range of the value takes in its quotes or braces. */
    record Attribute(String name, int start, int valueStart, int end, Content content) {}

    record Child(int start, int end, Content content) {}

    /** The key that the automatic form passes apart from the props. */
    @Nullable
    Attribute key() {
        Attribute key = null;
        for (Attribute attribute : attributes) {
            key = attribute.name.equals("key") ? attribute : key;
        }
        return key;
    }

    /** A spread may hold a key too, and only the classic form lets a later one win. */
    boolean hasKeyAfterSpread() {
        boolean spreads = false;
        for (Attribute attribute : attributes) {
            spreads |= attribute.content == Content.SPREAD;
            if (spreads && attribute.name.equals("key")) {
                return true;
            }
        }
        return false;
    }
}
