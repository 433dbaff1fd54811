package predictorder.analyzer.browser.dom;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.grammar.page.SimpleSelector;

/** The members that elements, documents and fragments share: their children, and lookups below them. */
final class ParentMembers {
    private ParentMembers() {}

    static Value serve(Call call) {
        Node node = call.self(Node.class);
        return switch (call.name()) {
            case "get children" ->
                AssumedElements.requireContent(node)
                        .view("children", () -> NodeList.live(node.document(), node::childElements));
            case "get childElementCount" ->
                JsNumber.of(AssumedElements.requireContent(node).childElements().size());
            case "get firstElementChild" -> nearestElement(AssumedElements.requireContent(node).first, true);
            case "get lastElementChild" -> nearestElement(AssumedElements.requireContent(node).last, false);
            case "append", "prepend", "replaceChildren" -> addChildren(node, call);
            case "querySelector" -> {
                String selector = call.argument(0).toStr();
                yield orAssumed(new Query(node, selector).first(), node, selector);
            }
            case "getElementById" -> {
                String id = call.argument(0).toStr();
                yield orAssumed(node.findFirst(element -> id.equals(element.attribute("id"))), node, "#" + id);
            }
            case "querySelectorAll" -> {
                String selector = call.argument(0).toStr();
                yield NodeList.of(node.document(), new Query(node, selector).all())
                        .answering(node, selector);
            }
            case "getElementsByTagName" -> byTag(node, call.argument(0).toStr().toLowerCase(Locale.ROOT));
            case "getElementsByClassName" ->
                byClasses(
                        node, List.copyOf(SimpleSelector.tokens(call.argument(0).toStr())));
            case "getElementsByName" -> {
                String name = call.argument(0).toStr();
                List<Element> found = node.findAll(element -> name.equals(element.attribute("name")));
                yield NodeList.of(node.document(), found).answering(node, "[name=\"" + name + "\"]");
            }
            default -> NodeMembers.serve(call);
        };
    }

    private static Value orAssumed(@Nullable Element found, Node scope, String selector) {
        return Null.or(found != null ? found : scope.document().assumed.lookUp(scope, selector, 0));
    }

    static NodeList byTag(Node scope, String tag) {
        return NodeList.live(scope.document(), () -> scope.findAll(element -> tag.equals("*") || element.is(tag)))
                .answering(scope, tag);
    }

    private static NodeList byClasses(Node scope, List<String> classes) {
        SimpleSelector selector = new SimpleSelector(null, null, classes);
        return NodeList.live(scope.document(), () -> classes.isEmpty() ? List.of() : scope.findAll(selector::matches))
                .answering(scope, "." + String.join(".", classes));
    }

    /** The first element from a node on, among its later or its earlier siblings. */
    static Value nearestElement(@Nullable Node from, boolean forwards) {
        Node node = from;
        while (node != null && !(node instanceof Element)) {
            node.realm().run.budget.charge(1);
            node = forwards ? node.next : node.previous;
        }
        return Null.or(node);
    }

    private static Value addChildren(Node parent, Call call) {
        Node added = gather(parent, call);
        if (call.name().equals("replaceChildren")) {
            Mutations.replaceAll(parent, added);
        } else {
            Mutations.insert(parent, added, call.name().equals("prepend") ? parent.first : null);
        }
        return Undefined.VALUE;
    }

    /** The arguments as one node. Anything but a node is text. */
    static Node gather(Node context, Call call) {
        List<Node> nodes = new ArrayList<>();
        for (Value argument : call.arguments()) {
            nodes.add(argument instanceof Node node ? node : context.document().createText(argument.toText()));
        }
        if (nodes.size() == 1) {
            return nodes.get(0);
        }
        Node fragment = context.document().createFragment();
        nodes.forEach(node -> Mutations.append(fragment, node));
        return fragment;
    }
}
