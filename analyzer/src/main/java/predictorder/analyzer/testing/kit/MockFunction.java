package predictorder.analyzer.testing.kit;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.NativeFunction;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** What {@code jest.fn} and {@code vi.fn} make. The sources are jest-mock and @vitest/spy. */
final class MockFunction extends NativeFunction {
    private static final List<String> METHODS = List.of(
            "mockImplementation",
            "mockImplementationOnce",
            "mockReturnValue",
            "mockReturnValueOnce",
            "mockReturnThis",
            "mockResolvedValue",
            "mockResolvedValueOnce",
            "mockRejectedValue",
            "mockRejectedValueOnce",
            "mockClear",
            "mockReset",
            "mockRestore",
            "mockName",
            "getMockName",
            "getMockImplementation");
    private static final List<String> LISTS =
            List.of("calls", "contexts", "instances", "invocationCallOrder", "results", "settledResults");

    private final Mocks mocks;
    private final boolean isJest;
    /** What it was made with: the argument of {@code fn}, or the method that is spied on. */
    private final Value original;

    private final List<Value> once = new ArrayList<>();
    private Value implementation;
    private JsObject state;
    Value mockName;
    private int clears;
    private int resets;
    private final int restores;

    /** Whether it imitates a class, each of whose instances gets mock methods of its own. */
    boolean mocksMethodsOfInstances;

    /** Puts the method that is spied on back. */
    @Nullable
    Runnable restore;

    MockFunction(Mocks mocks, String name, Value original) {
        super(
                mocks.kit.realm,
                mocks.methods(),
                name,
                original instanceof JsObject function
                        ? function.get(Names.LENGTH).toInt32()
                        : 0,
                call -> ((MockFunction) call.callee()).record(call.self(), call.arguments(), null));
        this.mocks = mocks;
        this.clears = mocks.clears;
        this.resets = mocks.resets;
        this.restores = mocks.restores;
        this.isJest = mocks.kit.isJest();
        this.original = original;
        this.implementation = original;
        this.mockName = JsString.of(mocks.kit.flavour.helperName + ".fn()");
        this.state = emptied(realm.newObject());
        JsObject prototype = realm.newObject();
        prototype.put(Names.CONSTRUCTOR, this, Property.HIDDEN);
        put(Names.PROTOTYPE, prototype, Property.WRITABLE);
        if (!isJest && original instanceof JsObject function) {
            for (Key key : function.ownKeys()) {
                Property property = function.getOwn(key);
                if (property != null && !has(key)) {
                    define(key, property);
                }
            }
        }
    }

    private JsObject emptied(JsObject target) {
        for (String list : isJest ? LISTS.subList(0, LISTS.size() - 1) : LISTS) {
            target.put(list, realm.newArray());
        }
        target.put(JsString.of("lastCall"), Undefined.VALUE, Property.HIDDEN);
        return target;
    }

    @Override
    public boolean isConstructor() {
        return true;
    }

    @Override
    public Value construct(Value[] arguments, JsObject newTarget) {
        realm.run.touchHost();
        JsObject self = new JsObject(newTarget.get(Names.PROTOTYPE) instanceof JsObject own ? own : null);
        if (mocksMethodsOfInstances && get(Names.PROTOTYPE) instanceof JsObject prototype) {
            for (Key key : prototype.enumerableKeys()) {
                if (prototype.get(key) instanceof MockFunction shared) {
                    self.put(key, new MockFunction(mocks, shared.name(), shared), Property.ALL);
                }
            }
        }
        return record(self, arguments, newTarget) instanceof JsObject made ? made : self;
    }

    private Value record(Value self, Value[] arguments, @Nullable JsObject newTarget) {
        JsObject calls = caughtUp().state;
        calls.put(JsString.of("lastCall"), append("calls", realm.newArray(arguments.clone())), Property.HIDDEN);
        long index = realm.toObject(calls.get("instances")).length();
        append("contexts", self);
        append("instances", self);
        append("invocationCallOrder", JsNumber.of(mocks.nextCallNumber()));
        JsObject result = append("results", outcome(realm.newObject(), "incomplete", Undefined.VALUE));
        JsObject settled = outcome(realm.newObject(), "incomplete", Undefined.VALUE);
        if (!isJest) {
            append("settledResults", settled);
        }
        Value body = once.isEmpty() ? implementation : once.remove(0);
        Value value;
        try {
            if (body.isUndefined()) {
                value = newTarget == null || isJest ? Undefined.VALUE : self;
            } else if (newTarget == null || isJest) {
                value = body.call(self, arguments);
            } else {
                value = constructWith(body, arguments, newTarget);
                realm.toObject(calls.get("instances")).setIndex(index, value);
                realm.toObject(calls.get("contexts")).setIndex(index, value);
            }
        } catch (Thrown thrown) {
            outcome(result, "throw", thrown.value(realm));
            outcome(settled, "rejected", thrown.value(realm));
            throw thrown;
        }
        outcome(result, "return", value);
        if (!isJest && value instanceof JsPromise promise) {
            // So a rejection that a mock of Vitest returns is never unhandled.
            promise.invoke(
                    "then",
                    mocks.kit.function(1, call -> outcome(settled, "fulfilled", call.argument(0))),
                    mocks.kit.function(1, call -> outcome(settled, "rejected", call.argument(0))));
        } else {
            outcome(settled, "fulfilled", value);
        }
        return value;
    }

    private Value constructWith(Value body, Value[] arguments, JsObject newTarget) {
        if (!body.isConstructor()) {
            mocks.kit.requireMajor(0, 4, "new vi.fn()");
            throw Thrown.typeError(body.describe() + " is not a constructor");
        }
        if (get(Names.PROTOTYPE) instanceof JsObject own && realm.get(body, Names.PROTOTYPE) instanceof JsObject base) {
            own.setPrototype(base);
        }
        return body.construct(arguments, newTarget);
    }

    private <T extends Value> T append(String list, T entry) {
        JsObject entries = realm.toObject(state.get(list));
        entries.setIndex(entries.length(), entry);
        return entry;
    }

    private static JsObject outcome(JsObject result, String type, Value value) {
        return result.put("type", JsString.of(type)).put("value", value);
    }

    private MockFunction caughtUp() {
        if (restores != mocks.restores) {
            mocks.kit.requireMajor(30, 4, "restoreAllMocks");
        }
        if (resets != mocks.resets) {
            reset();
        } else if (clears != mocks.clears) {
            clear();
        }
        resets = mocks.resets;
        clears = mocks.clears;
        return this;
    }

    private void clear() {
        state = emptied(isJest ? realm.newObject() : state);
    }

    /** Jest leaves a function that does nothing, and Vitest the original. */
    private void reset() {
        if (!original.isUndefined()) {
            mocks.kit.requireMajor(0, 3, "mockReset");
        }
        clear();
        once.clear();
        implementation = isJest ? Undefined.VALUE : original;
    }

    static void defineMethods(Members members, boolean isJest) {
        members.value("_isMockFunction", JsBoolean.TRUE);
        members.getter("mock", call -> of(call).state);
        for (String name : METHODS) {
            members.method(name, 1, call -> of(call).configure(name, call.argument(0)));
        }
        members.method(JsSymbol.DISPOSE, 0, call -> of(call).configure("mockRestore", Undefined.VALUE));
        members.unmodelled("mockFn.", isJest ? "withImplementation" : "withImplementation mockThrow mockThrowOnce");
    }

    private static MockFunction of(Call call) {
        if (call.self() instanceof MockFunction mock) {
            return mock.caughtUp();
        }
        throw Stop.unsupported("mockFn." + call.name());
    }

    private Value configure(String method, Value argument) {
        switch (method) {
            case "getMockName" -> {
                return mockName;
            }
            case "getMockImplementation" -> {
                return isJest || once.isEmpty() ? implementation : once.get(0);
            }
            case "mockName" -> mockName = argument;
            case "mockClear" -> clear();
            case "mockReset" -> reset();
            case "mockRestore" -> {
                reset();
                if (restore != null) {
                    restore.run();
                }
                return Undefined.VALUE;
            }
            default -> {
                if (method.endsWith("Once")) {
                    once.add(bodyFor(method.substring(0, method.length() - "Once".length()), argument));
                } else {
                    implementation = bodyFor(method, argument);
                }
            }
        }
        return this;
    }

    private Value bodyFor(String method, Value argument) {
        TestKit kit = mocks.kit;
        return switch (method) {
            case "mockReturnValue" -> kit.function(0, call -> argument);
            case "mockReturnThis" -> kit.function(0, Call::self);
            case "mockResolvedValue" -> kit.function(0, call -> JsPromise.of(realm, argument));
            case "mockRejectedValue" -> kit.function(0, call -> JsPromise.rejected(realm, argument));
            default -> argument;
        };
    }
}
