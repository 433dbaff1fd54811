package predictorder.analyzer.web.inspect;

import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Key;

/** What an object's text is made of, before its contents are looked into. */
final class ObjectOutline {
    /** What stands before the bracket in place of a class name, such as {@code [Function: f]}. */
    String base = "";

    /** The colour of the base when it stands alone. */
    String style = "";

    String open = "{";
    String close = "}";

    /** Whether it has contents besides its properties, as a promise always does. */
    boolean hasContents;

    /** The array or typed array whose elements may be set in columns. */
    @Nullable
    JsObject elements;

    /** Inherited attributes that are printed like properties, such as {@code byteLength}. */
    List<String> attributes = List.of();

    List<Key> keys = List.of();

    /** Puts a mark before everything else. */
    void prefix(String mark, int compact) {
        if (compact == InspectOptions.PACKED) {
            open = mark + " " + open;
        } else {
            base = base.isEmpty() ? mark : mark + " " + base;
        }
    }

    /** The outline of a pair or proxy, which is bracketed like an array. */
    static ObjectOutline list(String open) {
        ObjectOutline outline = new ObjectOutline();
        outline.open = open;
        outline.close = "]";
        return outline;
    }
}
