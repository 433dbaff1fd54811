package predictorder.analyzer.node.modules;

import java.util.LinkedHashMap;
import java.util.Map;
import predictorder.analyzer.node.assertion.AssertModule;
import predictorder.analyzer.node.buffer.BufferModule;
import predictorder.analyzer.node.buffer.StringDecoderModule;
import predictorder.analyzer.node.child.ChildProcessModule;
import predictorder.analyzer.node.child.ChildScripts;
import predictorder.analyzer.node.diagnostics.DiagnosticsModule;
import predictorder.analyzer.node.events.EventEmitter;
import predictorder.analyzer.node.events.ReadlineModule;
import predictorder.analyzer.node.hooks.AsyncHooksModule;
import predictorder.analyzer.node.loop.NodeLoop;
import predictorder.analyzer.node.process.NodeProcess;
import predictorder.analyzer.node.process.TtyModule;
import predictorder.analyzer.node.support.CoreChange;
import predictorder.analyzer.node.timers.TimerPromises;
import predictorder.analyzer.node.timers.TimersModule;
import predictorder.analyzer.node.util.OsModule;
import predictorder.analyzer.node.util.PathModule;
import predictorder.analyzer.node.util.PerformanceModule;
import predictorder.analyzer.node.util.QueryStringModule;
import predictorder.analyzer.node.util.TypesModule;
import predictorder.analyzer.node.util.UrlModule;
import predictorder.analyzer.node.util.UtilModule;
import predictorder.analyzer.node.worker.WorkerThreadsModule;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Unmodelled;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.web.WebGlobals;

/** The core modules of one run, each made when it is first asked for. */
public final class CoreModules {
    private final Realm realm;
    private final NodeProcess process;
    private final TimersModule timers;
    private final Map<String, Value> made = new LinkedHashMap<>();

    public CoreModules(NodeLoop loop, NodeProcess process) {
        this.realm = loop.realm();
        this.process = process;
        this.timers = new TimersModule(loop);
    }

    public Value get(String name) {
        Value exports = made.get(name);
        if (exports == null) {
            exports = create(name);
            made.put(name, exports);
        }
        return exports;
    }

    private Value create(String name) {
        return switch (name) {
            case "assert" -> AssertModule.create(realm);
            case "assert/strict" -> realm.get(get("assert"), "strict");
            case "async_hooks" -> new AsyncHooksModule(realm);
            case "buffer" -> new BufferModule(realm);
            case "console" -> WebGlobals.of(realm).create("console");
            case "diagnostics_channel" -> new DiagnosticsModule(realm);
            case "events" -> EventEmitter.of(realm).constructor();
            case "module" -> new ModuleModule(realm);
            case "os" -> new OsModule(realm);
            case "path" -> new PathModule(realm);
            case "path/posix" -> get("path");
            case "perf_hooks" -> new PerformanceModule(realm);
            case "process" -> process.object();
            case "querystring" -> new QueryStringModule(realm);
            case "readline", "readline/promises" -> new ReadlineModule(realm, name);
            case "string_decoder" -> new StringDecoderModule(realm);
            case "test" -> Unmodelled.function(realm, "node:test");
            case "timers" -> timers;
            case "timers/promises" -> new TimerPromises(realm, timers.timers());
            case "tty" -> new TtyModule(realm);
            case "url" -> new UrlModule(realm);
            case "util" -> new UtilModule(realm);
            case "util/types" -> new TypesModule(realm);
            case "worker_threads" -> WorkerThreadsModule.create(realm);
            case "child_process" -> new ChildProcessModule(realm, new ChildScripts(realm));
            case "constants" -> Unknown.of(realm, UnknownType.OBJECT, name);
            case "cluster" -> cluster();
            default -> IoModules.create(realm, name);
        };
    }

    /** The program is the primary process. Workers would run the same file, and are assumed to print nothing. */
    private Value cluster() {
        realm.run.guess(Phrase.of("process.assume-worker-silent"));
        Unknown cluster = Unknown.foreign(realm, "cluster");
        cluster.set(JsString.of("isMaster"), JsBoolean.TRUE);
        cluster.set(
                JsString.of("isPrimary"), realm.has(CoreChange.CLUSTER_IS_PRIMARY) ? JsBoolean.TRUE : Undefined.VALUE);
        cluster.set(JsString.of("isWorker"), JsBoolean.FALSE);
        return cluster;
    }
}
