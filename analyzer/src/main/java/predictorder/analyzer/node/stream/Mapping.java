package predictorder.analyzer.node.stream;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.io.Aborting;
import predictorder.analyzer.node.io.Awaiting;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.NativeGenerator;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** Maps a stream's chunks, several at a time if asked, and yields the results in order: {@code readable.map}. */
final class Mapping extends NativeGenerator {
    private static final JsSymbol END = new JsSymbol("end");

    private final JsObject stream;
    private final UnaryOperator<Value> mapper;
    private final Value signal;
    private final long concurrency;
    private final long capacity;
    private final Deque<Value> results = new ArrayDeque<>();
    private final Gate consumer = new Gate();
    private final Gate producer = new Gate();
    private int unsettled;
    private boolean stopped;

    Mapping(Io io, JsObject stream, UnaryOperator<Value> mapper, Settings options) {
        super(io, false);
        this.stream = stream;
        this.mapper = mapper;
        this.signal = options.get("signal");
        this.concurrency = count(options, "concurrency", 1, 1);
        this.capacity = concurrency + count(options, "highWaterMark", 0, concurrency - 1);
    }

    private long count(Settings options, String name, long least, long fallback) {
        Value given =
                JsNumber.of(options.has(name) ? Math.floor(options.get(name).toNumber()) : fallback);
        return NodeErrors.requireInteger(realm, "options." + name, given, least, JsNumber.MAX_SAFE_INTEGER);
    }

    @Override
    protected void start() {
        Awaiting.forEach(
                io, stream, this::map, () -> stop(END), error -> stop(track(JsPromise.rejected(realm, error))));
        deliver();
    }

    private void map(Value chunk, Awaiting.Loop loop) {
        if (stopped) {
            loop.leave(consumer::open);
            return;
        }
        Aborting.throwIfAborted(realm, signal);
        io.attempt(
                () -> results.add(track(JsPromise.of(realm, mapper.apply(chunk)))),
                error -> results.add(track(JsPromise.rejected(realm, error))));
        consumer.open();
        if (isBusy()) {
            producer.await(loop::proceed);
        } else {
            loop.proceed();
        }
    }

    private JsPromise track(JsPromise result) {
        unsettled++;
        result.whenSettled(Awaiting.LABEL, value -> settled(false), error -> settled(true));
        return result;
    }

    private void settled(boolean failed) {
        stopped |= failed;
        unsettled--;
        resumeIfIdle();
    }

    private boolean isBusy() {
        return unsettled >= concurrency || results.size() >= capacity;
    }

    private void resumeIfIdle() {
        if (!stopped && !isBusy()) {
            producer.open();
        }
    }

    private void stop(Value last) {
        results.add(last);
        stopped = true;
        consumer.open();
    }

    private void deliver() {
        if (results.isEmpty()) {
            consumer.await(this::deliver);
            return;
        }
        Runnable next = () -> {
            results.remove();
            resumeIfIdle();
            deliver();
        };
        Consumer<Value> pass = value -> {
            if (value == END) {
                finish();
                return;
            }
            Aborting.throwIfAborted(realm, signal);
            if (value == StreamOperators.SKIPPED) {
                next.run();
            } else {
                produce(value, next);
            }
        };
        Awaiting.await(io, results.element(), pass, this::fail);
    }

    @Override
    protected void cleanUp(boolean failed, Runnable then) {
        stopped = true;
        producer.open();
        then.run();
    }

    /** Where the loop that maps waits for the loop that yields, or the other way round. */
    private final class Gate {
        private @Nullable JsPromise opened;

        void await(Runnable next) {
            opened = new JsPromise(realm);
            Awaiting.await(io, opened, nothing -> next.run(), Mapping.this::fail);
        }

        void open() {
            JsPromise promise = opened;
            opened = null;
            if (promise != null) {
                promise.resolve(Undefined.VALUE);
            }
        }
    }
}
