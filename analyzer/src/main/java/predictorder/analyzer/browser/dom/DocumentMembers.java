package predictorder.analyzer.browser.dom;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import predictorder.analyzer.browser.catalog.ApiInterface;
import predictorder.analyzer.browser.catalog.MemberTable;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/** The members of {@code Document}. */
final class DocumentMembers {
    static final MemberTable<Document> TABLE = new MemberTable<>(Document.class);

    static {
        TABLE.include(ParentMembers.TABLE);
        TABLE.handlers(ApiInterface.of("Document"), (document, type) -> document);
        defineParts(TABLE);
        definePageState(TABLE);
        defineFactories(TABLE);
        StyleSheets.defineAdopted(TABLE);
    }

    private DocumentMembers() {}

    private static void defineParts(MemberTable<Document> members) {
        members.getter("currentScript", DocumentMembers::currentScript);
        members.getter("defaultView", document -> document.realm().global);
        members.getter("documentElement", document -> Null.or(document.rootElement()));
        members.getter("scrollingElement", document -> Null.or(document.rootElement()));
        members.getter("head", document -> Null.or(document.section("head")));
        members.getter("body", document -> Null.or(document.section("body")));
        members.getter("activeElement", DocumentMembers::activeElement);
        members.getter("forms", document -> document.view("forms", () -> ParentMembers.byTag(document, "form")));
        members.getter("images", document -> document.view("images", () -> ParentMembers.byTag(document, "img")));
        members.getter("scripts", document -> document.view("scripts", () -> ParentMembers.byTag(document, "script")));
    }

    private static void definePageState(MemberTable<Document> members) {
        members.getter("readyState", document -> JsString.of(document.host.readyState()));
        members.getter("hidden", document -> JsBoolean.FALSE);
        members.method("hasFocus", (document, call) -> JsBoolean.TRUE);
        members.getter("visibilityState", document -> JsString.of("visible"));
        members.getter("URL", document -> document.realm().text(Urls.ADDRESS));
        members.getter("documentURI", document -> document.realm().text(Urls.ADDRESS));
        for (String name : List.of("cookie", "referrer", "domain", "lastModified", "characterSet")) {
            members.getter(name, document -> Unknown.of(document.realm(), UnknownType.STRING, "document." + name));
        }
        // Cookies read as unknown text, so a new one need not be kept.
        members.setter("cookie", (document, cookie) -> cookie.toText());
        members.accessor(
                "title",
                document -> document.realm().text(title(document)),
                (document, title) -> setTitle(document, title.toText()));
    }

    private static void defineFactories(MemberTable<Document> members) {
        members.method(
                "createElement",
                (document, call) -> createElement(document, call.argument(0).toStr(), call.argument(1)));
        members.method(
                "createTextNode",
                (document, call) -> document.createText(call.argument(0).toText()));
        members.method(
                "createComment",
                (document, call) -> document.createComment(call.argument(0).toText()));
        members.method("createDocumentFragment", (document, call) -> document.createFragment());
        members.method(
                "createEvent",
                (document, call) -> UiEvents.of(call.realm())
                        .createUninitialized(call.argument(0).toStr()));
        members.method(
                "importNode",
                (document, call) -> NodeMembers.copy(
                        DomErrors.argument(call, 0, Node.class),
                        call.argument(1).isTruthy(),
                        false));
        members.procedure("write", (document, call) -> document.host.write(joinedArguments(call)));
        members.procedure("writeln", (document, call) -> document.host.write(joinedArguments(call) + "\n"));
    }

    private static Value currentScript(Document document) {
        Element script = document.host.currentScript();
        return script == null || script.shadowTree() != null ? Null.VALUE : script;
    }

    private static Value activeElement(Document document) {
        Element focused = document.focus.seenFrom(document);
        return Null.or(focused != null ? focused : document.section("body"));
    }

    private static Element createElement(Document document, String name, Value options) {
        if (name.isEmpty() || !Character.isLetter(name.charAt(0)) || name.contains(" ") || name.contains(">")) {
            throw DomErrors.named(document.realm(), "InvalidCharacterError");
        }
        Element element = document.createElement(name.toLowerCase(Locale.ROOT));
        element.forceAsync = true;
        Value is = options instanceof JsObject object ? object.get("is") : Undefined.VALUE;
        element.customizeAs(is.isUndefined() ? null : is.toStr());
        return document.registry == null ? element : document.registry.create(element);
    }

    private static String title(Document document) {
        Element title = document.findFirst(element -> element.is("title"));
        if (title == null) {
            return document.assumed.mayHoldMore(document) ? Marks.unknown("title of the page") : "";
        }
        return String.join(" ", title.text().strip().split("\\s+", 0));
    }

    private static String joinedArguments(Call call) {
        return Arrays.stream(call.arguments()).map(Value::toText).collect(Collectors.joining());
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
