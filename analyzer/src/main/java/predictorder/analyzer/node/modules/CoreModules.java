package predictorder.analyzer.node.modules;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.buffer.BufferModule;
import predictorder.analyzer.node.buffer.StringDecoderModule;
import predictorder.analyzer.node.events.EventEmitter;
import predictorder.analyzer.node.hooks.AsyncHooksModule;
import predictorder.analyzer.node.loop.NodeLoop;
import predictorder.analyzer.node.process.NodeProcess;
import predictorder.analyzer.node.support.ApiCatalog;
import predictorder.analyzer.node.support.Unmodelled;
import predictorder.analyzer.node.timers.TimerPromises;
import predictorder.analyzer.node.timers.TimersModule;
import predictorder.analyzer.node.util.OsModule;
import predictorder.analyzer.node.util.PathModule;
import predictorder.analyzer.node.util.QueryStringModule;
import predictorder.analyzer.node.util.UrlModule;
import predictorder.analyzer.node.util.UtilModule;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Unknown;
import predictorder.analyzer.value.Value;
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

    /** The names that an ES module can import from it, or null if they are not listed. */
    static @Nullable List<String> exportNames(String name, JsRuntime runtime) {
        return ApiCatalog.covers(name) ? ApiCatalog.of(name).names(runtime) : null;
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
            case "async_hooks" -> new AsyncHooksModule(realm);
            case "buffer" -> new BufferModule(realm);
            case "string_decoder" -> new StringDecoderModule(realm);
            case "console" -> WebGlobals.of(realm).create("console");
            case "events" -> EventEmitter.of(realm).constructor();
            case "module" -> new ModuleModule(realm);
            case "os" -> new OsModule(realm);
            case "path" -> new PathModule(realm);
            case "path/posix" -> get("path");
            case "process" -> process.object();
            case "querystring" -> new QueryStringModule(realm);
            case "timers" -> timers;
            case "timers/promises" -> new TimerPromises(realm, timers.timers());
            case "url" -> new UrlModule(realm);
            case "util" -> new UtilModule(realm);
            case "child_process", "worker_threads", "cluster" -> Unknown.foreign(realm, name);
            default -> Unmodelled.object(realm, name);
        };
    }
}
