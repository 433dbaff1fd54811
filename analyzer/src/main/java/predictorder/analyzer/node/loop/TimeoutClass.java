package predictorder.analyzer.node.loop;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.log.Queues;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.Call;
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
        if (timer == null) {
            return;
        }
        if (timer.repeats && !timer.cleared && timer.due == null) {
            realm.run.log.note("nodeloop.interval-stopped", Site.lineOf(timer.job.site()));
        }
        realm.run.log.cancelled(timer.job, "nodeloop.cleared");
        loop.timers.clear(timer);
    }

    @Override
    protected void definePrototype(Members members) {
        super.definePrototype(members);
        members.methods(this, "refresh/0 unref/0 ref/0 close/0");
        if (loop.profile.hasOneTimerHandle()) {
            members.methods(this, "hasRef/0");
            members.method(JsSymbol.TO_PRIMITIVE, 0, call -> numberOf(call.self(Timeout.class)));
            members.method(JsSymbol.DISPOSE, 0, call -> {
                clear(call.self());
                return Undefined.VALUE;
            });
        }
    }

    /** The number comes from a counter that Node's own start-up has advanced. */
    private Value numberOf(Timeout timeout) {
        if (timeout.number == null) {
            timeout.number = Unknown.integer(realm, "timer id", 1, JsNumber.MAX_SAFE_INTEGER);
            byNumber.put(timeout.number, timeout.timer);
        }
        return timeout.number;
    }

    @Override
    public Value call(Call call) {
        NodeTimer timer = call.self(Timeout.class).timer;
        switch (call.name()) {
            case "hasRef" -> {
                return JsBoolean.of(timer.referenced);
            }
            case "refresh" -> refresh(timer);
            case "ref" -> loop.timers.setReferenced(timer, true);
            case "unref" -> {
                realm.run.log.note("nodeloop.unreferenced", timer.job.label(), Site.lineOf(timer.job.site()));
                loop.timers.setReferenced(timer, false);
            }
            default -> clear(call.self());
        }
        return call.self();
    }

    /** It also revives a timer that has fired, but not one that was cleared. */
    private void refresh(NodeTimer timer) {
        if (!timer.cleared) {
            realm.run.log.cancelled(timer.job, "nodeloop.refresh-removes");
            loop.timers.start(timer);
            realm.run.log.queued(timer.job, Queues.TIMERS, "nodeloop.refreshed", timer.delay.describe());
        }
    }
}
