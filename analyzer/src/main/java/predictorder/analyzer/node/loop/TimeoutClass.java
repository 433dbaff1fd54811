package predictorder.analyzer.node.loop;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.ReceiverMembers;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** https://nodejs.org/api/timers.html#class-timeout */
final class TimeoutClass extends HandleClass {
    private @Nullable TimerNumbers numbers;

    TimeoutClass(NodeLoop loop) {
        super(loop, "Timeout");
    }

    void clear(Value handle) {
        Timeout timeout = handle instanceof Timeout given ? given : numbers == null ? null : numbers.find(handle);
        if (timeout != null) {
            cancel(timeout);
        }
    }

    /** Node takes a timer without a callback to be cleared already. */
    private void cancel(Timeout timeout) {
        NodeTimer timer = timeout.timer;
        if (timer.muted) {
            return;
        }
        if (timer.repeats() && timer.due == null) {
            realm.run.log.note("nodeloop.interval-stopped", Site.lineOf(timer.job.site()));
        }
        realm.run.log.cancelled(timer.job, "nodeloop.cleared");
        boolean cleaned = !timer.destroyed && loop.has(LoopChange.CLEARED_TIMER_IS_CLEANED);
        timeout.callback.replace(cleaned ? Undefined.VALUE : Null.VALUE);
        loop.timers.clear(timer);
    }

    @Override
    protected void definePrototype(Members members) {
        super.definePrototype(members);
        ReceiverMembers<Timeout> timeouts = new ReceiverMembers<>(members, TimeoutClass::receiver);
        timeouts.queueing().chainable("refresh", 0, (timeout, call) -> refresh(timeout));
        members.method("unref", 0, call -> unreference(call.self()));
        timeouts.chainable("ref", 0, (timeout, call) -> loop.timers.setReferenced(timeout.timer, true));
        timeouts.chainable("close", 0, (timeout, call) -> cancel(timeout));
        if (loop.has(LoopChange.TIMER_HANDLE_METHODS)) {
            timeouts.method("hasRef", 0, (timeout, call) -> JsBoolean.of(timeout.timer.referenced));
            members.method(JsSymbol.TO_PRIMITIVE, 0, call -> numbers().numberOf(receiver(call)));
            members.method(JsSymbol.DISPOSE, 0, call -> {
                clear(call.self());
                return Undefined.VALUE;
            });
            defineFields(timeouts);
        }
    }

    /** The internal fields that programs use. Node's loop reads them, so an assignment takes effect. */
    private void defineFields(ReceiverMembers<Timeout> timeouts) {
        timeouts.accessor("_onTimeout", timeout -> timeout.callback.function(), (timeout, value) -> {
            timeout.callback.replace(value);
            timeout.timer.muted = !value.isTruthy();
        });
        timeouts.accessor(
                "_repeat",
                timeout -> timeout.timer.repeats() ? known(timeout.period, "_repeat") : Null.VALUE,
                this::setPeriod);
        timeouts.accessor("_idleTimeout", TimeoutClass::delayOf, (timeout, value) -> {
            if (!JsNumber.of(-1).equals(value)) {
                throw Stop.unsupported("Timeout._idleTimeout = " + Marks.excerpt(value.describe()));
            }
            timeout.timer.stopped = true;
        });
        timeouts.accessor("_destroyed", timeout -> JsBoolean.of(timeout.timer.destroyed), (timeout, value) -> {
            throw Stop.unsupported("Timeout._destroyed = " + Marks.excerpt(value.describe()));
        });
    }

    private static Value delayOf(Timeout timeout) {
        NodeTimer timer = timeout.timer;
        return timer.stopped
                ? JsNumber.of(-1)
                : known(timer.delay == timer.period ? timeout.period : timeout.delay, "_idleTimeout");
    }

    private static Value known(@Nullable Value value, String field) {
        if (value == null) {
            throw Stop.unsupported("Timeout." + field);
        }
        return value;
    }

    private void setPeriod(Timeout timeout, Value value) {
        NodeTimer timer = timeout.timer;
        timeout.delay = timer.delay == timer.period ? timeout.period : timeout.delay;
        if (value == Null.VALUE) {
            timer.period = null;
        } else if (value instanceof JsNumber period && period.value >= 1 && period.value <= Integer.MAX_VALUE) {
            timeout.period = period;
            timer.period = loop.timers.delayOf(period);
        } else {
            throw Stop.unsupported("Timeout._repeat = " + Marks.excerpt(value.describe()));
        }
    }

    /** Node does not check the receiver, and works on whatever fields it finds there. */
    private static Timeout receiver(Call call) {
        if (call.self() instanceof JsObject && !(call.self() instanceof Timeout)) {
            throw Stop.unsupported("Timeout.prototype." + call.name() + ".call");
        }
        return call.self(Timeout.class);
    }

    private TimerNumbers numbers() {
        if (numbers == null) {
            numbers = new TimerNumbers(realm);
        }
        return numbers;
    }

    /** Any other object counts as a timer that is not referenced. */
    private Value unreference(Value self) {
        if (realm.toObject(self) instanceof Timeout timeout) {
            Job job = timeout.timer.job;
            realm.run.log.note("nodeloop.unreferenced", job.label(), Site.lineOf(job.site()));
            loop.timers.setReferenced(timeout.timer, false);
        }
        return self;
    }

    /** Restarts the delay. That revives a timer that has fired, in the caller's context, but not a cleared one. */
    private void refresh(Timeout timeout) {
        NodeTimer timer = timeout.timer;
        if (timer.stopped) {
            return;
        }
        if (timer.destroyed) {
            timer.job.adoptContext(realm.run);
            numbers().renumber(timeout);
        }
        realm.run.log.cancelled(timer.job, "nodeloop.refresh-removes");
        loop.timers.start(timer);
        if (!timer.muted) {
            realm.run.log.timerStarted(timer.job, timer.shownDue(), "nodeloop.refreshed", timer.delay.describe());
        }
    }
}
