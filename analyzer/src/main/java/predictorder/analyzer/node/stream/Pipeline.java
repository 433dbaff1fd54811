package predictorder.analyzer.node.stream;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.io.Aborting;
import predictorder.analyzer.node.io.ArgumentChecks;
import predictorder.analyzer.node.io.Awaiting;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoError;
import predictorder.analyzer.node.io.Listening;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.value.Iteration;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.stream.TransformStream;

/** Pipes streams, iterables and async functions into each other and reports once: {@code stream.pipeline}. */
final class Pipeline {
    private final Io io;
    private final BiConsumer<Value, Value> callback;
    private final boolean endsLast;
    private final Deque<Consumer<Value>> destroyers = new ArrayDeque<>();

    /** Listeners on a last stream that is still readable, which the program gets back untouched after success. */
    private final List<Runnable> cleanUps = new ArrayList<>();

    private final Listening abortListener;
    private @Nullable JsObject controller;
    private Value error = Undefined.VALUE;
    private Value result = Undefined.VALUE;
    private int unfinished;
    private boolean reported;

    private Pipeline(Io io, Settings options, BiConsumer<Value, Value> callback) {
        this.io = io;
        this.callback = callback;
        this.endsLast = options.flag("end", true);
        this.abortListener = new Listening(io);
    }

    /** Returns the last stream. The callback gets the error or undefined, and the result of a final function. */
    static Value run(Io io, List<Value> given, Settings options, BiConsumer<Value, Value> callback) {
        boolean listed = given.size() == 1 && given.get(0) instanceof JsArray;
        List<Value> stages = listed ? Iteration.toList(io.realm, given.get(0)) : given;
        if (stages.size() < 2) {
            throw new Thrown(IoError.MISSING_ARGUMENT.create(io, "streams"));
        }
        stages.forEach(ArgumentChecks::refuseUnknown);
        Pipeline pipeline = new Pipeline(io, options, callback);
        Value last = io.has(StreamChange.SELF_DESTROYING) ? pipeline.connect(stages) : pipeline.connectOld(stages);
        if (options.has("signal")) {
            pipeline.abortListener.onAbort(options.get("signal"), true, error -> pipeline.settle(error, false));
        }
        return last;
    }

    private Value connect(List<Value> stages) {
        Value previous = Undefined.VALUE;
        for (int i = 0; i < stages.size(); i++) {
            Value stage = stages.get(i);
            boolean last = i == stages.size() - 1;
            if (stage instanceof JsObject stream && StreamTraits.isStream(stream)) {
                refuseClosed(last ? Undefined.VALUE : stages.get(i + 1));
                supervise(stream, !last, i > 0);
                if (i > 0) {
                    feed(WebStages.output(previous), stream, last);
                }
                previous = i > 0 || StreamTraits.hasReadSide(stream) ? stream : Duplexes.from(io, stream);
            } else if (stage.isCallable()) {
                previous = i == 0 ? callSource(stage) : callTransform(stage, WebStages.output(previous), i - 1, last);
                previous = last ? collect(previous) : previous;
            } else if (i == 0 && (Awaiting.isIterable(io, stage) || stage instanceof TransformStream)) {
                previous = stage;
            } else if (i > 0 && WebStages.isWebStream(stage)) {
                unfinished++;
                WebStages.pump(io, WebStages.output(previous), stage, !last || endsLast, this::finish);
                previous = stage;
            } else {
                previous = Duplexes.from(io, stage);
            }
        }
        return previous;
    }

    private Value callSource(Value function) {
        Value values = function.call(Undefined.VALUE, signalOption());
        if (!Awaiting.isIterable(io, values)) {
            throw ArgumentChecks.wrongReturn(io, "source", "Iterable, AsyncIterable or Stream", values);
        }
        return values;
    }

    private Value callTransform(Value function, Value source, int index, boolean last) {
        Value input = source;
        if (!Awaiting.isIterable(io, source)) {
            if (!StreamTraits.hasReadSide(source)) {
                throw ArgumentChecks.wrongType(
                        io.realm, "val", "an instance of Readable, Iterable, or AsyncIterable", source);
            }
            // Node delegates to this iterator from a generator, whose microtasks have no model.
            io.gaps.guessAbout("stream.pipeline");
            input = new StreamIterator(io, LegacyStreams.modernize(io, io.realm.toObject(source)), true);
        }
        Value output = function.call(Undefined.VALUE, input, signalOption());
        if (!last && !isAsyncIterable(output)) {
            throw ArgumentChecks.wrongReturn(io, "transform[" + index + "]", "AsyncIterable", output);
        }
        return output;
    }

    private boolean isAsyncIterable(Value value) {
        return value instanceof JsObject object
                && object.get(JsSymbol.ASYNC_ITERATOR).isCallable();
    }

    /** Without self-destroying streams, Node calls back as soon as the last stream is done, not in a later tick. */
    private Value connectOld(List<Value> stages) {
        for (int i = 0; i < stages.size(); i++) {
            JsObject stream = Completion.requireStream(io, stages.get(i));
            boolean last = i == stages.size() - 1;
            guard(stream, !last, i > 0, outcome -> {
                error = error.isTruthy() ? error : outcome;
                while ((last || outcome.isTruthy()) && !destroyers.isEmpty()) {
                    destroyers.remove().accept(outcome);
                }
                if (last) {
                    callback.accept(error, Undefined.VALUE);
                }
            });
        }
        for (int i = 1; i < stages.size(); i++) {
            io.realm.toObject(stages.get(i - 1)).invoke("pipe", stages.get(i));
        }
        return stages.get(stages.size() - 1);
    }

    private void refuseClosed(Value next) {
        if (io.has(StreamChange.PIPELINE_REFUSES_CLOSED)
                && next instanceof JsObject stream
                && !StreamTraits.isStandard(stream)
                && (stream.get("closed").isTruthy() || stream.get("destroyed").isTruthy())) {
            throw new Thrown(IoError.UNABLE_TO_PIPE.create(io));
        }
    }

    private Value signalOption() {
        if (controller == null) {
            controller = Aborting.newController(io.realm);
        }
        return io.realm.newObject().put("signal", controller.get("signal"));
    }

    private void supervise(JsObject stream, boolean reads, boolean writes) {
        Listening listener = new Listening(io);
        if (reads || endsLast) {
            releaseLater(stream, !reads, guard(stream, reads, writes, outcome -> {})::cancel);
        }
        listener.on(stream, "error", failure -> {
            if (failure.isTruthy() && !isAbort(failure) && !isPrematureClose(failure)) {
                interrupt(failure);
            }
        });
        releaseLater(stream, !reads, listener::cancel);
    }

    private void releaseLater(JsObject stream, boolean last, Runnable cleanUp) {
        if (last && StreamTraits.isReadable(io, stream)) {
            cleanUps.add(cleanUp);
        }
    }

    /** Makes sure that the stream is destroyed if the pipeline ends before the stream does. */
    private Completion guard(JsObject stream, boolean reads, boolean writes, Consumer<Value> watcher) {
        boolean[] over = {false};
        io.events.on(stream, "close", nothing -> over[0] = true);
        destroyers.add(cause -> {
            if (!over[0]) {
                boolean explained = cause.isTruthy() || !io.has(StreamChange.SELF_DESTROYING);
                StreamTraits.abandon(io, stream, explained ? cause : IoError.DESTROYED.create(io, "pipe"));
            }
        });
        return new Completion(io, stream, reads, writes, outcome -> {
            over[0] = !outcome.isTruthy();
            watcher.accept(outcome);
        });
    }

    private void feed(Value source, JsObject destination, boolean last) {
        boolean ends = !last || endsLast;
        if (source instanceof JsObject stream && StreamTraits.hasReadSide(stream)) {
            releaseLater(destination, last, pipe(stream, destination, ends)::cancel);
        } else if (!Awaiting.isIterable(io, source)) {
            throw ArgumentChecks.wrongType(
                    io.realm,
                    "val",
                    "an instance of Readable, Iterable, AsyncIterable, ReadableStream, or TransformStream",
                    source);
        } else {
            unfinished++;
            new Pump(io, destination, ends, this::finish).drain(source);
        }
    }

    private Completion pipe(JsObject source, JsObject destination, boolean ends) {
        unfinished += 2;
        boolean[] ended = {false};
        io.events.on(destination, "close", nothing -> {
            if (!ended[0]) {
                interrupt(IoError.PREMATURE_CLOSE.create(io));
            }
        });
        source.invoke("pipe", destination, io.realm.newObject().put("end", JsBoolean.FALSE));
        Runnable end = () -> {
            ended[0] = true;
            destination.invoke("end");
        };
        if (!ends) {
            finish(Undefined.VALUE);
        } else if (StreamTraits.hasEmittedEnd(source)) {
            io.jobs.tick("io.label-end-writing", end);
        } else {
            io.events.once(source, "end", nothing -> end.run());
        }
        new Completion(io, source, true, false, outcome -> finishReading(source, outcome));
        return new Completion(io, destination, false, true, this::finish);
    }

    /** A source that closes with all of its data in its buffer is still read to the end. */
    private void finishReading(JsObject source, Value outcome) {
        Settings state = StreamTraits.readState(source);
        if (outcome.isTruthy()
                && isPrematureClose(outcome)
                && state.flag("ended", false)
                && !state.flag("errored", false)
                && !state.flag("errorEmitted", false)) {
            io.events.once(source, "end", this::finish);
            io.events.once(source, "error", this::finish);
        } else {
            finish(outcome);
        }
    }

    /** What a final function returns goes into a stream of its own, which the pipeline returns. */
    private Value collect(Value returned) {
        JsObject sink = Streams.of(io).newObjectPassThrough();
        unfinished++;
        if (returned instanceof JsObject promise && promise.get(Names.THEN).isCallable()) {
            Value fulfilled = io.callbacks.unary(value -> {
                result = value;
                if (!value.isNullish()) {
                    sink.invoke("write", value);
                }
                if (endsLast) {
                    sink.invoke("end");
                }
                io.jobs.tick("io.label-completed", () -> finish(Undefined.VALUE));
            });
            promise.invoke("then", fulfilled, io.callbacks.unary(failure -> {
                sink.invoke("destroy", failure);
                io.jobs.tick("io.label-completed", () -> finish(failure));
            }));
        } else if (isAsyncIterable(returned)) {
            new Pump(io, sink, endsLast, this::finish).drain(returned);
        } else {
            throw ArgumentChecks.wrongReturn(io, "destination", "AsyncIterable or Promise", returned);
        }
        cleanUps.add(guard(sink, false, true, outcome -> {})::cancel);
        return sink;
    }

    private void interrupt(Value failure) {
        if (io.has(StreamChange.PIPELINE_WAITS)) {
            settle(failure, false);
        } else {
            finish(failure);
        }
    }

    private void finish(Value failure) {
        settle(failure, --unfinished == 0);
    }

    private void settle(Value failure, boolean complete) {
        boolean vague = !error.isTruthy()
                || isPrematureClose(error)
                || (isAbort(error) && io.has(StreamChange.PIPELINE_PREFERS_CAUSE));
        if (failure.isTruthy() && vague) {
            error = failure;
        }
        if (!error.isTruthy() && !complete) {
            return;
        }
        while (!destroyers.isEmpty()) {
            destroyers.remove().accept(error);
        }
        abortListener.cancel();
        if (controller != null) {
            controller.invoke("abort");
        }
        if (complete && !reported) {
            reported = true;
            Value outcome = error;
            if (!outcome.isTruthy()) {
                cleanUps.forEach(Runnable::run);
            }
            io.jobs.tick("io.label-completed", () -> callback.accept(outcome, result));
        }
    }

    private boolean isAbort(Value failure) {
        return ArgumentChecks.isWord(io.realm.get(failure, "name"), "AbortError");
    }

    private boolean isPrematureClose(Value failure) {
        return ArgumentChecks.isWord(io.realm.get(failure, "code"), IoError.PREMATURE_CLOSE.code);
    }
}
