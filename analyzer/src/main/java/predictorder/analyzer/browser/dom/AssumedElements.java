package predictorder.analyzer.browser.dom;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.state.Summarized;
import predictorder.analyzer.web.event.Listener;
import predictorder.analyzer.web.event.WebEvent;
import predictorder.grammar.page.SimpleSelector;

/**
 * A script that comes without its page is assumed to find the elements that it looks up. They are kept in the body, but
 * where they really stand is not known, so the run stops and asks for the HTML as soon as that could matter.
 */
final class AssumedElements {
    /** Elements that hold no other element with listeners. */
    private static final Set<String> LEAVES = Set.of("button", "input", "img", "select", "textarea", "canvas");

    private final Document document;
    private final boolean active;
    private final Map<List<Object>, Element> byLookup = new LinkedHashMap<>();
    private final Created created = new Created(new ArrayList<>());

    /** As state, one element stands for all detached ones of its kind, or a page that redraws itself would grow. */
    private record Created(List<Element> elements) implements Summarized {
        @Override
        public Object summary() {
            Map<String, Element> byKind = new LinkedHashMap<>();
            for (Element element : elements) {
                if (isDetached(element)) {
                    byKind.putIfAbsent(element.signature(), element);
                }
            }
            return List.copyOf(byKind.values());
        }

        /** Unlike {@link Node#isConnected} it charges nothing, since looking at a run must not change it. */
        private static boolean isDetached(Node node) {
            Node root = node;
            while (root.parent != null) {
                root = root.parent;
            }
            return !(root instanceof Document);
        }
    }

    /** What is not known about an assumed element. */
    static final class Gaps {
        final String selector;

        /** Whether its parent and siblings are unknown. */
        boolean place = true;

        /** Whether its children are unknown. */
        boolean content = true;

        private final Set<String> settledAttributes = new LinkedHashSet<>();

        private Gaps(String selector) {
            this.selector = selector;
        }

        /**
         * Unknown text for an attribute that the script has not set. Null for {@code class} and {@code style}, which
         * are assumed to be absent.
         */
        @Nullable
        String attribute(String name) {
            boolean known = settledAttributes.contains(name) || name.equals("class") || name.equals("style");
            return known ? null : Marks.unknown(name + " of " + selector);
        }

        void settleAttribute(String name) {
            settledAttributes.add(name);
        }
    }

    AssumedElements(Document document, boolean active) {
        this.document = document;
        this.active = active;
    }

    void noteCreated(Element element) {
        if (active) {
            created.elements.add(element);
        }
    }

    /** Whether the part of the page below the node may hold elements that the script did not make. */
    boolean mayHoldMore(Node scope) {
        if (scope instanceof Element element && element.gaps != null) {
            return element.gaps.content;
        }
        return active && (scope == document || scope == document.section("body") || scope == document.rootElement());
    }

    /** The element for a lookup that found nothing; null if there is none to assume. */
    @Nullable
    Element lookUp(Node scope, String selector, int index) {
        if (!mayHoldMore(scope)) {
            return null;
        }
        List<Object> lookup = List.of(scope, selector, index);
        Element known = byLookup.get(lookup);
        if (known != null) {
            return scope.contains(known) ? known : null;
        }
        SimpleSelector simple = SimpleSelector.parse(selector);
        if (simple != null && wasTakenAway(simple)) {
            return null;
        }
        Element element = assume(scope, selector, index);
        byLookup.put(lookup, element);
        return element;
    }

    /**
     * Whether the selector matches an element that the script made and that is not in the page, so that finding nothing
     * is right.
     */
    private boolean wasTakenAway(SimpleSelector selector) {
        document.realm().run.budget.chargeOverhead(created.elements.size());
        return created.elements.stream()
                .anyMatch(element -> selector.matches(element)
                        && !element.isConnected()
                        && (selector.id() != null || element.wasConnected));
    }

    private Element assume(Node scope, String selector, int index) {
        int split = selector.indexOf('[') < 0 && selector.indexOf(',') < 0 && selector.indexOf('(') < 0
                ? Math.max(selector.strip().lastIndexOf(' '), selector.strip().lastIndexOf('>'))
                : -1;
        String outer = split < 0
                ? ""
                : selector.strip().substring(0, split).replace('>', ' ').strip();
        Node holder = outer.isEmpty() || outer.endsWith("+") || outer.endsWith("~") ? scope : find(scope, outer);
        Element element = describe(selector.strip().substring(split + 1));
        Gaps gaps = new Gaps(index == 0 ? selector : selector + "[" + index + "]");
        if (document.registry != null && document.registry.definitionFor(element) != null) {
            throw Stop.unsupported(Phrase.of("dom.need-content", selector));
        }
        Node parent = holder instanceof Element known && !known.is("html") ? known : document.section("body");
        document.observers.silently(() -> {
            Mutations.setText(element, Marks.unknown("content of " + gaps.selector));
            Mutations.append(parent != null ? parent : document, element);
        });
        element.gaps = gaps;
        document.realm().run.assume(Phrase.of("dom.assume-exists", gaps.selector));
        return element;
    }

    private @Nullable Element find(Node scope, String selector) {
        Element found = new Query(scope, selector).first();
        return found != null ? found : lookUp(scope, selector, 0);
    }

    /** An element with the tag, id and classes that a selector without combinators names. */
    private Element describe(String selector) {
        SimpleSelector simple = SimpleSelector.parse(selector.split("[\\[:,]", 2)[0]);
        String tag = simple == null || selector.contains(",") ? null : simple.tag();
        Element element = document.createElement(tag == null ? "" : tag);
        if (simple != null) {
            element.setAttribute("id", simple.id());
            element.setAttribute("class", simple.classes().isEmpty() ? null : String.join(" ", simple.classes()));
        }
        if (selector.contains("checkbox")) {
            element.setAttribute("type", "checkbox");
        }
        return element;
    }

    boolean knows(String selector) {
        return byLookup.containsKey(List.of(document, selector, 0));
    }

    boolean anyListensFor(String type) {
        return byLookup.values().stream()
                .anyMatch(element -> !element.listeners(type).isEmpty());
    }

    /** Stops if the event, on its way from the element, might or might not pass another one that listens. */
    void requireKnownPath(Element element, WebEvent event) {
        requireNoPossibleAncestor(
                element,
                other -> other.listeners(event.type()).stream()
                        .anyMatch(listener -> event.bubbles() || listener.is(Listener.CAPTURE)));
    }

    /** Stops if a change to the node might or might not lie in a subtree that is observed. */
    void requireKnownObservers(Node node) {
        for (Node at = node; at != null && !byLookup.isEmpty(); at = at.parent) {
            requireNoPossibleAncestor(at, document.observers::watchesSubtreeOf);
        }
    }

    /** Stops if taking the node away might or might not change the children of one that is observed. */
    void requireUnwatchedPlace(Node node) {
        requireNoPossibleAncestor(node, document.observers::watchesChildrenOf);
    }

    private void requireNoPossibleAncestor(Node node, Predicate<Element> matters) {
        if (!(node instanceof Element element) || element.gaps == null || !element.gaps.place) {
            return;
        }
        document.realm().run.budget.chargeOverhead(byLookup.size());
        for (Element other : byLookup.values()) {
            boolean unrelated = !other.contains(element) && !element.contains(other) && other.isConnected();
            if (unrelated && mayHoldMore(other) && !LEAVES.contains(other.localName()) && matters.test(other)) {
                throw Stop.unsupported(Phrase.of("dom.need-nesting", element.selector(), other.selector()));
            }
        }
    }

    /** Stops if the node's parent or siblings are not known. */
    static Node requirePlace(Node node) {
        if (node instanceof Element element && element.gaps != null && element.gaps.place) {
            throw Stop.unsupported(Phrase.of("dom.need-place", element.selector()));
        }
        return node;
    }

    /** Stops if the node's children are not known. */
    static Node requireContent(Node node) {
        if (node instanceof Element element && element.gaps != null && element.gaps.content) {
            throw Stop.unsupported(Phrase.of("dom.need-content", element.selector()));
        }
        return node;
    }
}
