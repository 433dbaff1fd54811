package predictorder.analyzer.browser.dom;

import static predictorder.analyzer.browser.dom.AssumedElements.requireContent;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.browser.catalog.MemberTable;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Value;
import predictorder.grammar.page.SimpleSelector;

/** The members that elements, documents and fragments share: their children, and lookups below them. */
final class ParentMembers {
    static final MemberTable<Node> TABLE = new MemberTable<>(Node.class);

    static {
        defineChildren(TABLE);
        defineLookups(TABLE);
    }

    private ParentMembers() {}

    private static void defineChildren(MemberTable<Node> members) {
        members.getter("children", ParentMembers::children);
        members.getter(
                "childElementCount",
                node -> JsNumber.of(requireContent(node).childElements().size()));
        members.getter("firstElementChild", node -> nearestElement(requireContent(node).first, true));
        members.getter("lastElementChild", node -> nearestElement(requireContent(node).last, false));
        members.procedure("append", (node, call) -> Mutations.append(node, gather(node, call)));
        members.procedure("prepend", (node, call) -> Mutations.insert(node, gather(node, call), node.first));
        members.procedure("replaceChildren", (node, call) -> Mutations.replaceAll(node, gather(node, call)));
    }

    private static void defineLookups(MemberTable<Node> members) {
        lookup(
                members,
                "querySelector",
                (node, selector) -> orAssumed(new Query(node, selector).first(), node, selector));
        lookup(members, "querySelectorAll", ParentMembers::bySelector);
        lookup(members, "getElementById", ParentMembers::byId);
        lookup(members, "getElementsByTagName", (node, tag) -> byTag(node, tag.toLowerCase(Locale.ROOT)));
        lookup(
                members,
                "getElementsByClassName",
                (node, names) -> byClasses(node, List.copyOf(SimpleSelector.tokens(names))));
        lookup(members, "getElementsByName", ParentMembers::byName);
    }

    /** A method that searches below the node for the text that it is given. */
    private static void lookup(MemberTable<Node> members, String name, BiFunction<Node, String, Value> search) {
        members.method(name, (node, call) -> search.apply(node, call.argument(0).toStr()));
    }

    private static Value children(Node parent) {
        return requireContent(parent).view("children", () -> NodeList.live(parent.document(), parent::childElements));
    }

    private static NodeList bySelector(Node scope, String selector) {
        return NodeList.of(scope.document(), new Query(scope, selector).all()).answering(scope, selector);
    }

    static Value byId(Node scope, String id) {
        return orAssumed(scope.findFirst(element -> id.equals(element.attribute("id"))), scope, "#" + id);
    }

    private static NodeList byName(Node scope, String name) {
        List<Element> found = scope.findAll(element -> name.equals(element.attribute("name")));
        return NodeList.of(scope.document(), found).answering(scope, "[name=\"" + name + "\"]");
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
