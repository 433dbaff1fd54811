package predictorder.analyzer.node.stream;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.binary.JsArrayBuffer;
import predictorder.analyzer.node.io.Aborting;
import predictorder.analyzer.node.io.ArgumentChecks;
import predictorder.analyzer.node.io.Chunks;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoError;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.web.data.Blob;
import predictorder.analyzer.web.stream.ReadableStream;
import predictorder.analyzer.web.stream.ReadableStreamClass;
import predictorder.analyzer.web.stream.StreamSteps;
import predictorder.analyzer.web.stream.WebStreamChange;
import predictorder.analyzer.web.stream.WritableStream;
import predictorder.analyzer.web.stream.WritableStreamClass;

/** Web streams on top of a Node stream: {@code Readable.toWeb}, and the same of the other two classes. */
final class ToWeb {
    private static final String LABEL = WebStages.LABEL;

    private final Io io;
    private final Realm realm;
    private final StreamSteps steps;
    private final JsObject stream;
    private boolean cancelled;
    private @Nullable JsPromise room;
    private @Nullable JsPromise closing;

    private ToWeb(Io io, JsObject stream) {
        this.io = io;
        this.realm = io.realm;
        this.steps = StreamSteps.of(realm);
        this.stream = stream;
    }

    /** The owner is "Readable", "Writable" or "Duplex". */
    static Value adapt(Io io, String owner, Value given, Value options) {
        ArgumentChecks.refuseUnknown(given);
        boolean reads = !owner.equals("Writable");
        boolean writes = !owner.equals("Readable");
        if (!(given instanceof JsObject stream)
                || (reads && !StreamTraits.readState(stream).isGiven())
                || (writes
                        && !(stream.get("write").isCallable()
                                && stream.get("on").isCallable()))) {
            String name = reads && writes ? "duplex" : "stream" + owner;
            throw ArgumentChecks.wrongType(io.realm, name, "an stream." + owner, given);
        }
        Settings settings = ArgumentChecks.options(io.realm, options);
        if (settings.has("type") || settings.has("readableType")) {
            throw Stop.unsupported(owner + ".toWeb({ type })");
        }
        ToWeb adapter = new ToWeb(io, stream);
        if (reads && writes) {
            return io.realm
                    .newObject()
                    .put("writable", adapter.writable())
                    .put("readable", adapter.readable(Settings.NONE));
        }
        return reads ? adapter.readable(settings) : adapter.writable();
    }

    private ReadableStream readable(Settings options) {
        ReadableStreamClass type = ReadableStreamClass.of(realm);
        boolean isOpen = StreamTraits.isReadable(io, stream);
        if (!isOpen) {
            ReadableStream empty = type.create(type.prototype(), Undefined.VALUE, Undefined.VALUE);
            if (steps.isLeanNode && !StreamTraits.isReadToEnd(io, stream)) {
                io.gaps.guessAbout("Readable.toWeb");
            }
            empty.cancel(Undefined.VALUE);
            return empty;
        }
        boolean objectMode = stream.get("readableObjectMode").isTruthy();
        JsObject source = new JsObject(null);
        Members hooks = new Members(realm, source);
        hooks.procedure("pull", 0, call -> stream.invoke("resume"));
        hooks.procedure("cancel", 1, call -> {
            cancelled = true;
            StreamTraits.abandon(io, stream, call.argument(0));
        });
        Value strategy = options.has("strategy") ? options.get("strategy") : strategy("readable", !objectMode);
        ReadableStream web = type.create(type.prototype(), source, strategy);
        stream.invoke("pause");
        whenOver(steps.isLeanNode ? "writable" : "", error -> {
            if (error.isTruthy()) {
                web.fail(error);
            } else {
                web.requestClose();
            }
        });
        io.events.on(stream, "data", chunk -> {
            if (cancelled && !steps.isLeanNode) {
                io.gaps.guessAbout("Readable.toWeb");
            }
            boolean copies = !objectMode && Chunks.isBinary(chunk);
            web.enqueue(copies ? io.chunks.bytesOf(chunk, "utf8").toBinary(realm, true) : chunk);
            if (!cancelled && web.desiredSize().toNumber() <= 0) {
                stream.invoke("pause");
            }
        });
        return web;
    }

    private JsObject strategy(String side, boolean countsBytes) {
        JsObject strategy = new JsObject(null).put("highWaterMark", stream.get(side + "HighWaterMark"));
        if (countsBytes) {
            new Members(realm, strategy).method("size", 1, call -> {
                Value chunk = call.argument(0);
                if (chunk instanceof Unknown) {
                    realm.run.guess(Phrase.of("webstream.guess-chunks"));
                    return JsNumber.of(1);
                }
                Value size = side.equals("writable") && chunk.isNullish() ? chunk : realm.get(chunk, "byteLength");
                if (size.isNullish() && side.equals("writable")) {
                    size = chunk.isNullish() ? chunk : realm.get(chunk, "length");
                    return size.isNullish() ? JsNumber.of(1) : size;
                }
                return size;
            });
        }
        return strategy;
    }

    /** The callback gets undefined on success. One side of the stream may be left out of account. */
    private void whenOver(String ignoredSide, Consumer<Value> callback) {
        JsObject options = realm.newObject();
        if (!ignoredSide.isEmpty()) {
            options.put(ignoredSide, JsBoolean.FALSE);
        }
        Completion[] watch = new Completion[1];
        watch[0] = Completion.of(io, stream, new Settings(options), error -> {
            watch[0].cancel();
            io.events.on(stream, "error", ignored -> {});
            boolean early =
                    error.isTruthy() && ArgumentChecks.isWord(realm.get(error, "code"), IoError.PREMATURE_CLOSE.code);
            callback.accept(early ? aborted(error) : error);
        });
    }

    private Value aborted(Value cause) {
        JsObject error = realm.toObject(Aborting.error(realm, Undefined.VALUE));
        error.put(JsString.of("cause"), cause, Property.HIDDEN);
        return error;
    }

    private WritableStream writable() {
        WritableStreamClass type = WritableStreamClass.of(realm);
        if (!StreamTraits.isWritable(io, stream)) {
            WritableStream closed = type.create(type.prototype(), Undefined.VALUE, Undefined.VALUE);
            closed.close();
            return closed;
        }
        JsObject sink = new JsObject(null);
        Members hooks = new Members(realm, sink);
        hooks.method("write", 1, call -> write(call.argument(0)));
        hooks.procedure("abort", 1, call -> StreamTraits.abandon(io, stream, call.argument(0)));
        hooks.method("close", 0, call -> close());
        boolean countsBytes =
                steps.isLeanNode && !stream.get("writableObjectMode").isTruthy();
        WritableStream web = type.create(type.prototype(), sink, strategy("writable", countsBytes));
        whenOver("", error -> writingEnded(web, error));
        io.events.on(stream, "drain", nothing -> settle(room, Undefined.VALUE));
        return web;
    }

    private void writingEnded(WritableStream web, Value error) {
        if (error.isTruthy()) {
            settle(room, error);
        }
        settle(closing, error);
        if (error.isTruthy() || closing == null) {
            web.fail(error.isTruthy() ? error : Aborting.error(realm, Undefined.VALUE));
        }
    }

    private static void settle(@Nullable JsPromise promise, Value error) {
        if (promise != null && promise.state() == JsPromise.State.PENDING) {
            StreamPromises.settle(promise, error, Undefined.VALUE);
        }
    }

    private Value write(Value given) {
        boolean wraps = steps.isLeanNode
                && given instanceof JsArrayBuffer
                && !stream.get("writableObjectMode").isTruthy();
        Value chunk = wraps ? Blob.bytesOf(realm, given).toBinary(realm, true) : given;
        if (!stream.get("writableNeedDrain").isTruthy()
                && stream.invoke("write", chunk).isTruthy()) {
            return Undefined.VALUE;
        }
        io.gaps.guessBefore(WebStreamChange.CALLBACKS_ADOPTED, "Writable.toWeb");
        JsPromise drained = new JsPromise(realm);
        room = drained;
        if (steps.isLeanNode && !stream.get("writableNeedDrain").isTruthy()) {
            drained.resolve(Undefined.VALUE);
        }
        // Node passes it through a guarded form of finally.
        return steps.delayed(drained, LABEL, 5);
    }

    private Value close() {
        if (stream.get("writableEnded").isTruthy()) {
            return steps.resolved();
        }
        JsPromise promise = new JsPromise(realm);
        closing = promise;
        stream.invoke("end");
        return promise;
    }
}
