package predictorder.analyzer.browser.dom;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.log.Queues;
import predictorder.analyzer.run.log.Site;
import predictorder.grammar.page.HtmlParser;
import predictorder.grammar.page.Markup;
import predictorder.grammar.syntax.SourceFile;

/** Turns parsed HTML into nodes, one at a time. */
public final class TreeBuilder {
    private final Document document;

    /** The root, and then the element that is open at each depth. */
    private final List<Node> open = new ArrayList<>();

    /** Whether it builds the page itself, where a custom element is constructed before it has attributes or children. */
    private final boolean buildsPage;

    public TreeBuilder(Node root) {
        this(root, true);
    }

    private TreeBuilder(Node root, boolean buildsPage) {
        this.document = root.document();
        this.buildsPage = buildsPage;
        open.add(root);
    }

    /** The nodes of a piece of HTML, as the content of the given element. Its scripts never run. */
    static Node fragment(Element context, String html) {
        Node fragment = build(context, html, context.inTemplate);
        upgradeAll(fragment);
        return fragment;
    }

    /** Chrome parses first, so new custom elements react before the old ones. Firefox empties the parent first. */
    static void setInnerHtml(Node parent, Element context, String html) {
        Document document = parent.document();
        Node fragment = build(context, html, parent.inTemplate);
        boolean inPlace = parent.realm().run.runtime.family() == JsRuntime.Family.FIREFOX;
        if (!inPlace) {
            upgradeAll(fragment);
        }
        document.parsesInPlace = inPlace;
        Mutations.replaceAll(parent, fragment);
        document.parsesInPlace = false;
        if (inPlace) {
            parent.children().forEach(TreeBuilder::upgradeAll);
        }
    }

    private static Node build(Element context, String html, boolean inTemplate) {
        Node fragment = context.document().createFragment();
        fragment.inTemplate = inTemplate;
        TreeBuilder builder = new TreeBuilder(fragment, false);
        for (Markup markup : parse(context, html)) {
            builder.add(markup, null);
        }
        return fragment;
    }

    private static void upgradeAll(Node root) {
        CustomElements registry = root.document().registry;
        if (registry != null) {
            registry.upgradeAll(root);
        }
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
        open.subList(markup.depth() + 1, open.size()).clear();
        Node parent = open.get(markup.depth());
        if (buildsPage && markup.isElement("template") && markup.attribute("shadowrootmode") != null) {
            Node shadow = ShadowRoot.declare(parent, markup);
            if (shadow != null) {
                open.add(shadow);
                return shadow;
            }
        }
        if (markup.kind() == Markup.Kind.TEXT && parent.last instanceof CharacterData text && text.type == Node.TEXT) {
            text.setData(text.data() + markup.text());
            return text;
        }
        Node node = switch (markup.kind()) {
            case DOCTYPE -> document.createDoctype();
            case TEXT -> document.createText(markup.text());
            case COMMENT -> document.createComment(markup.text());
            case ELEMENT -> element(markup, file, parent.inTemplate);
        };
        if (node instanceof Element element) {
            open.add(element.content());
        }
        return document.withReactions(() -> {
            Mutations.append(parent, node);
            return node;
        });
    }

    private Element element(Markup markup, @Nullable SourceFile file, boolean inTemplate) {
        Run run = document.realm().run;
        if (file != null) {
            run.site = new Site(file, markup.start(), markup.end());
        }
        Element element = document.createElement(markup.text());
        element.inTemplate = inTemplate;
        element.customizeAs(markup.attribute("is"));
        CustomElements registry = buildsPage ? document.registry : null;
        if (registry != null && registry.definitionFor(element) != null) {
            Site site = element.site;
            document.loop().checkpoint();
            run.site = site;
            if (file != null) {
                document.loop().resume(Queues.SCRIPT, site, Phrase.of("dom.parser-reaches", markup.text()));
            }
            element = registry.create(element);
            element.site = site;
        }
        element.started = true;
        for (Markup.Attribute attribute : markup.attributes()) {
            Site at = file == null ? element.site : new Site(file, attribute.start(), attribute.end());
            element.storeAttribute(attribute.name(), attribute.value(), at);
        }
        if (registry != null && element.definition != null) {
            registry.reactions.attributesParsed(element, element.definition);
        }
        return element;
    }
}
