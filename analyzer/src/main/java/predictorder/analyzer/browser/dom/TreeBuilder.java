package predictorder.analyzer.browser.dom;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.log.Site;
import predictorder.grammar.page.HtmlParser;
import predictorder.grammar.page.Markup;
import predictorder.grammar.syntax.SourceFile;

/** Turns parsed HTML into nodes, one at a time. */
public final class TreeBuilder {
    private final Document document;

    /** The root, and then the element that is open at each depth. */
    private final List<Node> open = new ArrayList<>();

    public TreeBuilder(Node root) {
        this.document = root.document();
        open.add(root);
    }

    /** The nodes of a piece of HTML, as the content of the given element. Its scripts never run. */
    static Node fragment(Element context, String html) {
        Node fragment = context.document().createFragment();
        TreeBuilder builder = new TreeBuilder(fragment);
        for (Markup markup : parse(context, html)) {
            builder.add(markup, null);
        }
        return fragment;
    }

    public static List<Markup> parse(Element context, String html) {
        context.realm().run.budget.allocate(32L * html.length());
        if (html.indexOf('<') < 0 && html.indexOf('&') < 0) {
            return html.isEmpty() ? List.of() : List.of(new Markup(Markup.Kind.TEXT, 0, html, List.of(), 0, 0));
        }
        return HtmlParser.parseFragment(html, context.is("") ? "div" : context.localName());
    }

    /** Appends the node. A script is marked as started. The file is null for HTML that the program made. */
    public Node add(Markup markup, @Nullable SourceFile file) {
        Node node = switch (markup.kind()) {
            case DOCTYPE -> document.createDoctype();
            case TEXT -> document.createText(markup.text());
            case COMMENT -> document.createComment(markup.text());
            case ELEMENT -> element(markup, file);
        };
        open.subList(markup.depth() + 1, open.size()).clear();
        Mutations.append(open.get(markup.depth()), node);
        if (node instanceof Element element) {
            open.add(element.content());
        }
        return node;
    }

    private Element element(Markup markup, @Nullable SourceFile file) {
        Element element = document.createElement(markup.text());
        element.started = true;
        if (file != null) {
            element.site = new Site(file, markup.start(), markup.end());
            document.realm().run.site = element.site;
        }
        for (Markup.Attribute attribute : markup.attributes()) {
            Site at = file == null ? element.site : new Site(file, attribute.start(), attribute.end());
            element.setAttribute(attribute.name(), attribute.value(), at);
        }
        return element;
    }
}
