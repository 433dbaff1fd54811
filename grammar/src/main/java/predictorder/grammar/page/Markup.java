package predictorder.grammar.page;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One node of parsed HTML. A list of them is a tree in document order.
 *
 * @param depth 0 at the top; a node's children follow it, one level deeper
 * @param text the lower-case name of an element or doctype, or the data of a text or comment
 * @param start where its start tag or its data begins; 0 for an element that the page leaves implied
 */
public record Markup(Kind kind, int depth, String text, List<Attribute> attributes, int start, int end) {

    /** What a node is. */
    public enum Kind {
        DOCTYPE,
        ELEMENT,
        TEXT,
        COMMENT
    }

    /** An attribute, and the range in which its value is written. */
    public record Attribute(String name, String value, int start, int end) {}

    public boolean isElement(String name) {
        return kind == Kind.ELEMENT && text.equals(name);
    }

    public @Nullable String attribute(String name) {
        for (Attribute attribute : attributes) {
            if (attribute.name().equals(name)) {
                return attribute.value();
            }
        }
        return null;
    }
}
