package predictorder.analyzer.browser.dom;

import static predictorder.analyzer.browser.dom.AssumedElements.requireContent;
import static predictorder.analyzer.browser.dom.AssumedElements.requirePlace;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.browser.catalog.MemberTable;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Value;

/** The members of {@code Node}, {@code CharacterData} and the {@code ChildNode} mixin. */
final class NodeMembers {
    static final MemberTable<Node> TABLE = new MemberTable<>(Node.class);

    static final MemberTable<Node> CHILD = new MemberTable<>(Node.class);
    static final MemberTable<CharacterData> CHARACTER_DATA = new MemberTable<>(CharacterData.class);

    static final MemberTable<Node> TEXT = new MemberTable<>(Node.class);

    static {
        defineChild(CHILD);
        TEXT.getter("assignedSlot", node -> Slots.openSlotOf(node));
        defineCharacterData(CHARACTER_DATA);
        defineIdentity(TABLE);
        defineRelatives(TABLE);
        defineText(TABLE);
        defineMoves(TABLE);
    }

    /** Where new nodes go, seen from an old one. */
    private enum Place {
        BEFORE,
        AFTER,
        INSTEAD
    }

    private NodeMembers() {}

    private static void defineIdentity(MemberTable<Node> members) {
        members.getter("nodeType", node -> JsNumber.of(node.type));
        members.getter("nodeName", node -> node.realm().text(node.name()));
        members.getter("ownerDocument", NodeMembers::ownerDocument);
        members.method("isSameNode", (node, call) -> JsBoolean.of(node == call.argument(0)));
        members.method("cloneNode", (node, call) -> copy(node, call.argument(0).isTruthy(), node.inTemplate));
    }

    private static void defineRelatives(MemberTable<Node> members) {
        members.getter("isConnected", node -> JsBoolean.of(node.isConnected()));
        members.method("getRootNode", NodeMembers::rootNode);
        members.getter("parentNode", node -> Null.or(requirePlace(node).parent));
        members.getter(
                "parentElement", node -> requirePlace(node).parent instanceof Element parent ? parent : Null.VALUE);
        members.getter("previousSibling", node -> Null.or(requirePlace(node).previous));
        members.getter("nextSibling", node -> Null.or(requirePlace(node).next));

        members.getter("firstChild", node -> Null.or(requireContent(node).first));
        members.getter("lastChild", node -> Null.or(requireContent(node).last));
        members.method("hasChildNodes", (node, call) -> JsBoolean.of(requireContent(node).first != null));
        members.getter("childNodes", node -> requireContent(node).view("childNodes", () -> NodeList.childrenOf(node)));
        members.method("contains", (node, call) -> JsBoolean.of(contains(node, call)));
    }

    private static void defineText(MemberTable<Node> members) {
        members.accessor("textContent", NodeMembers::textContent, NodeMembers::setTextContent);
        members.accessor("nodeValue", NodeMembers::data, NodeMembers::setData);

        members.procedure("normalize", (node, call) -> joinTexts(requireContent(node)));
    }

    private static void defineMoves(MemberTable<Node> members) {
        members.method("appendChild", NodeMembers::appendChild);
        members.method("insertBefore", NodeMembers::insertBefore);
        members.method("replaceChild", NodeMembers::replaceChild);
        members.method("removeChild", NodeMembers::removeChild);
    }

    private static void defineCharacterData(MemberTable<CharacterData> members) {
        members.include(CHILD);
        members.accessor("data", NodeMembers::data, NodeMembers::setData);
        members.getter("length", node -> node.realm().get(data(node), "length"));
        members.procedure(
                "appendData",
                (node, call) -> node.setData(node.data() + call.argument(0).toText()));
    }

    private static void defineChild(MemberTable<Node> members) {
        members.getter(
                "previousElementSibling", node -> ParentMembers.nearestElement(requirePlace(node).previous, false));
        members.getter("nextElementSibling", node -> ParentMembers.nearestElement(requirePlace(node).next, true));
        members.procedure("remove", (node, call) -> Mutations.remove(node));
        members.procedure("before", (node, call) -> insertBeside(node, call, Place.BEFORE));
        members.procedure("after", (node, call) -> insertBeside(node, call, Place.AFTER));
        members.procedure("replaceWith", (node, call) -> insertBeside(node, call, Place.INSTEAD));
    }

    private static Value ownerDocument(Node node) {
        if (node.inTemplate) {
            throw Stop.unsupported("HTMLTemplateElement.content.ownerDocument");
        }
        return node instanceof Document ? Null.VALUE : node.document();
    }

    private static Node rootNode(Node node, Call call) {
        boolean composed = !call.argument(0).isNullish()
                && call.realm().get(call.argument(0), "composed").isTruthy();
        return composed ? node.outermostRoot() : node.root();
    }

    private static boolean contains(Node node, Call call) {
        if (call.argument(0).isNullish()) {
            return false;
        }
        Node other = DomErrors.argument(call, 0, Node.class);
        if (!node.contains(other) && node.document().assumed.mayHoldMore(node)) {
            requirePlace(other);
        }
        return node.contains(other);
    }

    private static Node appendChild(Node parent, Call call) {
        Node node = DomErrors.argument(call, 0, Node.class);
        Mutations.append(parent, node);
        return node;
    }

    private static Node insertBefore(Node parent, Call call) {
        Node node = DomErrors.argument(call, 0, Node.class);
        Mutations.insert(parent, node, call.argument(1).isNullish() ? null : DomErrors.argument(call, 1, Node.class));
        return node;
    }

    private static Node replaceChild(Node parent, Call call) {
        Node node = DomErrors.argument(call, 0, Node.class);
        Node old = DomErrors.argument(call, 1, Node.class);
        Mutations.replace(parent, node, old);
        return old;
    }

    private static Node removeChild(Node parent, Call call) {
        Node node = DomErrors.argument(call, 0, Node.class);
        if (!parent.document().assumed.mayHoldMore(parent) || !parent.contains(node)) {
            Mutations.requireChild(parent, node);
        }
        Mutations.remove(node);
        return node;
    }

    static Value textContent(Node node) {
        return node instanceof Document || node.type == Node.DOCTYPE
                ? Null.VALUE
                : node.realm().text(node.text());
    }

    static void setTextContent(Node node, Value text) {
        if (node instanceof CharacterData) {
            setData(node, text);
        } else if (!(node instanceof Document) && node.type != Node.DOCTYPE) {
            Mutations.setText(node, text.isUndefined() ? "" : textOrEmpty(text));
        }
    }

    private static Value data(Node node) {
        return node instanceof CharacterData ? node.realm().text(node.text()) : Null.VALUE;
    }

    private static void setData(Node node, Value text) {
        if (node instanceof CharacterData characters) {
            characters.setData(textOrEmpty(text));
        }
    }

    private static void joinTexts(Node parent) {
        for (Node child : parent.children()) {
            if (child.type != Node.TEXT) {
                joinTexts(child);
            } else if (child.text().isEmpty()) {
                Mutations.remove(child);
            } else if (child.previous instanceof CharacterData earlier && earlier.type == Node.TEXT) {
                earlier.setData(earlier.data() + child.text());
                Mutations.remove(child);
            }
        }
    }

    /** The text of an assigned value, where null means none. */
    static String textOrEmpty(Value value) {
        return value == Null.VALUE ? "" : value.toText();
    }

    /** The parent into which something is about to be put beside the node. */
    static @Nullable Node parentToChange(Node node) {
        node.document().assumed.requireUnwatchedPlace(node);
        return node.parent;
    }

    /** {@code before}, {@code after} or {@code replaceWith}, whose arguments may include the node and its siblings. */
    private static void insertBeside(Node node, Call call, Place place) {
        Node parent = parentToChange(node);
        if (parent == null) {
            return;
        }
        boolean before = place == Place.BEFORE;
        Set<Value> moving = new HashSet<>(List.of(call.arguments()));
        Node staying = node;
        do {
            staying = before ? staying.previous : staying.next;
        } while (staying != null && moving.contains(staying));
        Node added = ParentMembers.gather(node, call);
        if (place == Place.INSTEAD && node.parent == parent) {
            Mutations.replace(parent, added, node);
        } else {
            Mutations.insert(parent, added, !before ? staying : staying == null ? parent.first : staying.next);
        }
    }

    /** A copy for the page has its custom elements upgraded; one for the document of templates does not. */
    static Node copy(Node node, boolean deep, boolean inTemplate) {
        Document document = node.document();
        if (node.type == Node.FRAGMENT && node.parentOrHost() != null) {
            throw DomErrors.named(node.realm(), "NotSupportedError");
        }
        Node copy = switch (node.type) {
            case Node.ELEMENT -> copyElement((Element) node, deep);
            case Node.TEXT -> document.createText(node.text());
            case Node.COMMENT -> document.createComment(node.text());
            case Node.FRAGMENT -> document.createFragment();
            default -> throw Stop.unsupported("Document.cloneNode");
        };
        copy.inTemplate = inTemplate;
        if (document.registry != null && copy instanceof Element element) {
            document.registry.upgrade(element);
        }
        for (Node child : deep ? node.children() : List.<Node>of()) {
            Mutations.append(copy, copy(child, true, inTemplate));
        }
        return copy;
    }

    private static Element copyElement(Element element, boolean deep) {
        Element copy = element.document().createElement(element.localName());
        requireContent(element);
        element.attributes().forEach(copy::setAttribute);
        copy.started = element.started;
        copy.customName = element.customName;
        copy.value = element.value;
        copy.checked = element.checked;
        if (deep && element.content() != element) {
            Mutations.append(copy.content(), copy(element.content(), true, true));
        }
        return copy;
    }
}
