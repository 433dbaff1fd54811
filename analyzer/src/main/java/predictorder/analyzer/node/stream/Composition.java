package predictorder.analyzer.node.stream;

import java.util.ArrayList;
import java.util.List;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoError;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;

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
            whole.writeTo(io.realm.toObject(head));
            Completion.of(io, tail, outcome -> whole.release(Facade.Wait.FINISH));
        }
        if (whole.reads) {
            readFrom(tail);
        }
        whole.whenDestroyed(error -> StreamTraits.abandon(io, tail, error));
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
            if (StreamTraits.isStream(stage) && i < last && !StreamTraits.isReadable(io, stage)) {
                throw NodeErrors.invalidArgValue(io.realm, "streams[" + i + "]", "must be readable", given[i]);
            }
            if (StreamTraits.isStream(stage) && i > 0 && !StreamTraits.isWritable(io, stage)) {
                throw NodeErrors.invalidArgValue(io.realm, "streams[" + i + "]", "must be writable", given[i]);
            }
        }
        return new Composition(io, stages).whole.self;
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
