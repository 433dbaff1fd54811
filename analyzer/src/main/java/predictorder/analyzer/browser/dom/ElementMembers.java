package predictorder.analyzer.browser.dom;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.browser.catalog.ListedClass;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.grammar.page.SimpleSelector;

/** The members of {@code Element}. */
final class ElementMembers {
    private static final Set<String> MEASURES = SimpleSelector.tokens("""
            scrollTop scrollLeft scrollWidth scrollHeight clientTop clientLeft clientWidth clientHeight
            offsetTop offsetLeft offsetWidth offsetHeight naturalWidth naturalHeight""");

    private static final Set<String> INSIDE = Set.of("afterbegin", "beforeend");

    private ElementMembers() {}

    static Value serve(Call call) {
        Element element = call.self(Element.class);
        Realm realm = call.realm();
        if (call.name().startsWith("get ") && MEASURES.contains(ListedClass.memberOf(call))) {
            return measure(element, ListedClass.memberOf(call));
        }
        return switch (call.name()) {
            case "get tagName" -> realm.text(element.name());
            case "get localName" -> realm.text(element.is("") ? element.name() : element.localName());
            case "get shadowRoot", "get assignedSlot", "get prefix" -> Null.VALUE;
            case "get classList" -> element.view("classList", () -> new ClassList(element));
            case "get innerHTML" -> realm.text(HtmlText.inner(element));
            case "get outerHTML" -> realm.text(HtmlText.outer(element));
            case "getAttribute" -> {
                String text = element.shownAttribute(attributeName(call));
                yield text == null ? Null.VALUE : realm.text(text);
            }
            case "hasAttribute" -> JsBoolean.of(element.hasAttribute(attributeName(call)));
            case "hasAttributes" -> JsBoolean.of(!element.attributes().isEmpty());
            case "getAttributeNames" ->
                realm.newArray(
                        element.attributes().keySet().stream().map(JsString::of).toList());
            case "toggleAttribute" -> JsBoolean.of(toggle(element, attributeName(call), call.argument(1)));
            case "matches" -> JsBoolean.of(matcher(element, call).test(element));
            case "closest" -> Null.or(closest(element, matcher(element, call)));
            case "getBoundingClientRect" -> rectangle(element);
            case "insertAdjacentElement" -> insertAdjacent(element, call, DomErrors.argument(call, 1, Element.class));
            default -> change(element, call) ? Undefined.VALUE : ParentMembers.serve(call);
        };
    }

    /** False if the call is none of these. */
    private static boolean change(Element element, Call call) {
        switch (call.name()) {
            case "setAttribute" ->
                setAttribute(element, attributeName(call), call.argument(1).toText());
            case "removeAttribute" -> element.setAttribute(attributeName(call), null);
            case "set classList" ->
                element.setAttribute("class", call.argument(0).toText());
            case "set innerHTML" -> Mutations.replaceAll(element.content(), parse(element, call.argument(0)));
            case "set outerHTML" -> {
                if (NodeMembers.parentToChange(element) instanceof Element parent) {
                    Mutations.replace(parent, parse(parent, call.argument(0)), element);
                }
            }
            case "insertAdjacentText" ->
                insertAdjacent(
                        element,
                        call,
                        element.document().createText(call.argument(1).toText()));
            case "insertAdjacentHTML" -> {
                boolean inside = INSIDE.contains(call.argument(0).toStr().toLowerCase(Locale.ROOT));
                insertAdjacent(
                        element,
                        call,
                        TreeBuilder.fragment(
                                inside ? element : outside(element),
                                call.argument(1).toText()));
            }
            case "scroll", "scrollTo", "scrollBy", "scrollIntoView", "set scrollTop", "set scrollLeft" ->
                element.document().host.scrolled();
            default -> {
                return false;
            }
        }
        return true;
    }

    /** A new source makes a script or an image load. */
    static void setAttribute(Element element, String name, String text) {
        element.setAttribute(name, text);
        if (name.equals("src") || name.equals("href")) {
            element.document().host.mayLoad(element);
        }
    }

    private static String attributeName(Call call) {
        return call.argument(0).toStr().toLowerCase(Locale.ROOT);
    }

    private static boolean toggle(Element element, String name, Value force) {
        boolean wanted = force.isUndefined() ? !element.hasAttribute(name) : force.isTruthy();
        if (wanted != element.hasAttribute(name)) {
            element.toggleAttribute(name, wanted);
        }
        return wanted;
    }

    private static Node parse(Element context, Value html) {
        return TreeBuilder.fragment(context, NodeMembers.textOrEmpty(html));
    }

    private static Element outside(Element element) {
        if (element.parent == null || element.parent instanceof Document) {
            throw DomErrors.named(element.realm(), "NoModificationAllowedError");
        }
        return element.parent instanceof Element parent ? parent : element;
    }

    /** Null if there is no parent to put it in. */
    private static Value insertAdjacent(Element element, Call call, Node added) {
        String place = call.argument(0).toStr().toLowerCase(Locale.ROOT);
        Node before = switch (place) {
            case "beforebegin" -> element;
            case "afterbegin" -> element.first;
            case "beforeend" -> null;
            case "afterend" -> element.next;
            default -> throw DomErrors.named(call.realm(), "SyntaxError");
        };
        Node parent = INSIDE.contains(place) ? element : NodeMembers.parentToChange(element);
        if (parent == null) {
            return Null.VALUE;
        }
        Mutations.insert(parent, added, before);
        return added;
    }

    /** An assumed element may match more than is known of it, so only a match is an answer. */
    private static Predicate<Element> matcher(Element scope, Call call) {
        Predicate<Element> test = new Query(scope, call.argument(0).toStr()).within(scope);
        return element -> {
            if (!test.test(element)) {
                AssumedElements.requirePlace(element);
            }
            return test.test(element);
        };
    }

    private static @Nullable Element closest(Element start, Predicate<Element> test) {
        for (Node node = start; node instanceof Element element; node = node.parent) {
            start.realm().run.budget.charge(1);
            if (test.test(element)) {
                return element;
            }
        }
        return null;
    }

    static Value measure(Element element, String name) {
        boolean signed = name.endsWith("Top")
                || name.endsWith("Left")
                || name.length() < "width".length()
                || name.equals("right")
                || name.equals("bottom");
        return Unknown.number(
                element.realm(),
                name + " of " + element.selector(),
                signed ? -Integer.MAX_VALUE : 0,
                Integer.MAX_VALUE);
    }

    private static JsObject rectangle(Element element) {
        JsObject rectangle = element.realm().newObject();
        for (String side : List.of("x", "y", "width", "height", "top", "right", "bottom", "left")) {
            rectangle.put(side, measure(element, side));
        }
        return rectangle;
    }
}
