package predictorder.analyzer.testing.kit;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** {@code mock} of node:test: https://nodejs.org/api/test.html#class-mocktracker */
final class MockTracker {
    private final Realm realm;
    private final List<TrackedFunction> mocks = new ArrayList<>();
    private @Nullable NodeTestClock clock;

    MockTracker(Realm realm) {
        this.realm = realm;
    }

    JsObject object() {
        JsObject tracker = new ModelledInPart(realm, "mock.");
        Members members = new Members(realm, tracker);
        members.method("fn", 0, call -> {
            Value nothing = realm.newFunction("original", 0, unused -> Undefined.VALUE);
            JsObject original = realm.toObject(call.argument(0).isCallable() ? call.argument(0) : nothing);
            return track(
                    original,
                    call,
                    call.argument(0).isCallable() || call.argument(0).isUndefined() ? 1 : 0);
        });
        members.method("method", 2, call -> method(call, "value"));
        members.method("getter", 2, call -> method(call, "get"));
        members.method("setter", 2, call -> method(call, "set"));
        members.procedure("restoreAll", 0, call -> mocks.forEach(TrackedFunction::restore));
        members.procedure("reset", 0, call -> {
            mocks.forEach(TrackedFunction::restore);
            mocks.clear();
            if (clock != null) {
                clock.reset();
            }
        });
        members.lazy("timers", () -> {
            clock = new NodeTestClock(realm);
            return clock.controls();
        });
        return tracker;
    }

    /** From the index on, the arguments are an implementation and options, each of which may be left out. */
    private TrackedFunction track(JsObject original, Call call, int index) {
        Value given = Arguments.known(call.argument(index));
        Value times = option(call, index, "times");
        TrackedFunction mock = new TrackedFunction(
                realm, original, given.isCallable() ? given : original, times.isUndefined() ? 0 : times.toNumber());
        mocks.add(mock);
        return mock;
    }

    private static Value option(Call call, int index, String name) {
        Value given = call.argument(index);
        Value options = given.isCallable() || given.isUndefined() ? call.argument(index + 1) : given;
        return options instanceof JsObject object ? object.get(name) : Undefined.VALUE;
    }

    private Value method(Call call, String usual) {
        String access = option(call, 2, "getter").isTruthy()
                ? "get"
                : option(call, 2, "setter").isTruthy() ? "set" : usual;
        JsObject object = realm.toObject(call.argument(0));
        Key key = call.argument(1).toKey();
        Property found = Mocks.inherited(object, key);
        Value original = found == null ? null : Mocks.part(found, access);
        if (found == null || !(original instanceof JsObject function) || !function.isCallable()) {
            throw NodeErrors.invalidArgValue(
                    realm,
                    "methodName",
                    "must be a method",
                    original == null ? Undefined.VALUE : Arguments.known(original));
        }
        TrackedFunction mock = track(function, call, 2);
        Mocks.replace(object, key, Mocks.with(found, access, mock));
        mock.putBack = () -> object.define(key, found);
        return mock;
    }
}
