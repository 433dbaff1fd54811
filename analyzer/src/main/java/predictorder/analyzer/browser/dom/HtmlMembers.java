package predictorder.analyzer.browser.dom;

import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import predictorder.analyzer.browser.catalog.ApiInterface;
import predictorder.analyzer.browser.catalog.MemberTable;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.Value;
import predictorder.grammar.page.SimpleSelector;

/** The members of {@code HTMLElement} and of the interfaces of single tags. Most of them just show an attribute. */
final class HtmlMembers {
    private static final Set<String> TEXT_ATTRIBUTES = SimpleSelector.tokens("""
            id className title lang dir slot name alt placeholder htmlFor rel target download charset media min max step pattern accept integrity crossOrigin""");
    private static final Set<String> FLAGS = SimpleSelector.tokens("""
            hidden inert disabled required readOnly multiple autofocus defer noModule noValidate open
            defaultChecked controls loop autoplay""");
    private static final Set<String> URLS = Set.of("src", "href", "action");

    /** Attributes that can be assigned like text. Reading them has no model, since it involves defaults and parsing. */
    private static final Set<String> WRITE_ONLY = SimpleSelector.tokens("""
            tabIndex contentEditable draggable spellcheck method loading maxLength colSpan rowSpan""");

    private static final Set<String> BLOCKS = SimpleSelector.tokens("""
            br p div li ul ol table tr h1 h2 h3 h4 h5 h6 section article form pre script style select textarea""");

    static final MemberTable<Element> TABLE = new MemberTable<>(Element.class, ElementMembers.TABLE);

    static {
        TABLE.handlers(ApiInterface.of("Element"), Element::handlerOwner);
        TABLE.handlers(ApiInterface.of("HTMLElement"), Element::handlerOwner);
        TABLE.handlers(ApiInterface.anyElement(), Element::handlerOwner);
        defineContent(TABLE);
        defineActions(TABLE);
        defineReflected(TABLE);
        Forms.defineMembers(TABLE);
    }

    private HtmlMembers() {}

    private static void defineContent(MemberTable<Element> members) {
        members.accessor(
                "style",
                element -> element.view("style", () -> new InlineStyle(element)),
                (element, text) -> element.setAttribute("style", NodeMembers.textOrEmpty(text)));
        members.getter("dataset", element -> element.view("dataset", () -> new Dataset(element)));
        members.accessor(
                "innerText",
                element -> element.realm().text(renderedText(element)),
                (element, text) -> setRenderedText(element, NodeMembers.textOrEmpty(text)));
        members.accessor(
                "text",
                element -> element.realm().text(element.text()),
                (element, text) -> Mutations.setText(element, text.toText()));
    }

    private static void defineActions(MemberTable<Element> members) {
        members.procedure("click", (element, call) -> Activations.click(element, false));
        members.procedure("focus", (element, call) -> element.document().focus.moveTo(element));
        members.procedure("blur", (element, call) -> element.document().focus.moveFrom(element));
    }

    /** https://html.spec.whatwg.org/multipage/common-dom-interfaces.html#reflect */
    private static void defineReflected(MemberTable<Element> members) {
        for (String name : TEXT_ATTRIBUTES) {
            reflect(members, name, HtmlMembers::text);
        }
        for (String name : URLS) {
            reflect(members, name, HtmlMembers::url);
        }
        reflect(members, "width", ElementMembers::measure);
        reflect(members, "height", ElementMembers::measure);
        reflect(
                members,
                "content",
                (element, attribute) -> element.is("template") ? element.content() : text(element, attribute));
        reflect(members, "type", HtmlMembers::type);
        for (String name : WRITE_ONLY) {
            members.setter(name, writer(attributeOf(name)));
        }
        for (String name : FLAGS) {
            String attribute = attributeOf(name);
            members.accessor(
                    name,
                    element -> JsBoolean.of(element.hasAttribute(attribute)),
                    (element, present) -> element.toggleAttribute(attribute, present.isTruthy()));
        }
        members.accessor(
                "async",
                element -> JsBoolean.of(element.forceAsync || element.hasAttribute("async")),
                HtmlMembers::setAsync);
    }

    /** A property that is assigned to its attribute as text. The reader is given the attribute's name. */
    private static void reflect(MemberTable<Element> members, String name, BiFunction<Element, String, Value> reader) {
        String attribute = attributeOf(name);
        members.accessor(name, element -> reader.apply(element, attribute), writer(attribute));
    }

    private static BiConsumer<Element, Value> writer(String attribute) {
        return (element, text) -> ElementMembers.setAttribute(element, attribute, text.toText());
    }

    private static String attributeOf(String member) {
        return switch (member) {
            case "className" -> "class";
            case "htmlFor" -> "for";
            case "defaultChecked" -> "checked";
            default -> member.toLowerCase(Locale.ROOT);
        };
    }

    private static Value text(Element element, String attribute) {
        return element.realm().text(Objects.requireNonNullElse(element.shownAttribute(attribute), ""));
    }

    private static Value url(Element element, String attribute) {
        String text = element.shownAttribute(attribute);
        return element.realm().text(text == null || text.isEmpty() ? "" : Urls.absolute(text));
    }

    /** An input or a button without the attribute has a default type. */
    private static Value type(Element element, String attribute) {
        boolean isControl = element.gaps == null && (element.is("input") || element.is("button"));
        return isControl ? element.realm().text(element.controlType()) : text(element, attribute);
    }

    private static void setAsync(Element script, Value async) {
        script.forceAsync = false;
        script.toggleAttribute("async", async.isTruthy());
    }

    /** {@code innerText}, which is known only if no block element lies inside. Line breaks depend on layout. */
    private static String renderedText(Element element) {
        if (!element.isConnected()) {
            return element.text();
        }
        boolean inline = !element.is("pre") && element.findFirst(inner -> BLOCKS.contains(inner.localName())) == null;
        return inline ? element.text().replaceAll("\\s+", " ").trim() : Marks.unknown("text of " + element.selector());
    }

    private static void setRenderedText(Element element, String text) {
        Document document = element.document();
        Node fragment = document.createFragment();
        String[] lines = text.split("\r\n|[\r\n]", -1);
        for (int i = 0; i < lines.length; i++) {
            if (i > 0) {
                Mutations.append(fragment, document.createElement("br"));
            }
            if (!lines[i].isEmpty()) {
                Mutations.append(fragment, document.createText(lines[i]));
            }
        }
        Mutations.replaceAll(element, fragment);
    }
}
