package predictorder.analyzer.node.stream;

import java.util.List;
import java.util.Locale;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoClass;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.node.support.ApiCatalog;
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
        super(io, "Stream", io.emitterClass());
    }

    @Override
    public void initialize(JsObject self, Value... arguments) {
        io.becomeEmitter(self, argument(arguments, 0));
    }

    @Override
    protected void definePrototype(Members members) {
        members.procedure("pipe", 2, call -> {
            throw Stop.unsupported("Stream.prototype.pipe");
        });
        io.hideDetails(members);
    }

    @Override
    protected void defineStatics(Members members) {
        if (io.major >= 16) {
            members.method("compose", 0, call -> Composition.of(io, call.arguments()));
        }
        Members exports = members.enumerable();
        Streams streams = Streams.of(io);
        for (IoClass each : List.of(
                this, streams.readable, streams.writable, streams.duplex, streams.transform, streams.passThrough)) {
            exports.value(each.constructor().name(), each.constructor());
        }
        exports.methods(this, """
                pipeline/0 finished/3 addAbortSignal/2 isReadable/1 isWritable/1 isErrored/1 isDestroyed/1
                getDefaultHighWaterMark/1 setDefaultHighWaterMark/2""");
        exports.lazy(name -> io.module("stream/promises"), "promises");
        ApiCatalog.of("stream").complete(realm, exports, "stream.");
    }

    @Override
    public Value call(Call call) {
        Value first = call.argument(0);
        switch (call.name()) {
            case "pipeline" -> {
                return pipeline(call);
            }
            case "finished" -> {
                Value callback = io.requireFunction("callback", call.argument(call.count() == 2 ? 1 : 2));
                Completion completion = Completion.of(io, first, new Settings(call.argument(1)), error -> {
                    callback.call(first, error.isUndefined() ? Value.NONE : new Value[] {error});
                });
                return io.function(cleanUp -> completion.cancel());
            }
            case "addAbortSignal" -> {
                Completion.destroyOnAbort(io, first, Completion.requireStream(io, call.argument(1)));
                return call.argument(1);
            }
            case "getDefaultHighWaterMark" -> {
                return JsNumber.of(Streams.of(io).defaultHighWaterMark(first.isTruthy()));
            }
            case "setDefaultHighWaterMark" -> {
                Streams.of(io)
                        .setDefaultHighWaterMark(
                                first.isTruthy(), call.argument(1).toLength());
                return Undefined.VALUE;
            }
            default -> {
                String property = call.name().substring("is".length()).toLowerCase(Locale.ROOT);
                return JsBoolean.of(
                        Completion.requireStream(io, first).get(property).isTruthy());
            }
        }
    }

    private Value pipeline(Call call) {
        int last = Math.max(0, call.count() - 1);
        Value callback = io.requireFunction("streams[stream.length - 1]", call.argument(last));
        List<Value> stages = List.of(call.arguments()).subList(0, last);
        return Pipeline.run(
                io, stages, Settings.NONE, (error, result) -> callback.call(Undefined.VALUE, error, result));
    }
}
