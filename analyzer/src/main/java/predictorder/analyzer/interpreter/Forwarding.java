package predictorder.analyzer.interpreter;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Pattern;
import predictorder.grammar.syntax.Statement;
import predictorder.grammar.syntax.Syntax;
import predictorder.grammar.syntax.Tree;

/**
 * Recognizes a function that only hands its arguments to one call, such as {@code m => console.log(stamp(), m)}. It may
 * first declare variables, and an {@code if} may guard the call. What is called is for the run to tell.
 */
final class Forwarding {
    /** The parameters, and the variables that are made from them. */
    private final Set<String> carriers = new HashSet<>(Set.of("arguments"));

    private Forwarding() {}

    /** That call, or null if the function does more. */
    static Expression.@Nullable Call callOf(List<Pattern> parameters, List<Statement> body) {
        Forwarding forwarding = new Forwarding();
        for (Pattern parameter : parameters) {
            forwarding.addCarriers(parameter);
        }
        return forwarding.in(body);
    }

    private Expression.@Nullable Call in(List<Statement> body) {
        if (body.isEmpty()) {
            return null;
        }
        for (Statement earlier : body.subList(0, body.size() - 1)) {
            if (!(earlier instanceof Statement.Declaration declaration)) {
                return null;
            }
            if (declaration.value() != null && carries(declaration.value())) {
                addCarriers(declaration.target());
            }
        }
        Statement last = body.get(body.size() - 1);
        if (last instanceof Statement.If guard) {
            return guard.otherwise() == null ? in(List.of(guard.then())) : null;
        } else if (last instanceof Statement.Block block) {
            return in(block.body());
        } else if (last instanceof Statement.Return exit) {
            return forwarded(exit.value());
        }
        return last instanceof Statement.ExpressionStatement only ? forwarded(only.expression()) : null;
    }

    private Expression.@Nullable Call forwarded(@Nullable Expression expression) {
        if (expression instanceof Expression.Call call) {
            for (Expression argument : call.arguments()) {
                if (carries(argument)) {
                    return call;
                }
            }
        }
        return null;
    }

    /** Methods such as {@code join} format an argument, whereas {@code fib(n)} is work of the function's own. */
    private boolean carries(Syntax node) {
        if (node instanceof Expression.Identifier name) {
            return carriers.contains(name.name());
        }
        if (node instanceof Expression.FunctionLiteral
                || (node instanceof Expression.Call call && !(call.callee() instanceof Expression.Member))) {
            return false;
        }
        for (Syntax part : Tree.children(node)) {
            if (carries(part)) {
                return true;
            }
        }
        return false;
    }

    private void addCarriers(Pattern pattern) {
        for (Expression.Identifier name : Tree.boundNames(pattern)) {
            carriers.add(name.name());
        }
    }
}
