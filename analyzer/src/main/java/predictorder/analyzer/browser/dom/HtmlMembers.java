package predictorder.analyzer.browser.dom;

import java.util.List;
import java.util.Set;
import predictorder.analyzer.browser.catalog.ApiInterface;
import predictorder.analyzer.browser.catalog.MemberTable;
import predictorder.analyzer.run.log.Marks;
import predictorder.grammar.page.SimpleSelector;

/** The members of {@code HTMLElement}. */
final class HtmlMembers {
    private static final Set<String> BLOCKS = SimpleSelector.tokens("""
            br p div li ul ol table tr h1 h2 h3 h4 h5 h6 section article form pre script style select textarea""");

    static final MemberTable<Element> TABLE = new MemberTable<>(Element.class);

    static {
        TABLE.handlers(ApiInterface.of("HTMLElement"), Element::handlerOwner);
        Reflection.texts(TABLE, "title lang");
        Reflection.keyword(TABLE, "dir", "", "ltr rtl auto");
        Reflection.flags(TABLE, "hidden inert autofocus");
        Reflection.writeOnly(TABLE, "tabIndex contentEditable draggable spellcheck");
        for (String name : List.of("offsetTop", "offsetLeft", "offsetWidth", "offsetHeight")) {
            TABLE.getter(name, element -> PageMeasures.of(element, name));
        }
        TABLE.accessor(
                "style",
                element -> element.view("style", () -> new InlineStyle(element)),
                (element, text) -> element.setAttribute("style", NodeMembers.textOrEmpty(text)));
        TABLE.getter("dataset", element -> element.view("dataset", () -> new Dataset(element)));
        defineInnerText(TABLE);
        TABLE.procedure("click", (element, call) -> Activations.click(element, false));
        TABLE.procedure("focus", (element, call) -> element.document().focus.moveTo(element));
        TABLE.procedure("blur", (element, call) -> element.document().focus.moveFrom(element));
    }

    private HtmlMembers() {}

    static void defineInnerText(MemberTable<Element> members) {
        members.accessor(
                "innerText",
                element -> element.realm().text(renderedText(element)),
                (element, text) -> setRenderedText(element, NodeMembers.textOrEmpty(text)));
    }

    /** {@code innerText}, which is known only if no block element lies inside. Line breaks depend on layout. */
    private static String renderedText(Element element) {
        if (!element.isConnected()) {
            return element.text();
        }
        boolean slotted = element.document().hasShadows && (element.shadowRoot != null || Slots.isLeftOut(element));
        boolean inline = !element.is("pre")
                && !slotted
                && element.findFirst(inner -> BLOCKS.contains(inner.localName()) || inner.shadowRoot != null) == null;
        return inline ? element.text().replaceAll("\\s+", " ").trim() : Marks.unknown("text of " + element.selector());
    }

    private static void setRenderedText(Element element, String text) {
        Document document = element.document();
        Node fragment = document.createFragment();
        String[] lines = text.split("\r\n|[\r\n]", -1);
        for (int i = 0; i < lines.length; i++) {
            if (i > 0) {
                Mutations.append(fragment, document.createElement("br"));
            }
            if (!lines[i].isEmpty()) {
                Mutations.append(fragment, document.createText(lines[i]));
            }
        }
        Mutations.replaceAll(element, fragment);
    }
}
