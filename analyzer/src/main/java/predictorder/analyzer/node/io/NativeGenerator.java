package predictorder.analyzer.node.io;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.loop.Request;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Namespace;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** An async generator whose body is native code. It answers requests one at a time, in the order that they came. */
public abstract class NativeGenerator extends Namespace {
    protected final Io io;
    private final boolean lean;
    private final Deque<Request> requests = new ArrayDeque<>();
    private @Nullable Runnable resumption;
    private boolean running;
    private boolean done;

    private enum Method {
        NEXT,
        RETURN,
        THROW
    }

    private record Request(Method method, Value argument, JsPromise answer) {}

    /**
     * With {@code lean}, it models an iterator that Node writes by hand, which yields a plain value without awaiting
     * it.
     */
    protected NativeGenerator(Io io, boolean lean) {
        super(io.realm);
        this.io = io;
        this.lean = lean;
    }

    /** The body. Sooner or later it calls {@link #produce}, {@link #finish} or {@link #fail}. */
    protected abstract void start();

    protected void defineFields(Members members) {}

    /** The body's {@code finally} block. */
    protected void cleanUp(boolean failed, Runnable then) {
        then.run();
    }

    @Override
    protected final void defineMembers(Members members) {
        members.method("next", 1, call -> request(Method.NEXT, call));
        members.method("return", 1, call -> request(Method.RETURN, call));
        members.method("throw", 1, call -> request(Method.THROW, call));
        members.method(JsSymbol.ASYNC_ITERATOR, 0, Call::self);
        defineFields(members);
        io.gaps.hideDetails(members);
    }

    private Value request(Method method, Call call) {
        JsPromise answer = new JsPromise(realm);
        requests.add(new Request(method, call.argument(0), answer));
        serve();
        return answer;
    }

    private void serve() {
        if (running || requests.isEmpty()) {
            return;
        }
        running = true;
        Request request = requests.element();
        switch (request.method) {
            case NEXT -> io.attempt(done ? this::finish : resumption != null ? resumption : this::start, this::fail);
            case RETURN -> awaitUnlessLean(request.argument, value -> leave(false, () -> answer(value, true)));
            case THROW -> fail(request.argument);
        }
    }

    private void awaitUnlessLean(Value value, Consumer<Value> next) {
        if (lean && !Awaiting.isThenable(value)) {
            next.accept(value);
        } else {
            Awaiting.await(io, value, next, this::fail);
        }
    }

    /** {@code yield}. */
    protected final void produce(Value value, Runnable next) {
        resumption = next;
        awaitUnlessLean(value, settled -> answer(settled, false));
    }

    protected final void finish() {
        leave(false, () -> answer(Undefined.VALUE, true));
    }

    protected final void fail(Value error) {
        leave(true, () -> {
            requests.remove().answer.reject(error);
            serveNext();
        });
    }

    private void leave(boolean failed, Runnable then) {
        boolean inBody = !done && (resumption != null || requests.element().method == Method.NEXT);
        done = true;
        if (inBody) {
            cleanUp(failed, then);
        } else {
            then.run();
        }
    }

    private void answer(Value value, boolean last) {
        requests.remove().answer.resolve(realm.iteratorResult(value, last));
        serveNext();
    }

    private void serveNext() {
        running = false;
        serve();
    }
}
