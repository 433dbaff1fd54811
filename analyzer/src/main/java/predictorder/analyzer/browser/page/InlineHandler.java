package predictorder.analyzer.browser.page;

import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.browser.dom.Element;
import predictorder.analyzer.interpreter.compile.Script;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.NativeFunction;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/**
 * The function for an attribute such as {@code onclick="save()"}:
 * https://html.spec.whatwg.org/multipage/webappapis.html#getting-the-current-value-of-the-event-handler
 */
final class InlineHandler extends NativeFunction {
    private static final String OPENING =
            "(function(){with(arguments[0])with(arguments[1])with(arguments[2])return function(";
    private static final String CLOSING = "\n}})";

    private final String sourceText;

    private InlineHandler(Realm realm, String name, List<String> parameters, String code, Value function) {
        super(realm, name, parameters.size(), call -> function.call(call.self(), call.arguments()));
        this.sourceText = "function " + name + "(" + String.join(", ", parameters) + ") {\n" + code + "\n}";
    }

    /** Code that does not parse is reported as an uncaught error, and gives null. */
    static Value compile(Page page, Element element, String eventType, String code, @Nullable Site site) {
        if (Marks.hasUnknown(code)) {
            throw Stop.unsupported(Phrase.of("unknown.needed", Marks.excerpt(code)));
        }
        boolean ofWindow = element.handlerOwner(eventType) != element;
        List<String> parameters = ofWindow && eventType.equals("error")
                ? List.of("event", "source", "lineno", "colno", "error")
                : List.of("event");
        String opening = OPENING + String.join(",", parameters) + "){";
        page.realm.run.budget.allocate(opening.length() + code.length());
        Site caller = page.realm.run.site;
        try {
            Script script =
                    Page.compiled(page.realm.run, () -> page.files.compileHandler(opening, code, CLOSING, site));
            Value function = script.run(page.realm).call(Undefined.VALUE, scopes(page, element, ofWindow));
            return new InlineHandler(page.realm, "on" + eventType, parameters, code, function);
        } catch (Thrown syntaxError) {
            page.loop.reportUncaught(syntaxError);
            return Null.VALUE;
        } finally {
            page.realm.run.site = caller;
        }
    }

    /** Names are looked up on the element, then on its form, then on the document, except in a window's handler. */
    private static Value[] scopes(Page page, Element element, boolean ofWindow) {
        JsObject none = new JsObject(null);
        Element form = element.formOwner();
        return ofWindow
                ? new Value[] {none, none, none}
                : new Value[] {page.document(), form != null ? form : none, element};
    }

    @Override
    public String sourceText() {
        return sourceText;
    }
}
