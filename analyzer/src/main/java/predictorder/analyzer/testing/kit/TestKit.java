package predictorder.analyzer.testing.kit;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.modules.ModuleMocks;
import predictorder.analyzer.node.modules.NodeModules;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.JsError;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Native;
import predictorder.analyzer.value.NativeFunction;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.inspect.Inspect;

/** The tools of one test file. Make it before the file runs, so that it sees the real timers. */
public final class TestKit {
    /** Names the microtasks of the tools. */
    static final String LABEL = "tests.label-runner";

    final Realm realm;
    final Flavour flavour;
    /** The matchers that {@code expect.extend} has added. */
    final JsObject customMatchers;

    final RealTimers realTimers;
    final TimerControls timers;

    private final int major;
    private final Expect sharedExpect;
    private final Mocks mocks;
    private @Nullable RunningTest current;
    private @Nullable JsObject helpers;

    /** The major is that of the installed runner, or 0 if it is not known. */
    public TestKit(Realm realm, Flavour flavour, int major) {
        this.major = major;
        this.realm = realm;
        this.flavour = flavour;
        this.customMatchers = new JsObject(null);
        this.sharedExpect = new Expect(this, null);
        this.mocks = new Mocks(this);
        this.realTimers = new RealTimers(realm);
        this.timers = new TimerControls(this);
    }

    /** The {@code expect} that all tests of the file share. */
    public JsObject expect() {
        return sharedExpect.function();
    }

    /** The {@code jest} or {@code vi} object. */
    public JsObject helpers() {
        if (helpers == null) {
            helpers = realm.run.makeLazily(this::createHelpers);
        }
        return helpers;
    }

    private JsObject createHelpers() {
        JsObject object = new ModelledInPart(realm, flavour.helperName + ".");
        Members members = new Members(realm, object).enumerable();
        mocks.define(members);
        timers.define(members);
        defineModuleMocks(members);
        if (!isJest()) {
            members.method("waitFor", 1, call -> new Polling(this, call).waitFor(false));
            members.method("waitUntil", 1, call -> new Polling(this, call).waitFor(true));
        }
        return object;
    }

    private void defineModuleMocks(Members members) {
        ModuleMocks modules = Objects.requireNonNull(realm.findPart(NodeModules.class)).mocks;
        Mocks.chained(members, "mock", call -> {
            String specifier = call.argument(0) instanceof JsString text ? text.toStr() : null;
            if (specifier != null && call.count() == 1) {
                modules.replaceByImitation(specifier, exports -> new Automock(mocks).of(exports));
            } else if (specifier != null
                    && call.count() == 2
                    && call.argument(1).isCallable()) {
                modules.replace(specifier, call.argument(1));
            } else {
                throw Stop.unsupported(flavour.helperName + ".mock");
            }
        });
        if (isJest()) {
            Mocks.chained(members, "resetModules", call -> modules.forgetLoaded());
            members.method(
                    "requireActual", 1, call -> modules.actual(call.argument(0).toStr()));
        } else {
            members.method("hoisted", 1, call -> call.callback(0).call(Undefined.VALUE));
        }
    }

    /** A new {@code MockTracker} of node:test. Invoke its {@code reset} when its test has ended. */
    public JsObject mockTracker() {
        return new MockTracker(realm).object();
    }

    /** Call it before the test's {@code beforeEach} hooks. */
    public RunningTest beforeTest() {
        sharedExpect.resetCount();
        current = new RunningTest(this, sharedExpect);
        return current;
    }

    @Nullable
    RunningTest currentTest() {
        return current;
    }

    private boolean isBefore(int version) {
        return major > 0 && major < version;
    }

    /** Stops the run at something that the installed runner may do in another way than the modelled one. */
    void requireMajor(int ofJest, int ofVitest, String what) {
        if (isBefore(isJest() ? ofJest : ofVitest)) {
            throw Stop.unsupported(what + " (" + (isJest() ? "Jest " : "Vitest ") + major + ")");
        }
    }

    boolean isJest() {
        return flavour == Flavour.JEST;
    }

    /** A function that touches only the program's objects. */
    NativeFunction function(int arity, Native body) {
        return realm.newFunction("", arity, body).declareIsolated();
    }

    /** The error of an assertion, placed at the line that is running. */
    Thrown failure(String message) {
        return new Thrown(new MatcherError(this, message));
    }

    /** A value on one line, for a message. */
    String show(Value value) {
        if (value instanceof JsError error) {
            return "[" + JsError.headline(error) + "]";
        }
        JsObject options = realm.newObject()
                .put("depth", JsNumber.of(6))
                .put("compact", JsNumber.of(10))
                .put("breakLength", JsNumber.of(Double.POSITIVE_INFINITY));
        return Inspect.value(realm, value, options);
    }
}
