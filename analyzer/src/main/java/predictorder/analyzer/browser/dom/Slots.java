package predictorder.analyzer.browser.dom;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Value;

/**
 * Which children of a host each slot shows, and which changes signal it: https://dom.spec.whatwg.org/#shadow-tree-slots.
 * Assignments follow from the tree, so none is stored.
 */
final class Slots {
    private Slots() {}

    /** {@code assignedNodes} or {@code assignedElements}. */
    static Value assignedNodes(Element slot, Call call, boolean onlyElements) {
        boolean flatten = !call.argument(0).isNullish()
                && call.realm().get(call.argument(0), "flatten").isTruthy();
        List<Node> nodes = flatten ? flattened(slot) : assignedTo(slot);
        nodes.removeIf(node -> onlyElements && !(node instanceof Element));
        return call.realm().newArray(nodes);
    }

    private static List<Node> flattened(Element slot) {
        List<Node> nodes = new ArrayList<>();
        List<Node> assigned = assignedTo(slot);
        for (Node node : assigned.isEmpty() && slot.shadowTree() != null ? slot.children() : assigned) {
            if (node instanceof Element inner && inner.is("slot") && inner.shadowTree() != null) {
                nodes.addAll(flattened(inner));
            } else if (wantedBy(node) != null) {
                nodes.add(node);
            }
        }
        return nodes;
    }

    /** The name of the slot that the node asks for; null if it cannot go into one. */
    private static @Nullable String wantedBy(Node node) {
        return node instanceof Element element ? text(element, "slot") : node.type == Node.TEXT ? "" : null;
    }

    private static String text(Element element, String attribute) {
        return element.realm()
                .text(Objects.requireNonNullElse(element.attribute(attribute), ""))
                .toStr();
    }

    private static Predicate<Element> named(@Nullable String name) {
        return element -> element.is("slot") && text(element, "name").equals(name);
    }

    static @Nullable Element slotOf(Node node) {
        return node.parent instanceof Element host && host.shadowRoot != null
                ? host.shadowRoot.findFirst(named(wantedBy(node)))
                : null;
    }

    /** {@code assignedSlot}, which does not look into a closed tree. */
    static Value openSlotOf(Node node) {
        boolean open = node.parent instanceof Element host && host.shadowRoot != null && !host.shadowRoot.isClosed();
        return Null.or(open ? slotOf(node) : null);
    }

    /** Whether the node, or one above it, is a child of a host that no slot shows. */
    static boolean isLeftOut(Node node) {
        for (Node at = node; at != null; at = at.parentOrHost()) {
            if (at.parent instanceof Element host && host.shadowRoot != null && slotOf(at) == null) {
                return true;
            }
        }
        return false;
    }

    private static List<Node> assignedTo(Element slot) {
        ShadowRoot root = slot.shadowTree();
        String name = text(slot, "name");
        if (root == null || root.findFirst(named(name)) != slot) {
            return new ArrayList<>();
        }
        List<Node> nodes = AssumedElements.requireContent(root.host()).children();
        nodes.removeIf(node -> !name.equals(wantedBy(node)));
        return nodes;
    }

    /** The node has just got its parent, or is about to lose it. */
    static void moved(Node node, boolean arrived) {
        signal(slotOf(node));
        if (node.shadowTree() == null) {
            return;
        }
        if (node.parent instanceof Element slot
                && slot.is("slot")
                && assignedTo(slot).isEmpty()) {
            signal(slot);
        }
        List<Element> slots = node.findAll(element -> element.is("slot"));
        if (node instanceof Element element && element.is("slot")) {
            slots.add(0, element);
        }
        for (Element slot : slots) {
            handOver(slot, arrived, node);
            if (arrived && node.document().parsesInPlace && slot.first != null) {
                signal(assignedTo(slot).isEmpty() ? slot : null);
            }
        }
    }

    /** The attribute {@code slot} or {@code name} has just got a different value, or is about to. */
    static void renamed(Element element, String attribute, boolean done) {
        if (attribute.equals("slot")) {
            signal(slotOf(element));
        } else if (attribute.equals("name") && element.is("slot")) {
            handOver(element, done, element);
        }
    }

    /** A slot takes its nodes from the next one of its name outside the moved part, or leaves them to it. */
    private static void handOver(Element slot, boolean takes, Node moved) {
        if (assignedTo(slot).isEmpty()) {
            return;
        }
        Predicate<Element> namesake = named(text(slot, "name"));
        Element next = slot.root().findFirst(other -> namesake.test(other) && !moved.contains(other));
        boolean nextFirst = takes && slot.realm().run.runtime.family() == JsRuntime.Family.FIREFOX;
        signal(nextFirst ? next : slot);
        signal(nextFirst ? slot : next);
    }

    private static void signal(@Nullable Element slot) {
        if (slot != null) {
            slot.document().observers.slotChanged(slot);
        }
    }
}
