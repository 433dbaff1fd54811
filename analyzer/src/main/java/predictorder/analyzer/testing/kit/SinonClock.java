package predictorder.analyzer.testing.kit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.BinaryOperator;
import predictorder.analyzer.value.Capability;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.operator.Operators;

/** The clock of @sinonjs/fake-timers, on which Jest and Vitest build. */
final class SinonClock extends FakeClock {
    static final List<String> FAKEABLE = List.of(
            "setTimeout",
            "clearTimeout",
            "setInterval",
            "clearInterval",
            "setImmediate",
            "clearImmediate",
            "Date",
            "performance",
            "hrtime",
            "nextTick",
            "queueMicrotask");

    private static final long FIRST_ID = 1_000_000_000_000L;

    private final RealTimers real;
    private final Value start;
    private final int loopLimit;
    /** The callbacks of a faked {@code nextTick} or {@code queueMicrotask}. */
    private final List<Runnable> jobs = new ArrayList<>();

    private boolean duringTick;

    SinonClock(TestKit kit, Value start, int loopLimit, List<String> faked) {
        super(kit.realm, FIRST_ID);
        this.real = kit.realTimers;
        this.start = start;
        this.epoch = start;
        this.loopLimit = loopLimit;
        faked.forEach(this::install);
    }

    private void install(String name) {
        JsObject process = realm.toObject(realm.global.get("process"));
        switch (name) {
            case "hrtime" -> replaceWithStop(process, name);
            case "performance" ->
                replace(
                        realm.global,
                        name,
                        new ModelledInPart(realm, "fake performance.")
                                .put("now", realm.newFunction("now", 0, call -> JsNumber.of(now))));
            case "nextTick", "queueMicrotask" ->
                replace(name.equals("nextTick") ? process : realm.global, name, realm.newFunction(name, 1, call -> {
                    jobs.add(() -> call.argument(0).call(Undefined.VALUE, call.argumentsFrom(1)));
                    return Undefined.VALUE;
                }));
            case "setTimeout" -> addPromisified(fake(realm.global, name), FakeTimer.Kind.TIMEOUT, 1);
            case "setImmediate" -> addPromisified(fake(realm.global, name), FakeTimer.Kind.IMMEDIATE, 0);
            default -> fake(realm.global, name);
        }
    }

    private void addPromisified(JsObject function, FakeTimer.Kind kind, int resultIndex) {
        new Members(realm, function).method(realm.symbolFor("nodejs.util.promisify.custom"), 1, call -> {
            JsPromise promise = new JsPromise(realm);
            start(kind, call.argument(0), Capability.of(realm, promise).resolveFunction(), call.argument(resultIndex));
            return promise;
        });
    }

    @Override
    double delayOf(FakeTimer.Kind kind, Value argument) {
        double delay = kind == FakeTimer.Kind.IMMEDIATE ? 0 : argument.toNumber();
        if (kind == FakeTimer.Kind.INTERVAL && !(delay >= 1 && delay <= LONGEST_DELAY)) {
            throw Stop.unsupported("fake setInterval(…, " + JsNumber.of(delay).toStr() + ")");
        }
        return !Double.isFinite(delay) ? 0 : delay > LONGEST_DELAY ? 1 : Math.floor(Math.max(0, delay));
    }

    /** A timer without delay that is set while the clock advances gets 1 ms, so that the advance can end. */
    @Override
    void schedule(FakeTimer timer) {
        timer.due = now + (timer.delay == 0 && duringTick ? 1 : timer.delay);
        timers.add(timer);
    }

    @Override
    void refresh(FakeTimer timer) {
        timers.remove(timer);
        schedule(timer);
    }

    @Override
    void clear(Value handle, Value realFunction) {
        if (!handle.isTruthy()) {
            return;
        }
        double id = handle instanceof FakeTimer timer ? timer.id : handle instanceof JsNumber number ? number.value : 0;
        if (id < FIRST_ID) {
            realFunction.call(Undefined.VALUE, handle);
        } else if (handle instanceof FakeTimer) {
            timers.remove(handle);
        } else {
            timers.removeIf(timer -> timer.id == id);
        }
    }

    @Override
    boolean overtakes(FakeTimer later, FakeTimer earlier) {
        return later.kind == FakeTimer.Kind.IMMEDIATE && earlier.kind != FakeTimer.Kind.IMMEDIATE;
    }

    int count() {
        return timers.size() + jobs.size();
    }

    void reset() {
        timers.clear();
        jobs.clear();
        epoch = start;
        now = 0;
    }

    void setSystemTime(Value time) {
        epoch = Operators.apply(realm, BinaryOperator.SUBTRACT, time, JsNumber.of(now));
    }

    void runJobs() {
        for (int i = 0; !jobs.isEmpty(); i++) {
            requireBelowLimit(i);
            jobs.remove(0).run();
        }
    }

    private void requireBelowLimit(int rounds) {
        if (rounds >= loopLimit) {
            throw new Thrown(
                    Intrinsic.ERROR, "Aborting after running " + loopLimit + " timers, assuming an infinite loop!");
        }
    }

    private void fire(FakeTimer timer) {
        if (!timers.remove(timer)) {
            return;
        }
        if (timer.kind == FakeTimer.Kind.INTERVAL) {
            timer.due += timer.delay;
            timers.add(timer);
        }
        timer.fire();
    }

    void tick(double milliseconds) {
        Advance advance = new Advance(milliseconds);
        while (advance.step()) {
            realm.run.budget.charge(1);
        }
    }

    void next() {
        runJobs();
        FakeTimer timer = firstDueBy(Double.POSITIVE_INFINITY);
        if (timer == null) {
            return;
        }
        duringTick = true;
        try {
            now = timer.due;
            fire(timer);
            runJobs();
        } finally {
            duringTick = false;
        }
    }

    void runAll() {
        runJobs();
        for (int i = 0; !timers.isEmpty(); i++) {
            requireBelowLimit(i);
            next();
        }
    }

    void runToLast() {
        if (timers.isEmpty()) {
            runJobs();
        } else {
            tick(lastDue() - now);
        }
    }

    JsPromise tickAsync(double milliseconds) {
        JsPromise done = new JsPromise(realm);
        afterImmediate(done, () -> repeat(done, new Advance(milliseconds)::step));
        return done;
    }

    JsPromise nextAsync() {
        JsPromise done = new JsPromise(realm);
        afterImmediate(done, () -> {
            runJobs();
            if (timers.isEmpty()) {
                done.resolve(Undefined.VALUE);
                return;
            }
            try {
                next();
                afterImmediate(done, () -> done.resolve(Undefined.VALUE));
            } catch (Thrown thrown) {
                Value error = thrown.value(realm);
                afterImmediate(done, () -> done.reject(error));
            }
        });
        return done;
    }

    JsPromise runAllAsync() {
        JsPromise done = new JsPromise(realm);
        int[] rounds = {0};
        BooleanSupplier step = () -> {
            runJobs();
            if (timers.isEmpty()) {
                return false;
            }
            requireBelowLimit(rounds[0]++);
            next();
            return true;
        };
        afterImmediate(done, () -> repeat(done, step));
        return done;
    }

    JsPromise runToLastAsync() {
        JsPromise done = new JsPromise(realm);
        afterImmediate(done, () -> {
            if (timers.isEmpty()) {
                runJobs();
                done.resolve(Undefined.VALUE);
            } else {
                done.resolve(tickAsync(lastDue() - now));
            }
        });
        return done;
    }

    /** The asynchronous functions wait for a real immediate before each timer, which lets all microtasks run. */
    private void repeat(JsPromise done, BooleanSupplier step) {
        if (step.getAsBoolean()) {
            afterImmediate(done, () -> repeat(done, step));
        } else {
            done.resolve(Undefined.VALUE);
        }
    }

    private void afterImmediate(JsPromise done, Runnable action) {
        real.setImmediate(() -> {
            try {
                action.run();
            } catch (Thrown thrown) {
                done.reject(thrown.value(realm));
            }
        });
    }

    /** One call of {@code tick}. The first error of a callback is thrown once all that are due have run. */
    private final class Advance {
        private double end;
        private double reached;
        private @Nullable Value failure;

        Advance(double milliseconds) {
            if (milliseconds < 0) {
                throw Thrown.typeError("Negative ticks are not supported");
            }
            if (milliseconds != Math.floor(milliseconds)) {
                throw Stop.unsupported(
                        "advanceTimersByTime(" + JsNumber.of(milliseconds).toStr() + ")");
            }
            reached = now;
            end = now + milliseconds;
            duringTick = true;
            runJobs();
        }

        /** Runs one timer, or returns false at the end. */
        boolean step() {
            // A callback that advances the clock itself moves the end by as much.
            end += now - reached;
            reached = now;
            FakeTimer timer = firstDueBy(end);
            if (timer == null) {
                runJobs();
                timer = firstDueBy(end);
            }
            if (timer == null) {
                duringTick = false;
                now = end;
                if (failure != null) {
                    throw new Thrown(failure);
                }
                return false;
            }
            now = timer.due;
            reached = now;
            try {
                runJobs();
                fire(timer);
            } catch (Thrown thrown) {
                failure = failure == null ? thrown.value(realm) : failure;
            }
            return true;
        }
    }
}
