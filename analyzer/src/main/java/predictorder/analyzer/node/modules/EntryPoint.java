package predictorder.analyzer.node.modules;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.module.SourceModule;
import predictorder.analyzer.node.loop.Latency;
import predictorder.analyzer.node.loop.NodeLoop;
import predictorder.analyzer.node.process.UncaughtErrors;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Queues;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Reaction;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.grammar.syntax.SourceFile;

/** Starts the entry file. Where an ES module's body runs decides whether ticks or promises come first after it. */
public final class EntryPoint {
    private final NodeLoop loop;
    private final Run run;
    private final NodeModules modules;
    private final UncaughtErrors errors;
    private @Nullable JsPromise evaluation;

    /** What a worker or a child process runs in place of the run's own entry. */
    private @Nullable String otherPath;

    private @Nullable String otherCode;

    public EntryPoint(NodeLoop loop, NodeModules modules, UncaughtErrors errors) {
        this.loop = loop;
        this.run = loop.realm().run;
        this.modules = modules;
        this.errors = errors;
    }

    /** Whether a top-level {@code await} is still waiting. */
    public boolean isUnsettled() {
        return evaluation != null && evaluation.state() == JsPromise.State.PENDING;
    }

    /** Has it start another file, or some code under that file's name. */
    public void redirect(String path, @Nullable String code) {
        otherPath = path;
        otherCode = code;
    }

    private SourceFile findFile() {
        ModuleFiles files = modules.files;
        if (otherPath == null) {
            return files.entry().file();
        }
        if (otherCode != null) {
            return files.fileOfText(otherPath, otherCode);
        }
        SourceFile file;
        try {
            file = modules.specifiers
                    .required(files.entry().file(), files.entryPath(), otherPath)
                    .file();
        } catch (Thrown missing) {
            // The program may have written the file, or it was left out when the code was copied.
            run.guess(Phrase.of(
                    "threads.guess-missing", Marks.excerpt(otherPath.substring(otherPath.lastIndexOf('/') + 1))));
            throw missing;
        }
        if (file == null) {
            throw Stop.unsupported(Marks.excerpt(otherPath));
        }
        return file;
    }

    public void start() {
        ModuleFiles.Unit unit = otherPath == null ? modules.files.entry() : modules.load(findFile(), true);
        run.site = new Site(unit.file(), 0, 0);
        Tsx tsx = modules.files.tsx;
        if (tsx != null) {
            tsx.statePremise(run);
        }
        if (!unit.isModule() && tsx == null) {
            begin("modules.entry-commonjs");
            modules.commonJs.runMain(modules.load(unit.file(), false));
        } else if (!run.runtime.has(LoaderChange.SYNCHRONOUS_READS)) {
            begin("modules.entry-read");
            loop.poll().submit(Job.of(run, "modules.label-read", () -> runModule(unit)), Latency.pool(1));
        } else {
            runModule(unit);
        }
    }

    private void begin(String rule) {
        run.log.starting(Queues.SCRIPT, null, Phrase.of(rule));
    }

    private void runModule(ModuleFiles.Unit unit) {
        Site start = run.site;
        if (!unit.isModule()) {
            runThroughTsx(unit, start);
            return;
        }
        ResolvedModule target = ResolvedModule.ofFile(modules.files.pathOf(unit.file()), unit.file(), "");
        SourceModule module;
        try {
            module = (SourceModule) modules.es.recordOf(target, null);
            module.link();
        } catch (Thrown thrown) {
            begin("modules.entry-unlinked");
            throw thrown;
        }
        if (otherPath == null && !module.script().program().module().exports().isEmpty()) {
            run.site = null;
            run.openTo(Phrase.of("modules.outside-importer"));
            run.site = start;
        }
        if (run.runtime.has(LoaderChange.SYNCHRONOUS_ENTRY) && modules.files.tsx == null && !module.isGraphAsync()) {
            begin("modules.entry-synchronous");
            modules.es.evaluateNow(module);
            return;
        }
        begin(run.runtime.has(LoaderChange.SYNCHRONOUS_READS) ? "modules.entry-in-microtask" : "modules.entry-in-poll");
        follow(module.evaluate(), start, LoaderChange.Microtasks.on(run.runtime).toReportEntry());
    }

    /** With tsx, even CommonJS is started by the loader of ES modules. */
    private void runThroughTsx(ModuleFiles.Unit unit, @Nullable Site start) {
        boolean readsAtOnce = run.runtime.has(LoaderChange.SYNCHRONOUS_READS);
        begin(readsAtOnce ? "modules.entry-through-tsx" : "modules.entry-in-poll");
        JsPromise promise = new JsPromise(loop.realm());
        try {
            modules.commonJs.runMain(modules.load(unit.file(), false));
            promise.resolve(Undefined.VALUE);
        } catch (Thrown thrown) {
            run.site = thrown.site != null ? thrown.site : run.site;
            promise.reject(thrown.value(loop.realm()));
        }
        follow(promise, start, readsAtOnce ? 3 : 2);
    }

    private void follow(JsPromise promise, @Nullable Site start, int microtasksToReport) {
        evaluation = promise;
        run.site = start;
        watch(promise, microtasksToReport);
        loop.runMicrotasksAfterModule();
    }

    /** Reports the failure of the entry. A fulfilled promise is left alone, to keep a microtask out of the trace. */
    private void watch(JsPromise promise, int microtasksToReport) {
        if (promise.state() != JsPromise.State.FULFILLED) {
            promise.subscribe(new Reaction(run, "modules.label-entry-result") {
                @Override
                protected String waitingRule() {
                    return "modules.entry-paused";
                }

                @Override
                protected void react(Value value, boolean rejected) {
                    if (rejected) {
                        LoaderSteps.pass(
                                loop.realm(), microtasksToReport - 1, () -> {}, () -> errors.failedEntry(promise));
                    }
                }
            });
        }
    }
}
