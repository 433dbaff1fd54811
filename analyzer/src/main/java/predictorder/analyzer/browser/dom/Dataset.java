package predictorder.analyzer.browser.dom;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Value;

/** {@code element.dataset}. */
final class Dataset extends ComputedObject {
    private static final String PREFIX = "data-";
    private static final Pattern DASH = Pattern.compile("-([a-z])");

    private final Element element;

    Dataset(Element element) {
        super(element.document().classes.prototype("DOMStringMap"));
        this.element = element;
    }

    /** "fontSize" becomes "font-size". */
    static String dashed(String name) {
        StringBuilder dashed = new StringBuilder();
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            dashed.append(c >= 'A' && c <= 'Z' ? "-" + Character.toLowerCase(c) : String.valueOf(c));
        }
        return dashed.toString();
    }

    static String camelCased(String name) {
        return DASH.matcher(name).replaceAll(dash -> dash.group(1).toUpperCase(Locale.ROOT));
    }

    @Override
    protected @Nullable Value read(JsString name) {
        String attribute = PREFIX + dashed(name.toStr());
        boolean inherited = Objects.requireNonNull(getPrototype()).has(name);
        String text = inherited ? element.attribute(attribute) : element.shownAttribute(attribute);
        return text == null ? null : element.realm().text(text);
    }

    @Override
    protected boolean write(JsString name, Value value) {
        element.setAttribute(PREFIX + dashed(name.toStr()), value.toText());
        return true;
    }

    @Override
    protected void erase(JsString name) {
        element.setAttribute(PREFIX + dashed(name.toStr()), null);
    }

    @Override
    protected List<Key> names() {
        return element.attributes().keySet().stream()
                .filter(name -> name.startsWith(PREFIX))
                .<Key>map(name -> JsString.of(camelCased(name.substring(PREFIX.length()))))
                .toList();
    }
}
