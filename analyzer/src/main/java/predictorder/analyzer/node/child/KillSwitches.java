package predictorder.analyzer.node.child;

import java.util.List;
import java.util.function.BooleanSupplier;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.Listening;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.node.loop.NodeTimers;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Value;

/** The options {@code timeout} and {@code signal}, by which a child is killed. */
final class KillSwitches {
    private KillSwitches() {}

    /** Runs the action when the timeout is over, unless the actions in the list have been run before. */
    static void afterTimeout(Io io, ChildProcess child, List<Runnable> until, BooleanSupplier kill) {
        Value timeout = child.command.options().get("timeout");
        if (timeout.isTruthy()) {
            Value expired = io.callbacks.of(call -> {
                if (kill.getAsBoolean() && io.has(ChildChange.TIMED_OUT)) {
                    child.self.put("timedOut", JsBoolean.TRUE);
                }
            });
            NodeTimers timers = NodeTimers.of(io.loop);
            JsObject timer = timers.setTimer(expired, timeout, Value.NONE, false);
            until.add(() -> timers.clear(false, timer));
        }
    }

    static void onAbort(Io io, ChildProcess child) {
        Settings options = child.command.options();
        if (options.has("signal") && io.has(ChildChange.SPAWN_LIMITS)) {
            Listening listening = new Listening(io);
            listening.onAbort(options.get("signal"), true, error -> {
                if (kill(io, child)) {
                    io.events.emit(child.self, "error", error);
                }
            });
            child.onExit.add(listening::cancel);
        }
    }

    static boolean kill(Io io, ChildProcess child) {
        return child.kill(Signals.toKillWith(io.realm, child.command.options()));
    }
}
