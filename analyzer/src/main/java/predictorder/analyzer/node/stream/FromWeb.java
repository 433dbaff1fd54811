package predictorder.analyzer.node.stream;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.io.ArgumentChecks;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoClass;
import predictorder.analyzer.node.io.IoError;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.value.Iteration;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.stream.ReadableStream;
import predictorder.analyzer.web.stream.StreamArguments;
import predictorder.analyzer.web.stream.StreamReader;
import predictorder.analyzer.web.stream.StreamSteps;
import predictorder.analyzer.web.stream.StreamWriter;
import predictorder.analyzer.web.stream.WritableStream;

/** A Node stream on top of web streams: {@code Readable.fromWeb}, and the same of the other two classes. */
final class FromWeb {
    private static final String LABEL = WebStages.LABEL;

    private final Io io;
    private final StreamSteps steps;
    private final @Nullable StreamReader reader;
    private final @Nullable StreamWriter writer;
    private final JsObject stream;
    private boolean readerClosed;
    private boolean writerClosed;

    private FromWeb(
            Io io, IoClass type, @Nullable ReadableStream source, @Nullable WritableStream sink, Value givenOptions) {
        this.io = io;
        this.steps = StreamSteps.of(io.realm);
        JsObject options = options(givenOptions, source != null, sink != null);
        this.writer = sink == null ? null : sink.lock("");
        this.reader = source == null ? null : source.lock("");
        Members hooks = new Members(io.realm, options).enumerable();
        if (reader != null) {
            StreamReader from = reader;
            hooks.procedure("read", 0, call -> read(from));
        }
        if (writer != null) {
            defineWriting(hooks, writer);
        }
        hooks.procedure("destroy", 2, call -> destroy(call.argument(0), call.argument(1)));
        this.stream = type.create(options);
    }

    /** The owner is "Readable", "Writable" or "Duplex". */
    static JsObject adapt(Io io, String owner, Value given, Value options) {
        Streams classes = Streams.of(io);
        FromWeb adapter = switch (owner) {
            case "Readable" -> new FromWeb(io, classes.readable, readable(io, "readableStream", given), null, options);
            case "Writable" ->
                new FromWeb(io, classes.writable(), null, writable(io, "writableStream", given), options);
            default -> {
                Settings pair = ArgumentChecks.options(io.realm, given);
                ReadableStream source = readable(io, "pair.readable", pair.get("readable"));
                yield new FromWeb(
                        io, classes.duplex, source, writable(io, "pair.writable", pair.get("writable")), options);
            }
        };
        adapter.watch();
        return adapter.stream;
    }

    private static ReadableStream readable(Io io, String name, Value given) {
        return StreamArguments.instance(io.realm, name, given, ReadableStream.class, "ReadableStream");
    }

    private static WritableStream writable(Io io, String name, Value given) {
        return StreamArguments.instance(io.realm, name, given, WritableStream.class, "WritableStream");
    }

    private JsObject options(Value given, boolean reads, boolean writes) {
        if (!given.isUndefined() && (!(given instanceof JsObject object) || object.isArray())) {
            throw ArgumentChecks.wrongType(io.realm, "options", "of type object", given);
        }
        Settings settings = new Settings(given);
        JsObject options = io.realm.newObject();
        for (String name : List.of("highWaterMark", "objectMode", "signal", "encoding", "decodeStrings")) {
            if (name.equals("encoding") ? reads : writes || !name.equals("decodeStrings")) {
                options.put(name, settings.get(name));
            }
        }
        Value objectMode = options.get("objectMode");
        if (!objectMode.isUndefined() && !objectMode.typeOf().equals("boolean")) {
            throw ArgumentChecks.wrongType(io.realm, "options.objectMode", "of type boolean", objectMode);
        }
        return reads && writes
                ? options.put("allowHalfOpen", JsBoolean.of(settings.flag("allowHalfOpen", false)))
                : options;
    }

    private void watch() {
        if (writer != null) {
            writer.closed()
                    .whenSettled(
                            LABEL,
                            value -> {
                                writerClosed = true;
                                if (!stream.get("writableEnded").isTruthy()) {
                                    fail(IoError.PREMATURE_CLOSE.create(io));
                                }
                            },
                            this::webStreamFailed);
        }
        if (reader != null) {
            reader.closed().whenSettled(LABEL, value -> readerClosed = true, this::webStreamFailed);
        }
    }

    private void webStreamFailed(Value error) {
        readerClosed = true;
        writerClosed = true;
        fail(error);
    }

    private void fail(Value error) {
        StreamTraits.abandon(io, stream, error);
    }

    private void read(StreamReader from) {
        if (!steps.isLeanNode) {
            from.read().whenSettled(LABEL, this::push, this::fail);
            return;
        }
        from.read(
                chunk -> {
                    if (chunk == null) {
                        stream.invoke("push", Null.VALUE);
                    } else {
                        steps.inMicrotask(LABEL, () -> stream.invoke("push", chunk));
                    }
                },
                this::fail);
    }

    private void push(Value result) {
        stream.invoke("push", io.realm.get(result, "done").isTruthy() ? Null.VALUE : io.realm.get(result, "value"));
    }

    private void defineWriting(Members hooks, StreamWriter to) {
        hooks.procedure("write", 3, call -> write(to, List.of(call.argument(0)), false, call.argument(2)));
        hooks.procedure("writev", 2, call -> {
            List<Value> chunks = new ArrayList<>();
            Iteration.toList(io.realm, call.argument(0)).forEach(entry -> chunks.add(io.realm.get(entry, "chunk")));
            write(to, chunks, true, call.argument(1));
        });
        hooks.procedure("final", 1, call -> {
            if (!writerClosed) {
                Consumer<Value> done = outcome -> call.argument(0).call(Undefined.VALUE, outcome);
                to.close().whenSettled(LABEL, done, done);
            }
        });
    }

    private void write(StreamWriter to, List<Value> chunks, boolean isBatch, Value callback) {
        Consumer<Value> done = outcome -> io.attempt(() -> callback.call(Undefined.VALUE, outcome), this::fail);
        if (steps.isLeanNode && to.stream.isStarted()) {
            writeDirectly(to, chunks, done);
        } else if (steps.isLeanNode) {
            Consumer<Value> proceed = outcome -> writeDirectly(to, chunks, done);
            to.ready().whenSettled(LABEL, proceed, proceed);
        } else {
            to.ready().whenSettled(LABEL, value -> writePromised(to, chunks, isBatch, done), done);
        }
    }

    private void writePromised(StreamWriter to, List<Value> chunks, boolean isBatch, Consumer<Value> done) {
        List<JsPromise> writes = new ArrayList<>();
        chunks.forEach(chunk -> writes.add(to.write(chunk)));
        JsPromise written = isBatch ? steps.delayed(steps.all(writes, LABEL), LABEL, 2) : writes.get(0);
        written.whenSettled(LABEL, done, error -> {
            if (isBatch) {
                steps.guessPace("Writable.fromWeb");
            }
            done.accept(error);
        });
    }

    /** Calls back at the moment when the last chunk has been written, or a microtask later if one has failed. */
    private void writeDirectly(StreamWriter to, List<Value> chunks, Consumer<Value> done) {
        int[] left = {chunks.size()};
        List<Value> errors = new ArrayList<>();
        Consumer<@Nullable Value> written = error -> {
            if (error != null) {
                errors.add(error);
            }
            if (--left[0] == 0 && errors.isEmpty()) {
                done.accept(Undefined.VALUE);
            } else if (left[0] == 0) {
                steps.inMicrotask(LABEL, () -> done.accept(errors.get(0)));
            }
        };
        for (Value chunk : chunks) {
            Value refusal = to.write(chunk, written);
            if (refusal != null) {
                written.accept(refusal);
            }
        }
    }

    private void destroy(Value error, Value callback) {
        List<JsPromise> endings = new ArrayList<>();
        boolean isDuplex = reader != null && writer != null;
        if (writer != null && !writerClosed) {
            endings.add(error.isNullish() && !isDuplex ? writer.close() : writer.abort(error));
        }
        if (reader != null && !readerClosed) {
            endings.add(reader.cancel(error));
        }
        Consumer<Value> done = outcome -> callback.call(Undefined.VALUE, error);
        if (endings.isEmpty()) {
            done.accept(error);
        } else if (isDuplex) {
            int wrappers = steps.isLeanNode ? 1 : 3;
            steps.delayed(steps.all(endings, LABEL), LABEL, wrappers).whenSettled(LABEL, done, done);
        } else {
            endings.get(0).whenSettled(LABEL, done, done);
        }
    }
}
