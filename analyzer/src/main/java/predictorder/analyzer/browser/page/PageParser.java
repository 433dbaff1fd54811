package predictorder.analyzer.browser.page;

import static predictorder.analyzer.run.state.NotCompared.Ground.WITHIN_TASK;

import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.browser.dom.Element;
import predictorder.analyzer.browser.dom.Node;
import predictorder.analyzer.browser.dom.TreeBuilder;
import predictorder.analyzer.browser.loop.TaskKind;
import predictorder.analyzer.browser.loop.TaskSource;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.log.Queues;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.run.state.NotCompared;
import predictorder.grammar.page.Markup;
import predictorder.grammar.page.ScriptType;
import predictorder.grammar.syntax.SourceFile;

/** Builds the document in order, and stops at each script, which sees only the elements above it. */
final class PageParser {
    private final Page page;
    private final Run run;
    private final SourceFile file;
    private final TreeBuilder builder;
    private int position;
    private boolean hasBody;

    /** The position of what follows the script that has run last. */
    private int afterScript = -1;

    @NotCompared(WITHIN_TASK)
    private transient long scriptRanInTask = -1;

    /** Whether a style sheet is on its way, which holds up the next script. */
    private boolean awaitsStyle;

    PageParser(Page page) {
        this.page = page;
        this.run = page.realm.run;
        this.file = page.files.sources.entry();
        this.builder = new TreeBuilder(page.document());
        run.log.starting(Queues.SCRIPT, null, Phrase.of("page.parsing"));
    }

    void resume() {
        List<Markup> markup = page.files.markup;
        while (position < markup.size()) {
            Markup code = page.files.contentAt(position);
            boolean followsScript = position == afterScript;
            Node node = builder.add(markup.get(position++), file);
            if (!(node instanceof Element element) || !element.isConnected()) {
                if (position < markup.size() && pausesAfterText(followsScript)) {
                    pause(TaskKind.PAGE, "page.label-parser", "page.parser-yields", null);
                    return;
                }
                continue;
            }
            hasBody |= element.is("body");
            awaitsStyle |= PageResources.isStyleSheet(element);
            if (element.is("script")) {
                if (code != null) {
                    builder.add(markup.get(position++), file);
                }
                if (!handleScript(element, code == null ? null : new Site(file, code.start(), code.end()))) {
                    return;
                }
            }
        }
        page.finishParsing();
    }

    /**
     * A pause shows if a mutation observer waits to hear of the markup so far. In the body, Chrome looks at its time when
     * it has added what follows a script, and a script is often slow enough to have used that up.
     */
    private boolean pausesAfterText(boolean followsScript) {
        if (!page.loop.hasMicrotasks()) {
            return false;
        }
        if (!followsScript || !hasBody || run.runtime.family() != JsRuntime.Family.CHROME) {
            run.assume(Phrase.of("page.assume-markup-at-once"));
            return false;
        }
        Phrase goesOn = Phrase.of("page.when-parser-goes-on");
        return !run.chooser.either(Condition.Kind.TIMING, goesOn, Phrase.of("page.when-parser-pauses"), null);
    }

    /** Runs or schedules a script element. Returns whether parsing goes on at once. */
    private boolean handleScript(Element element, @Nullable Site code) {
        run.site = element.site;
        ScriptType type = page.scripts().typeOf(element);
        boolean external = element.hasAttribute("src");
        if (!type.runs() || (!external && code == null)) {
            return true;
        }
        PageScript script = new PageScript(page, element, type, external ? null : code);
        if (element.hasAttribute("async") && (external || type == ScriptType.MODULE)) {
            page.scripts().runOnArrival(script, false);
        } else if (type == ScriptType.MODULE || (external && element.hasAttribute("defer"))) {
            run.log.note("page.deferred");
            page.lifecycle.defer(script, script.needsFiles());
        } else if (external || awaitsStyle) {
            pause(TaskKind.FILE, "page.label-blocking", external ? "page.blocks" : "page.awaits-style", script);
            awaitsStyle = false;
            return false;
        } else {
            if (scriptRanInTask == page.loop.taskNumber() && page.loop.hasWork()) {
                run.assume(Phrase.of("page.assume-no-pause"));
            }
            return runThenGoOn(script);
        }
        return true;
    }

    private boolean runThenGoOn(PageScript script) {
        // Mutation observers are told of the elements above the script before it runs.
        page.loop.checkpoint();
        run.perform(script);
        scriptRanInTask = page.loop.taskNumber();
        afterScript = position;
        page.loop.resumeAfterMicrotasks(Queues.SCRIPT, "page.parsing-goes-on");
        if (page.loop.parserMayYield()) {
            run.site = null;
            pause(TaskKind.PAGE, "page.label-parser", "page.parser-yields", null);
            return false;
        }
        return true;
    }

    private void pause(TaskKind kind, String label, String rule, @Nullable PageScript script) {
        Job rest = Job.of(run, label, () -> {
            if (script == null || runThenGoOn(script)) {
                resume();
            }
        });
        new TaskSource(page.loop, kind).queue(rest, rule);
    }
}
