package predictorder.grammar.page;

import java.util.ArrayList;
import java.util.List;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.DocumentType;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.parser.Parser;
import org.jsoup.select.NodeFilter.FilterResult;
import org.jsoup.select.NodeTraversor;

/** Parses HTML as a browser does, so every text is valid. */
public final class HtmlParser {
    /** The depth of the body's children. */
    private static final int IN_BODY = 2;

    private HtmlParser() {}

    public static List<Markup> parsePage(String html) {
        // A byte order mark is not content. A space in its place keeps the offsets.
        String text = html.startsWith("\uFEFF") ? " " + html.substring(1) : html;
        List<Markup> nodes = new ArrayList<>();
        List<Markup> afterBody = new ArrayList<>();
        boolean inPage = false;
        boolean hasBody = false;
        for (Markup node : flatten(
                Parser.htmlParser().setTrackPosition(true).parseInput(text, "").childNodes())) {
            inPage |= node.isElement("head");
            hasBody |= node.isElement("body");
            // jsoup leaves white space where it stands. A browser drops it before the head, and moves it into the body.
            if (node.kind() == Markup.Kind.TEXT && hasBody && node.depth() < IN_BODY) {
                afterBody.add(node);
            } else if (node.kind() != Markup.Kind.TEXT || (inPage && node.depth() > 0)) {
                nodes.add(node);
            }
        }
        for (Markup space : afterBody) {
            nodes.add(
                    placeInBody(nodes, space),
                    new Markup(space.kind(), IN_BODY, space.text(), List.of(), space.start(), space.end()));
        }
        return List.copyOf(nodes);
    }

    /** The index of the first child of the body that is written after the text, or else of the body's end. */
    private static int placeInBody(List<Markup> nodes, Markup text) {
        int place = nodes.size();
        for (int i = place - 1; !nodes.get(i).isElement("body"); i--) {
            Markup node = nodes.get(i);
            if (node.depth() < IN_BODY || (node.depth() == IN_BODY && node.start() > text.start())) {
                place = i;
            } else if (node.depth() == IN_BODY) {
                break;
            }
        }
        return place;
    }

    /** Parses what is to become the content of an element with the given name, as {@code innerHTML} does. */
    public static List<Markup> parseFragment(String html, String contextName) {
        return flatten(Parser.parseFragment(html, new Element(contextName), ""));
    }

    private static List<Markup> flatten(List<Node> roots) {
        List<Markup> nodes = new ArrayList<>();
        for (Node root : roots) {
            NodeTraversor.filter(
                    (node, depth) -> {
                        nodes.add(convert(node, depth));
                        // With scripts enabled, the content of noscript makes no elements.
                        return node.nameIs("noscript") ? FilterResult.SKIP_CHILDREN : FilterResult.CONTINUE;
                    },
                    root);
        }
        return List.copyOf(nodes);
    }

    private static Markup convert(Node node, int depth) {
        int start = Math.max(0, node.sourceRange().startPos());
        int end = Math.max(start, node.sourceRange().endPos());
        if (node instanceof Element element) {
            return new Markup(Markup.Kind.ELEMENT, depth, element.normalName(), attributesOf(element), start, end);
        }
        if (node instanceof DocumentType doctype) {
            return new Markup(Markup.Kind.DOCTYPE, depth, doctype.name(), List.of(), start, end);
        }
        Markup.Kind kind =
                node instanceof TextNode || node instanceof DataNode ? Markup.Kind.TEXT : Markup.Kind.COMMENT;
        return new Markup(kind, depth, node.nodeValue().replace("\r\n", "\n"), List.of(), start, end);
    }

    private static List<Markup.Attribute> attributesOf(Element element) {
        List<Markup.Attribute> attributes = new ArrayList<>();
        for (Attribute attribute : element.attributes()) {
            int start = Math.max(0, attribute.sourceRange().valueRange().startPos());
            int end = Math.max(start, attribute.sourceRange().valueRange().endPos());
            String value = attribute.getValue().replace("\r\n", "\n");
            attributes.add(new Markup.Attribute(attribute.getKey(), value, start, end));
        }
        return List.copyOf(attributes);
    }
}
