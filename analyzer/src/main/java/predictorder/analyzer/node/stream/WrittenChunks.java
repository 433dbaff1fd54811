package predictorder.analyzer.node.stream;

import predictorder.analyzer.node.io.Aborting;
import predictorder.analyzer.node.io.Awaiting;
import predictorder.analyzer.node.io.Callbacks;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.NativeGenerator;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** Yields what is written to a stream that {@code Duplex.from} has made of a function. */
final class WrittenChunks extends NativeGenerator {
    private final JsObject controller;
    private JsPromise arrival;

    /** What the arrival announces: a chunk, or null for the end, and the callback of its write. */
    private Value chunk = Null.VALUE;

    private Value callback = Undefined.VALUE;
    private boolean ended;

    WrittenChunks(Io io) {
        super(io, false);
        this.controller = Aborting.newController(io.realm);
        this.arrival = new JsPromise(io.realm);
    }

    Value signal() {
        return controller.get("signal");
    }

    boolean hasEnded() {
        return ended;
    }

    /** Completes the options of the stream. */
    JsObject addMethodsTo(JsObject options) {
        return options.put("write", io.callbacks.of(call -> offer(call.argument(0), call.argument(2))))
                .put("final", io.callbacks.unary(this::end))
                .put("destroy", io.callbacks.of(call -> {
                    controller.invoke("abort", call.argument(0));
                    offer(Null.VALUE, Undefined.VALUE);
                    call.callback(1).call(Undefined.VALUE, call.argument(0));
                }));
    }

    void end(Value done) {
        ended = true;
        offer(Null.VALUE, done);
    }

    private void offer(Value next, Value done) {
        if (arrival.state() == JsPromise.State.PENDING) {
            chunk = next;
            callback = done;
            arrival.resolve(Undefined.VALUE);
        }
    }

    @Override
    protected void start() {
        Awaiting.await(io, arrival, nothing -> take(), this::fail);
    }

    private void take() {
        Value done = callback;
        io.jobs.tick("io.label-written", () -> Callbacks.callIfGiven(done));
        if (chunk == Null.VALUE) {
            finish();
        } else if (Aborting.isAborted(realm, signal())) {
            fail(Aborting.error(realm, signal()));
        } else {
            arrival = new JsPromise(realm);
            produce(chunk, this::start);
        }
    }
}
