package predictorder.analyzer.web.inspect;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Value;

/** A native object that prints as its class name and some of its attributes, since it has no own properties. */
public interface Displayed {
    /** The attributes, with spaces between; null if the runtime prints internal fields that have no model. */
    @Nullable
    String displayedAttributes();

    /** What is printed for one of them. */
    default Value displayedValue(JsObject self, String attribute) {
        return self.get(attribute);
    }

    /** Whether it prints as {@code [Name]} below the depth limit, or as the bare name. */
    default boolean isBracketedWhenTooDeep() {
        return true;
    }
}
