package predictorder.analyzer.browser.dom;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.browser.catalog.ApiInterface;
import predictorder.analyzer.browser.catalog.MemberTable;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Value;
import predictorder.grammar.page.SimpleSelector;

/** The members of {@code Element}. */
final class ElementMembers {
    private static final Set<String> MEASURES =
            SimpleSelector.tokens("scrollWidth scrollHeight clientTop clientLeft clientWidth clientHeight");

    private static final Set<String> INSIDE = Set.of("afterbegin", "beforeend");

    static final MemberTable<Element> TABLE = new MemberTable<>(Element.class);

    static {
        TABLE.include(NodeMembers.CHILD);
        TABLE.include(ParentMembers.TABLE);
        TABLE.handlers(ApiInterface.of("Element"), Element::handlerOwner);
        Reflection.texts(TABLE, "id className slot");
        defineIdentity(TABLE);
        defineAttributes(TABLE);
        defineMarkup(TABLE);
        defineLayout(TABLE);
    }

    private ElementMembers() {}

    private static void defineIdentity(MemberTable<Element> members) {
        members.getter("tagName", element -> element.realm().text(element.name()));
        members.getter(
                "localName", element -> element.realm().text(element.is("") ? element.name() : element.localName()));
        members.getter(
                "shadowRoot",
                element ->
                        element.shadowRoot == null || element.shadowRoot.isClosed() ? Null.VALUE : element.shadowRoot);
        members.method("attachShadow", (element, call) -> ShadowRoot.attach(element, call));
        members.getter("assignedSlot", element -> Slots.openSlotOf(element));
        members.getter("prefix", element -> Null.VALUE);
        members.method(
                "matches",
                (element, call) -> JsBoolean.of(matcher(element, call).test(element)));
        members.method("closest", (element, call) -> Null.or(closest(element, matcher(element, call))));
    }

    private static void defineAttributes(MemberTable<Element> members) {
        members.method("getAttribute", ElementMembers::getAttribute);
        members.method("hasAttribute", (element, call) -> JsBoolean.of(element.hasAttribute(attributeName(call))));
        members.method(
                "hasAttributes",
                (element, call) -> JsBoolean.of(!element.attributes().isEmpty()));
        members.method("getAttributeNames", (element, call) -> attributeNames(element));
        members.method(
                "toggleAttribute",
                (element, call) -> JsBoolean.of(toggle(element, attributeName(call), call.argument(1))));
        members.procedure(
                "setAttribute",
                (element, call) -> setAttribute(
                        element, attributeName(call), call.argument(1).toText()));
        members.procedure("removeAttribute", (element, call) -> element.setAttribute(attributeName(call), null));
        members.accessor(
                "classList",
                element -> element.view("classList", () -> new ClassList(element)),
                (element, classes) -> element.setAttribute("class", classes.toText()));
    }

    private static void defineMarkup(MemberTable<Element> members) {
        members.accessor(
                "innerHTML",
                element -> element.realm().text(HtmlText.inner(element)),
                (element, html) -> TreeBuilder.setInnerHtml(element.content(), element, NodeMembers.textOrEmpty(html)));
        members.accessor(
                "outerHTML", element -> element.realm().text(HtmlText.outer(element)), ElementMembers::setOuterHtml);
        members.method(
                "insertAdjacentElement",
                (element, call) -> insertAdjacent(element, call, DomErrors.argument(call, 1, Element.class)));
        members.procedure("insertAdjacentText", ElementMembers::insertAdjacentText);
        members.procedure("insertAdjacentHTML", ElementMembers::insertAdjacentHtml);
    }

    private static void defineLayout(MemberTable<Element> members) {
        for (String name : MEASURES) {
            members.getter(name, element -> PageMeasures.of(element, name));
        }
        members.method("getBoundingClientRect", (element, call) -> PageMeasures.rectangle(element));
        for (String name : List.of("scroll", "scrollTo", "scrollBy", "scrollIntoView")) {
            members.procedure(name, (element, call) -> element.document().host.scrolled());
        }
        for (String name : List.of("scrollTop", "scrollLeft")) {
            members.accessor(
                    name,
                    element -> PageMeasures.scrollOffset(element, name),
                    (element, offset) -> element.document().host.scrolled());
        }
    }

    private static Value getAttribute(Element element, Call call) {
        String text = element.shownAttribute(attributeName(call));
        return text == null ? Null.VALUE : call.realm().text(text);
    }

    private static Value attributeNames(Element element) {
        return element.realm()
                .newArray(
                        element.attributes().keySet().stream().map(JsString::of).toList());
    }

    private static void setOuterHtml(Element element, Value html) {
        Node parent = NodeMembers.parentToChange(element);
        if (parent != null && !(parent instanceof Document)) {
            Mutations.replace(parent, TreeBuilder.fragment(outside(element), NodeMembers.textOrEmpty(html)), element);
        }
    }

    private static void insertAdjacentText(Element element, Call call) {
        insertAdjacent(
                element, call, element.document().createText(call.argument(1).toText()));
    }

    private static void insertAdjacentHtml(Element element, Call call) {
        boolean inside = INSIDE.contains(call.argument(0).toStr().toLowerCase(Locale.ROOT));
        Element context = inside ? element : outside(element);
        insertAdjacent(
                element, call, TreeBuilder.fragment(context, call.argument(1).toText()));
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

    private static Element outside(Element element) {
        if (element.parent == null || element.parent instanceof Document) {
            throw DomErrors.named(element.realm(), "NoModificationAllowedError");
        }
        return element.parent instanceof Element parent ? parent : element;
    }

    /** Returns the added node, or null if it should go beside an element that has no parent. */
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

    /** An assumed element that fails the test might match on the real page, so the run stops there. */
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
}
