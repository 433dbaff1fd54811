package predictorder.analyzer.node.loop;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.loop.CallbackJob;
import predictorder.analyzer.loop.Delay;
import predictorder.analyzer.run.Itinerary;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Value;

/** The functions that set and clear timers and immediates: https://nodejs.org/api/timers.html */
public final class NodeTimers {
    private final NodeLoop loop;
    private final Run run;
    private final TimeoutClass timeouts;
    private @Nullable ImmediateClass immediates;

    private NodeTimers(NodeLoop loop) {
        this.loop = loop;
        this.run = loop.realm().run;
        this.timeouts = new TimeoutClass(loop);
    }

    public static NodeTimers of(NodeLoop loop) {
        return loop.realm().part(NodeTimers.class, realm -> new NodeTimers(loop));
    }

    /** The body of {@code setTimeout}. */
    public Value setTimeout(Call call) {
        return attributed(
                setTimer(callbackOf(call), call.argument(1), call.argumentsFrom(2), false), Itinerary.Api.TIMER);
    }

    /** The body of {@code setInterval}. */
    public Value setInterval(Call call) {
        return attributed(
                setTimer(callbackOf(call), call.argument(1), call.argumentsFrom(2), true), Itinerary.Api.TIMER);
    }

    /** The body of {@code setImmediate}. */
    public Value setImmediate(Call call) {
        return attributed(setImmediate(callbackOf(call), call.argumentsFrom(1)), Itinerary.Api.IMMEDIATE);
    }

    private Value attributed(Value handle, Itinerary.Api api) {
        run.attribute(api);
        return handle;
    }

    /** Returns the Immediate object, which has ref and unref. */
    public JsObject setImmediate(Value callback, Value[] arguments) {
        if (immediates == null) {
            immediates = new ImmediateClass(loop);
        }
        CallbackJob job = new CallbackJob(run, "nodeloop.label-immediate", callback, arguments);
        JsObject immediate = immediates.wrap(loop.immediates.add(job));
        job.setReceiver(immediate);
        return immediate;
    }

    /** Returns the Timeout object, which has ref, unref and close. */
    public JsObject setTimer(Value callback, Value delay, Value[] arguments, boolean repeats) {
        Timeout.Callback job = new Timeout.Callback(
                run, repeats ? "nodeloop.label-interval" : "nodeloop.label-timeout", callback, arguments);
        NodeTimer timer = new NodeTimer(job, loop.timers.delayOf(delay), repeats);
        JsObject timeout = new Timeout(timeouts.prototype(), job, timer, exactDelay(delay, timer.delay));
        job.setReceiver(timeout);
        loop.timers.start(timer);
        if (run.log.isRecording()) {
            boolean raised = timer.delay.most() == 1
                    && !(delay instanceof JsNumber given && given.value >= 1 && given.value < 2);
            String rule = raised ? "nodeloop.timer-raised" : "nodeloop.timer-started";
            run.log.timerStarted(
                    job, timer.shownDue(), rule, timer.delay.describe(), delay.isUndefined() ? "0" : delay.describe());
        }
        return timeout;
    }

    /** What Node keeps as the delay, which has a fraction although the timer lists ignore it. */
    private static @Nullable JsNumber exactDelay(Value given, Delay delay) {
        if (given instanceof JsNumber number) {
            return Math.floor(number.value) == delay.least() ? number : JsNumber.of(1);
        }
        return given.isNullish() ? JsNumber.of(1) : null;
    }

    /** Clears a Timeout, its number, or an Immediate. Anything else is ignored. */
    public void clear(boolean immediate, Value handle) {
        if (!immediate) {
            timeouts.clear(handle);
        } else if (handle instanceof Timeout && !loop.has(LoopChange.CLEAR_IMMEDIATE_CHECKS_HANDLE)) {
            throw Stop.unsupported("clearImmediate(Timeout)");
        } else if (immediates != null) {
            immediates.clear(handle);
        }
    }

    private Value callbackOf(Call call) {
        if (!call.argument(0).isCallable()) {
            throw loop.program().invalidCallback(call.argument(0));
        }
        return call.argument(0);
    }
}
