package predictorder.analyzer.browser.dom;

import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import predictorder.analyzer.browser.catalog.ListedClass;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.event.EventTarget;
import predictorder.grammar.page.SimpleSelector;

/** The members of {@code HTMLElement} and of the interfaces of single tags. Most of them just show an attribute. */
final class HtmlMembers {
    private static final Set<String> TEXT_ATTRIBUTES = SimpleSelector.tokens("""
            id className title lang dir slot name alt placeholder htmlFor rel target download charset media
            content min max step pattern accept integrity type crossOrigin""");
    private static final Set<String> FLAGS = SimpleSelector.tokens("""
            hidden inert disabled required readOnly multiple autofocus defer async noModule noValidate open
            defaultChecked controls loop autoplay""");
    private static final Set<String> URLS = Set.of("src", "href", "action");

    /** Attributes that can be written like text, but read in a form that depends on more. */
    private static final Set<String> COMPUTED = SimpleSelector.tokens("""
            width height tabIndex contentEditable draggable spellcheck method loading maxLength colSpan rowSpan""");

    private static final Set<String> BLOCKS = SimpleSelector.tokens("""
            br p div li ul ol table tr h1 h2 h3 h4 h5 h6 section article form pre script style select textarea""");

    private HtmlMembers() {}

    static Value serve(Call call) {
        Element element = call.self(Element.class);
        String member = ListedClass.memberOf(call);
        if (member.startsWith("on")) {
            return handle(element.handlerOwner(member.substring("on".length())), call);
        }
        Value control = Forms.serve(element, call);
        if (control != null) {
            return control;
        }
        return switch (call.name()) {
            case "get style" -> element.view("style", () -> new InlineStyle(element));
            case "get dataset" -> element.view("dataset", () -> new Dataset(element));
            case "get content" -> element.is("template") ? element.content() : readAttribute(element, call);
            case "get innerText" -> call.realm().text(renderedText(element));
            case "get text" -> call.realm().text(element.text());
            case "get async" -> JsBoolean.of(element.forceAsync || element.hasAttribute("async"));
            default -> {
                if (act(element, call)) {
                    yield Undefined.VALUE;
                }
                yield call.name().startsWith("get ") ? readAttribute(element, call) : writeAttribute(element, call);
            }
        };
    }

    /** Reads or assigns a property such as {@code onclick}. */
    static Value handle(EventTarget owner, Call call) {
        String type = ListedClass.memberOf(call).substring("on".length());
        if (call.name().startsWith("set ")) {
            owner.setHandler(type, call.argument(0));
        }
        return owner.handler(type);
    }

    private static boolean act(Element element, Call call) {
        switch (call.name()) {
            case "click" -> Activations.click(element, false);
            case "focus" -> element.document().focus.moveTo(element);
            case "blur" -> element.document().focus.moveFrom(element);
            case "set style" -> element.setAttribute("style", NodeMembers.textOrEmpty(call.argument(0)));
            case "set text" -> Mutations.setText(element, call.argument(0).toText());
            case "set innerText" -> setRenderedText(element, NodeMembers.textOrEmpty(call.argument(0)));
            default -> {
                return false;
            }
        }
        return true;
    }

    private static String attributeOf(String member) {
        return switch (member) {
            case "className" -> "class";
            case "htmlFor" -> "for";
            case "defaultChecked" -> "checked";
            default -> member.toLowerCase(Locale.ROOT);
        };
    }

    private static Value readAttribute(Element element, Call call) {
        String member = ListedClass.memberOf(call);
        String text = Objects.requireNonNullElse(element.shownAttribute(attributeOf(member)), "");
        if (FLAGS.contains(member)) {
            return JsBoolean.of(element.hasAttribute(attributeOf(member)));
        }
        if (URLS.contains(member)) {
            return call.realm().text(text.isEmpty() ? "" : Urls.absolute(text));
        }
        if (member.equals("width") || member.equals("height")) {
            return ElementMembers.measure(element, member);
        }
        return TEXT_ATTRIBUTES.contains(member) ? call.realm().text(text) : ElementMembers.serve(call);
    }

    private static Value writeAttribute(Element element, Call call) {
        String member = call.name().startsWith("set ") ? ListedClass.memberOf(call) : "";
        if (FLAGS.contains(member)) {
            element.forceAsync &= !member.equals("async");
            element.toggleAttribute(attributeOf(member), call.argument(0).isTruthy());
        } else if (TEXT_ATTRIBUTES.contains(member) || URLS.contains(member) || COMPUTED.contains(member)) {
            ElementMembers.setAttribute(
                    element, attributeOf(member), call.argument(0).toText());
        } else {
            return ElementMembers.serve(call);
        }
        return Undefined.VALUE;
    }

    /** Text in one line of inline elements. Anything more depends on layout. */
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
