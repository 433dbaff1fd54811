package predictorder.analyzer.browser.page;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.browser.dom.Element;
import predictorder.analyzer.interpreter.compile.Script;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Native;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** The function for an attribute such as {@code onclick="save()"}. Its code is compiled when it is first called. */
final class InlineHandler implements Native {
    /** Names are looked up on the element, then on its form, then on the document. */
    private static final String OPENING =
            "(function(){with(arguments[0])with(arguments[1])with(arguments[2])return function(event){";

    private static final String CLOSING = "\n}})";

    private final Page page;
    private final Element element;
    private final String code;
    private final transient @Nullable Site site;
    private @Nullable Value function;

    InlineHandler(Page page, Element element, String code, @Nullable Site site) {
        this.page = page;
        this.element = element;
        this.code = code;
        this.site = site;
    }

    @Override
    public Value call(Call call) {
        if (function == null) {
            if (Marks.hasUnknown(code)) {
                throw Stop.unsupported(Phrase.of("unknown.needed", Marks.excerpt(code)));
            }
            page.realm.run.budget.allocate(OPENING.length() + code.length());
            Script script = Page.compiled(() -> page.files.compileHandler(OPENING, code, CLOSING, site));
            Element form = element.closest("form");
            function = script.run(page.realm)
                    .call(Undefined.VALUE, page.document(), form != null ? form : element, element);
        }
        return function.call(call.self(), call.arguments());
    }
}
