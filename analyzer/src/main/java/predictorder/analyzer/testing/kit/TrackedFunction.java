package predictorder.analyzer.testing.kit;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.NativeFunction;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** A mock function of node:test, which is a proxy of the original. */
final class TrackedFunction extends NativeFunction {
    private final JsObject original;
    private final double times;
    private final List<Value> calls = new ArrayList<>();
    /** By the number of the call that uses it. */
    private final Map<Integer, Value> once = new LinkedHashMap<>();

    private Value implementation;

    /** Null unless it stands in for a method. */
    @Nullable
    Runnable putBack;

    TrackedFunction(Realm realm, JsObject original, Value implementation, double times) {
        super(
                realm,
                original,
                original.get(Names.NAME).toStr(),
                original.get(Names.LENGTH).toInt32(),
                call -> ((TrackedFunction) call.callee()).track(call.self(), call.arguments(), null));
        this.original = original;
        this.implementation = implementation;
        this.times = times;
        JsObject context = realm.newObject();
        put(JsString.of("mock"), context, Property.HIDDEN);
        Members members = new Members(realm, context);
        members.getter("calls", call -> realm.newArray(calls));
        members.method("callCount", 0, call -> JsNumber.of(calls.size()));
        members.procedure("resetCalls", 0, call -> calls.clear());
        members.procedure("restore", 0, call -> restore());
        members.procedure("mockImplementation", 1, call -> this.implementation = call.callback(0));
        members.procedure(
                "mockImplementationOnce",
                2,
                call -> once.put(
                        call.argument(1).isNullish()
                                ? calls.size()
                                : call.argument(1).toInt32(),
                        call.callback(0)));
    }

    void restore() {
        if (putBack == null) {
            implementation = original;
        } else {
            putBack.run();
        }
    }

    @Override
    public boolean isConstructor() {
        return true;
    }

    @Override
    public Value construct(Value[] arguments, JsObject newTarget) {
        realm.run.touchHost();
        if (!implementation.isConstructor()) {
            throw Stop.unsupported("new mock.fn()");
        }
        return track(Undefined.VALUE, arguments, newTarget);
    }

    /** A call is listed only once it has ended. */
    private Value track(Value self, Value[] arguments, @Nullable JsObject newTarget) {
        Value body = Objects.requireNonNullElse(once.remove(calls.size()), implementation);
        if (calls.size() + 1 == times) {
            restore();
        }
        JsObject entry = new JsObject(null)
                .put("arguments", realm.newArray(arguments.clone()))
                .put("error", Undefined.VALUE)
                .put("result", Undefined.VALUE)
                .put("stack", realm.newError(Intrinsic.ERROR, ""))
                .put("target", newTarget == null ? Undefined.VALUE : original)
                .put("this", self);
        try {
            Value result = newTarget == null ? body.call(self, arguments) : body.construct(arguments, newTarget);
            calls.add(entry.put("result", result).put("this", newTarget == null ? self : result));
            return result;
        } catch (Thrown thrown) {
            calls.add(entry.put("error", thrown.value(realm)));
            throw thrown;
        }
    }
}
