package predictorder.analyzer.node.stream;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import predictorder.analyzer.node.io.ArgumentChecks;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoClass;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.node.support.ApiCatalog;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.stream.ReadableStream;
import predictorder.analyzer.web.stream.WritableStream;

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
        members.enumerable().method("pipe", 2, call -> {
            ArgumentChecks.refuseUnknown(call.argument(0));
            LegacyStreams.pipe(io, io.self(call), realm.toObject(call.argument(0)), new Settings(call.argument(1)));
            return call.argument(0);
        });
        if (io.has(StreamChange.RESERVED_EVENTS)) {
            members.enumerable().method("eventNames", 0, this::eventNames);
        }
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
        exports.method("isReadable", 1, call -> can(call, "readable", StreamTraits::isReadable));
        exports.method("isWritable", 1, call -> can(call, "writable", StreamTraits::isWritable));
        exports.method("isErrored", 1, this::isErrored);
        exports.method("isDisturbed", 1, this::isDisturbed);
        exports.method("isDestroyed", 1, this::isDestroyed);
        exports.procedure("destroy", 2, call -> StreamTraits.abandon(io, call.argument(0), call.argument(1)));
        exports.method("duplexPair", 1, call -> DuplexPair.of(io, call.argument(0)));
        if (io.has(StreamChange.PROMISES_MODULE)) {
            for (String name : List.of("pipeline", "finished")) {
                io.callbacks.promisifyAs(
                        realm.toObject(members.target().get(name)),
                        call -> io.module("stream/promises").invoke(name, call.arguments()));
            }
        }
        exports.method(
                "getDefaultHighWaterMark",
                1,
                call -> JsNumber.of(
                        streams.defaultHighWaterMark(call.argument(0).isTruthy())));
        exports.procedure(
                "setDefaultHighWaterMark",
                2,
                call -> streams.setDefaultHighWaterMark(
                        call.argument(0).isTruthy(),
                        NodeErrors.requireInteger(realm, "value", call.argument(1), 0, JsNumber.MAX_SAFE_INTEGER)));
        exports.lazy("promises", () -> io.module("stream/promises"));
        ApiCatalog.of("stream").complete(realm, exports, "stream.");
    }

    private Value finished(Call call) {
        Value stream = call.argument(0);
        Value callback = NodeErrors.requireFunction(realm, "callback", call.argument(call.count() == 2 ? 1 : 2));
        if (WebStages.isOneSide(stream)) {
            Settings options = call.count() == 2 ? Settings.NONE : ArgumentChecks.options(realm, call.argument(1));
            WebStages.whenEnded(io, stream, options, outcome -> callback.call(stream, outcome));
            return io.callbacks.of(cleanUp -> {});
        }
        Completion completion = Completion.of(
                io,
                stream,
                call.count() == 2 ? Settings.NONE : ArgumentChecks.options(realm, call.argument(1)),
                error -> {
                    callback.call(stream, error.isUndefined() ? Value.NONE : new Value[] {error});
                });
        return io.callbacks.of(cleanUp -> completion.cancel());
    }

    private Value addAbortSignal(Call call) {
        ArgumentChecks.requireSignal(realm, "signal", call.argument(0));
        if (WebStages.isOneSide(call.argument(1))) {
            WebStages.failOnAbort(io, call.argument(0), call.argument(1));
            return call.argument(1);
        }
        JsObject stream = Completion.requireStream(io, call.argument(1));
        Completion.destroyOnAbort(io, call.argument(0), stream);
        return stream;
    }

    private Value eventNames(Call call) {
        JsObject self = io.self(call);
        JsObject events = realm.toObject(self.get("_events"));
        List<Key> names = new ArrayList<>(events.ownKeys());
        names.removeIf(name -> events.get(name).isUndefined());
        return realm.newArray(names);
    }

    /** Null for what does not say whether it is readable, or writable. */
    private Value can(Call call, String property, BiPredicate<Io, Value> test) {
        if (call.argument(0) instanceof ReadableStream web && property.equals("readable")) {
            return JsBoolean.of(web.isReadable());
        } else if (call.argument(0) instanceof WritableStream web && property.equals("writable")) {
            return JsBoolean.of(web.isWritable());
        }
        boolean says = new Settings(call.argument(0)).get(property) instanceof JsBoolean;
        return says ? JsBoolean.of(test.test(io, call.argument(0))) : Null.VALUE;
    }

    private Value isDestroyed(Call call) {
        ArgumentChecks.refuseUnknown(call.argument(0));
        return call.argument(0) instanceof JsObject stream && StreamTraits.isStream(stream)
                ? JsBoolean.of(StreamTraits.isDestroyed(io, stream))
                : Null.VALUE;
    }

    private Value isErrored(Call call) {
        if (WebStages.isOneSide(call.argument(0))) {
            return JsBoolean.of(WebStages.failure(call.argument(0)) != null);
        }
        ArgumentChecks.refuseUnknown(call.argument(0));
        return JsBoolean.of(call.argument(0) instanceof JsObject stream
                && StreamTraits.readState(stream)
                        .flag("errorEmitted", StreamTraits.writeState(stream).flag("errorEmitted", false)));
    }

    private Value isDisturbed(Call call) {
        if (call.argument(0) instanceof ReadableStream web) {
            return JsBoolean.of(web.isDisturbed());
        }
        Settings stream = new Settings(call.argument(0));
        return JsBoolean.of(stream.flag("readableDidRead", false) || stream.flag("readableAborted", false));
    }

    private Value pipeline(Call call) {
        int last = Math.max(0, call.count() - 1);
        Value callback = NodeErrors.requireFunction(realm, "streams[stream.length - 1]", call.argument(last));
        List<Value> stages = List.of(call.arguments()).subList(0, last);
        return Pipeline.run(
                io, stages, Settings.NONE, (error, result) -> callback.call(Undefined.VALUE, error, result));
    }
}
