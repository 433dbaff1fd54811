package predictorder.analyzer.node.timers;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.events.Subscriptions;
import predictorder.analyzer.node.io.Awaiting;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.NativeGenerator;
import predictorder.analyzer.node.loop.NodeTimers;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** The async generator of {@code timers/promises.setInterval}. Rounds that a slow reader missed come back to back. */
final class IntervalGenerator extends NativeGenerator {
    private final NodeTimers timers;
    private final Value delay;
    private final Value result;
    private final Value options;
    private final Subscriptions subscriptions;
    private @Nullable JsObject signal;
    private Value interval = Undefined.VALUE;
    private @Nullable JsPromise awaited;
    private int missed;

    IntervalGenerator(Realm realm, NodeTimers timers, Call call) {
        super(Io.of(realm), false);
        this.timers = timers;
        this.delay = call.argument(0);
        this.result = call.argument(1);
        this.options = call.argument(2);
        this.subscriptions = new Subscriptions(realm);
    }

    @Override
    protected void start() {
        TimerPromises.requireDelay(realm, delay);
        signal = TimerPromises.checkOptions(realm, options);
        if (!Subscriptions.isAborted(signal)) {
            JsObject handle = timers.setTimer(io.callbacks.of(call -> beat()), delay, Value.NONE, true);
            TimerPromises.applyRef(handle, options);
            interval = handle;
            if (signal != null) {
                subscriptions.onAbort(signal, this::cancel);
            }
        }
        awaitBeat();
    }

    private void beat() {
        missed++;
        wake(Undefined.VALUE);
    }

    private void cancel(Value error) {
        timers.clear(false, interval);
        if (awaited != null) {
            wake(JsPromise.rejected(realm, error));
        }
    }

    private void wake(Value resolution) {
        JsPromise waiting = awaited;
        awaited = null;
        if (waiting != null) {
            waiting.resolve(resolution);
        }
    }

    private void awaitBeat() {
        if (signal != null && Subscriptions.isAborted(signal)) {
            fail(Subscriptions.abortError(realm, signal));
        } else {
            awaited = new JsPromise(realm);
            Awaiting.await(io, awaited, ignored -> yieldMissed(), this::fail);
        }
    }

    private void yieldMissed() {
        if (missed == 0) {
            awaitBeat();
        } else {
            produce(result, () -> {
                missed--;
                yieldMissed();
            });
        }
    }

    @Override
    protected void cleanUp(boolean failed, Runnable then) {
        timers.clear(false, interval);
        subscriptions.removeAll();
        then.run();
    }
}
