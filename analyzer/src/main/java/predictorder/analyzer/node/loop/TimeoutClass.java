package predictorder.analyzer.node.loop;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.log.Queues;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/** https://nodejs.org/api/timers.html#class-timeout */
final class TimeoutClass extends HandleClass {
    private final Map<Value, NodeTimer> byNumber = new LinkedHashMap<>();

    private static final class Timeout extends JsObject {
        final NodeTimer timer;

        @Nullable
        Value number;

        Timeout(JsObject prototype, NodeTimer timer) {
            super(prototype);
            this.timer = timer;
        }
    }

    TimeoutClass(NodeLoop loop) {
        super(loop, "Timeout");
    }

    JsObject wrap(NodeTimer timer) {
        return new Timeout(prototype(), timer);
    }

    void clear(Value handle) {
        NodeTimer timer = handle instanceof Timeout timeout ? timeout.timer : byNumber.get(handle);
        if (timer != null) {
            cancel(timer);
        }
    }

    private void cancel(NodeTimer timer) {
        if (timer.repeats && !timer.cleared && timer.due == null) {
            realm.run.log.note("nodeloop.interval-stopped", Site.lineOf(timer.job.site()));
        }
        realm.run.log.cancelled(timer.job, "nodeloop.cleared");
        loop.timers.clear(timer);
    }

    @Override
    protected void definePrototype(Members members) {
        super.definePrototype(members);
        chainable(members.queueing(), "refresh", this::refresh);
        chainable(members, "unref", this::unreference);
        chainable(members, "ref", timer -> loop.timers.setReferenced(timer, true));
        chainable(members, "close", this::cancel);
        if (loop.has(LoopChange.TIMER_HANDLE_METHODS)) {
            members.method("hasRef", 0, call -> JsBoolean.of(call.self(Timeout.class).timer.referenced));
            members.method(JsSymbol.TO_PRIMITIVE, 0, call -> numberOf(call.self(Timeout.class)));
            members.method(JsSymbol.DISPOSE, 0, call -> {
                clear(call.self());
                return Undefined.VALUE;
            });
        }
    }

    /** The number is unknown, as it comes from a counter that Node's own start-up has advanced. */
    private Value numberOf(Timeout timeout) {
        if (timeout.number == null) {
            timeout.number = Unknown.integer(realm, "timer id", 1, JsNumber.MAX_SAFE_INTEGER);
            byNumber.put(timeout.number, timeout.timer);
        }
        return timeout.number;
    }

    /** Defines a method that acts on the timer and returns the Timeout. */
    private static void chainable(Members members, String name, Consumer<NodeTimer> action) {
        members.method(name, 0, call -> {
            action.accept(call.self(Timeout.class).timer);
            return call.self();
        });
    }

    private void unreference(NodeTimer timer) {
        realm.run.log.note("nodeloop.unreferenced", timer.job.label(), Site.lineOf(timer.job.site()));
        loop.timers.setReferenced(timer, false);
    }

    /** Restarts the delay. That revives a timer that has fired, but not one that was cleared. */
    private void refresh(NodeTimer timer) {
        if (!timer.cleared) {
            realm.run.log.cancelled(timer.job, "nodeloop.refresh-removes");
            loop.timers.start(timer);
            realm.run.log.queued(timer.job, Queues.TIMERS, "nodeloop.refreshed", timer.delay.describe());
        }
    }
}
