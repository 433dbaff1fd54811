package predictorder.analyzer.node.stream;

import java.util.function.Consumer;
import java.util.function.Predicate;
import predictorder.analyzer.node.io.ArgumentChecks;
import predictorder.analyzer.node.io.Awaiting;
import predictorder.analyzer.node.io.Chunks;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoClass;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.data.Blob;
import predictorder.analyzer.web.stream.ReadableStream;

/** Makes a duplex stream of nearly anything: https://nodejs.org/api/stream.html#streamduplexfromsrc */
final class Duplexes extends IoClass {
    private Duplexes(Io io) {
        super(io, "Duplexify", Streams.of(io).duplex);
    }

    static JsObject from(Io io, Value body) {
        io.gaps.guessBefore(StreamChange.COMPOSE_AS_MODELLED, "Duplex.from");
        return io.realm.part(Duplexes.class, realm -> new Duplexes(io)).convert(body);
    }

    @Override
    public void initialize(JsObject self, Value... arguments) {
        Streams.of(io).duplex.initialize(self, arguments);
    }

    private JsObject convert(Value body) {
        ArgumentChecks.refuseUnknown(Chunks.isText(body) ? Undefined.VALUE : body);
        if (StreamTraits.isDuplex(body)) {
            return realm.toObject(body);
        }
        if (StreamTraits.isStream(body)) {
            boolean reads = StreamTraits.hasReadSide(body);
            return join(
                    reads ? body : Undefined.VALUE, !reads && StreamTraits.hasWriteSide(body) ? body : Undefined.VALUE);
        }
        if (WebStages.isOneSide(body)) {
            String owner = body instanceof ReadableStream ? "Readable" : "Writable";
            return convert(FromWeb.adapt(io, owner, body, Undefined.VALUE));
        }
        if (body.isCallable()) {
            return ofFunction(body);
        }
        if (body instanceof Blob blob) {
            io.gaps.guessAbout("Duplex.from(blob)");
            return convert(blob.invoke("arrayBuffer"));
        }
        if (Awaiting.isIterable(io, body)) {
            return IterableSource.stream(io, this, body, new Settings(objectsWithout("writable")));
        }
        Settings pair = new Settings(body);
        if (pair.get("writable").typeOf().equals("object")
                || pair.get("readable").typeOf().equals("object")) {
            return join(
                    half(pair.get("readable"), StreamTraits::hasReadSide),
                    half(pair.get("writable"), StreamTraits::hasWriteSide));
        }
        if (Awaiting.isThenable(body)) {
            return ofPromise(realm.toObject(body));
        }
        throw ArgumentChecks.wrongType(
                realm,
                "body",
                "of type function or an instance of Blob, ReadableStream, WritableStream, Stream, Iterable, "
                        + "AsyncIterable, or Promise or { readable, writable } pair",
                body);
    }

    private Value half(Value given, Predicate<Value> fits) {
        return !given.isTruthy() || fits.test(given) ? given : convert(given);
    }

    private JsObject objectsWithout(String side) {
        return realm.newObject().put("objectMode", JsBoolean.TRUE).put(side, JsBoolean.FALSE);
    }

    private JsObject ofPromise(JsObject promise) {
        JsObject stream = create(objectsWithout("writable").put("read", io.callbacks.of(call -> {})));
        Value fulfilled = io.callbacks.unary(value -> {
            if (!value.isNullish()) {
                stream.invoke("push", value);
            }
            stream.invoke("push", Null.VALUE);
        });
        promise.invoke("then", fulfilled, io.callbacks.unary(error -> StreamTraits.abandon(io, stream, error)));
        return stream;
    }

    /** The function is handed what is written, and yields what is read or else returns a promise. */
    private JsObject ofFunction(Value function) {
        WrittenChunks written = new WrittenChunks(io);
        Value result = function.call(Undefined.VALUE, written, realm.newObject().put("signal", written.signal()));
        if (StreamTraits.isDuplex(result)) {
            return realm.toObject(result);
        }
        if (Awaiting.isIterable(io, result)) {
            return IterableSource.stream(io, this, result, new Settings(written.addMethodsTo(realm.newObject())));
        }
        if (!Awaiting.isThenable(result)) {
            throw ArgumentChecks.wrongReturn(io, "body", "Iterable, AsyncIterable or AsyncFunction", result);
        }
        JsObject stream = create(written.addMethodsTo(objectsWithout("readable")));
        Value fulfilled = io.callbacks.unary(value -> {
            if (!value.isNullish()) {
                throw ArgumentChecks.wrongReturn(io, "body", "nully", value);
            }
            if (!written.hasEnded()) {
                StreamTraits.abandon(io, stream, Undefined.VALUE);
            }
        });
        Value done = realm.toObject(result)
                .invoke("then", fulfilled, io.callbacks.unary(error -> StreamTraits.abandon(io, stream, error)));
        return stream.put("_final", io.callbacks.unary(callback -> {
            Consumer<Value> report =
                    error -> io.jobs.tick("io.label-finish", () -> callback.call(Undefined.VALUE, error));
            written.end(
                    io.callbacks.of(call -> Awaiting.await(io, done, nothing -> report.accept(Null.VALUE), report)));
        }));
    }

    /** Either stream may be missing. */
    private JsObject join(Value readable, Value writable) {
        Value source = readable instanceof JsObject given ? LegacyStreams.modernize(io, given) : readable;
        Facade both = new Facade(io, this, writable, source);
        if (both.writes) {
            JsObject target = realm.toObject(writable);
            watch(both, target, source);
            both.writeTo(target);
            io.events.on(target, "finish", nothing -> both.release(Facade.Wait.FINISH));
        }
        if (both.reads) {
            watch(both, realm.toObject(source), writable);
            readFrom(both, realm.toObject(source));
        }
        both.whenDestroyed(error -> {
            if (!both.isSettled()) {
                StreamTraits.abandon(io, writable, error);
                StreamTraits.abandon(io, source, error);
            }
        });
        return both.self;
    }

    private void watch(Facade both, JsObject stream, Value other) {
        Completion.of(io, stream, error -> {
            if (error.isTruthy()) {
                StreamTraits.abandon(io, other, error);
            }
            both.settle(error);
        });
    }

    private void readFrom(Facade both, JsObject source) {
        io.events.on(source, "readable", nothing -> both.release(Facade.Wait.READABLE));
        io.events.on(source, "end", nothing -> both.self.invoke("push", Null.VALUE));
        both.self.put("_read", io.callbacks.of(call -> {
            Value chunk = source.invoke("read");
            while (chunk != Null.VALUE) {
                if (!both.self.invoke("push", chunk).isTruthy()) {
                    return;
                }
                chunk = source.invoke("read");
            }
            both.hold(Facade.Wait.READABLE, call.callee());
        }));
    }
}
