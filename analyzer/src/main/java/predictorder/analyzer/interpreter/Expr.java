package predictorder.analyzer.interpreter;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.Site;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** A compiled expression. It never suspends. As a statement, it drops its value. */
abstract class Expr extends Stmt {
    private static final int NO_SLOT = -1;

    private final int readSlot;
    private final @Nullable Value known;

    Expr() {
        this(NO_SLOT, null);
    }

    /** For an expression that only reads a slot, or only gives a value. */
    Expr(int readSlot, @Nullable Value known) {
        this.readSlot = readSlot;
        this.known = known;
    }

    abstract Value eval(Frame frame);

    /** The same as {@link #eval}. Most operands are variables or literals, and this spares them a virtual call. */
    final Value operand(Frame frame) {
        if (readSlot >= 0) {
            return (Value) frame.stateAt(readSlot);
        }
        return known != null ? known : eval(frame);
    }

    /** ToBoolean of its value. */
    boolean test(Frame frame) {
        Value value = operand(frame);
        return value instanceof JsBoolean ? value == JsBoolean.TRUE : value.isTruthy();
    }

    @Override
    @Nullable
    Jump exec(Frame frame) {
        eval(frame);
        return null;
    }

    /** An expression whose value is a boolean. */
    abstract static class Test extends Expr {
        @Override
        abstract boolean test(Frame frame);

        @Override
        final Value eval(Frame frame) {
            return JsBoolean.of(test(frame));
        }
    }

    static final class Literal extends Expr {
        static final Literal UNDEFINED = new Literal(Undefined.VALUE);

        final Value value;

        Literal(Value value) {
            super(NO_SLOT, value);
            this.value = value;
        }

        @Override
        Value eval(Frame frame) {
            return value;
        }
    }

    /** Statements that neither jump out nor suspend, and then a value. */
    static final class Sequence extends Expr {
        private final Stmt first;
        private final Expr value;

        Sequence(Stmt first, Expr value) {
            this.first = first;
            this.value = value;
        }

        @Override
        Value eval(Frame frame) {
            first.exec(frame);
            return value.eval(frame);
        }
    }

    /** Throws an error of the language. */
    static final class Failure extends Expr {
        private final Intrinsic type;
        private final String message;
        private final Site site;

        Failure(Intrinsic type, String message, Site site) {
            this.type = type;
            this.message = message;
            this.site = site;
        }

        @Override
        Value eval(Frame frame) {
            frame.at(site);
            throw new Thrown(type, message);
        }
    }
}
