package predictorder.analyzer.node.modules;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.events.EventEmitter;
import predictorder.analyzer.node.support.ApiCatalog;
import predictorder.analyzer.node.support.Unmodelled;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Unknown;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.WebGlobals;

/** The core modules of one run, each made when it is first asked for. */
public final class CoreModules {
    private static final String SCHEME = "node:";

    /** Modules that can be named only with the scheme, so that they hide no package. */
    private static final Set<String> SCHEME_ONLY = Set.of("test", "test/reporters", "sea", "sqlite", "ffi");

    private final Realm realm;
    private final Map<String, Value> made = new LinkedHashMap<>();

    public CoreModules(Realm realm) {
        this.realm = realm;
    }

    /** The name of the core module that a specifier means on this runtime, or null if it means none. */
    public static @Nullable String nameOf(String specifier, JsRuntime runtime) {
        boolean hasScheme = specifier.startsWith(SCHEME);
        String name = hasScheme ? specifier.substring(SCHEME.length()) : specifier;
        boolean exists = ApiCatalog.of("modules").has(name, runtime);
        return exists && (hasScheme || !SCHEME_ONLY.contains(name)) ? name : null;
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
            case "events" -> EventEmitter.of(realm).constructor();
            case "console" -> WebGlobals.of(realm).create("console");
            case "child_process", "worker_threads", "cluster" -> Unknown.foreign(realm, name);
            default -> Unmodelled.object(realm, name);
        };
    }
}
