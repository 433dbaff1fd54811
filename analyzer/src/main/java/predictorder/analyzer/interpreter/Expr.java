package predictorder.analyzer.interpreter;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** A compiled expression. It never suspends. As a statement, it drops its value. */
public abstract class Expr extends Stmt {
    private static final int NO_SLOT = -1;

    private final int readSlot;
    private final @Nullable Value known;

    public Expr() {
        this(NO_SLOT, null);
    }

    /** For an expression that only reads a slot or only gives a constant, which {@link #operand} does directly. */
    public Expr(int readSlot, @Nullable Value known) {
        this.readSlot = readSlot;
        this.known = known;
    }

    public abstract Value eval(Frame frame);

    /** The same as {@link #eval}. Most operands are variables or literals, and this spares them a virtual call. */
    public final Value operand(Frame frame) {
        if (readSlot >= 0) {
            return (Value) frame.stateAt(readSlot);
        }
        return known != null ? known : eval(frame);
    }

    /** ToBoolean of its value. */
    public boolean test(Frame frame) {
        Value value = operand(frame);
        return value instanceof JsBoolean ? value == JsBoolean.TRUE : value.isTruthy();
    }

    @Override
    public @Nullable Jump exec(Frame frame) {
        eval(frame);
        return null;
    }

    /** An expression whose value is a boolean. */
    public abstract static class Test extends Expr {
        @Override
        public abstract boolean test(Frame frame);

        @Override
        public final Value eval(Frame frame) {
            return JsBoolean.of(test(frame));
        }
    }

    public static final class Literal extends Expr {
        public static final Literal UNDEFINED = new Literal(Undefined.VALUE);

        public final Value value;

        public Literal(Value value) {
            super(NO_SLOT, value);
            this.value = value;
        }

        @Override
        public Value eval(Frame frame) {
            return value;
        }
    }

    /** Statements that neither jump out nor suspend, and then a value. */
    public static final class Sequence extends Expr {
        private final Stmt first;
        private final Expr value;

        public Sequence(Stmt first, Expr value) {
            this.first = first;
            this.value = value;
        }

        @Override
        public Value eval(Frame frame) {
            first.exec(frame);
            return value.eval(frame);
        }
    }

    /** Throws an error of the language. */
    public static final class Failure extends Expr {
        private final Intrinsic type;
        private final String message;
        private final Site site;

        public Failure(Intrinsic type, String message, Site site) {
            this.type = type;
            this.message = message;
            this.site = site;
        }

        @Override
        public Value eval(Frame frame) {
            frame.at(site);
            throw new Thrown(type, message);
        }
    }
}
