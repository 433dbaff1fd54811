package predictorder.analyzer.testing.kit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;

/** The mock functions and spies of one test file. */
final class Mocks {
    final TestKit kit;
    private final List<Runnable> spyRestorers = new ArrayList<>();
    private final List<Runnable> globalRestorers = new ArrayList<>();
    private final List<Runnable> envRestorers = new ArrayList<>();
    private @Nullable JsObject methods;
    private int callCount;

    /**
     * How often all mocks were cleared, reset and restored. Each mock catches up, so that no list keeps those of past
     * tests alive.
     */
    int clears;

    int resets;
    int restores;

    Mocks(TestKit kit) {
        this.kit = kit;
    }

    void define(Members members) {

        members.method(
                "fn",
                1,
                call -> !kit.isJest() && isMock(call.argument(0))
                        ? call.argument(0)
                        : create(kit.isJest() ? "mockConstructor" : "Mock", call.argument(0)));
        members.method("spyOn", 3, this::spyOn);
        members.method("isMockFunction", 1, call -> JsBoolean.of(isMock(call.argument(0))));
        members.method("mocked", 1, call -> call.argument(0));
        chained(members, "clearAllMocks", call -> clears++);
        chained(members, "resetAllMocks", call -> resets++);
        chained(members, "restoreAllMocks", call -> {
            restores++;
            undo(spyRestorers);
        });
        if (!kit.isJest()) {
            chained(members, "stubEnv", call -> stubEnv(call.argument(0).toKey(), call.argument(1)));
            chained(members, "unstubAllEnvs", call -> undo(envRestorers));
            chained(members, "unstubAllGlobals", call -> undo(globalRestorers));
            chained(members, "stubGlobal", call -> {
                Property stub = Property.data(call.argument(1), Property.ALL);
                globalRestorers.add(replace(kit.realm.global, call.argument(0).toKey(), stub));
            });
        }
    }

    private void stubEnv(Key name, Value value) {
        JsObject env = kit.realm.toObject(kit.realm.get(kit.realm.global.get("process"), "env"));
        Consumer<Value> store = text -> {
            if (Likeness.isDefined(text)) {
                env.setOrThrow(name, text);
            } else {
                env.delete(name);
            }
        };
        Value before = env.get(name);
        envRestorers.add(() -> store.accept(before));
        store.accept(value);
    }

    /** A method that returns the object that has it. */
    static void chained(Members members, String name, Consumer<Call> body) {
        JsObject holder = members.target();
        members.method(name, 0, call -> {
            body.accept(call);
            return holder;
        });
    }

    static void undo(List<Runnable> restorers) {
        while (!restorers.isEmpty()) {
            restorers.remove(restorers.size() - 1).run();
        }
    }

    static boolean isMock(Value value) {
        return Arguments.known(value).isCallable()
                && value instanceof JsObject function
                && function.get("_isMockFunction").isTruthy();
    }

    /** What all mock functions inherit. */
    JsObject methods() {
        if (methods == null) {
            methods = new JsObject(kit.realm.prototype(Intrinsic.FUNCTION));
            MockFunction.defineMethods(new Members(kit.realm, methods), kit.isJest());
        }
        return methods;
    }

    int nextCallNumber() {
        return ++callCount;
    }

    private MockFunction create(String name, Value original) {
        return new MockFunction(this, name, Arguments.known(original));
    }

    private Value spyOn(Call call) {
        JsObject object = Arguments.asObject(call.argument(0));
        Key key = call.argument(1).toKey();
        Property found = object == null ? null : inherited(object, key);
        if (object == null || found == null) {
            throw new Thrown(
                    Intrinsic.ERROR, "Property `" + key.describe() + "` does not exist in the provided object");
        }
        String access =
                call.argument(2).isUndefined() ? "value" : call.argument(2).toStr();
        Value original = access.equals("value") ? object.get(key) : part(found, access);
        if (original == null || (access.equals("value") && found.isAccessor() && !kit.isJest())) {
            throw Stop.unsupported(kit.flavour.helperName + ".spyOn(" + key.describe() + ")");
        }
        if (isMock(original)) {
            return original;
        }
        if (!original.isCallable()) {
            throw Thrown.typeError("Cannot spy on the `" + key.describe() + "` property because it is not a function");
        }
        MockFunction spy = create(
                kit.isJest()
                        ? "mockConstructor"
                        : kit.realm.get(original, Names.NAME).toStr(),
                original);
        Runnable restore = replace(object, key, with(found, access, spy));
        spy.restore = restore;
        if (!kit.isJest()) {
            spy.mockName = spy.get(Names.NAME);
        }
        spyRestorers.add(restore);
        return spy;
    }

    /** The property's "get", "set" or "value". */
    static @Nullable Value part(Property property, String access) {
        return access.equals("get") ? property.getter() : access.equals("set") ? property.setter() : property.value();
    }

    /** The property with its "get", "set" or "value" exchanged. */
    static Property with(Property property, String access, Value function) {
        return switch (access) {
            case "get" -> Property.accessor(function, property.setter(), property.flags());
            case "set" -> Property.accessor(property.getter(), function, property.flags());
            default -> Property.data(function, property.flags() | Property.WRITABLE);
        };
    }

    static @Nullable Property inherited(JsObject object, Key key) {
        Property found = null;
        for (JsObject link = object; found == null && link != null; link = link.getPrototype()) {
            found = link.getOwn(key);
        }
        return found;
    }

    /**
     * Defines the property and returns what undoes that. Jest and Vitest rewrite modules, so that they can replace
     * exports that are fixed here; that stops the run.
     */
    static Runnable replace(JsObject object, Key key, Property replacement) {
        Property own = object.getOwn(key);
        if (!object.define(key, replacement)) {
            throw Stop.unsupported("spyOn(" + key.describe() + ")");
        }
        return () -> {
            if (own == null) {
                object.delete(key);
            } else {
                object.define(key, own);
            }
        };
    }
}
