package predictorder.analyzer.testing.kit;

import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.access.AccessLog;
import predictorder.analyzer.run.access.Use;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;

/** One {@code expect} function, with its count of assertions. */
final class Expect {
    final TestKit kit;
    private final @Nullable RunningTest owner;
    /** Stands for the three fields below in the access log. */
    private final JsObject counted = new JsObject(null);

    private int count;
    private @Nullable Demand exactly;
    private @Nullable Demand some;
    private @Nullable JsObject function;

    /** A call of {@code expect.assertions} or {@code expect.hasAssertions}, with an error made at its line. */
    private record Demand(double number, MatcherError error) {}

    Expect(TestKit kit, @Nullable RunningTest owner) {
        this.kit = kit;
        this.owner = owner;
    }

    JsObject function() {
        if (function == null) {
            function = kit.realm.run.makeLazily(this::create);
        }
        return function;
    }

    private JsObject create() {
        JsObject expect = kit.realm
                .newFunction("expect", 1, call -> begin(call, List.of(), null))
                .declareIsolated();
        Members members = new Members(kit.realm, expect).enumerable().isolated();
        JsObject not = new ModelledInPart(kit.realm, "expect.not.");
        members.value("not", not);
        AsymmetricMatcher.defineFactories(kit, members, false);
        AsymmetricMatcher.defineFactories(kit, new Members(kit.realm, not).isolated(), true);
        members.procedure(
                "assertions", 1, call -> exactly = demand(call.argument(0).toNumber()));
        members.procedure("hasAssertions", 0, call -> some = demand(1));
        members.procedure("extend", 1, call -> CustomMatchers.add(kit, call.argument(0), expect, not));
        members.unmodelled("expect.", "addEqualityTesters addSnapshotSerializer getState setState");
        if (!kit.isJest()) {
            members.method("unreachable", 1, call -> {
                throw kit.failure("expected not to be reached");
            });
            members.method("soft", 1, call -> begin(call, List.of("soft"), null));
            members.method("poll", 1, call -> begin(call, List.of("poll"), new Polling(kit, call)));
            members.unmodelled("expect.", "assert fail schemaMatching");
        }
        return expect;
    }

    private Value begin(Call call, List<String> flags, @Nullable Polling polling) {
        if (!kit.isJest()) {
            countOne();
        } else if (call.count() > 1) {
            throw new Thrown(Intrinsic.ERROR, "Expect takes at most one argument.");
        }
        return new Expectation(this, call.argument(0), flags, polling);
    }

    @Nullable
    RunningTest test() {
        return owner != null ? owner : kit.currentTest();
    }

    /** Vitest counts calls of {@code expect}, and Jest the matchers that came to a result. */
    void countOne() {
        counted.note(AccessLog.INNER, Use.APPEND);
        count++;
    }

    void resetCount() {
        counted.note(AccessLog.INNER, Use.WRITE);
        count = 0;
        exactly = null;
        some = null;
    }

    private Demand demand(double number) {
        counted.note(AccessLog.INNER, Use.WRITE);
        return new Demand(number, new MatcherError(kit, ""));
    }

    @Nullable
    Value miscount() {
        counted.note(AccessLog.INNER, Use.READ);
        if (exactly != null && exactly.number != count) {
            return worded(exactly, JsNumber.of(exactly.number).toStr());
        }
        return some != null && count == 0 ? worded(some, "at least 1") : null;
    }

    private Value worded(Demand demand, String expected) {
        String message = "expect.assertions()\nExpected: " + expected + " assertions\nReceived: " + count;
        demand.error.reword(message);
        return demand.error;
    }
}
