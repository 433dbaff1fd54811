package predictorder.analyzer.builtins.core;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.builtins.support.BuiltinClass;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** DisposableStack or AsyncDisposableStack: https://tc39.es/proposal-explicit-resource-management/ */
public final class DisposableStackClass extends BuiltinClass {
    private final boolean async;

    /** Releases one resource. An asynchronous stack awaits the result only if {@code awaitsResult} is set. */
    private record Disposer(Value method, Value self, List<Value> arguments, boolean awaitsResult) {
        Value run() {
            Value result = method.call(self, arguments.toArray(new Value[0]));
            return awaitsResult ? result : Undefined.VALUE;
        }
    }

    private final class Stack extends JsObject {
        final Deque<Disposer> disposers = new ArrayDeque<>();
        boolean disposed;
        boolean owesAwait;

        @Nullable
        Value failure;

        Stack(JsObject prototype) {
            super(prototype);
        }

        boolean isAsync() {
            return async;
        }
    }

    private DisposableStackClass(Realm realm, String name) {
        super(realm, name, 0);
        this.async = name.startsWith("Async");
    }

    public static NativeClass create(Realm realm, String name) {
        return new DisposableStackClass(realm, name);
    }

    @Override
    protected void prototypeMembers(Members members) {
        String dispose = async ? "disposeAsync" : "dispose";
        members.methods(this, "use/1 " + dispose + "/0 adopt/2 defer/1 move/0");
        members.getter("disposed", this);
        alias(members, async ? JsSymbol.ASYNC_DISPOSE : JsSymbol.DISPOSE, dispose);
        members.toStringTag(className);
    }

    @Override
    protected Value construct(Call call) {
        return new Stack(call.prototypeOr(prototype()));
    }

    @Override
    public Value call(Call call) {
        if (!(call.self() instanceof Stack stack) || stack.isAsync() != async) {
            if (call.name().equals("disposeAsync")) {
                return JsPromise.rejected(realm, incompatibleReceiver(call).value(realm));
            }
            throw incompatibleReceiver(call);
        }
        return switch (call.name()) {
            case "get disposed" -> JsBoolean.of(stack.disposed);
            case "dispose" -> dispose(stack);
            case "disposeAsync" -> {
                JsPromise done = new JsPromise(realm);
                if (stack.disposed) {
                    done.resolve(Undefined.VALUE);
                } else {
                    disposeNext(stack, done);
                }
                yield done;
            }
            default -> change(stack, call);
        };
    }

    private Value change(Stack stack, Call call) {
        if (stack.disposed) {
            throw Thrown.referenceError("Cannot call " + className + ".prototype." + call.name()
                    + " on an already-disposed DisposableStack");
        }
        Value first = call.argument(0);
        switch (call.name()) {
            case "use" -> use(stack, first);
            case "adopt" -> stack.disposers.push(new Disposer(call.callback(1), Undefined.VALUE, List.of(first), true));
            case "defer" -> stack.disposers.push(new Disposer(call.callback(0), Undefined.VALUE, List.of(), true));
            default -> {
                Stack moved = new Stack(prototype());
                moved.disposers.addAll(stack.disposers);
                moved.owesAwait = stack.owesAwait;
                stack.disposed = true;
                return moved;
            }
        }
        return call.name().equals("defer") ? Undefined.VALUE : first;
    }

    private void use(Stack stack, Value resource) {
        if (resource.isNullish()) {
            stack.owesAwait = true;
            return;
        }
        JsObject object = Arguments.object(resource, "An object is expected with `using` declarations");
        Value asynchronous = async ? realm.method(object, JsSymbol.ASYNC_DISPOSE) : null;
        Value method = asynchronous != null ? asynchronous : realm.method(object, JsSymbol.DISPOSE);
        if (method == null) {
            throw Thrown.typeError("Symbol(Symbol.dispose) is not a function");
        }
        stack.disposers.push(new Disposer(method, object, List.of(), asynchronous != null));
    }

    private Value dispose(Stack stack) {
        if (stack.disposed) {
            return Undefined.VALUE;
        }
        stack.disposed = true;
        while (!stack.disposers.isEmpty()) {
            runNext(stack);
        }
        if (stack.failure != null) {
            throw new Thrown(stack.failure);
        }
        return Undefined.VALUE;
    }

    /** The result of the newest disposer, or null if it throws. */
    private @Nullable Value runNext(Stack stack) {
        try {
            return stack.disposers.pop().run();
        } catch (Thrown thrown) {
            fail(stack, thrown.value(realm));
            return null;
        }
    }

    private void fail(Stack stack, Value error) {
        stack.failure = stack.failure == null ? error : ErrorClass.suppressing(realm, error, stack.failure);
    }

    private void disposeNext(Stack stack, JsPromise done) {
        stack.disposed = true;
        Value awaited = null;
        while (awaited == null && !stack.disposers.isEmpty()) {
            awaited = runNext(stack);
        }
        if (awaited != null || stack.owesAwait) {
            stack.owesAwait = false;
            JsPromise.of(realm, awaited == null ? Undefined.VALUE : awaited)
                    .whenSettled("library.label-dispose", value -> disposeNext(stack, done), error -> {
                        fail(stack, error);
                        disposeNext(stack, done);
                    });
        } else if (stack.failure == null) {
            done.resolve(Undefined.VALUE);
        } else {
            done.reject(stack.failure);
        }
    }
}
