package predictorder.analyzer.node.stream;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import predictorder.analyzer.node.io.Awaiting;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoError;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.stream.ReadableStream;
import predictorder.analyzer.web.stream.StreamReader;
import predictorder.analyzer.web.stream.StreamSteps;
import predictorder.analyzer.web.stream.StreamWriter;
import predictorder.analyzer.web.stream.WritableStream;

/** A pipeline as one stream: https://nodejs.org/api/stream.html#streamcomposestreams */
final class Composition {
    private final Io io;
    private final Facade whole;

    private Composition(Io io, List<Value> stages) {
        this.io = io;
        Value head = stages.get(0);
        JsObject tail = io.realm.toObject(Pipeline.run(io, stages, Settings.NONE, (error, result) -> finished(error)));
        this.whole = new Facade(io, Streams.of(io).duplex, head, tail);
        if (whole.writes) {
            if (WebStages.input(head) instanceof WritableStream web) {
                writeTo(web.lock(""));
            } else {
                whole.writeTo(io.realm.toObject(head));
            }
            Consumer<Value> done = outcome -> whole.release(Facade.Wait.FINISH);
            if (WebStages.isWebStream(tail)) {
                WebStages.whenEnded(io, WebStages.output(tail), Settings.NONE, done);
            } else {
                Completion.of(io, tail, done);
            }
        }
        if (WebStages.output(tail) instanceof ReadableStream web) {
            StreamReader reader = web.lock("");
            whole.self.put("_read", io.callbacks.of(call -> readFrom(reader)));
        } else if (whole.reads) {
            readFrom(tail);
        }
        whole.whenDestroyed(error -> {
            if (!WebStages.isWebStream(tail)) {
                StreamTraits.abandon(io, tail, error);
            }
        });
    }

    static JsObject of(Io io, Value... given) {
        if (given.length == 0) {
            throw new Thrown(IoError.MISSING_ARGUMENT.create(io, "streams"));
        }
        if (given.length == 1) {
            return Duplexes.from(io, given[0]);
        }
        io.gaps.guessBefore(StreamChange.COMPOSE_AS_MODELLED, "stream.compose");
        List<Value> stages = new ArrayList<>();
        int last = given.length - 1;
        for (int i = 0; i <= last; i++) {
            stages.add(given[i].isCallable() && (i == 0 || i == last) ? Duplexes.from(io, given[i]) : given[i]);
        }
        for (int i = 0; i <= last; i++) {
            Value stage = stages.get(i);

            boolean isNodeStream = StreamTraits.isStream(stage);
            if (i < last && (isNodeStream ? !StreamTraits.isReadable(io, stage) : stage instanceof WritableStream)) {
                throw NodeErrors.invalidArgValue(io.realm, "streams[" + i + "]", "must be readable", given[i]);
            }
            if (i > 0 && (isNodeStream ? !StreamTraits.isWritable(io, stage) : stage instanceof ReadableStream)) {
                throw NodeErrors.invalidArgValue(io.realm, "streams[" + i + "]", "must be writable", given[i]);
            }
        }
        return new Composition(io, stages).whole.self;
    }

    private void writeTo(StreamWriter writer) {
        StreamSteps steps = StreamSteps.of(io.realm);
        whole.self.put(
                "_write",
                io.callbacks.of(call -> whenReady(writer, call.callback(2), () -> {
                    steps.ignoringFailure(writer.write(call.argument(0)));
                    call.callback(2).call(Undefined.VALUE);
                })));
        whole.self.put(
                "_final",
                io.callbacks.unary(callback -> whenReady(writer, callback, () -> {
                    steps.ignoringFailure(writer.close());
                    whole.hold(Facade.Wait.FINISH, callback);
                })));
    }

    private void whenReady(StreamWriter writer, Value callback, Runnable work) {
        Awaiting.await(io, writer.ready(), ready -> work.run(), error -> callback.call(Undefined.VALUE, error));
    }

    /** An error is left to the pipeline. */
    private void readFrom(StreamReader reader) {
        Consumer<Value> push = result -> {
            if (io.realm.get(result, "done").isTruthy()) {
                whole.self.invoke("push", Null.VALUE);
            } else if (whole.self.invoke("push", io.realm.get(result, "value")).isTruthy()) {
                readFrom(reader);
            }
        };
        Awaiting.await(io, reader.read(), push, error -> {});
    }

    private void readFrom(JsObject tail) {
        JsObject self = whole.self;
        self.put("_read", io.callbacks.of(call -> tail.invoke("resume")));
        io.events.on(tail, "data", chunk -> {
            if (!self.invoke("push", chunk).isTruthy()) {
                tail.invoke("pause");
            }
        });
        io.events.on(tail, "end", nothing -> self.invoke("push", Null.VALUE));
        if (io.has(StreamChange.COMPOSE_HEARS_LAST_ERROR)) {
            io.events.on(tail, "error", error -> self.invoke("destroy", error));
        }
    }

    private void finished(Value error) {
        whole.settle(error);
        if (!whole.reads && !whole.writes) {
            whole.self.invoke("destroy");
        }
    }
}
