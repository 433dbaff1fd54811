package predictorder.analyzer.browser.page;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.browser.dom.Element;
import predictorder.analyzer.browser.dom.Urls;
import predictorder.analyzer.interpreter.compile.Script;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Queues;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.Thrown;
import predictorder.grammar.page.ScriptType;
import predictorder.grammar.syntax.SourceFile;

/**
 * The running of one script element: https://html.spec.whatwg.org/multipage/scripting.html#execute-the-script-element
 */
final class PageScript extends Job {
    private final Page page;
    private final Element element;
    private final ScriptType type;

    /** Where the page writes its code; null if that is in another file, or the program made it. */
    private final @Nullable Site code;

    private final @Nullable String url;
    private final String text;

    PageScript(Page page, Element element, ScriptType type, @Nullable Site code) {
        super(page.realm.run, "page.label-script");
        this.page = page;
        this.element = element;
        this.type = type;
        this.code = code;
        this.url = element.attribute("src");
        this.text = code == null ? element.text() : "";
    }

    /** Whether it has to wait for the network: for itself, or for what it imports. */
    boolean needsFiles() {
        try {
            return url != null || !compileInline().program().module().requests().isEmpty();
        } catch (Thrown syntaxError) {
            return false;
        }
    }

    private Script compileInline() {
        if (Marks.hasUnknown(text)) {
            throw Stop.unsupported(Phrase.of("unknown.needed", Marks.excerpt(text)));
        }
        page.realm.run.budget.charge(text.length());
        return Page.compiled(
                page.realm.run,
                () -> code != null
                        ? page.files.compile(code, type.goal())
                        : page.files.compileText("inserted script", text, type.goal()));
    }

    @Override
    protected void execute() {
        if (url == null) {
            run(this::compileInline);
        } else if (Urls.isForeign(url) || Marks.hasUnknown(url)) {
            page.scripts().skipUnread(Marks.shown(url));
            element.fire("load");
        } else {
            runFile(url);
        }
    }

    private void runFile(String address) {
        SourceFile file = page.files.read(page.files.sources.entry(), address);
        if (file == null) {
            page.realm.run.assume(Phrase.of("page.assume-missing", address));
            element.fire("error");
        } else if (run(() -> Page.compiled(page.realm.run, () -> page.files.compile(file, type.goal())))) {
            element.fire("load");
        }
    }

    /** False if a file that it imports is missing. */
    private boolean run(Supplier<Script> compiler) {
        page.loop.resume(
                Queues.SCRIPT,
                site(),
                Phrase.of(type == ScriptType.MODULE ? "page.module-runs" : "page.script-runs", Site.lineOf(site())));
        if (type == ScriptType.CLASSIC) {
            page.scripts().runAs(element, () -> {
                Script script = compiler.get();
                page.files.statePremiseOf(script, page.realm.run);
                script.run(page.realm);
            });
            return true;
        }
        boolean found = page.modules().run(compiler);
        if (!found) {
            element.fire("error");
        }
        return found;
    }
}
