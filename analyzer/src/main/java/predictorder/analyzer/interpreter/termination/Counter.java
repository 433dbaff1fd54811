package predictorder.analyzer.interpreter.termination;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.Expr;
import predictorder.analyzer.interpreter.Frame;
import predictorder.analyzer.interpreter.node.Operations;
import predictorder.analyzer.value.BinaryOperator;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.operator.Operators;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Operator;
import predictorder.grammar.syntax.Pattern;
import predictorder.grammar.syntax.Statement;
import predictorder.grammar.syntax.Syntax;

/** The variable of a loop like {@code for (i = a; i < b; i += c)}, from which the number of rounds left follows. */
final class Counter {
    final ValueLocation location;

    private final double step;
    private final Operations.Relation test;

    private Counter(ValueLocation location, double step, Operations.Relation test) {
        this.location = location;
        this.step = step;
        this.test = test;
    }

    /**
     * Null unless only the update, or one statement of the body itself, moves one side of the test, by a whole step.
     */
    static @Nullable Counter of(Statement.Loop loop, @Nullable Expr test, Surroundings surroundings, Effects effects) {
        if (!(test instanceof Operations.Relation relation && relation.ordering)
                || !(loop.test() instanceof Expression.Binary comparison)
                || !(comparison.left() instanceof Expression.Identifier variable)) {
            return null;
        }
        ValueLocation location = surroundings.locate(variable);
        Effects limit = new Effects(surroundings);
        limit.add(comparison.right());
        if (location == null
                || effects.rewritten.contains(location)
                || !limit.written.isEmpty()
                || !limit.isSteadyUnder(effects)) {
            return null;
        }
        double step = stepOf(loop.update(), variable);
        if (!effects.continues
                && loop.body() instanceof Statement.Block block
                && !declaresAnything(block, surroundings)) {
            for (Statement statement : block.body()) {
                step += stepOf(statement, variable);
            }
        } else if (!effects.continues) {
            step += stepOf(loop.body(), variable);
        }
        return step != 0 && step == Math.rint(step) ? new Counter(location, step, relation) : null;
    }

    /** Such a block could have a variable of the same name. */
    private static boolean declaresAnything(Statement.Block block, Surroundings surroundings) {
        return surroundings.code.unit.scopes().blockOf(block) != null;
    }

    private static double stepOf(@Nullable Syntax node, Expression.Identifier variable) {
        if (node instanceof Statement.ExpressionStatement statement) {
            return stepOf(statement.expression(), variable);
        } else if (node instanceof Expression.Update update && names(update.target(), variable)) {
            return signOf(update.operator());
        } else if (node instanceof Expression.Assignment assignment
                && names(assignment.target(), variable)
                && assignment.value() instanceof Expression.NumberLiteral amount) {
            return signOf(assignment.operator()) * amount.value();
        }
        return 0;
    }

    private static boolean names(Pattern target, Expression.Identifier variable) {
        return target instanceof Expression.Identifier name && name.name().equals(variable.name());
    }

    private static int signOf(@Nullable Operator operator) {
        return operator == Operator.ADD ? 1 : operator == Operator.SUBTRACT ? -1 : 0;
    }

    /** Infinite if the counter never gets there, and NaN if that cannot be told. */
    double roundsLeft(Frame frame) {
        if (!(location.get() instanceof JsNumber now
                && now.value == Math.rint(now.value)
                && test.right.eval(frame) instanceof JsNumber limit)) {
            return Double.NaN;
        } else if (!Operators.holds(test.operator, now.value, limit.value)) {
            return 0;
        }
        boolean upwards = test.operator == BinaryOperator.LESS || test.operator == BinaryOperator.LESS_OR_EQUAL;
        if (upwards != step > 0 || Double.isInfinite(limit.value)) {
            return Double.POSITIVE_INFINITY;
        }
        double rounds = Math.ceil((limit.value - now.value) / step);
        if (Math.abs(limit.value) > JsNumber.MAX_SAFE_INTEGER) {
            return Double.NaN;
        }
        return Operators.holds(test.operator, now.value + rounds * step, limit.value) ? rounds + 1 : rounds;
    }

    Value valueAfter(double rounds) {
        return JsNumber.of(Objects.requireNonNull(location.get()).toNumber() + rounds * step);
    }
}
