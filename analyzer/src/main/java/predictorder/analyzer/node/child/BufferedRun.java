package predictorder.analyzer.node.child;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.buffer.Encoding;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.ResultSink;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.value.unknown.UnknownText;
import predictorder.analyzer.web.data.Bytes;

/** {@code exec} and {@code execFile}: they collect a child's output, and call back when it closes or cannot start. */
final class BufferedRun {
    private static final int DEFAULT_MAX_BUFFER = 1024 * 1024;

    private final Io io;
    private final ChildProcess child;
    private final Value callback;
    private final Value encoding;

    /** The chunks of each descriptor whose pipe has a socket. */
    private final Map<Integer, List<Value>> chunks = new TreeMap<>();

    private final List<Runnable> onFinish = new ArrayList<>();
    private @Nullable Value error;
    private boolean isKilled;
    private boolean isOver;

    BufferedRun(Io io, ChildProcess child, Value callback) {
        this.io = io;
        this.child = child;
        this.callback = callback;
        Value asked = child.command.options().get("encoding");
        boolean isText = asked instanceof JsString name && Encoding.find(name.toStr()) != null;
        boolean isGiven = io.realm.toObject(child.command.options().value()).hasOwn(JsString.of("encoding"));
        this.encoding = isText ? asked : isGiven ? Undefined.VALUE : JsString.of("utf8");
    }

    void start() {
        child.pipes.collectWith(this);
        child.spawn();
        KillSwitches.onAbort(io, child);
        KillSwitches.afterTimeout(io, child, onFinish, () -> {
            child.pipes.destroyOutput();
            isKilled = true;
            return KillSwitches.kill(io, child);
        });
        child.onClose.add(this::finish);
        io.events.on(child.self, "error", failure -> {
            error = failure;
            child.pipes.destroyOutput();
            finish();
        });
    }

    void collect(int descriptor, JsObject socket) {
        List<Value> collected = new ArrayList<>();
        chunks.put(descriptor, collected);
        if (encoding.isTruthy()) {
            socket.invoke("setEncoding", encoding);
        }
        io.events.on(socket, "data", collected::add);
    }

    /** Going over {@code maxBuffer} has no model. A program that sets a low limit probably expects to reach it. */
    static void noteBufferLimit(Run run, ChildCommand command, Bytes output) {
        double limit = command.options().get("maxBuffer") instanceof JsNumber given ? given.value : DEFAULT_MAX_BUFFER;
        Phrase fits = Phrase.of("child.assume-fits");
        if (output.isKnown() ? output.raw().length() > limit : limit < DEFAULT_MAX_BUFFER) {
            run.guess(fits);
        } else if (!output.isKnown()) {
            run.assume(fits);
        }
    }

    private void finish() {
        if (isOver) {
            return;
        }
        isOver = true;
        onFinish.forEach(Runnable::run);
        if (!callback.isCallable()) {
            return;
        }
        Value output = outputOf(1);
        Value errors = outputOf(2);
        if (error == null
                && (!ResultSink.of(callback).isObserved() || child.status().isSuccess())) {
            callback.call(Undefined.VALUE, Null.VALUE, output, errors);
            return;
        }
        JsObject failure = error == null ? failed(errors) : io.realm.toObject(error);
        failure.put("cmd", io.realm.text(child.command.line()));
        if (io.has(ChildChange.TIMED_OUT)) {
            failure.put("timedOut", child.self.get("timedOut"));
        }
        callback.call(Undefined.VALUE, failure, output, errors);
    }

    private JsObject failed(Value errors) {
        JsObject failure =
                io.realm.newError(Intrinsic.ERROR, "Command failed: " + child.command.line() + "\n" + errors.toText());
        Members details = new Members(io.realm, failure).enumerable();
        details.lazy("code", child.status()::code);
        details.value(
                "killed", JsBoolean.of(isKilled || child.self.get("killed").isTruthy()));
        details.lazy("signal", child.status()::signal);
        return failure;
    }

    private Value outputOf(int descriptor) {
        List<Value> collected = chunks.get(descriptor);
        Value output = collected == null
                ? io.chunks.decode(child.command.unknownOutput(descriptor), encoding)
                : encoding.isTruthy()
                        ? io.chunks.joinText(collected)
                        : io.buffers().concat(collected);
        if (descriptor == 2 && output instanceof Unknown errors) {
            UnknownText.expectEmpty(errors);
        }
        noteBufferLimit(io.realm.run, child.command, io.chunks.bytesOf(output, "utf8"));
        return output;
    }
}
