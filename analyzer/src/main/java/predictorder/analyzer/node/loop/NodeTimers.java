package predictorder.analyzer.node.loop;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.log.Queues;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Native;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** The functions that set and clear timers and immediates: https://nodejs.org/api/timers.html */
public final class NodeTimers implements Native {
    public static final String GLOBALS =
            "setTimeout/2 setInterval/2 setImmediate/1 clearTimeout/1 clearInterval/1 clearImmediate/1";

    private final NodeLoop loop;
    private final Run run;
    private final TimeoutClass timeouts;
    private @Nullable ImmediateClass immediates;

    /** Define the functions with {@code members.methods(timers, NodeTimers.GLOBALS)}. */
    public NodeTimers(NodeLoop loop) {
        this.loop = loop;
        this.run = loop.realm().run;
        this.timeouts = new TimeoutClass(loop);
    }

    @Override
    public Value call(Call call) {
        Value first = call.argument(0);
        if (call.name().startsWith("clear")) {
            clear(call.name().equals("clearImmediate"), first);
            return Undefined.VALUE;
        }
        if (!first.isCallable()) {
            throw loop.program().invalidCallback(first);
        }
        return switch (call.name()) {
            case "setImmediate" -> setImmediate(first, call.argumentsFrom(1));
            case "setInterval" -> setTimer(first, call.argument(1), call.argumentsFrom(2), true);
            default -> setTimer(first, call.argument(1), call.argumentsFrom(2), false);
        };
    }

    /** Returns the Timeout object, which has ref, unref and close. */
    public JsObject setTimer(Value callback, Value delay, Value[] arguments, boolean repeats) {
        Callback job =
                new Callback(run, repeats ? "nodeloop.label-interval" : "nodeloop.label-timeout", callback, arguments);
        NodeTimer timer = new NodeTimer(job, loop.timers.delayOf(delay), repeats);
        JsObject timeout = timeouts.wrap(timer);
        job.self = timeout;
        loop.timers.start(timer);
        if (run.log.isRecording()) {
            boolean raised = timer.delay.most() == 1
                    && !(delay instanceof JsNumber given && given.value >= 1 && given.value < 2);
            String rule = raised ? "nodeloop.timer-raised" : "nodeloop.timer-started";
            run.log.queued(
                    job, Queues.TIMERS, rule, timer.delay.describe(), delay.isUndefined() ? "0" : delay.describe());
        }
        return timeout;
    }

    /** Returns the Immediate object, which has ref and unref. */
    public JsObject setImmediate(Value callback, Value[] arguments) {
        if (immediates == null) {
            immediates = new ImmediateClass(loop);
        }
        Callback job = new Callback(run, "nodeloop.label-immediate", callback, arguments);
        JsObject immediate = immediates.wrap(loop.immediates.add(job));
        job.self = immediate;
        return immediate;
    }

    /** Clears a Timeout, its number, or an Immediate. Anything else is ignored. */
    public void clear(boolean immediate, Value handle) {
        if (!immediate) {
            timeouts.clear(handle);
        } else if (immediates != null) {
            immediates.clear(handle);
        }
    }

    private static final class Callback extends Job {
        private final Value function;
        private final Value[] arguments;
        private Value self = Undefined.VALUE;

        Callback(Run run, String label, Value function, Value[] arguments) {
            super(run, label);
            this.function = function;
            this.arguments = arguments;
        }

        @Override
        protected boolean isPlainCallback() {
            return true;
        }

        @Override
        protected void execute() {
            function.call(self, arguments.clone());
        }
    }
}
