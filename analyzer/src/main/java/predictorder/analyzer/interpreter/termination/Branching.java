package predictorder.analyzer.interpreter.termination;

import java.util.List;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Pattern;
import predictorder.grammar.syntax.Statement;
import predictorder.grammar.syntax.Syntax;
import predictorder.grammar.syntax.Tree;

/** Finds code whose way through is fixed, so that a callback which keeps coming back surely does so for ever. */
public final class Branching {
    private Branching() {}

    /** Whether any of the nodes holds a choice of ways, leaving out the functions inside. */
    public static boolean inAny(List<? extends Syntax> nodes) {
        for (Syntax node : nodes) {
            if (node instanceof Statement.Loop loop
                    ? !isStraightAndExitless(loop)
                    : isBranch(node) || (!(node instanceof Expression.FunctionLiteral) && inAny(Tree.children(node)))) {
                return true;
            }
        }
        return false;
    }

    public static boolean isStraightAndExitless(Statement.Loop loop) {
        return alwaysContinues(loop) && !inAny(Tree.children(loop));
    }

    public static boolean alwaysContinues(Statement.Loop loop) {
        return loop.test() == null
                || (loop.test() instanceof Expression.BooleanLiteral flag && flag.value())
                || (loop.test() instanceof Expression.NumberLiteral number && number.value() != 0);
    }

    private static boolean isBranch(Syntax node) {
        if (node instanceof Statement) {
            return node instanceof Statement.If
                    || node instanceof Statement.ForEach
                    || node instanceof Statement.Try
                    || node instanceof Statement.Throw
                    || node instanceof Statement.Switch
                    || node instanceof Statement.Break
                    || node instanceof Statement.With;
        }
        return node instanceof Expression.Conditional
                || node instanceof Expression.OptionalChain
                || node instanceof Pattern.Defaulted
                || (node instanceof Expression.Binary binary
                        && binary.operator().shortCircuits())
                || (node instanceof Expression.Assignment assignment
                        && assignment.operator() != null
                        && assignment.operator().shortCircuits());
    }
}
