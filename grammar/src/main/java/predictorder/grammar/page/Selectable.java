package predictorder.grammar.page;

import java.util.List;
import java.util.Map;

/** An element, as a selector sees it. */
public interface Selectable {
    /** Empty if it is not known. */
    String localName();

    Map<String, String> attributes();

    /** Whether one of {@link CssSelector#STATES} applies. */
    boolean isInState(String pseudoClass);

    List<? extends Selectable> childElements();

    boolean hasText();
}
