package predictorder.analyzer.browser.dom;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.event.EventTarget;
import predictorder.analyzer.web.event.WebEvent;
import predictorder.analyzer.web.inspect.Labelled;

/** A node of a tree. Fragments and doctypes need no subclass. */
public class Node extends EventTarget implements Labelled {
    static final int ELEMENT = 1;
    static final int TEXT = 3;
    static final int COMMENT = 8;
    static final int DOCUMENT = 9;
    static final int DOCTYPE = 10;
    static final int FRAGMENT = 11;

    final int type;

    @Nullable
    Node parent;

    @Nullable
    Node first;

    @Nullable
    Node last;

    @Nullable
    Node previous;

    @Nullable
    Node next;

    /** Whether it belongs to the document of templates, where no custom element is upgraded. */
    boolean inTemplate;

    /** The objects that stand for a part of this node, such as {@code classList}, by the name of their attribute. */
    private final Map<String, Value> views = new LinkedHashMap<>();

    Node(Realm realm, JsObject prototype, int type) {
        super(realm, prototype);
        realm.run.budget.allocateObject(320);
        this.type = type;
    }

    final Document document() {
        return Document.of(realm);
    }

    final Realm realm() {
        return realm;
    }

    public final @Nullable Node parent() {
        return parent;
    }

    final Value view(String name, Supplier<Value> create) {
        return views.computeIfAbsent(name, unused -> create.get());
    }

    @Override
    protected final boolean isTreeNode() {
        return true;
    }

    @Override
    protected @Nullable EventTarget parentFor(WebEvent event) {
        return composedParent();
    }

    @Nullable
    Node parentOrHost() {
        return parent;
    }

    /** The next node on the way up through slots and hosts. */
    final @Nullable Node composedParent() {
        Element slot = document().hasShadows ? Slots.slotOf(this) : null;
        return slot != null ? slot : parentOrHost();
    }

    @Override
    protected final @Nullable ShadowRoot shadowTree() {
        return document().hasShadows && root() instanceof ShadowRoot shadow ? shadow : null;
    }

    @Override
    protected final void listenersChanged(String eventType) {
        document().host.listenersChanged(this, eventType);
    }

    final Node root() {
        Node root = this;
        while (root.parent != null) {
            realm.run.budget.charge(1);
            root = root.parent;
        }
        return root;
    }

    /** The root beyond all shadow trees. */
    final Node outermostRoot() {
        Node root = root();
        Node host = root.parentOrHost();
        return host == null ? root : host.outermostRoot();
    }

    public final boolean isConnected() {
        return outermostRoot().type == DOCUMENT;
    }

    /** Like {@link #contains}, but it looks into shadow trees. */
    final boolean encloses(Node other) {
        ShadowRoot tree = other.shadowTree();
        return contains(other) || (tree != null && encloses(tree.host()));
    }

    /** The elements from this node down, in document order. A shadow tree comes between its host and the children. */
    final List<Element> elementsWithShadows() {
        List<Element> elements = new ArrayList<>();
        for (Node node = this; node != null; node = node.following(this)) {
            if (node instanceof Element element) {
                elements.add(element);
                if (element.shadowRoot != null) {
                    elements.addAll(element.shadowRoot.elementsWithShadows());
                }
            }
        }
        return elements;
    }

    /** Whether the other node is this one or lies below it. */
    final boolean contains(@Nullable Node other) {
        for (Node node = other; node != null && (first != null || node == other); node = node.parent) {
            realm.run.budget.charge(1);
            if (node == this) {
                return true;
            }
        }
        return false;
    }

    final List<Node> children() {
        List<Node> children = new ArrayList<>();
        for (Node child = first; child != null; child = child.next) {
            children.add(child);
        }
        realm.run.budget.charge(children.size() / 4);
        return children;
    }

    public final List<Element> childElements() {
        List<Element> elements = new ArrayList<>();
        for (Node child : children()) {
            if (child instanceof Element element) {
                elements.add(element);
            }
        }
        return elements;
    }

    /** The node after this one in document order, within the given root. */
    final @Nullable Node following(Node root) {
        realm.run.budget.charge(1);
        if (first != null) {
            return first;
        }
        for (Node node = this; node != null && node != root; node = node.parent) {
            if (node.next != null) {
                return node.next;
            }
        }
        return null;
    }

    /** The first elements below this node that pass the test, in document order. */
    final List<Element> find(Predicate<Element> test, int most) {
        List<Element> found = new ArrayList<>();
        for (Node node = following(this); node != null && found.size() < most; node = node.following(this)) {
            if (node instanceof Element element && test.test(element)) {
                found.add(element);
            }
        }
        return found;
    }

    final List<Element> findAll(Predicate<Element> test) {
        return find(test, Integer.MAX_VALUE);
    }

    final @Nullable Element findFirst(Predicate<Element> test) {
        List<Element> found = find(test, 1);
        return found.isEmpty() ? null : found.get(0);
    }

    /** {@code textContent}, with unknown parts marked. */
    public final String text() {
        StringBuilder text = new StringBuilder();
        for (Node node = this; node != null; node = node.following(this)) {
            if (node instanceof CharacterData characters && (node.type == TEXT || node == this)) {
                realm.run.budget.allocate(characters.data().length());
                text.append(characters.data());
            }
        }
        return text.toString();
    }

    /** {@code nodeName}. */
    String name() {
        return switch (type) {
            case TEXT -> "#text";
            case COMMENT -> "#comment";
            case DOCUMENT -> "#document";
            case DOCTYPE -> "html";
            default -> "#document-fragment";
        };
    }

    @Override
    public String label() {
        return name();
    }
}
