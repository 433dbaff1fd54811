package predictorder.analyzer.browser.dom;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.run.budget.Stop;

/** Changes to the tree: https://dom.spec.whatwg.org/#mutation-algorithms */
final class Mutations {
    private Mutations() {}

    static void append(Node parent, Node node) {
        insert(parent, node, null);
    }

    /** Moving a node is two mutations, since it first leaves its old parent. */
    static void insert(Node parent, Node node, @Nullable Node before) {
        validate(parent, node, before);
        Node reference = before == node ? node.next : before;
        List<Node> added = take(node);
        if (reference != null) {
            requireChild(parent, reference);
        }
        splice(parent, added, List.of(), reference);
    }

    static void replace(Node parent, Node node, Node old) {
        validate(parent, node, old);
        releaseFocus(parent, old);
        Node reference = old.next == node ? node.next : old.next;
        List<Node> added = take(node);
        if (reference != null) {
            requireChild(parent, reference);
        }
        if (old != node) {
            requireChild(parent, old);
        }
        splice(parent, added, old == node ? List.of() : List.of(old), reference);
    }

    /** Replaces every child in one mutation. */
    static void replaceAll(Node parent, @Nullable Node node) {
        if (node != null) {
            validate(parent, node, null);
        }
        CustomElements registry = parent.document().registry;
        if (registry != null && node != null && node.isConnected() && parent.isConnected()) {
            // The old children react before one that is moved here.
            parent.children().forEach(child -> leavingElements(child).forEach(registry.reactions::reserveTurn));
        }
        List<Node> added = node == null ? List.of() : take(node);
        parent.children().forEach(parent.document().focus::leaving);
        splice(parent, added, parent.children(), null);
        if (parent instanceof Element element && element.gaps != null) {
            element.gaps.content = false;
        }
    }

    static void setText(Node parent, String text) {
        replaceAll(parent, text.isEmpty() ? null : parent.document().createText(text));
    }

    static void remove(Node node) {
        Node parent = node.parent;
        if (parent != null) {
            node.document().assumed.requireUnwatchedPlace(node);
            releaseFocus(parent, node);
            splice(parent, List.of(), List.of(node), node.next);
        }
    }

    /** A {@code blur} listener may itself move the child, and the removal then fails. */
    private static void releaseFocus(Node parent, Node child) {
        parent.document().focus.leaving(child);
        if (child.parent != parent) {
            throw DomErrors.named(parent.realm(), "NotFoundError");
        }
    }

    /** Takes the node, or the children of a fragment, out of where they are. */
    private static List<Node> take(Node node) {
        if (node.type != Node.FRAGMENT) {
            remove(node);
            return List.of(node);
        }
        List<Node> children = node.children();
        splice(node, List.of(), children, null);
        return children;
    }

    /** Puts some children in the place of others that stand right before the reference. */
    private static void splice(Node parent, List<Node> added, List<Node> removed, @Nullable Node reference) {
        if (added.isEmpty() && removed.isEmpty()) {
            return;
        }
        Document document = parent.document();
        for (Node node : removed) {
            document.observers.leaving(node);
            if (document.hasShadows) {
                Slots.moved(node, false);
            }
            unlink(parent, node);
            if (document.registry != null && parent.isConnected()) {
                for (Element element : leavingElements(node)) {
                    document.registry.reactions.queueCallback(element, ElementDefinition.DISCONNECTED);
                }
            }
        }
        Node previous = reference == null ? parent.last : reference.previous;
        for (Node node : added) {
            link(parent, node, reference);
            adopt(node, parent.inTemplate);
            if (document.hasShadows) {
                Slots.moved(node, true);
            }
        }
        if (parent instanceof Element element) {
            element.showsNoOption = false;
        }
        document.observers.childrenChanged(parent, added, removed, previous, reference);
        if (!added.isEmpty() && parent.isConnected()) {
            connect(parent, added);
        }
    }

    /** Firefox disconnects a host's children before its shadow tree. */
    private static List<Element> leavingElements(Node root) {
        if (root.realm().run.runtime.family() != JsRuntime.Family.FIREFOX) {
            return root.elementsWithShadows();
        }
        List<Element> elements = new ArrayList<>();
        if (root instanceof Element element) {
            elements.add(element);
        }
        root.childElements().forEach(child -> elements.addAll(leavingElements(child)));
        if (root instanceof Element host && host.shadowRoot != null) {
            elements.addAll(leavingElements(host.shadowRoot));
        }
        return elements;
    }

    /** Moves the node and all below it into the document of templates, or out of it. */
    private static void adopt(Node root, boolean inTemplate) {
        for (Node node = root.inTemplate == inTemplate ? null : root; node != null; node = node.following(root)) {
            node.inTemplate = inTemplate;
            if (node instanceof Element element && element.shadowRoot != null) {
                adopt(element.shadowRoot, inTemplate);
            }
            if (node instanceof Element element
                    && element.definition != null
                    && element.definition.callbacks.containsKey(ElementDefinition.ADOPTED)) {
                throw Stop.unsupported(ElementDefinition.ADOPTED);
            }
        }
    }

    private static void connect(Node parent, List<Node> added) {
        Document document = parent.document();
        List<Element> elements = new ArrayList<>();
        for (Node node : added) {
            if (node instanceof Element) {
                elements.addAll(node.elementsWithShadows());
            }
        }
        if (document.registry != null) {
            elements.forEach(document.registry::connected);
        }
        if (parent instanceof Element element && element.is("script")) {
            elements.add(0, element);
        }
        for (Element element : elements) {
            element.wasConnected = true;
            document.host.mayLoad(element);
        }
    }

    private static void link(Node parent, Node node, @Nullable Node before) {
        node.parent = parent;
        join(parent, before == null ? parent.last : before.previous, node);
        join(parent, node, before);
    }

    private static void unlink(Node parent, Node node) {
        join(parent, node.previous, node.next);
        node.parent = null;
        node.previous = null;
        node.next = null;
        if (node instanceof Element element && element.gaps != null) {
            element.gaps.place = false;
        }
    }

    /** Makes two children neighbours. Null stands for the start or the end of the list. */
    private static void join(Node parent, @Nullable Node left, @Nullable Node right) {
        if (left == null) {
            parent.first = right;
        } else {
            left.next = right;
        }
        if (right == null) {
            parent.last = left;
        } else {
            right.previous = left;
        }
    }

    private static void validate(Node parent, Node node, @Nullable Node child) {
        boolean secondRoot = parent instanceof Document document
                && (node.type == Node.TEXT
                        || (node instanceof Element && document.rootElement() != null && child == null));
        if (parent instanceof CharacterData || node instanceof Document || node.encloses(parent) || secondRoot) {
            throw DomErrors.named(parent.realm(), "HierarchyRequestError");
        }
        if (child != null) {
            requireChild(parent, child);
        }
    }

    static void requireChild(Node parent, Node child) {
        if (child.parent != parent) {
            AssumedElements.requirePlace(child);
            throw DomErrors.named(parent.realm(), "NotFoundError");
        }
    }
}
