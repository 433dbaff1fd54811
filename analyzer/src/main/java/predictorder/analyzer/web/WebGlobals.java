package predictorder.analyzer.web;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Native;
import predictorder.analyzer.value.Provider;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.host.WebHost;
import predictorder.analyzer.web.idl.WebErrors;

/** The globals that both hosts have. Each is made when it is first read. */
public final class WebGlobals implements Provider, Native {
    private final Realm realm;
    private final WebHost host;
    private final Map<String, Value> made = new LinkedHashMap<>();

    private WebGlobals(Realm realm, WebHost host) {
        this.realm = realm;
        this.host = host;
    }

    /** Defines on the global object those that the run's runtime has. */
    public static void define(Realm realm, WebHost host) {
        WebGlobals web = new WebGlobals(realm, host);
        realm.addPart(WebGlobals.class, web);
        realm.addPart(WebHost.class, host);
        Members globals = new Members(realm, realm.global);
        globals.lazy(web, "console");
        web.since(11, globals.enumerable(), "queueMicrotask");
        web.since(10, globals, "URL URLSearchParams");
        web.since(11, globals, "TextEncoder TextDecoder");
        web.since(15, globals, "EventTarget Event MessageEvent AbortController AbortSignal MessageChannel MessagePort");
        web.since(16, globals.enumerable(), "atob btoa performance");
        web.since(17, globals.enumerable(), "structuredClone");
        web.since(17, globals, "DOMException");
        web.since(18, globals, "BroadcastChannel Blob FormData Headers Request Response");
        web.since(18, globals.enumerable(), "fetch");
        web.since(19, globals.enumerable(), "crypto");
        web.since(19, globals, "CustomEvent");
        web.since(25, globals, "ErrorEvent");
        web.since(18, globals, """
                ReadableStream WritableStream TransformStream TextEncoderStream TextDecoderStream CompressionStream
                DecompressionStream ByteLengthQueuingStrategy CountQueuingStrategy Performance""");
        web.since(19, globals, "PerformanceObserver PerformanceEntry PerformanceMark PerformanceMeasure Crypto");
        web.since(20, globals, "File");
        web.since(24, globals, "URLPattern");
    }

    /** Defines globals that browsers have, and Node from the given major on. Reading one without a model says so. */
    private void since(int nodeMajor, Members globals, String names) {
        if (!realm.run.runtime.isNodeBefore(nodeMajor)) {
            globals.lazy(this, names);
        }
    }

    public static WebGlobals of(Realm realm) {
        return Objects.requireNonNull(realm.findPart(WebGlobals.class));
    }

    /** The original value of a global, such as {@code URL}, for a core module that exports it too. */
    @Override
    public Value create(String name) {
        Value value = made.get(name);
        if (value == null) {
            value = make(name);
            made.put(name, value);
        }
        return value;
    }

    private Value make(String name) {
        return switch (name) {
            case "console" -> new Console(realm, host);
            case "queueMicrotask" -> realm.newFunction(name, 1, this);
            default -> RareGlobals.create(realm, name);
        };
    }

    /** {@code queueMicrotask}. */
    @Override
    public Value call(Call call) {
        Value callback = call.argument(0);
        if (!callback.isCallable()) {
            throw WebErrors.invalidArgument(realm, "callback", "of type function", callback);
        }
        realm.host.enqueueMicrotask(new Microtask(realm.run, callback), "web.queue-microtask");
        return Undefined.VALUE;
    }

    private static final class Microtask extends Job {
        private final Value callback;

        Microtask(Run run, Value callback) {
            super(run, "web.label-microtask");
            this.callback = callback;
        }

        @Override
        public boolean isPlainCallback() {
            return true;
        }

        @Override
        protected void execute() {
            callback.call(Undefined.VALUE, Value.NONE);
        }
    }
}
