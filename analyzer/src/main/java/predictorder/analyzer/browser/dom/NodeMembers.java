package predictorder.analyzer.browser.dom;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.browser.catalog.ListedClass;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** The members of {@code Node} and {@code CharacterData}, and those by which any child moves itself. */
final class NodeMembers {
    private NodeMembers() {}

    static Value serve(Call call) {
        Node node = call.self(Node.class);
        return switch (call.name()) {
            case "get nodeType" -> JsNumber.of(node.type);
            case "get nodeName" -> call.realm().text(node.name());
            case "get ownerDocument" -> node instanceof Document ? Null.VALUE : node.document();
            case "get isConnected" -> JsBoolean.of(node.isConnected());
            case "getRootNode" -> node.root();
            case "get parentNode" -> Null.or(AssumedElements.requirePlace(node).parent);
            case "get parentElement" ->
                AssumedElements.requirePlace(node).parent instanceof Element parent ? parent : Null.VALUE;
            case "get previousSibling" -> Null.or(AssumedElements.requirePlace(node).previous);
            case "get nextSibling" -> Null.or(AssumedElements.requirePlace(node).next);
            case "get previousElementSibling" ->
                ParentMembers.nearestElement(AssumedElements.requirePlace(node).previous, false);
            case "get nextElementSibling" ->
                ParentMembers.nearestElement(AssumedElements.requirePlace(node).next, true);
            case "get firstChild" -> Null.or(AssumedElements.requireContent(node).first);
            case "get lastChild" -> Null.or(AssumedElements.requireContent(node).last);
            case "hasChildNodes" -> JsBoolean.of(AssumedElements.requireContent(node).first != null);
            case "get childNodes" ->
                AssumedElements.requireContent(node).view("childNodes", () -> NodeList.childrenOf(node));
            case "contains" -> JsBoolean.of(contains(node, call));
            case "isSameNode" -> JsBoolean.of(node == call.argument(0));
            case "cloneNode" -> copy(node, call.argument(0).isTruthy());
            case "get textContent" ->
                node instanceof Document ? Null.VALUE : call.realm().text(node.text());
            case "get nodeValue", "get data" ->
                node instanceof CharacterData ? call.realm().text(node.text()) : Null.VALUE;
            case "get length" -> call.realm().get(call.realm().text(node.text()), "length");
            case "appendChild", "insertBefore", "replaceChild", "removeChild" -> changeChild(node, call);
            default -> {
                change(node, call);
                yield Undefined.VALUE;
            }
        };
    }

    private static boolean contains(Node node, Call call) {
        if (call.argument(0).isNullish()) {
            return false;
        }
        Node other = DomErrors.argument(call, 0, Node.class);
        if (!node.contains(other) && node.document().assumed.mayHoldMore(node)) {
            AssumedElements.requirePlace(other);
        }
        return node.contains(other);
    }

    private static Node changeChild(Node parent, Call call) {
        Node node = DomErrors.argument(call, 0, Node.class);
        switch (call.name()) {
            case "appendChild" -> Mutations.append(parent, node);
            case "insertBefore" ->
                Mutations.insert(
                        parent, node, call.argument(1).isNullish() ? null : DomErrors.argument(call, 1, Node.class));
            case "replaceChild" -> {
                Node old = DomErrors.argument(call, 1, Node.class);
                Mutations.replace(parent, node, old);
                return old;
            }
            default -> {
                if (!parent.document().assumed.mayHoldMore(parent) || !parent.contains(node)) {
                    Mutations.requireChild(parent, node);
                }
                Mutations.remove(node);
            }
        }
        return node;
    }

    private static void change(Node node, Call call) {
        switch (call.name()) {
            case "set textContent", "set nodeValue", "set data" -> {
                if (node instanceof CharacterData characters) {
                    characters.setData(textOrEmpty(call.argument(0)));
                } else if (call.name().equals("set textContent") && !(node instanceof Document)) {
                    Mutations.setText(node, call.argument(0).isUndefined() ? "" : textOrEmpty(call.argument(0)));
                }
            }
            case "appendData" ->
                call.self(CharacterData.class)
                        .setData(node.text() + call.argument(0).toText());
            case "normalize" -> joinTexts(AssumedElements.requireContent(node));
            case "remove" -> Mutations.remove(node);
            case "before", "after", "replaceWith" -> insertBeside(node, call);
            default -> throw ListedClass.unmodelled(call);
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
    private static void insertBeside(Node node, Call call) {
        Node parent = parentToChange(node);
        if (parent == null) {
            return;
        }
        boolean before = call.name().equals("before");
        Set<Value> moving = new HashSet<>(List.of(call.arguments()));
        Node staying = node;
        do {
            staying = before ? staying.previous : staying.next;
        } while (staying != null && moving.contains(staying));
        Node added = ParentMembers.gather(node, call);
        if (call.name().equals("replaceWith") && node.parent == parent) {
            Mutations.replace(parent, added, node);
        } else {
            Mutations.insert(parent, added, !before ? staying : staying == null ? parent.first : staying.next);
        }
    }

    static Node copy(Node node, boolean deep) {
        Document document = node.document();
        Node copy = switch (node.type) {
            case Node.ELEMENT -> copyElement((Element) node, deep);
            case Node.TEXT -> document.createText(node.text());
            case Node.COMMENT -> document.createComment(node.text());
            case Node.FRAGMENT -> document.createFragment();
            default -> throw Stop.unsupported("Document.cloneNode");
        };
        for (Node child : deep ? node.children() : List.<Node>of()) {
            Mutations.append(copy, copy(child, true));
        }
        return copy;
    }

    private static Element copyElement(Element element, boolean deep) {
        Element copy = element.document().createElement(element.localName());
        AssumedElements.requireContent(element);
        element.attributes().forEach(copy::setAttribute);
        copy.started = element.started;
        copy.value = element.value;
        copy.checked = element.checked;
        if (deep && element.content() != element) {
            Mutations.append(copy.content(), copy(element.content(), true));
        }
        return copy;
    }
}
