package predictorder.analyzer.interpreter.node;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.Expr;
import predictorder.analyzer.interpreter.Frame;
import predictorder.analyzer.interpreter.Jump;
import predictorder.analyzer.run.access.AccessLog;
import predictorder.analyzer.value.BinaryOperator;
import predictorder.analyzer.value.JsBigInt;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.operator.Operators;

/** An expression that can be assigned to. */
public abstract class AssignmentTarget extends Expr {
    AssignmentTarget() {}

    AssignmentTarget(int slot) {
        super(slot, null);
    }

    /** The node that assigns a value to this. */
    public Expr assignment(Expr value) {
        return new Assign(this, value);
    }

    abstract void store(Frame frame, Value value);

    /** Evaluates the parts of the target, then the value, and stores it. */
    Value assign(Frame frame, Expr source) {
        Value value = source.eval(frame);
        store(frame, value);
        return value;
    }

    /** Its value, if that can be read without running any of the program's code. */
    @Nullable
    Value peek(Frame frame) {
        return null;
    }

    /** Where it is kept, if it holds a count that tasks can share. Finding out is no use of the count. */
    AccessLog.@Nullable Place counterIn(Frame frame) {
        return null;
    }

    /** The operator {@code delete}. */
    boolean delete(Frame frame) {
        return false;
    }

    /** The operand of {@code typeof}, which may be undeclared. */
    Value probe(Frame frame) {
        return eval(frame);
    }

    private static final class Assign extends Expr {
        private final AssignmentTarget target;
        private final Expr value;

        Assign(AssignmentTarget target, Expr value) {
            this.target = target;
            this.value = value;
        }

        @Override
        public Value eval(Frame frame) {
            return target.assign(frame, value);
        }

        @Override
        public @Nullable Jump exec(Frame frame) {
            target.assign(frame, value);
            return null;
        }
    }

    /** {@code ++} or {@code --}. The parts of the target are already evaluated. */
    public static final class Update extends Expr {
        private final AssignmentTarget target;
        private final int change;
        private final boolean prefix;

        public Update(AssignmentTarget target, int change, boolean prefix) {
            this.target = target;
            this.change = change;
            this.prefix = prefix;
        }

        @Override
        public Value eval(Frame frame) {
            Value before = target.operand(frame);
            Value after;
            if (before instanceof JsNumber number) {
                after = JsNumber.of(number.value + change);
            } else {
                before = before.toNumeric();
                Value step = before instanceof JsBigInt ? JsBigInt.of(BigInteger.valueOf(change)) : JsNumber.of(change);
                after = Operators.apply(frame.realm(), BinaryOperator.ADD, before, step);
            }
            target.store(frame, after);
            return prefix ? after : before;
        }
    }

    public static final class Delete extends Expr.Test {
        private final AssignmentTarget target;

        public Delete(AssignmentTarget target) {
            this.target = target;
        }

        @Override
        public boolean test(Frame frame) {
            return target.delete(frame);
        }
    }
}
