package predictorder.analyzer.interpreter.node;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.Cell;
import predictorder.analyzer.interpreter.Expr;
import predictorder.analyzer.interpreter.Frame;
import predictorder.analyzer.interpreter.Jump;
import predictorder.analyzer.run.access.AccessLog;
import predictorder.analyzer.run.access.Use;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Value;

/**
 * Tells the reduced search about counts that tasks share. Steps such as {@code done++} commute, and so do tasks that
 * each take a step and get the same answer from a test such as {@code done === total}. As plain reads and writes, n such
 * tasks would have n! orders.
 */
public final class Counting {
    private Counting() {}

    /** Wraps an update or a compound assignment that adds or subtracts the amount. */
    public static Expr step(AssignmentTarget target, Expr amount, Expr plain) {
        return mayBeShared(target) ? new Step(target, amount, plain) : plain;
    }

    /** Wraps a comparison of the two operands. */
    public static Expr test(Expr left, Expr right, Expr plain) {
        return mayBeShared(counted(left)) || mayBeShared(counted(right)) ? new Comparison(left, right, plain) : plain;
    }

    private static boolean mayBeShared(Expr operand) {
        return operand instanceof Variables.Shared
                || operand instanceof Variables.Global
                || (operand instanceof Accesses.Named named && !named.isLength);
    }

    private static Expr counted(Expr operand) {
        return operand instanceof Step step && step.plain instanceof AssignmentTarget.Update ? step.target : operand;
    }

    static @Nullable Value peek(Expr operand, Frame frame) {
        return operand instanceof Expr.Literal literal
                ? literal.value
                : operand instanceof AssignmentTarget target ? target.peek(frame) : null;
    }

    /** How far apart the numbers are that the test puts in order. NaN if that cannot be told without running code. */
    static double distanceIn(@Nullable Expr test, Frame frame) {
        Expr plain = test instanceof Comparison comparison ? comparison.plain : test;
        return plain instanceof Operations.Relation relation && relation.ordering
                ? Math.abs(numberIn(relation.left, frame) - numberIn(relation.right, frame))
                : Double.NaN;
    }

    private static double numberIn(Expr operand, Frame frame) {
        // Looking a property up can take choices, which a replay would not make.
        boolean looksUp =
                operand instanceof Accesses.Named named && (!named.isLength || named.object instanceof Accesses.Named);
        return !looksUp && peek(operand, frame) instanceof JsNumber number ? number.value : Double.NaN;
    }

    /** Sums of such numbers are exact in any order. */
    private static boolean isCount(@Nullable Value value) {
        return value instanceof JsNumber number && Double.compare(number.value, (int) number.value) == 0;
    }

    static boolean isPlain(@Nullable Value base) {
        return base != null && base.getClass() == JsObject.class;
    }

    static AccessLog.@Nullable Place placeOf(@Nullable Cell cell) {
        return cell != null && isCount(cell.value) ? new AccessLog.Place(cell, AccessLog.INNER) : null;
    }

    static AccessLog.@Nullable Place placeOf(@Nullable Value base, JsString name, Frame frame) {
        if (!(base instanceof JsObject holder) || !isPlain(base)) {
            return null;
        }
        boolean holdsCount = Objects.requireNonNull(frame.interpreter.accesses)
                .unrecorded(() -> isCount(holder.peek(name))
                        && Objects.requireNonNull(holder.getOwn(name)).is(Property.WRITABLE));
        return holdsCount ? new AccessLog.Place(holder, name) : null;
    }

    private static final class Step extends Expr {
        private final AssignmentTarget target;
        private final Expr amount;
        private final Expr plain;

        Step(AssignmentTarget target, Expr amount, Expr plain) {
            this.target = target;
            this.amount = amount;
            this.plain = plain;
        }

        @Override
        public Value eval(Frame frame) {
            return plain.eval(frame);
        }

        @Override
        public boolean test(Frame frame) {
            return frame.interpreter.accesses == null
                    ? plain.test(frame)
                    : recorded(frame, frame.interpreter.accesses, Use.COUNT);
        }

        @Override
        public @Nullable Jump exec(Frame frame) {
            if (frame.interpreter.accesses == null) {
                return plain.exec(frame);
            }
            recorded(frame, frame.interpreter.accesses, Use.ADD);
            return null;
        }

        /** Takes the step, and returns whether its value is truthy, which only a COUNT gets to know. */
        private boolean recorded(Frame frame, AccessLog accesses, Use use) {
            AccessLog.Place counter = target.counterIn(frame);
            if (counter == null || !(peek(amount, frame) instanceof JsNumber size) || !isCount(size)) {
                Value value = plain.eval(frame);
                return use == Use.COUNT && value.isTruthy();
            }
            boolean answer = accesses.unrecorded(() -> plain.test(frame)) && use == Use.COUNT;
            accesses.count(counter, use, List.of(this, size.value, answer));
            return answer;
        }
    }

    private static final class Comparison extends Expr.Test {
        private final Expr left;
        private final Expr right;
        private final Expr plain;

        Comparison(Expr left, Expr right, Expr plain) {
            this.left = left;
            this.right = right;
            this.plain = plain;
        }

        @Override
        public boolean test(Frame frame) {
            AccessLog accesses = frame.interpreter.accesses;
            if (accesses == null) {
                return plain.test(frame);
            }
            AccessLog.Place onLeft = stepped(left, accesses, frame);
            AccessLog.Place counter = onLeft != null ? onLeft : stepped(right, accesses, frame);
            if (counter == null || !(peek(onLeft != null ? right : left, frame) instanceof JsNumber limit)) {
                return plain.test(frame);
            }
            boolean answer = accesses.unrecorded(() -> plain.test(frame));
            accesses.count(counter, Use.COUNT, List.of(this, onLeft != null, limit.value, answer));
            return answer;
        }

        /** The count that the operand steps, or that the running task has just stepped. */
        private static AccessLog.@Nullable Place stepped(Expr operand, AccessLog accesses, Frame frame) {
            AccessLog.Place counter =
                    counted(operand) instanceof AssignmentTarget target ? target.counterIn(frame) : null;
            return counter != null && (operand instanceof Step || accesses.isCounting(counter)) ? counter : null;
        }
    }
}
