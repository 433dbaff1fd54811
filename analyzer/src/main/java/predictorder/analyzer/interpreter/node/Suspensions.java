package predictorder.analyzer.interpreter.node;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.Coroutine;
import predictorder.analyzer.interpreter.Expr;
import predictorder.analyzer.interpreter.Frame;
import predictorder.analyzer.interpreter.Jump;
import predictorder.analyzer.interpreter.Stmt;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.Iteration;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.LanguageChange;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** The statements that suspend a frame. */
public final class Suspensions {
    private Suspensions() {}

    static Thrown noThrowMethod() {
        return Thrown.typeError("The iterator does not provide a 'throw' method.");
    }

    /** An {@code await} or a {@code yield}, which leaves what it is resumed with in a temporary. */
    public static final class Suspend extends Stmt {
        private final Jump jump;
        private final Expr value;
        private final AssignmentTarget received;
        private final Site site;

        public Suspend(Jump jump, Expr value, AssignmentTarget received, Site site) {
            this.jump = jump;
            this.value = value;
            this.received = received;
            this.site = site;
        }

        @Override
        public Jump exec(Frame frame) {
            frame.result = value.operand(frame);
            frame.at(site);
            return jump;
        }

        @Override
        public @Nullable Jump resume(Frame frame) {
            frame.at(site);
            Coroutine.Mode mode = frame.coroutine().mode;
            if (mode == Coroutine.Mode.THROW) {
                throw new Thrown(frame.result);
            } else if (mode == Coroutine.Mode.RETURN) {
                return Jump.RETURN;
            }
            received.store(frame, frame.result);
            return null;
        }
    }

    /** A value that is about to be awaited although the source has no {@code await}, which the trace has to say. */
    public static final class Announced extends Expr {
        private final Expr value;
        private final Site site;

        public Announced(Expr value, Site site) {
            this.value = value;
            this.site = site;
        }

        @Override
        public Value eval(Frame frame) {
            Value result = value.operand(frame);
            frame.at(site);
            frame.interpreter.run.log.note("language.generator-awaits");
            return result;
        }
    }

    /** {@code yield*}: https://tc39.es/ecma262/#sec-generator-function-definitions-runtime-semantics-evaluation */
    abstract static class Delegation extends Stmt {
        /** Holds the open iterator. */
        final int slot;

        private final AssignmentTarget received;
        private final Site site;

        Delegation(int slot, AssignmentTarget received, Site site) {
            this.slot = slot;
            this.received = received;
            this.site = site;
        }

        /** Passes what the generator was resumed with on to the inner iterator. */
        abstract @Nullable Jump forward(Frame frame, Coroutine.Mode mode, Value value);

        @Override
        public final @Nullable Jump exec(Frame frame) {
            return forward(frame, Coroutine.Mode.NEXT, Undefined.VALUE);
        }

        @Override
        public @Nullable Jump resume(Frame frame) {
            return forward(frame, resumed(frame), frame.result);
        }

        final Coroutine.Mode resumed(Frame frame) {
            frame.at(site);
            return frame.coroutine().mode;
        }

        /** The inner iterator has ended with a value. */
        final @Nullable Jump finish(Frame frame, Value value, boolean returning) {
            frame.locals[slot] = null;
            frame.result = value;
            received.store(frame, value);
            return returning ? Jump.RETURN : null;
        }
    }

    public static final class SyncDelegation extends Delegation {
        public SyncDelegation(int slot, AssignmentTarget received, Site site) {
            super(slot, received, site);
        }

        @Override
        @Nullable
        Jump forward(Frame frame, Coroutine.Mode mode, Value value) {
            Iteration inner = (Iteration) frame.stateAt(slot);
            boolean returning = mode == Coroutine.Mode.RETURN;
            Value method = mode == Coroutine.Mode.NEXT
                    ? inner.next
                    : frame.realm().method(inner.iterator, returning ? Names.RETURN : JsString.of("throw"));
            if (method == null && returning) {
                return finish(frame, value, true);
            } else if (method == null) {
                inner.close();
                throw noThrowMethod();
            }
            JsObject result = Iteration.requireResult(method.call(inner.iterator, value));
            if (result.get(Names.DONE).isTruthy()) {
                return finish(frame, result.get(Names.VALUE), returning);
            }
            frame.result = result;
            return Jump.YIELD_RESULT;
        }
    }

    public static final class AsyncDelegation extends Delegation {
        private static final int YIELDED = 0;
        private static final int AWAITS_RESULT = 1;
        private static final int AWAITS_RETURN_RESULT = 2;
        private static final int AWAITS_VALUE = 3;
        private static final int AWAITS_RETURN_VALUE = 4;
        private static final int AWAITS_CLOSING = 5;

        public AsyncDelegation(int slot, AssignmentTarget received, Site site) {
            super(slot, received, site);
        }

        @Override
        @Nullable
        Jump forward(Frame frame, Coroutine.Mode mode, Value value) {
            AsyncIteration inner = (AsyncIteration) frame.stateAt(slot);
            if (mode == Coroutine.Mode.NEXT) {
                return await(frame, inner.next(value), AWAITS_RESULT);
            } else if (mode == Coroutine.Mode.RETURN) {
                Value result = inner.close(value);
                return result == null
                        ? await(frame, value, AWAITS_RETURN_VALUE)
                        : await(frame, result, AWAITS_RETURN_RESULT);
            }
            Value result = inner.raise(value);
            if (result != null) {
                return await(frame, result, AWAITS_RESULT);
            }
            Value closing = inner.close();
            if (closing == null) {
                throw noThrowMethod();
            }
            return await(frame, closing, AWAITS_CLOSING);
        }

        @Override
        public @Nullable Jump resume(Frame frame) {
            int state = frame.position();
            Coroutine.Mode mode = resumed(frame);
            if (state == YIELDED || (state == AWAITS_VALUE && mode == Coroutine.Mode.THROW)) {
                return forward(frame, mode, frame.result);
            } else if (mode == Coroutine.Mode.THROW) {
                throw new Thrown(frame.result);
            }
            return switch (state) {
                case AWAITS_VALUE -> frame.leave(Jump.YIELD, YIELDED);
                case AWAITS_RETURN_VALUE -> finish(frame, frame.result, true);
                case AWAITS_CLOSING -> throw noThrowMethod();
                default -> take(frame, Iteration.requireResult(frame.result), state == AWAITS_RETURN_RESULT);
            };
        }

        private @Nullable Jump take(Frame frame, JsObject result, boolean returning) {
            boolean done = result.get(Names.DONE).isTruthy();
            Value value = result.get(Names.VALUE);
            if (done) {
                return finish(frame, value, returning);
            }
            if (!frame.interpreter.realm.has(LanguageChange.FAST_ASYNC_DELEGATION)) {
                return await(frame, value, AWAITS_VALUE);
            }
            frame.result = value;
            return frame.leave(Jump.YIELD, YIELDED);
        }

        private static @Nullable Jump await(Frame frame, Value value, int state) {
            frame.result = value;
            return frame.leave(Jump.AWAIT, state);
        }
    }
}
