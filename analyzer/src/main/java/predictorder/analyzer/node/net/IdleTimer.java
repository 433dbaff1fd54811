package predictorder.analyzer.node.net;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.loop.NodeTimers;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Value;

/** The timer behind {@code socket.setTimeout}. It starts again with any activity, and never keeps the loop alive. */
final class IdleTimer {
    private final Io io;
    private final JsObject socket;
    private @Nullable JsObject timeout;

    IdleTimer(Io io, JsObject socket) {
        this.io = io;
        this.socket = socket;
    }

    /** Zero switches it off. */
    void set(Value milliseconds) {
        NodeTimers timers = NodeTimers.of(io.loop);
        if (timeout != null) {
            timers.clear(false, timeout);
            timeout = null;
        }
        if (milliseconds.isTruthy()) {
            timeout = timers.setTimer(
                    io.callbacks.of(call -> io.events.emit(socket, "timeout")), milliseconds, Value.NONE, false);
            timeout.invoke("unref");
        }
    }

    void refresh() {
        if (timeout != null) {
            timeout.invoke("refresh");
        }
    }
}
