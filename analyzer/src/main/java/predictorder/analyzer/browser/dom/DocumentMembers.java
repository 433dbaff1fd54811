package predictorder.analyzer.browser.dom;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;
import predictorder.analyzer.browser.catalog.ListedClass;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/** The members of {@code Document}. */
final class DocumentMembers {
    private DocumentMembers() {}

    static Value serve(Call call) {
        Document document = call.self(Document.class);
        Realm realm = call.realm();
        if (ListedClass.memberOf(call).startsWith("on")) {
            return HtmlMembers.handle(document, call);
        }
        return switch (call.name()) {
            case "get readyState" -> JsString.of(document.host.readyState());
            case "get currentScript" -> Null.or(document.host.currentScript());
            case "get defaultView" -> realm.global;
            case "get documentElement", "get scrollingElement" -> Null.or(document.rootElement());
            case "get head", "get body" -> Null.or(document.section(ListedClass.memberOf(call)));
            case "get activeElement" ->
                Null.or(document.focus.current() != null ? document.focus.current() : document.section("body"));
            case "get forms" -> ParentMembers.byTag(document, "form");
            case "get images" -> ParentMembers.byTag(document, "img");
            case "get scripts" -> ParentMembers.byTag(document, "script");
            case "get hidden" -> JsBoolean.FALSE;
            case "hasFocus" -> JsBoolean.TRUE;
            case "get visibilityState" -> JsString.of("visible");
            case "get URL", "get documentURI" -> realm.text(Urls.ADDRESS);
            case "get cookie", "get referrer", "get domain", "get lastModified", "get characterSet" ->
                Unknown.of(realm, UnknownType.STRING, "document." + ListedClass.memberOf(call));
            case "get title" -> realm.text(title(document));
            case "createElement" -> createElement(document, call.argument(0).toStr());
            case "createTextNode" -> document.createText(call.argument(0).toText());
            case "createComment" -> document.createComment(call.argument(0).toText());
            case "createDocumentFragment" -> document.createFragment();
            case "createEvent" ->
                UiEvents.of(realm).createUninitialized(call.argument(0).toStr());
            case "importNode" ->
                NodeMembers.copy(
                        DomErrors.argument(call, 0, Node.class),
                        call.argument(1).isTruthy());
            case "set title", "set cookie", "write", "writeln" -> change(document, call);
            default -> ParentMembers.serve(call);
        };
    }

    private static Element createElement(Document document, String name) {
        if (name.isEmpty() || !Character.isLetter(name.charAt(0)) || name.contains(" ") || name.contains(">")) {
            throw DomErrors.named(document.realm(), "InvalidCharacterError");
        }
        Element element = document.createElement(name.toLowerCase(Locale.ROOT));
        element.forceAsync = true;
        return element;
    }

    private static String title(Document document) {
        Element title = document.findFirst(element -> element.is("title"));
        if (title == null) {
            return document.assumed.mayHoldMore(document) ? Marks.unknown("title of the page") : "";
        }
        return String.join(" ", title.text().strip().split("\\s+", 0));
    }

    private static Value change(Document document, Call call) {
        String text = Arrays.stream(call.arguments()).map(Value::toText).collect(Collectors.joining());
        if (call.name().startsWith("write")) {
            document.host.write(call.name().equals("write") ? text : text + "\n");
        } else if (call.name().equals("set title")) {
            setTitle(document, text);
        }
        return Undefined.VALUE;
    }

    private static void setTitle(Document document, String text) {
        Element title = document.findFirst(element -> element.is("title"));
        Element head = document.section("head");
        if (title == null && head != null) {
            title = document.createElement("title");
            Mutations.append(head, title);
        }
        if (title != null) {
            Mutations.setText(title, text);
        }
    }
}
