package predictorder.analyzer.node.stream;

import java.util.ArrayList;
import java.util.List;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoError;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** Takes a writable stream from {@code end()} through {@code _final} to {@code finish}. */
final class Finishing {
    private final WriteSide side;
    private final StreamCore core;
    private final Io io;
    private final List<Value> callbacks = new ArrayList<>();
    boolean finalCalled;
    boolean prefinished;

    Finishing(WriteSide side) {
        this.side = side;
        this.core = side.core;
        this.io = side.io;
    }

    boolean hasCallbacks() {
        return !callbacks.isEmpty();
    }

    void callBack(Value... arguments) {
        List<Value> due = new ArrayList<>(callbacks);
        callbacks.clear();
        for (Value callback : due) {
            callback.call(Undefined.VALUE, arguments.clone());
        }
    }

    void end(Value chunk, Value encoding, Value callback) {
        Value outcome = chunk.isNullish() ? JsBoolean.TRUE : side.write(chunk, encoding, Undefined.VALUE);
        if (side.corked > 0) {
            side.corked = 1;
            side.self.invoke("uncork");
        }
        if (!io.has(StreamChange.SELF_DESTROYING)) {
            endOldStream(callback);
            return;
        }
        Value error = outcome instanceof JsBoolean ? beginEnding() : outcome;
        if (!callback.isCallable()) {
            return;
        }
        if (error.isTruthy() || side.finished || (core.hasFailed() && io.has(StreamChange.END_REPORTS_EARLIER_ERROR))) {
            Value reported = error.isTruthy() ? error : core.errored;
            io.jobs.tick("io.label-finish", () -> callback.call(Undefined.VALUE, reported));
        } else {
            callbacks.add(callback);
        }
    }

    /** Marks the stream as ended. Returns the error if it has finished or was destroyed already, else undefined. */
    private Value beginEnding() {
        if (!side.ending && !core.hasFailed()) {
            markEnded();
        } else if (side.finished) {
            return IoError.ALREADY_FINISHED.create(io, "end");
        } else if (core.destroyed) {
            return IoError.DESTROYED.create(io, "end");
        }
        return Undefined.VALUE;
    }

    private void endOldStream(Value callback) {
        if (side.ending) {
            return;
        }
        markEnded();
        if (callback.isCallable() && side.finished) {
            io.jobs.tick("io.label-finish", () -> callback.call(Undefined.VALUE));
        } else if (callback.isCallable()) {
            side.self.invoke("once", JsString.of("finish"), callback);
        }
    }

    private void markEnded() {
        side.ending = true;
        tryToFinish(true);
        side.ended = true;
    }

    private boolean mayFinish() {
        boolean stopped = core.destroyed || core.hasFailed() || core.errorEmitted || core.closeEmitted;
        return side.ending
                && !side.finished
                && side.isIdle()
                && core.constructed
                && !(stopped && io.has(StreamChange.SELF_DESTROYING));
    }

    void tryToFinish(boolean inTick) {
        if (!mayFinish()) {
            return;
        }
        if (!prefinished && !finalCalled) {
            startFinal();
        }
        if (side.pendingCallbacks > 0) {
            return;
        }
        side.pendingCallbacks++;
        if (inTick && io.has(StreamChange.SELF_DESTROYING)) {
            io.jobs.tick("io.label-finish", this::finishIfStillDue);
        } else {
            finishIfStillDue();
        }
    }

    private void startFinal() {
        if (!side.self.get("_final").isCallable() || core.destroyed) {
            finalCalled = io.has(StreamChange.PACKED_STATE);
            prefinish();
            return;
        }
        finalCalled = true;
        side.pendingCallbacks++;
        if (io.has(StreamChange.CONSTRUCT_AND_FINAL)) {
            side.sync = true;
            io.attempt(() -> side.self.invoke("_final", io.callbacks.unary(this::finalDone)), this::finalDone);
            side.sync = false;
        } else {
            io.jobs.tick("io.label-finish", () -> side.self.invoke("_final", io.callbacks.unary(this::oldFinalDone)));
        }
    }

    private void prefinish() {
        prefinished = true;
        io.events.emit(side.self, "prefinish");
    }

    private void finalDone(Value error) {
        if (prefinished) {
            core.fail(error.isNullish() ? IoError.MULTIPLE_CALLBACK.create(io) : error, false);
            return;
        }
        side.pendingCallbacks--;
        if (error.isTruthy()) {
            callBack(error);
            core.fail(error, side.sync);
        } else if (mayFinish()) {
            prefinish();
            side.pendingCallbacks++;
            io.jobs.tick("io.label-finish", this::finish);
        }
    }

    private void oldFinalDone(Value error) {
        side.pendingCallbacks--;
        if (error.isTruthy()) {
            core.fail(error, false);
        }
        prefinish();
        tryToFinish(false);
    }

    private void finishIfStillDue() {
        if (mayFinish()) {
            finish();
        } else {
            side.pendingCallbacks--;
        }
    }

    private void finish() {
        side.pendingCallbacks--;
        side.finished = true;
        callBack(side.noError());
        io.events.emit(side.self, "finish");
        core.destroyIfDone();
    }
}
