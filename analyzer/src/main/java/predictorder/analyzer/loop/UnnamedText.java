package predictorder.analyzer.loop;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import predictorder.grammar.javascript.TypeScriptParser;
import predictorder.grammar.scope.Scopes;
import predictorder.grammar.syntax.Dialect;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Goal;
import predictorder.grammar.syntax.Operator;
import predictorder.grammar.syntax.Program;
import predictorder.grammar.syntax.SourceFile;
import predictorder.grammar.syntax.Syntax;
import predictorder.grammar.syntax.SyntaxProblem;
import predictorder.grammar.syntax.Tree;

/** Tells the language of a text that has no extension to tell it, such as standard input. */
final class UnnamedText {
    private static final List<String> PRIMITIVE_TYPES =
            List.of("string", "number", "boolean", "bigint", "symbol", "object", "any", "unknown", "never");

    private UnnamedText() {}

    /** JavaScript, unless it plainly is not. The parser may throw {@link SyntaxProblem}. */
    static Dialect dialectOf(SourceFile file, Function<Goal, Program> parser) {
        SyntaxProblem.Reason reason = SyntaxProblem.Reason.OTHER;
        for (Goal goal : List.of(Goal.COMMONJS, Goal.MODULE)) {
            try {
                Program program = parser.apply(goal);
                return file.text().contains(">(") && passesTypeArgument(program)
                        ? Dialect.TYPESCRIPT
                        : Dialect.JAVASCRIPT;
            } catch (SyntaxProblem problem) {
                reason = problem.reason();
            }
        }
        for (Dialect dialect : List.of(Dialect.JAVASCRIPT, Dialect.TYPESCRIPT, Dialect.TSX)) {
            if (TypeScriptParser.isWellFormed(file.in(dialect))) {
                return dialect;
            }
        }
        return switch (reason) {
            case TYPESCRIPT -> Dialect.TYPESCRIPT;
            case JSX -> Dialect.TSX;
            default -> Dialect.JAVASCRIPT;
        };
    }

    /** JavaScript reads {@code new Promise<string>(run)} as two comparisons, with a variable that nothing declares. */
    private static boolean passesTypeArgument(Program program) {
        Set<Syntax> free = Collections.newSetFromMap(new IdentityHashMap<>());
        free.addAll(Scopes.of(program).freeNames());
        for (Syntax node : Tree.descendants(program)) {
            if (node instanceof Expression.Binary outer
                    && outer.operator() == Operator.GREATER
                    && outer.left() instanceof Expression.Binary inner
                    && inner.operator() == Operator.LESS
                    && inner.right() instanceof Expression.Identifier type
                    && PRIMITIVE_TYPES.contains(type.name())
                    && free.contains(type)) {
                return true;
            }
        }
        return false;
    }
}
