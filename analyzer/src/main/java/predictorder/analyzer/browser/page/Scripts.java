package predictorder.analyzer.browser.page;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.browser.dom.Element;
import predictorder.analyzer.browser.dom.TreeBuilder;
import predictorder.analyzer.browser.loop.TaskKind;
import predictorder.analyzer.browser.loop.TaskSource;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.grammar.page.Markup;
import predictorder.grammar.page.ScriptType;

/** What the script elements of a page share, and those that the program inserts. */
final class Scripts {
    /**
     * An unread script is not assumed to define these names: code that tests them is asking whether it runs on Node.
     */
    private static final Set<String> NODE_NAMES =
            Set.of("process", "require", "module", "exports", "global", "setImmediate");

    private final Page page;
    private final Run run;
    private final TaskSource inOrder;
    private @Nullable Element current;

    /** The unknown values that stand for undeclared names, once a script that cannot be read has run. */
    private @Nullable Map<String, Value> unreadGlobals;

    Scripts(Page page) {
        this.page = page;
        this.run = page.realm.run;
        this.inOrder = new TaskSource(page.loop, TaskKind.FILE);
    }

    @Nullable
    Element current() {
        return current;
    }

    ScriptType typeOf(Element element) {
        ScriptType type = ScriptType.of(element.attribute("type"), element.hasAttribute("nomodule"));
        page.modules().hasImportMap |= type == ScriptType.IMPORT_MAP;
        return type;
    }

    void runAs(Element element, Runnable script) {
        Element outer = current;
        current = element;
        page.loop.enter(script);
        current = outer;
    }

    /** An inline script runs inside the call that inserts it. Any other waits for its files. */
    void prepareInserted(Element element) {
        boolean external = element.hasAttribute("src");
        if (element.started
                || !element.isConnected()
                || (!external && element.text().isEmpty())) {
            return;
        }
        ScriptType type = typeOf(element);
        element.started = type.runs();
        PageScript script = new PageScript(page, element, type, null);
        if (type == ScriptType.CLASSIC && !external) {
            script.execute();
        } else if (type.runs()) {
            runOnArrival(script, !element.forceAsync && !element.hasAttribute("async"));
        }
    }

    /** Runs a script when it has arrived. Only one that needs a file is sure to hold up {@code load}. */
    void runOnArrival(PageScript script, boolean keepsOrder) {
        boolean needsFiles = script.needsFiles();
        if (needsFiles) {
            page.lifecycle.block();
        }
        Job arrival = Job.of(run, "page.label-async", () -> {
            run.perform(script);
            if (needsFiles) {
                page.lifecycle.unblock();
            }
        });
        TaskSource source =
                keepsOrder ? inOrder : new TaskSource(page.loop, needsFiles ? TaskKind.FILE : TaskKind.PAGE);
        source.queue(arrival, keepsOrder ? "page.in-order" : "page.async");
    }

    /** The HTML goes right after the script that writes it, and scripts in it run at once. */
    void write(String html) {
        Element parent = current != null && current.parent() instanceof Element holder
                ? holder
                : page.document().section("body");
        if (parent == null) {
            throw Stop.unsupported(Phrase.of("page.late-write"));
        }
        TreeBuilder builder = new TreeBuilder(parent);
        for (Markup markup : TreeBuilder.parse(parent, html)) {
            if (builder.add(markup, null) instanceof Element element && element.is("script")) {
                if (element.hasAttribute("src")) {
                    throw Stop.unsupported("document.write('<script src>')");
                }
                element.started = false;
            }
        }
    }

    void skipUnread(String url) {
        run.guess(Phrase.of("page.guess-unread", url));
        unreadGlobals = unreadGlobals != null ? unreadGlobals : new LinkedHashMap<>();
    }

    @Nullable
    Value globalOfUnreadScript(String name) {
        if (unreadGlobals == null || NODE_NAMES.contains(name)) {
            return null;
        }
        return unreadGlobals.computeIfAbsent(name, unused -> Unknown.foreign(page.realm, name));
    }
}
