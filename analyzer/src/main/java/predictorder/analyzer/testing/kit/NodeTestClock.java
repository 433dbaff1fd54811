package predictorder.analyzer.testing.kit;

import java.util.List;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.node.support.NodeServices;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Capability;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.Iteration;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;

/** The clock behind {@code mock.timers}: lib/internal/test_runner/mock/mock_timers.js of Node 24. */
final class NodeTestClock extends FakeClock {
    private static final List<String> APIS =
            List.of("setTimeout", "setInterval", "setImmediate", "Date", "scheduler.wait", "AbortSignal.timeout");

    private boolean enabled;
    /** Whether Node's heap of timers is sure to have the latest at its bottom, where {@code runAll} looks for it. */
    private boolean inOrder = true;

    NodeTestClock(Realm realm) {
        super(realm, 1);
    }

    JsObject controls() {
        JsObject controls = new ModelledInPart(realm, "mock.timers.");
        Members members = new Members(realm, controls);
        members.procedure("enable", 0, call -> enable(call.argument(0)));
        members.procedure("reset", 0, call -> reset());
        members.procedure(
                "tick",
                0,
                call -> tick(
                        call.argument(0).isUndefined() ? 1 : call.argument(0).toNumber()));
        members.procedure("setTime", 0, call -> {
            requireEnabled();
            now = call.argument(0).toInteger();
        });
        members.procedure("runAll", 0, call -> {
            requireEnabled();
            if (!inOrder && timers.size() > 2) {
                throw Stop.unsupported("mock.timers.runAll");
            }
            tick(timers.isEmpty() ? 0 : lastDue() - now);
        });
        return controls;
    }

    private void enable(Value options) {
        if (enabled) {
            throw invalidState("MockTimers is already enabled!");
        }
        Value start = options.isUndefined() ? options : realm.get(options, "now");
        Value apis = options.isUndefined() ? options : realm.get(options, "apis");
        now = start.isUndefined() ? 0 : timeOf(start).toNumber();
        for (String api : apis.isUndefined()
                ? APIS
                : Iteration.toList(realm, apis).stream().map(Value::toStr).toList()) {
            install(api);
        }
        enabled = true;
    }

    private void install(String api) {
        JsObject promises = coreModule("timers/promises");
        switch (api) {
            case "Date" -> fake(realm.global, api);
            case "scheduler.wait" -> replaceWithStop(realm.toObject(promises.get("scheduler")), "wait");
            case "AbortSignal.timeout" -> replaceWithStop(realm.toObject(realm.global.get("AbortSignal")), "timeout");
            case "setTimeout", "setInterval", "setImmediate" -> {
                for (String name : List.of(api, api.replace("set", "clear"))) {
                    replace(coreModule("timers"), name, fake(realm.global, name));
                }
                if (api.equals("setTimeout")) {
                    replace(promises, api, realm.newFunction(api, 3, this::promisedTimeout));
                } else {
                    replaceWithStop(promises, api);
                }
            }
            default -> throw Stop.unsupported("mock.timers.enable(" + api + ")");
        }
    }

    private JsObject coreModule(String name) {
        return realm.toObject(NodeServices.of(realm).coreModule(name));
    }

    private Value promisedTimeout(Call call) {
        if (!call.argument(2).isUndefined()) {
            throw Stop.unsupported("fake setTimeout(…, { signal })");
        }
        JsPromise fired = new JsPromise(realm);
        JsPromise result = new JsPromise(realm);
        start(
                FakeTimer.Kind.TIMEOUT,
                call.argument(0),
                Capability.of(realm, fired).resolveFunction());
        fired.whenSettled(TestKit.LABEL, unused -> result.resolve(call.argument(1)), result::reject);
        return result;
    }

    void reset() {
        uninstall();
        timers.clear();
        enabled = false;
    }

    private void requireEnabled() {
        if (!enabled) {
            throw invalidState("You should enable MockTimers first by calling the .enable function");
        }
    }

    private Thrown invalidState(String message) {
        return NodeErrors.thrown(realm, Intrinsic.ERROR, "ERR_INVALID_STATE", "Invalid state: " + message);
    }

    /** The time jumps first, so a timer that a callback sets counts from the end of the tick. */
    private void tick(double milliseconds) {
        requireEnabled();
        if (!(milliseconds >= 0)) {
            throw Stop.unsupported(
                    "mock.timers.tick(" + JsNumber.of(milliseconds).toStr() + ")");
        }
        now += milliseconds;
        for (FakeTimer timer = firstDueBy(now); timer != null; timer = firstDueBy(now)) {
            timer.fire();
            if (timers.contains(timer) && firstDueBy(now) != timer) {
                // Node loses track of a timer whose callback has set an earlier one.
                throw Stop.unsupported("mock.timers.tick");
            }
            inOrder = false;
            if (timers.remove(timer) && timer.kind == FakeTimer.Kind.INTERVAL) {
                timer.due += timer.delay;
                timers.add(timer);
            }
        }
    }

    @Override
    double delayOf(FakeTimer.Kind kind, Value argument) {
        if (kind == FakeTimer.Kind.IMMEDIATE) {
            return -1;
        }
        if (!(Arguments.known(argument) instanceof JsNumber delay) || Double.isNaN(delay.value)) {
            throw Stop.unsupported("fake setTimeout(…, " + argument.describe() + ")");
        }
        return delay.value > LONGEST_DELAY ? 1 : delay.value;
    }

    @Override
    void schedule(FakeTimer timer) {
        timer.due = now + timer.delay;
        inOrder = timers.isEmpty() || (inOrder && timer.due >= lastDue());
        timers.add(timer);
    }

    @Override
    void refresh(FakeTimer timer) {
        // Node's fake leaves the timer as it is.
    }

    @Override
    void clear(Value handle, Value realFunction) {
        inOrder &= !timers.remove(handle);
    }

    @Override
    boolean overtakes(FakeTimer later, FakeTimer earlier) {
        return later.id < earlier.id;
    }
}
