package predictorder.analyzer.node.stream;

import predictorder.analyzer.node.io.ArgumentChecks;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Value;

/** Whether a readable stream emits its data unasked: https://nodejs.org/api/stream.html#three-states */
final class Flow {
    /** Null until somebody consumes the stream, then true or false. */
    Value flowing = Null.VALUE;

    boolean hasDataListener;
    boolean resumeScheduled;

    private final ReadSide side;
    boolean hasReadableListener;

    /** True after {@code pause}, false after {@code resume}, and null before either. */
    Value paused = Null.VALUE;

    Flow(ReadSide side) {
        this.side = side;
    }

    boolean isFlowing() {
        return flowing == JsBoolean.TRUE;
    }

    boolean isPaused() {
        return paused == JsBoolean.TRUE || flowing == JsBoolean.FALSE;
    }

    void setFlowing(Value value) {
        flowing = value.isNullish() ? Null.VALUE : JsBoolean.of(value.isTruthy());
    }

    private boolean ignoresCommands() {
        return side.core.destroyed && side.io.has(StreamChange.DESTROYED_IGNORES_FLOW);
    }

    void pause() {
        if (ignoresCommands()) {
            return;
        }
        if (flowing != JsBoolean.FALSE) {
            flowing = JsBoolean.FALSE;
            side.io.events.emit(side.self, "pause");
        }
        paused = JsBoolean.TRUE;
    }

    void resume() {
        if (ignoresCommands()) {
            return;
        }
        if (!isFlowing()) {
            flowing = JsBoolean.of(!hasReadableListener);
            if (!resumeScheduled) {
                resumeScheduled = true;
                side.io.jobs.tick("io.label-flow", this::start);
            }
        }
        paused = JsBoolean.FALSE;
    }

    private void start() {
        if (!side.reading) {
            side.prime();
        }
        resumeScheduled = false;
        side.io.events.emit(side.self, "resume");
        side.emitBuffered();
        if (isFlowing() && !side.reading) {
            side.prime();
        }
    }

    void listenerAdded(Value event) {
        if (ArgumentChecks.isWord(event, "data")) {
            hasDataListener = true;
            hasReadableListener |= side.io.events.listenerCount(side.self, "readable") > 0;
            if (flowing != JsBoolean.FALSE) {
                side.self.invoke("resume");
            }
        } else if (ArgumentChecks.isWord(event, "readable") && !side.endEmitted && !hasReadableListener) {
            switchToPulling();
        }
    }

    private void switchToPulling() {
        side.io.gaps.guessBefore(StreamChange.READABLE_EVENT_AS_MODELLED, "readable.on('readable')");
        hasReadableListener = true;
        flowing = JsBoolean.FALSE;
        side.needReadable = true;
        side.emittedReadable = false;
        boolean empty = side.buffer.length() == 0;
        if (!empty || side.endUnannounced) {
            side.endUnannounced &= !empty;
            side.announceSoon();
        }
        if (empty && !side.reading) {
            side.io.jobs.tick("io.label-read-ahead", side::prime);
        }
    }

    /** The event is undefined when the listeners of all events are gone. */
    void listenerRemoved(Value event, boolean all) {
        if (ArgumentChecks.isWord(event, "readable") || (all && event.isUndefined())) {
            side.io.jobs.tick("io.label-flow", this::reconsider);
        }
        if (!all || !side.io.has(StreamChange.STALE_DATA_LISTENER)) {
            hasDataListener = side.io.events.listenerCount(side.self, "data") > 0;
        }
    }

    private void reconsider() {
        hasReadableListener = side.io.events.listenerCount(side.self, "readable") > 0;
        if (resumeScheduled && paused == JsBoolean.FALSE) {
            flowing = JsBoolean.TRUE;
        } else if (hasDataListener) {
            side.self.invoke("resume");
        } else if (!hasReadableListener && side.io.has(StreamChange.FLOWING_RESETS)) {
            flowing = Null.VALUE;
        }
    }
}
