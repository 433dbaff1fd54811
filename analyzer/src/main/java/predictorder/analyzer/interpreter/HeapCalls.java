package predictorder.analyzer.interpreter;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/**
 * Follows deep recursion where the analyzer's own stack is small, as in a browser. Past a depth, functions are compiled
 * so that each call suspends the caller, as an {@code await} would, and one loop here runs all their frames.
 */
public final class HeapCalls {
    /** The system property that sets the depth. */
    public static final String PROPERTY = "predictorder.callsOnStack";

    private final Coroutine base;
    private final Interpreter interpreter;
    private Coroutine innermost;

    private HeapCalls(Coroutine base) {
        this.base = base;
        this.interpreter = base.frame.interpreter;
        this.innermost = base;
    }

    /** One call of a function that is neither async nor a generator. */
    static final class PlainCall extends Coroutine {
        PlainCall(Frame frame, Stmt body) {
            super(frame, body);
        }
    }

    /** Runs the calls that an entered frame suspends for, until it ends or suspends for another reason. */
    static @Nullable Jump serve(Coroutine base) {
        HeapCalls calls = new HeapCalls(base);
        try {
            return calls.run();
        } finally {
            while (calls.innermost != base) {
                calls.interpreter.keepEntrance();
                calls.leave();
            }
        }
    }

    private @Nullable Jump run() {
        Jump jump = Jump.CALL;
        Thrown thrown = null;
        while (innermost != base || (thrown == null && jump == Jump.CALL)) {
            try {
                jump = thrown != null ? unwind(thrown) : jump == Jump.CALL ? enter() : returnWith(jump);
                thrown = null;
            } catch (Thrown next) {
                thrown = interpreter.located(next);
            }
        }
        if (thrown != null) {
            throw thrown;
        }
        return jump;
    }

    private @Nullable Jump enter() {
        Coroutine callee = Objects.requireNonNull(innermost.callee);
        innermost.callee = null;
        try {
            interpreter.enter(callee.frame);
        } catch (Thrown tooDeep) {
            return callee instanceof AsyncFunction async ? rejectedBy(async, tooDeep) : innermost.failCall(tooDeep);
        }
        innermost = callee;
        return callee.advance(Coroutine.Mode.NEXT, Undefined.VALUE);
    }

    private @Nullable Jump returnWith(@Nullable Jump jump) {
        Coroutine callee = leave();
        Value result = jump == null ? Undefined.VALUE : callee.frame.result;
        if (callee instanceof AsyncFunction async) {
            async.stoppedBy(async.explicit(jump));
            result = async.promise;
        }
        return innermost.advance(Coroutine.Mode.NEXT, result);
    }

    private @Nullable Jump unwind(Thrown thrown) {
        return leave() instanceof AsyncFunction async ? rejectedBy(async, thrown) : innermost.failCall(thrown);
    }

    private @Nullable Jump rejectedBy(AsyncFunction async, Thrown thrown) {
        async.ended(interpreter.caught(thrown), true);
        return innermost.advance(Coroutine.Mode.NEXT, async.promise);
    }

    private Coroutine leave() {
        Coroutine callee = innermost;
        interpreter.exit(callee.frame);
        innermost = Objects.requireNonNull(callee.frame.caller).coroutine();
        callee.frame.caller = null;
        return callee;
    }
}
