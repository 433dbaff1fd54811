package predictorder.grammar.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.grammar.syntax.Expression.FunctionLiteral;
import predictorder.grammar.syntax.Expression.Identifier;

/** The statements and declarations of ECMAScript. Empty and debugger statements are left out of lists. */
public sealed interface Statement extends Syntax {
    record ExpressionStatement(Expression expression, int start, int end) implements Statement {}

    /** One declarator: {@code let a, b} is two of these. A class declaration is a {@code let}. */
    record Declaration(
            DeclarationKind kind, Pattern target, @Nullable Expression value, int start, int end)
            implements Statement {}

    enum DeclarationKind {
        VAR,
        LET,
        CONST,
        USING,
        AWAIT_USING
    }

    record FunctionDeclaration(Identifier name, FunctionLiteral function, int start, int end) implements Statement {}

    record Block(List<Statement> body, int start, int end) implements Statement {}

    record If(Expression test, Statement then, @Nullable Statement otherwise, int start, int end)
            implements Statement {}

    /** A {@code for (;;)}, {@code while} or {@code do} loop. Only the last does not test first. */
    record Loop(
            List<Statement> setup,
            @Nullable Expression test,
            @Nullable Expression update,
            Statement body,
            boolean testsFirst,
            int start,
            int end)
            implements Statement {}

    /** A {@code for in}, {@code for of} or {@code for await} loop. Without a declaration, the target is assigned. */
    record ForEach(
            Iteration iteration,
            @Nullable DeclarationKind declaration,
            Pattern target,
            Expression subject,
            Statement body,
            int start,
            int end)
            implements Statement {}

    enum Iteration {
        KEYS,
        VALUES,
        AWAITED_VALUES
    }

    record Switch(Expression subject, List<Case> cases, int start, int end) implements Statement {}

    /** The default case has no test. */
    record Case(@Nullable Expression test, List<Statement> body, int start, int end) implements Syntax {}

    record Try(
            Block body,
            @Nullable Pattern parameter,
            @Nullable Block handler,
            @Nullable Block finalizer,
            int start,
            int end)
            implements Statement {}

    record Labelled(String label, Statement body, int start, int end) implements Statement {}

    record With(Expression object, Statement body, int start, int end) implements Statement {}

    record Break(@Nullable String label, int start, int end) implements Statement {}

    record Continue(@Nullable String label, int start, int end) implements Statement {}

    record Return(@Nullable Expression value, int start, int end) implements Statement {}

    record Throw(Expression value, int start, int end) implements Statement {}
}
