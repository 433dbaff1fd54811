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

    private DisposableStackClass(Realm realm, boolean async) {
        super(realm, async ? "AsyncDisposableStack" : "DisposableStack", 0);
        this.async = async;
    }

    public static NativeClass create(Realm realm, boolean async) {
        return new DisposableStackClass(realm, async);
    }

    @Override
    protected void prototypeMembers(Members members) {
        String dispose = async ? "disposeAsync" : "dispose";
        members.method("use", 1, call -> use(undisposed(call), call.argument(0)));
        members.method(dispose, 0, async ? this::disposeAsync : call -> dispose(stack(call)));
        members.method("adopt", 2, this::adopt);
        members.procedure("defer", 1, this::defer);
        members.method("move", 0, call -> move(undisposed(call)));
        members.getter("disposed", call -> JsBoolean.of(stack(call).disposed));
        alias(members, async ? JsSymbol.ASYNC_DISPOSE : JsSymbol.DISPOSE, dispose);
        members.toStringTag(className);
    }

    @Override
    protected Value construct(Call call) {
        return new Stack(call.prototypeOr(prototype()));
    }

    private Stack stack(Call call) {
        if (call.self() instanceof Stack stack && stack.isAsync() == async) {
            return stack;
        }
        throw incompatibleReceiver(call);
    }

    private Stack undisposed(Call call) {
        Stack stack = stack(call);
        if (stack.disposed) {
            throw Thrown.referenceError("Cannot call " + className + ".prototype." + call.name()
                    + " on an already-disposed DisposableStack");
        }
        return stack;
    }

    private Value adopt(Call call) {
        Value resource = call.argument(0);
        undisposed(call).disposers.push(new Disposer(call.callback(1), Undefined.VALUE, List.of(resource), true));
        return resource;
    }

    private void defer(Call call) {
        undisposed(call).disposers.push(new Disposer(call.callback(0), Undefined.VALUE, List.of(), true));
    }

    private Value move(Stack stack) {
        Stack moved = new Stack(prototype());
        moved.disposers.addAll(stack.disposers);
        moved.owesAwait = stack.owesAwait;
        stack.disposed = true;
        return moved;
    }

    private Value use(Stack stack, Value resource) {
        if (resource.isNullish()) {
            stack.owesAwait = true;
            return resource;
        }
        JsObject object = Arguments.object(resource, "An object is expected with `using` declarations");
        Value asynchronous = async ? realm.method(object, JsSymbol.ASYNC_DISPOSE) : null;
        Value method = asynchronous != null ? asynchronous : realm.method(object, JsSymbol.DISPOSE);
        if (method == null) {
            throw Thrown.typeError("Symbol(Symbol.dispose) is not a function");
        }
        stack.disposers.push(new Disposer(method, object, List.of(), asynchronous != null));
        return resource;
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

    private Value disposeAsync(Call call) {
        Stack stack;
        try {
            stack = stack(call);
        } catch (Thrown incompatible) {
            return JsPromise.rejected(realm, incompatible.value(realm));
        }
        JsPromise done = new JsPromise(realm);
        if (stack.disposed) {
            done.resolve(Undefined.VALUE);
        } else {
            disposeNext(stack, done);
        }
        return done;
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
