package predictorder.analyzer.browser.dom;

import java.util.Set;
import predictorder.analyzer.run.log.Marks;
import predictorder.grammar.page.SimpleSelector;

/** https://html.spec.whatwg.org/multipage/parsing.html#serialising-html-fragments */
final class HtmlText {
    private static final Set<String> VOID =
            SimpleSelector.tokens("area base br col embed hr img input link meta source track wbr");
    private static final Set<String> RAW_TEXT = Set.of("script", "style", "noscript", "iframe");

    private final StringBuilder html = new StringBuilder();

    private HtmlText() {}

    static String inner(Node node) {
        boolean isVoid = node instanceof Element element && VOID.contains(element.localName());
        return isVoid ? "" : new HtmlText().writeChildren(node).html.toString();
    }

    static String outer(Element element) {
        return new HtmlText().write(element).html.toString();
    }

    private HtmlText writeChildren(Node parent) {
        (parent instanceof Element element ? element.content() : parent)
                .children()
                .forEach(this::write);
        return this;
    }

    private HtmlText write(Node node) {
        int before = html.length();
        if (node instanceof Element element && element.gaps != null) {
            html.append(Marks.unknown("HTML of " + element.selector()));
        } else if (node instanceof Element element) {
            html.append('<').append(element.localName());
            if (element.customName != null && !element.is(element.customName) && !element.hasAttribute("is")) {
                html.append(" is=\"" + escape(element.customName) + "\"");
            }
            element.attributes()
                    .forEach((name, value) ->
                            html.append(" " + name + "=\"" + escape(value).replace("\"", "&quot;") + "\""));
            html.append('>');
            node.realm().run.budget.allocate(16L + html.length() - before);
            return VOID.contains(element.localName())
                    ? this
                    : writeChildren(element).close(element);
        } else if (node.type == Node.COMMENT) {
            html.append("<!--").append(node.text()).append("-->");
        } else {
            boolean raw = node.parent instanceof Element parent && RAW_TEXT.contains(parent.localName());
            html.append(raw ? node.text() : escape(node.text()));
        }
        return this;
    }

    private HtmlText close(Element element) {
        html.append("</").append(element.localName()).append('>');
        return this;
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("\u00A0", "&nbsp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;");
    }
}
