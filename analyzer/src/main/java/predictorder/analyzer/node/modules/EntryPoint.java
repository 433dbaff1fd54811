package predictorder.analyzer.node.modules;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.module.SourceModule;
import predictorder.analyzer.node.loop.Latency;
import predictorder.analyzer.node.loop.NodeLoop;
import predictorder.analyzer.node.process.UncaughtErrors;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.log.Queues;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Reaction;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;

/** Starts the entry file. Where an ES module's body runs decides whether ticks or promises come first after it. */
public final class EntryPoint {
    private final NodeLoop loop;
    private final Run run;
    private final NodeModules modules;
    private final UncaughtErrors errors;
    private @Nullable JsPromise evaluation;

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

    public void start() {
        ModuleFiles.Unit unit = modules.files.entry();
        run.site = new Site(unit.file(), 0, 0);
        if (!unit.isModule()) {
            begin("modules.entry-commonjs");
            modules.commonJs.runMain(modules.load(unit.file(), false));
        } else if (!run.runtime.has(LoaderChange.SYNCHRONOUS_READS)) {
            begin("modules.entry-read");
            loop.poll().submit(Job.of(run, "modules.label-read", this::runModule), Latency.pool(1));
        } else {
            runModule();
        }
    }

    private void begin(String rule) {
        run.log.starting(Queues.SCRIPT, null, Phrase.of(rule));
    }

    private void runModule() {
        Site start = run.site;
        ResolvedModule target = ResolvedModule.ofFile(
                modules.files.entryPath(), modules.files.entry().file(), "");
        SourceModule module;
        try {
            module = (SourceModule) modules.es.recordOf(target, null);
            module.link();
        } catch (Thrown thrown) {
            begin("modules.entry-unlinked");
            throw thrown;
        }
        if (!module.script().program().module().exports().isEmpty()) {
            run.site = null;
            run.openTo(Phrase.of("modules.outside-importer"));
            run.site = start;
        }
        if (run.runtime.has(LoaderChange.SYNCHRONOUS_ENTRY) && !module.isGraphAsync()) {
            begin("modules.entry-synchronous");
            modules.es.evaluateNow(module);
            return;
        }
        begin(run.runtime.has(LoaderChange.SYNCHRONOUS_READS) ? "modules.entry-in-microtask" : "modules.entry-in-poll");
        JsPromise promise = module.evaluate();
        evaluation = promise;
        run.site = start;
        watch(promise);
        loop.runMicrotasks();
    }

    /** Reports the failure of the entry. A fulfilled promise is left alone, to keep a microtask out of the trace. */
    private void watch(JsPromise promise) {
        if (promise.state() != JsPromise.State.FULFILLED) {
            promise.subscribe(new Reaction(run, "modules.label-entry-result") {
                @Override
                protected String waitingRule() {
                    return "modules.entry-paused";
                }

                @Override
                protected void react(Value value, boolean rejected) {
                    if (rejected) {
                        int further = LoaderChange.Microtasks.on(run.runtime).toReportEntry() - 1;
                        LoaderSteps.pass(loop.realm(), further, () -> {}, () -> errors.failedEntry(promise));
                    }
                }
            });
        }
    }
}
