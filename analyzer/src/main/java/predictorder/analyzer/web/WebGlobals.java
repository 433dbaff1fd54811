package predictorder.analyzer.web;

import static predictorder.analyzer.run.state.NotCompared.Ground.FIXED;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import predictorder.analyzer.loop.CallbackJob;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.state.NotCompared;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Unmodelled;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.data.Base64Functions;
import predictorder.analyzer.web.data.Blob;
import predictorder.analyzer.web.data.TextDecoderClass;
import predictorder.analyzer.web.data.TextEncoderClass;
import predictorder.analyzer.web.data.TextStreamClass;
import predictorder.analyzer.web.data.WebCrypto;
import predictorder.analyzer.web.event.AbortControllerClass;
import predictorder.analyzer.web.event.AbortSignalClass;
import predictorder.analyzer.web.event.CustomEventClass;
import predictorder.analyzer.web.event.ErrorEventClass;
import predictorder.analyzer.web.event.EventClass;
import predictorder.analyzer.web.event.EventTargetClass;
import predictorder.analyzer.web.event.MessageEventClass;
import predictorder.analyzer.web.fetch.Exchange;
import predictorder.analyzer.web.fetch.FormDataClass;
import predictorder.analyzer.web.fetch.Headers;
import predictorder.analyzer.web.fetch.RequestClass;
import predictorder.analyzer.web.fetch.ResponseClass;
import predictorder.analyzer.web.host.WebHost;
import predictorder.analyzer.web.idl.DomException;
import predictorder.analyzer.web.idl.WebChange;
import predictorder.analyzer.web.idl.WebErrors;
import predictorder.analyzer.web.messaging.BroadcastChannelClass;
import predictorder.analyzer.web.messaging.MessageChannelClass;
import predictorder.analyzer.web.messaging.MessagePortClass;
import predictorder.analyzer.web.messaging.StructuredClone;
import predictorder.analyzer.web.stream.StreamConstructors;
import predictorder.analyzer.web.url.SearchParams;
import predictorder.analyzer.web.url.UrlClass;

/** The globals that both hosts have. Each is made when it is first read. */
public final class WebGlobals {
    public static final List<String> STREAM_CLASSES = List.of(
            "ReadableStream",
            "ReadableStreamDefaultReader",
            "ReadableStreamDefaultController",
            "WritableStream",
            "WritableStreamDefaultWriter",
            "WritableStreamDefaultController",
            "TransformStream",
            "TransformStreamDefaultController",
            "CountQueuingStrategy",
            "ByteLengthQueuingStrategy",
            "TextEncoderStream",
            "TextDecoderStream",
            "ReadableStreamBYOBReader",
            "ReadableStreamBYOBRequest",
            "ReadableByteStreamController");

    private final Realm realm;
    private final WebHost host;

    @NotCompared(FIXED)
    private final transient Map<String, Supplier<Value>> makers = new HashMap<>();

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
        Members hidden = new Members(realm, realm.global);
        web.defineModelled(hidden, hidden.enumerable());
        web.defineUnmodelled(hidden);
    }

    /**
     * The makers of rare globals call factories that return a {@code Value}. With {@code new Performance(realm)} in their
     * place, the JVM would load that class to verify this one, even for a plain quiz.
     */
    private void defineModelled(Members hidden, Members listed) {
        global(hidden, "console", () -> new Console(realm, host));
        global(
                listed,
                "queueMicrotask",
                WebChange.QUEUE_MICROTASK,
                () -> listed.queueing().isolated().function("queueMicrotask", 1, this::queueMicrotask));
        global(hidden, "URL", () -> UrlClass.of(realm).constructor());
        global(hidden, "URLSearchParams", () -> SearchParams.type(realm).constructor());
        global(hidden, "TextEncoder", WebChange.GLOBAL_TEXT_CODECS, () -> new TextEncoderClass(realm).constructor());
        global(hidden, "TextDecoder", WebChange.GLOBAL_TEXT_CODECS, () -> new TextDecoderClass(realm).constructor());
        global(
                hidden,
                "EventTarget",
                WebChange.GLOBAL_EVENTS,
                () -> EventTargetClass.of(realm).constructor());
        global(
                hidden,
                "Event",
                WebChange.GLOBAL_EVENTS,
                () -> EventClass.of(realm).constructor());
        global(
                hidden,
                "MessageEvent",
                WebChange.GLOBAL_PORTS,
                () -> MessageEventClass.of(realm).constructor());
        global(
                hidden,
                "AbortController",
                WebChange.ABORT_SIGNALS,
                () -> AbortControllerClass.of(realm).constructor());
        global(
                hidden,
                "AbortSignal",
                WebChange.ABORT_SIGNALS,
                () -> AbortSignalClass.of(realm).constructor());
        global(hidden, "MessageChannel", WebChange.GLOBAL_PORTS, () -> new MessageChannelClass(realm).constructor());
        global(
                hidden,
                "MessagePort",
                WebChange.GLOBAL_PORTS,
                () -> MessagePortClass.of(realm).constructor());
        global(listed, "atob", WebChange.GLOBAL_BASE64, () -> Base64Functions.atob(realm));
        global(listed, "btoa", WebChange.GLOBAL_BASE64, () -> Base64Functions.btoa(realm));
        global(listed, "performance", WebChange.GLOBAL_PERFORMANCE, () -> Performance.create(realm));
        global(listed, "structuredClone", WebChange.STRUCTURED_CLONE, () -> StructuredClone.function(realm));
        global(
                hidden,
                "DOMException",
                WebChange.GLOBAL_DOM_EXCEPTION,
                () -> DomException.type(realm).constructor());
        global(
                hidden,
                "BroadcastChannel",
                WebChange.GLOBAL_BROADCAST_CHANNEL,
                () -> new BroadcastChannelClass(realm).constructor());
        global(hidden, "Blob", WebChange.GLOBAL_BLOB, () -> Blob.type(realm).constructor());
        for (String name : STREAM_CLASSES) {
            global(hidden, name, WebChange.GLOBAL_WEB_STREAMS, () -> streamClass(name));
        }
        global(hidden, "FormData", WebChange.FETCH, () -> new FormDataClass(realm).constructor());
        global(hidden, "Headers", WebChange.FETCH, () -> Headers.type(realm).constructor());
        global(hidden, "Request", WebChange.FETCH, () -> RequestClass.of(realm).constructor());
        global(
                hidden,
                "Response",
                WebChange.FETCH,
                () -> ResponseClass.of(realm).constructor());
        global(listed, "fetch", WebChange.FETCH, () -> Exchange.fetchFunction(realm));
        global(listed, "crypto", WebChange.GLOBAL_CRYPTO, () -> WebCrypto.create(realm));
        global(
                hidden,
                "CustomEvent",
                WebChange.CUSTOM_EVENT,
                () -> CustomEventClass.of(realm).constructor());
        global(
                hidden,
                "ErrorEvent",
                WebChange.ERROR_EVENT,
                () -> ErrorEventClass.of(realm).constructor());
    }

    private Value streamClass(String name) {
        return switch (name) {
            case "TextEncoderStream" -> TextStreamClass.ofEncoder(realm);
            case "TextDecoderStream" -> TextStreamClass.ofDecoder(realm);
            default -> StreamConstructors.create(realm, name);
        };
    }

    private void defineUnmodelled(Members globals) {
        unmodelled(globals, WebChange.GLOBAL_WEB_STREAMS, "CompressionStream DecompressionStream");
        global(
                globals,
                "Performance",
                WebChange.GLOBAL_PERFORMANCE_CLASS,
                () -> Unmodelled.function(realm, "Performance"));
        unmodelled(
                globals,
                WebChange.GLOBAL_PERFORMANCE_ENTRIES,
                "PerformanceObserver PerformanceEntry PerformanceMark PerformanceMeasure");
        unmodelled(globals, WebChange.GLOBAL_CRYPTO, "Crypto");
        unmodelled(globals, WebChange.GLOBAL_FILE, "File");
        unmodelled(globals, WebChange.GLOBAL_URL_PATTERN, "URLPattern");
    }

    private void global(Members globals, String name, Supplier<Value> maker) {
        makers.put(name, maker);
        globals.lazy(name, () -> create(name));
    }

    /** A Node without the change has no such global, but one of its core modules may export the value. */
    private void global(Members globals, String name, WebChange since, Supplier<Value> maker) {
        if (realm.has(since)) {
            global(globals, name, maker);
        } else {
            makers.put(name, maker);
        }
    }

    private void unmodelled(Members globals, WebChange since, String names) {
        if (realm.has(since)) {
            globals.unmodelled("", names);
        }
    }

    public static WebGlobals of(Realm realm) {
        return Objects.requireNonNull(realm.findPart(WebGlobals.class));
    }

    /** The original value of a global, such as {@code URL}, for a core module that exports it too. */
    public Value create(String name) {
        Value value = made.get(name);
        if (value == null) {
            value = Objects.requireNonNull(makers.get(name), name).get();
            made.put(name, value);
        }
        return value;
    }

    private Value queueMicrotask(Call call) {
        Value callback = call.argument(0);
        if (!callback.isCallable()) {
            throw WebErrors.invalidArgument(realm, "callback", "of type function", callback);
        }
        Job job = new CallbackJob(realm.run, "web.label-microtask", callback);
        realm.host.enqueueMicrotask(job, "web.queue-microtask");
        return Undefined.VALUE;
    }
}
