package predictorder.analyzer.web.fetch;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.inspect.Displayed;

/** A {@code ReadableStream} that nothing has read from. It can be cancelled, which is all that feature tests do. */
public final class UnreadStream extends JsObject implements Displayed {
    private final Realm realm;
    private boolean cancelled;

    /** Whether the body that it stands for has been read or cloned in another way. */
    boolean taken;

    UnreadStream(Realm realm, JsObject prototype) {
        super(prototype);
        this.realm = realm;
    }

    /** Stops the run if the value is one, for an API that would read it. */
    public static void refuse(Value value) {
        if (value instanceof UnreadStream) {
            throw Stop.unsupported("ReadableStream");
        }
    }

    boolean isCancelled() {
        return cancelled;
    }

    /** The promise follows that of the source's own cancellation, and so settles a microtask later. */
    Value cancel() {
        if (taken) {
            throw Stop.unsupported("ReadableStream.cancel");
        }
        JsPromise done = new JsPromise(realm);
        if (cancelled) {
            done.resolve(Undefined.VALUE);
        } else {
            cancelled = true;
            realm.host.enqueueMicrotask(
                    Job.of(realm.run, "web.label-stream-cancel", () -> done.resolve(Undefined.VALUE)),
                    "web.stream-cancels");
        }
        return done;
    }

    @Override
    public @Nullable String displayedAttributes() {
        throw Stop.unsupported("ReadableStream");
    }
}
