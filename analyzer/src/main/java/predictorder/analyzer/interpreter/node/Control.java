package predictorder.analyzer.interpreter.node;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.Expr;
import predictorder.analyzer.interpreter.Frame;
import predictorder.analyzer.interpreter.Jump;
import predictorder.analyzer.interpreter.Stmt;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;

/** The statements that direct control. Each can be left by a suspension and entered again at the same place. */
public final class Control {
    private Control() {}

    public static final class Block extends Stmt {
        private final Stmt[] statements;

        public Block(Stmt[] statements) {
            this.statements = statements;
        }

        @Override
        public @Nullable Jump exec(Frame frame) {
            return execFrom(frame, 0);
        }

        @Nullable
        Jump execFrom(Frame frame, int first) {
            Stmt[] all = statements;
            for (int i = first; i < all.length; i++) {
                Jump jump = all[i].exec(frame);
                if (jump != null) {
                    return frame.leave(jump, i);
                }
            }
            return null;
        }

        @Override
        public @Nullable Jump resume(Frame frame) {
            int i = frame.position();
            Jump jump = statements[i].resume(frame);
            return jump == null ? execFrom(frame, i + 1) : frame.leave(jump, i);
        }
    }

    public static final class If extends Stmt {
        private static final int THEN = 0;
        private static final int OTHERWISE = 1;

        private final Expr condition;
        private final Stmt then;
        private final @Nullable Stmt otherwise;

        public If(Expr condition, Stmt then, @Nullable Stmt otherwise) {
            this.condition = condition;
            this.then = then;
            this.otherwise = otherwise;
        }

        @Override
        public @Nullable Jump exec(Frame frame) {
            if (condition.test(frame)) {
                return frame.leave(then.exec(frame), THEN);
            }
            return otherwise == null ? null : frame.leave(otherwise.exec(frame), OTHERWISE);
        }

        @Override
        public @Nullable Jump resume(Frame frame) {
            int branch = frame.position();
            return frame.leave((branch == THEN ? then : Objects.requireNonNull(otherwise)).resume(frame), branch);
        }
    }

    /** Enters its body at the first case whose test passes. The last of {@code starts} is for when none does. */
    public static final class Switch extends Stmt {
        private final Expr[] tests;
        private final int[] starts;
        private final Block body;

        public Switch(Expr[] tests, int[] starts, Block body) {
            this.tests = tests;
            this.starts = starts;
            this.body = body;
        }

        @Override
        public @Nullable Jump exec(Frame frame) {
            int chosen = 0;
            while (chosen < tests.length && !tests[chosen].test(frame)) {
                chosen++;
            }
            return body.execFrom(frame, starts[chosen]);
        }

        @Override
        public @Nullable Jump resume(Frame frame) {
            return body.resume(frame);
        }
    }

    /** A statement that a jump leaves early. */
    public static final class Breakable extends Stmt {
        private final Stmt body;
        private final Jump exit;

        public Breakable(Stmt body, Jump exit) {
            this.body = body;
            this.exit = exit;
        }

        @Override
        public @Nullable Jump exec(Frame frame) {
            Jump jump = body.exec(frame);
            return jump == exit ? null : jump;
        }

        @Override
        public @Nullable Jump resume(Frame frame) {
            Jump jump = body.resume(frame);
            return jump == exit ? null : jump;
        }
    }

    /** {@code break} or {@code continue}. */
    public static final class Goto extends Stmt {
        private final Jump jump;

        public Goto(Jump jump) {
            this.jump = jump;
        }

        @Override
        public Jump exec(Frame frame) {
            return jump;
        }
    }

    /** Evaluates an expression and then moves the run's site, for what is done next with the value. */
    public static final class At extends Expr {
        private final Expr value;
        private final Site site;

        public At(Expr value, Site site) {
            this.value = value;
            this.site = site;
        }

        @Override
        public Value eval(Frame frame) {
            Value result = value.operand(frame);
            frame.at(site);
            return result;
        }
    }

    public static final class Throw extends Stmt {
        private final Expr value;
        private final Site site;

        public Throw(Expr value, Site site) {
            this.value = value;
            this.site = site;
        }

        @Override
        public Jump exec(Frame frame) {
            Thrown thrown = new Thrown(value.operand(frame));
            frame.at(site);
            thrown.site = frame.interpreter.run.here();
            throw thrown;
        }
    }

    public static final class TryCatch extends Stmt {
        private static final int BODY = 0;
        private static final int HANDLER = 1;

        private final Stmt body;
        private final AssignmentTarget caught;
        private final Stmt handler;

        public TryCatch(Stmt body, AssignmentTarget caught, Stmt handler) {
            this.body = body;
            this.caught = caught;
            this.handler = handler;
        }

        @Override
        public @Nullable Jump exec(Frame frame) {
            return attempt(frame, false);
        }

        @Override
        public @Nullable Jump resume(Frame frame) {
            return frame.position() == BODY ? attempt(frame, true) : frame.leave(handler.resume(frame), HANDLER);
        }

        private @Nullable Jump attempt(Frame frame, boolean resuming) {
            try {
                return frame.leave(resuming ? body.resume(frame) : body.exec(frame), BODY);
            } catch (Thrown thrown) {
                frame.interpreter.budget.charge(THROW_COST);
                caught.store(frame, frame.interpreter.caught(thrown));
            }
            return frame.leave(handler.exec(frame), HANDLER);
        }
    }

    /** Unwinding the Java stack takes about as long as this many steps. */
    private static final int THROW_COST = 20;

    /** {@code finally}, and the closing of iterators, where an exception of the body outranks one of the closing. */
    public static final class TryFinally extends Stmt {
        private static final int BODY = 0;
        private static final int FINALIZER = 1;

        private final Stmt body;
        private final Stmt finalizer;
        private final int slot;
        private final boolean firstExceptionWins;

        /** The slot keeps the outcome of the body while the finalizer is suspended. */
        public TryFinally(Stmt body, Stmt finalizer, int slot, boolean firstExceptionWins) {
            this.body = body;
            this.finalizer = finalizer;
            this.slot = slot;
            this.firstExceptionWins = firstExceptionWins;
        }

        @Override
        public @Nullable Jump exec(Frame frame) {
            return attempt(frame, false);
        }

        @Override
        public @Nullable Jump resume(Frame frame) {
            return frame.position() == BODY ? attempt(frame, true) : finish(frame, (Outcome) frame.stateAt(slot), true);
        }

        private @Nullable Jump attempt(Frame frame, boolean resuming) {
            Outcome outcome;
            try {
                Jump jump = resuming ? body.resume(frame) : body.exec(frame);
                if (jump != null && jump.suspends) {
                    return frame.leave(jump, BODY);
                }
                outcome = new Outcome(jump, frame.result, false, frame.interpreter.run.site);
            } catch (Thrown thrown) {
                outcome = new Outcome(null, frame.interpreter.caught(thrown), true, thrown.site);
            }
            return finish(frame, outcome, false);
        }

        private @Nullable Jump finish(Frame frame, Outcome outcome, boolean resuming) {
            try {
                Jump jump = resuming ? finalizer.resume(frame) : finalizer.exec(frame);
                if (jump != null) {
                    frame.locals[slot] = outcome;
                    return frame.leave(jump, FINALIZER);
                }
            } catch (Thrown thrown) {
                if (!outcome.threw || !firstExceptionWins) {
                    throw thrown;
                }
            }
            frame.interpreter.run.site = outcome.site;
            if (outcome.threw) {
                throw new Thrown(outcome.value);
            }
            frame.result = outcome.value;
            return outcome.jump;
        }
    }

    private record Outcome(
            @Nullable Jump jump,
            Value value,
            boolean threw,
            @Nullable Site site) {}
}
