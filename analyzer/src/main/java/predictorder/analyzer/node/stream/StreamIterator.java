package predictorder.analyzer.node.stream;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.io.Awaiting;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.Listening;
import predictorder.analyzer.node.io.NativeGenerator;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** The async iterator of a readable stream. */
final class StreamIterator extends NativeGenerator {
    private final JsObject stream;
    private final boolean destroysOnReturn;
    private final Listening listeners;
    private @Nullable Completion completion;
    private @Nullable JsPromise news;

    /** Null while the stream lives; then its error, or undefined. */
    private @Nullable Value outcome;

    StreamIterator(Io io, JsObject stream, boolean destroysOnReturn) {
        super(io, io.has(StreamChange.LEAN_ITERATION));
        this.stream = stream;
        this.destroysOnReturn = destroysOnReturn;
        this.listeners = new Listening(io);

        io.gaps.guessBefore(StreamChange.ITERATION_AS_MODELLED, "for await … of stream");
    }

    @Override
    protected void defineFields(Members members) {
        members.enumerable().value("stream", stream);
    }

    @Override
    protected void start() {
        listeners.on(stream, "readable", nothing -> wake());
        completion = new Completion(io, stream, true, false, error -> {
            outcome = error;
            wake();
        });
        pull();
    }

    private void wake() {
        JsPromise promise = news;
        news = null;
        if (promise != null) {
            promise.resolve(Undefined.VALUE);
        }
    }

    private void pull() {
        Value chunk = stream.get("destroyed").isTruthy() ? Null.VALUE : stream.invoke("read");
        if (chunk != Null.VALUE) {
            produce(chunk, this::pull);
        } else if (outcome == null) {
            news = new JsPromise(io.realm);
            Awaiting.await(io, news, nothing -> pull(), this::fail);
        } else if (outcome.isTruthy()) {
            fail(outcome);
        } else {
            finish();
        }
    }

    @Override
    protected void cleanUp(boolean failed, Runnable then) {
        if ((failed || destroysOnReturn)
                && (outcome == null || StreamTraits.readState(stream).flag("autoDestroy", false))) {
            StreamTraits.abandon(io, stream, Null.VALUE);
        } else {
            listeners.cancel();
            Objects.requireNonNull(completion).cancel();
        }
        then.run();
    }
}
