package predictorder.analyzer.node.stream;

import java.util.ArrayList;
import java.util.List;
import predictorder.analyzer.node.io.Aborting;
import predictorder.analyzer.node.io.Awaiting;
import predictorder.analyzer.node.io.Callbacks;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** {@code stream.compose} and {@code Duplex.from}. The data is exact, but not the number of ticks that it takes. */
final class Composition {
    private static final String NAME = "stream.compose";

    private final Io io;
    private final JsObject head;
    private final JsObject tail;
    private final JsObject whole;

    private Composition(Io io, JsObject head, JsObject tail) {
        this.io = io;
        this.head = head;
        this.tail = tail;
        JsObject options = io.realm
                .newObject()
                .put("writable", JsBoolean.of(head.get("writable").isTruthy()))
                .put("readable", JsBoolean.of(tail.get("readable").isTruthy()))
                .put("writableObjectMode", head.get("writableObjectMode"))
                .put("readableObjectMode", tail.get("readableObjectMode"))
                .put("write", io.callbacks.of(this::write))
                .put("final", io.callbacks.unary(this::end))
                .put("read", io.callbacks.of(call -> tail.invoke("resume")))
                .put("destroy", io.callbacks.of(this::destroy));
        this.whole = Streams.of(io).duplex.create(options);
    }

    static JsObject of(Io io, Value... stages) {
        if (stages.length == 0) {
            throw Stop.unsupported(NAME + "()");
        }
        io.gaps.guessAbout(NAME);
        List<Value> streams = new ArrayList<>();
        for (Value stage : stages) {
            streams.add(asStream(io, stage));
        }
        JsObject head = io.realm.toObject(streams.get(0));
        if (stages.length == 1) {
            return head;
        }
        Composition joined = new Composition(io, head, io.realm.toObject(streams.get(stages.length - 1)));
        streams.add(io.callbacks.unary(joined::fail));
        io.module("stream").invoke("pipeline", streams.toArray(Value.NONE));
        return joined.forward();
    }

    private static JsObject asStream(Io io, Value stage) {
        if (StreamCore.find(stage) != null) {
            return io.realm.toObject(stage);
        }
        Streams streams = Streams.of(io);
        if (!stage.isCallable()) {
            return streams.from(requireIterable(io, stage));
        }
        JsObject input = streams.newObjectPassThrough();
        JsObject options = io.realm
                .newObject()
                .put("signal", Aborting.newController(io.realm).get("signal"));
        JsObject output = streams.from(requireIterable(io, stage.call(Undefined.VALUE, input, options)));
        Composition generated = new Composition(io, input, output);
        io.events.on(input, "error", generated::fail);
        io.events.on(output, "error", generated::fail);
        return generated.forward();
    }

    private static Value requireIterable(Io io, Value value) {
        if (!(value instanceof JsObject) || !Awaiting.isIterable(io, value)) {
            throw Stop.unsupported(NAME);
        }
        return value;
    }

    private JsObject forward() {
        if (tail.get("readable").isTruthy()) {
            tail.invoke("pause");
            io.events.on(tail, "data", chunk -> {
                if (!whole.invoke("push", chunk).isTruthy()) {
                    tail.invoke("pause");
                }
            });
            io.events.on(tail, "end", none -> whole.invoke("push", Null.VALUE));
        }
        return whole;
    }

    private void write(Call call) {
        if (head.invoke("write", call.argument(0), call.argument(1)).isTruthy()) {
            Callbacks.callIfGiven(call.argument(2));
        } else {
            io.events.listenIfGiven(head, "drain", true, call.argument(2));
        }
    }

    private void end(Value done) {
        head.invoke("end");
        Completion.of(io, tail, error -> Callbacks.callIfGiven(done, error));
    }

    private void destroy(Call call) {
        head.invoke("destroy");
        tail.invoke("destroy");
        Callbacks.callIfGiven(call.argument(1), call.argument(0));
    }

    private void fail(Value error) {
        if (error.isTruthy()) {
            whole.invoke("destroy", error);
        }
    }
}
