package predictorder.analyzer.web.data;

import java.util.function.Supplier;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.host.WebHost;

/** The promise of a method such as {@code text()}, and the ways in which it gets settled. */
public final class BodyReading {
    public static final String LABEL = "web.label-body";

    public final JsPromise promise;
    private final Realm realm;
    private final Supplier<Value> read;

    /** What the supplier throws rejects the promise. */
    public BodyReading(Realm realm, Supplier<Value> read) {
        this(realm, read, new JsPromise(realm));
    }

    public BodyReading(Realm realm, Supplier<Value> read, JsPromise promise) {
        this.realm = realm;
        this.read = read;
        this.promise = promise;
    }

    /** For data that the program made itself. A browser takes a task for it, and Node only this many microtasks. */
    public void fromMemory(int microtasks) {
        if (!realm.run.runtime.isNode()) {
            WebHost.of(realm).awaitBody(Job.of(realm.run, LABEL, this::settle));
        } else if (microtasks == 0) {
            settle();
        } else {
            realm.host.enqueueMicrotask(Job.of(realm.run, LABEL, () -> fromMemory(microtasks - 1)), "web.body-step");
        }
    }

    public void settle() {
        Value result;
        try {
            result = read.get();
        } catch (Thrown thrown) {
            promise.reject(thrown.value(realm));
            return;
        }
        promise.resolve(result);
    }
}
