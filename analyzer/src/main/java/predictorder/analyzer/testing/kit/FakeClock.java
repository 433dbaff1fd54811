package predictorder.analyzer.testing.kit;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.date.JsDate;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.BinaryOperator;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.NativeFunction;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.operator.Operators;

/**
 * A clock that moves only when a test says so, and the functions that stand in for the real ones. Subclasses have the
 * rules by which their tool advances it.
 */
abstract class FakeClock {
    static final double LONGEST_DELAY = Integer.MAX_VALUE;

    final Realm realm;
    /** In the order of their last scheduling. */
    final List<FakeTimer> timers = new ArrayList<>();
    /** The date at which {@link #now} is 0. It may be unknown, and all else stays exact. */
    Value epoch = JsNumber.of(0);

    double now;
    private final List<Runnable> restorers = new ArrayList<>();
    private final JsObject handlePrototype;
    private long nextId;

    FakeClock(Realm realm, long firstId) {
        this.realm = realm;
        this.nextId = firstId;
        this.handlePrototype = realm.newObject();
        Members members = new Members(realm, handlePrototype);
        members.method("ref", 0, Call::self);
        members.method("unref", 0, Call::self);
        members.method("refresh", 0, call -> {
            refresh(call.self(FakeTimer.class));
            return call.self();
        });
        members.method(JsSymbol.TO_PRIMITIVE, 0, call -> JsNumber.of(call.self(FakeTimer.class).id));
        members.unmodelled("fake Timeout.", "hasRef close");
    }

    /** The delay of a timer that is asked for with this argument. */
    abstract double delayOf(FakeTimer.Kind kind, Value argument);

    abstract void schedule(FakeTimer timer);

    abstract void refresh(FakeTimer timer);

    abstract void clear(Value handle, Value realFunction);

    /** Whether the first timer runs before the second, which was scheduled earlier for the same time. */
    abstract boolean overtakes(FakeTimer later, FakeTimer earlier);

    final Value date() {
        return Operators.apply(realm, BinaryOperator.ADD, epoch, JsNumber.of(now));
    }

    /** The timer that runs next, if it is due by then. */
    final @Nullable FakeTimer firstDueBy(double time) {
        realm.run.budget.charge(1 + timers.size());
        FakeTimer first = null;
        for (FakeTimer timer : timers) {
            if (first == null || timer.due < first.due || (timer.due == first.due && overtakes(timer, first))) {
                first = timer;
            }
        }
        return first != null && first.due <= time ? first : null;
    }

    final double lastDue() {
        double last = Double.NEGATIVE_INFINITY;
        for (FakeTimer timer : timers) {
            last = Math.max(last, timer.due);
        }
        return last;
    }

    final FakeTimer start(FakeTimer.Kind kind, Value delay, Value callback, Value... arguments) {
        realm.run.budget.allocateObject(96);
        FakeTimer timer = new FakeTimer(handlePrototype, kind, nextId++, delayOf(kind, delay), callback, arguments);
        schedule(timer);
        return timer;
    }

    /** Puts the fake of a timer function or of {@code Date} on the holder, and returns it. */
    final JsObject fake(JsObject holder, String name) {
        Value real = holder.get(name);
        JsObject fake = switch (name) {
            case "Date" -> new FakeDate(realm.toObject(real));
            case "setTimeout", "setInterval" -> {
                FakeTimer.Kind kind = name.equals("setTimeout") ? FakeTimer.Kind.TIMEOUT : FakeTimer.Kind.INTERVAL;
                yield realm.newFunction(
                        name, 2, call -> start(kind, call.argument(1), call.callback(0), call.argumentsFrom(2)));
            }
            case "setImmediate" ->
                realm.newFunction(
                        name,
                        1,
                        call -> start(
                                FakeTimer.Kind.IMMEDIATE, Undefined.VALUE, call.callback(0), call.argumentsFrom(1)));
            default ->
                realm.newFunction(name, 1, call -> {
                    clear(Arguments.known(call.argument(0)), real);
                    return Undefined.VALUE;
                });
        };
        replace(holder, name, fake);
        return fake;
    }

    final void replace(JsObject holder, String name, Value fake) {
        restorers.add(Mocks.replace(holder, JsString.of(name), Property.data(fake, Property.ALL)));
    }

    /** For what the tool fakes and this class does not. */
    final void replaceWithStop(JsObject holder, String name) {
        JsObject stop = realm.newFunction(name, 0, call -> {
            throw Stop.unsupported("fake " + name);
        });
        new Members(realm, stop).unmodelled("fake " + name + ".", "bigint");
        replace(holder, name, stop);
    }

    final void uninstall() {
        Mocks.undo(restorers);
    }

    /** A number or a {@code Date} as a time value. */
    static Value timeOf(Value moment) {
        Value time = moment instanceof JsDate date ? date.time() : moment;
        if (!ValueMatchers.isNumber(time)) {
            throw Stop.unsupported("setSystemTime(" + time.typeOf() + ")");
        }
        return time;
    }

    /** Makes real dates, from this clock's time if it is given none. */
    private final class FakeDate extends NativeFunction {
        private final JsObject real;

        FakeDate(JsObject real) {
            super(FakeClock.this.realm, real, "Date", 7, call -> new JsDate(call.realm(), date()).invoke("toString"));
            this.real = real;
            put(Names.PROTOTYPE, real.get(Names.PROTOTYPE), 0);
            new Members(realm, this).method("now", 0, call -> date());
        }

        @Override
        public boolean isConstructor() {
            return true;
        }

        @Override
        public Value construct(Value[] arguments, JsObject newTarget) {
            realm.run.touchHost();
            return real.construct(arguments.length == 0 ? new Value[] {date()} : arguments, newTarget);
        }
    }
}
