package predictorder.analyzer.node.diagnostics;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.loop.EventLoop;
import predictorder.analyzer.node.support.CoreChange;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.node.support.NodeServices;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** A named channel. Publishing calls its subscribers at once. */
final class Channel extends JsObject {
    /** How the names of the channels start that Node itself publishes on, with or without "tracing:" before. */
    private static final List<String> BUILT_IN = List.of(
            "child_process",
            "console.",
            "dgram.",
            "http.",
            "http2.",
            "locks.",
            "module.",
            "net.",
            "node.",
            "node:",
            "process.",
            "quic.",
            "sqlite.",
            "udp.",
            "undici:",
            "worker_threads");

    private final Realm realm;
    private final Key name;
    private final List<Value> subscribers = new ArrayList<>();

    /** Each bound AsyncLocalStorage, with the function that makes its store of a message, or undefined. */
    private final Map<JsObject, Value> stores = new LinkedHashMap<>();

    Channel(Realm realm, JsObject prototype, Key name) {
        super(prototype);
        realm.run.budget.allocateObject(192);
        this.realm = realm;
        this.name = name;
        put("name", name);
    }

    boolean isActive() {
        return !subscribers.isEmpty() || !stores.isEmpty();
    }

    void subscribe(Value subscriber) {
        subscribers.add(NodeErrors.requireFunction(realm, "subscription", subscriber));
        noteUse();
    }

    boolean unsubscribe(Value subscriber) {
        realm.run.budget.charge(subscribers.size());
        return subscribers.remove(subscriber);
    }

    void bind(Value storage, Value transform) {
        stores.put(realm.toObject(storage), transform);
        noteUse();
    }

    boolean unbind(Value storage) {
        return storage instanceof JsObject && stores.remove(storage) != null;
    }

    private void noteUse() {
        realm.run.budget.allocate(32);
        String plain = name.describe().replace("tracing:", "");
        if (BUILT_IN.stream().anyMatch(plain::startsWith)) {
            realm.run.guess(Phrase.of("process.assume-silent-channel", name.describe()));
        }
    }

    void publish(Value message) {
        for (Value subscriber : List.copyOf(subscribers)) {
            attempt(subscriber, message, name);
        }
    }

    /** Publishes the message and does the work inside the bound stores. The one that was bound last is outermost. */
    Value runStores(Value message, Supplier<Value> work) {
        Supplier<Value> next = () -> {
            publish(message);
            return work.get();
        };
        if (stores.size() > 1 && realm.has(CoreChange.TRACING_IN_SCOPES)) {
            throw Stop.unsupported("channel.runStores");
        }
        for (Map.Entry<JsObject, Value> bound : stores.entrySet()) {
            next = inside(bound.getKey(), bound.getValue(), message, next);
        }
        return next.get();
    }

    private Supplier<Value> inside(JsObject storage, Value transform, Value message, Supplier<Value> work) {
        return () -> {
            Value store = transform.isUndefined() ? message : attempt(transform, message);
            return store == null
                    ? work.get()
                    : storage.invoke("run", store, realm.newFunction("", 0, call -> work.get()));
        };
    }

    /** Null if the function throws. A tick then reports the exception as uncaught, without ending the drain. */
    private @Nullable Value attempt(Value function, Value... arguments) {
        try {
            return function.call(Undefined.VALUE, arguments);
        } catch (Thrown thrown) {
            NodeServices.of(realm)
                    .nextTick(Job.of(
                            realm.run, "process.label-rethrow", () -> ((EventLoop) realm.host).reportUncaught(thrown)));
            return null;
        }
    }
}
