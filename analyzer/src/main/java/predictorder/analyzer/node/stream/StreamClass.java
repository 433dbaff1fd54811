package predictorder.analyzer.node.stream;

import java.util.List;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoClass;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.node.support.ApiCatalog;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** The class {@code Stream}, which is the module {@code stream} too. */
final class StreamClass extends IoClass {
    StreamClass(Io io) {
        super(io, "Stream", io.events.emitterClass());
    }

    @Override
    public void initialize(JsObject self, Value... arguments) {
        io.events.becomeEmitter(self, argument(arguments, 0));
    }

    @Override
    protected void definePrototype(Members members) {
        members.procedure("pipe", 2, call -> {
            throw Stop.unsupported("Stream.prototype.pipe");
        });
        io.gaps.hideDetails(members);
    }

    @Override
    protected void defineStatics(Members members) {
        if (io.has(StreamChange.COMPOSE)) {
            members.method("compose", 0, call -> Composition.of(io, call.arguments()));
        }
        Members exports = members.enumerable();
        Streams streams = Streams.of(io);
        for (IoClass each : List.of(
                this, streams.readable, streams.writable, streams.duplex, streams.transform, streams.passThrough)) {
            exports.value(each.constructor().name(), each.constructor());
        }
        exports.method("pipeline", 0, this::pipeline);
        exports.method("finished", 3, this::finished);
        exports.method("addAbortSignal", 2, this::addAbortSignal);
        exports.method("isReadable", 1, call -> flag(call, "readable"));
        exports.method("isWritable", 1, call -> flag(call, "writable"));
        exports.method("isErrored", 1, call -> flag(call, "errored"));
        exports.method("isDestroyed", 1, call -> flag(call, "destroyed"));
        exports.method(
                "getDefaultHighWaterMark",
                1,
                call -> JsNumber.of(
                        streams.defaultHighWaterMark(call.argument(0).isTruthy())));
        exports.procedure(
                "setDefaultHighWaterMark",
                2,
                call -> streams.setDefaultHighWaterMark(
                        call.argument(0).isTruthy(), call.argument(1).toLength()));
        exports.lazy("promises", () -> io.module("stream/promises"));
        ApiCatalog.of("stream").complete(realm, exports, "stream.");
    }

    private Value finished(Call call) {
        Value stream = call.argument(0);
        Value callback = NodeErrors.requireFunction(realm, "callback", call.argument(call.count() == 2 ? 1 : 2));
        Completion completion = Completion.of(io, stream, new Settings(call.argument(1)), error -> {
            callback.call(stream, error.isUndefined() ? Value.NONE : new Value[] {error});
        });
        return io.callbacks.of(cleanUp -> completion.cancel());
    }

    private Value addAbortSignal(Call call) {
        JsObject stream = Completion.requireStream(io, call.argument(1));
        Completion.destroyOnAbort(io, call.argument(0), stream);
        return stream;
    }

    private Value flag(Call call, String property) {
        JsObject stream = Completion.requireStream(io, call.argument(0));
        return JsBoolean.of(stream.get(property).isTruthy());
    }

    private Value pipeline(Call call) {
        int last = Math.max(0, call.count() - 1);
        Value callback = NodeErrors.requireFunction(realm, "streams[stream.length - 1]", call.argument(last));
        List<Value> stages = List.of(call.arguments()).subList(0, last);
        return Pipeline.run(
                io, stages, Settings.NONE, (error, result) -> callback.call(Undefined.VALUE, error, result));
    }
}
