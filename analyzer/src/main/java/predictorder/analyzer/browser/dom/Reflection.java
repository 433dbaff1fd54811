package predictorder.analyzer.browser.dom;

import java.util.Locale;
import java.util.Objects;
import java.util.function.BiFunction;
import predictorder.analyzer.browser.catalog.MemberTable;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Value;
import predictorder.grammar.page.SimpleSelector;

/**
 * Members that show an attribute: https://html.spec.whatwg.org/multipage/common-dom-interfaces.html#reflect. Each method
 * takes the names of members, with spaces between.
 */
final class Reflection {
    private Reflection() {}

    static void texts(MemberTable<Element> members, String names) {
        define(members, names, Reflection::text);
    }

    static void urls(MemberTable<Element> members, String names) {
        define(members, names, Reflection::url);
    }

    /** An attribute that is one of some keywords, in any case, or else reads as the fallback. */
    static void keyword(MemberTable<Element> members, String name, String fallback, String keywords) {
        define(members, name, (element, attribute) -> {
            String text = Objects.requireNonNullElse(element.shownAttribute(attribute), "")
                    .toLowerCase(Locale.ROOT);
            boolean counts =
                    Marks.hasUnknown(text) || SimpleSelector.tokens(keywords).contains(text);
            return element.realm().text(counts ? text : fallback);
        });
    }

    /** Attributes that count by being present. */
    static void flags(MemberTable<Element> members, String names) {
        for (String name : SimpleSelector.tokens(names)) {
            String attribute = attributeOf(name);
            members.accessor(
                    name,
                    element -> JsBoolean.of(element.hasAttribute(attribute)),
                    (element, present) -> element.toggleAttribute(attribute, present.isTruthy()));
        }
    }

    /** Attributes that are assigned like text. Reading them has no model, since it involves defaults and parsing. */
    static void writeOnly(MemberTable<Element> members, String names) {
        for (String name : SimpleSelector.tokens(names)) {
            String attribute = attributeOf(name);
            members.setter(name, (element, text) -> ElementMembers.setAttribute(element, attribute, text.toText()));
        }
    }

    /** Attributes that are assigned like text. The reader is given the attribute's name. */
    static void define(MemberTable<Element> members, String names, BiFunction<Element, String, Value> reader) {
        writeOnly(members, names);
        for (String name : SimpleSelector.tokens(names)) {
            String attribute = attributeOf(name);
            members.getter(name, element -> reader.apply(element, attribute));
        }
    }

    private static String attributeOf(String member) {
        return switch (member) {
            case "className" -> "class";
            case "htmlFor" -> "for";
            case "defaultChecked" -> "checked";
            default -> member.toLowerCase(Locale.ROOT);
        };
    }

    static Value text(Element element, String attribute) {
        return element.realm().text(Objects.requireNonNullElse(element.shownAttribute(attribute), ""));
    }

    /** An empty attribute means the page itself, and so does a form without an action. */
    private static Value url(Element element, String attribute) {
        String text = element.shownAttribute(attribute);
        if (text == null && !attribute.equals("action")) {
            return JsString.EMPTY;
        }
        return element.realm().text(text == null || text.isEmpty() ? Urls.ADDRESS : Urls.absolute(text));
    }
}
