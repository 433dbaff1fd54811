package predictorder.analyzer.web.stream;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.binary.JsTypedArray;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.host.WebHost;

/** Feeds two streams from one: https://streams.spec.whatwg.org/#readable-stream-tee */
final class Tee {
    private final StreamSteps steps;
    private final StreamReader reader;
    private final List<Branch> branches = new ArrayList<>();
    private final JsPromise cancelled;

    /** Node departs from the specification, except for byte streams. */
    private final boolean isNodesOwn;

    private boolean reading;
    private boolean readAgain;

    Tee(ReadableStream source) {
        this.steps = source.steps;
        this.reader = source.lock("ReadableStream.tee");
        this.cancelled = steps.pending();
        this.isNodesOwn = steps.isNode && !source.holdsBytes;
    }

    List<ReadableStream> branches() {
        branches.add(new Branch());
        branches.add(new Branch());
        reader.closed().whenSettled(StreamSteps.TEE, value -> {}, error -> {
            branches.forEach(branch -> branch.stream.fail(error));
            finish();
        });
        return List.of(branches.get(0).stream, branches.get(1).stream);
    }

    private void read() {
        if (reading) {
            readAgain = !isNodesOwn;
            return;
        }
        reading = true;
        reader.read(this::take, error -> reading = false);
    }

    private void take(@Nullable Value chunk) {
        if (chunk != null) {
            steps.inMicrotask(StreamSteps.TEE, () -> distribute(chunk));
        } else if (isNodesOwn) {
            WebHost.of(steps.realm)
                    .nextTick(Job.of(steps.realm.run, StreamSteps.TEE, this::close), "webstream.tee-closes");
        } else {
            close();
        }
    }

    private void distribute(Value chunk) {
        readAgain = false;
        reading = !isNodesOwn;
        boolean copies = reader.stream.holdsBytes && chunk instanceof JsTypedArray;
        Value second = copies ? steps.realm.toObject(chunk).invoke("slice") : chunk;
        branches.get(0).stream.enqueue(chunk);
        branches.get(1).stream.enqueue(second);
        if (!isNodesOwn) {
            reading = false;
            if (readAgain) {
                read();
            }
        }
    }

    private void close() {
        reading = false;
        branches.forEach(branch -> branch.stream.requestClose());
        finish();
    }

    private boolean areBothCancelled() {
        return branches.get(0).reason != null && branches.get(1).reason != null;
    }

    /** A branch that was cancelled alone has waited for the source to end. */
    private void finish() {
        if (!areBothCancelled()) {
            settle(Undefined.VALUE);
        }
    }

    private void settle(Value outcome) {
        if (cancelled.state() == JsPromise.State.PENDING) {
            cancelled.resolve(outcome);
        }
    }

    private final class Branch implements ChunkSource {
        final ReadableStream stream;

        @Nullable
        Value reason;

        Branch() {
            boolean bytes = reader.stream.holdsBytes;
            SizedQueue queue = new SizedQueue(steps.realm, bytes ? 0 : 1, Undefined.VALUE);
            this.stream = ReadableStream.of(steps.realm, queue, this, bytes).startAfter(steps.resolved());
        }

        @Override
        public JsPromise pull(ReadableStream asking) {
            read();
            return steps.resolved();
        }

        @Override
        public JsPromise cancel(Value given) {
            reason = given;
            Value first = branches.get(0).reason;
            Value second = branches.get(1).reason;
            if (first != null && second != null) {
                settle(reader.stream.cancel(steps.realm.newArray(first, second)));
            }
            return cancelled;
        }
    }
}
