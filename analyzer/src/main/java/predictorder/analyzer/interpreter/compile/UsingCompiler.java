package predictorder.analyzer.interpreter.compile;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.Expr;
import predictorder.analyzer.interpreter.Jump;
import predictorder.analyzer.interpreter.Stmt;
import predictorder.analyzer.interpreter.node.AssignmentTarget;
import predictorder.analyzer.interpreter.node.Control;
import predictorder.analyzer.interpreter.node.Disposal;
import predictorder.analyzer.interpreter.node.Disposal.Part;
import predictorder.analyzer.interpreter.node.Loop;
import predictorder.grammar.syntax.Statement;
import predictorder.grammar.syntax.Statement.DeclarationKind;
import predictorder.grammar.syntax.Syntax;

/** Compiles a stretch of code that may hold {@code using} declarations, which are disposed of when it is left. */
final class UsingCompiler {
    private final FunctionCompiler compiler;
    private final StatementEmitter out;
    private final @Nullable UsingCompiler outer;
    private final int slot;
    private final int mark;

    private UsingCompiler(FunctionCompiler compiler) {
        this.compiler = compiler;
        this.out = compiler.out;
        this.outer = compiler.using;
        this.slot = compiler.layout.newSlot();
        out.emit(new Disposal.Step(Part.BEGIN, slot, Expr.Literal.UNDEFINED));
        this.mark = out.mark();
        compiler.using = this;
    }

    /** Begins the stretch if a declaration of this kind needs one. */
    static @Nullable UsingCompiler beginFor(@Nullable DeclarationKind kind, FunctionCompiler compiler) {
        return disposes(kind) ? new UsingCompiler(compiler) : null;
    }

    static @Nullable UsingCompiler beginFor(List<Statement> statements, FunctionCompiler compiler) {
        for (Statement statement : statements) {
            if (statement instanceof Statement.Declaration declaration && disposes(declaration.kind())) {
                return new UsingCompiler(compiler);
            }
        }
        return null;
    }

    private static boolean disposes(@Nullable DeclarationKind kind) {
        return kind == DeclarationKind.USING || kind == DeclarationKind.AWAIT_USING;
    }

    /** The value of a declaration, which is registered on the way if it is a resource. */
    static Expr register(@Nullable DeclarationKind kind, Expr value, FunctionCompiler compiler) {
        if (!disposes(kind)) {
            return value;
        }
        Part part = kind == DeclarationKind.USING ? Part.ADD : Part.ADD_AWAITED;
        return new Disposal.Step(part, Objects.requireNonNull(compiler.using).slot, value);
    }

    /** Ends the stretch, if one was begun. */
    static void end(@Nullable UsingCompiler stretch, Syntax node) {
        if (stretch != null) {
            stretch.end(node);
        }
    }

    private void end(Syntax node) {
        compiler.using = outer;
        AssignmentTarget value = out.temporary();
        Stmt failure = new Disposal.Step(Part.FAIL, slot, value);
        Stmt body = new Control.TryCatch(out.take(mark), value, failure);
        compiler.expressions.await(value, node);
        Stmt wait = new Control.TryCatch(out.take(mark), value, failure);
        Expr more = new Disposal.Step(Part.ADVANCE, slot, value);
        Stmt disposal = new Loop(more, wait, null, new Jump(), new Jump(), null);
        out.emit(new Control.TryFinally(body, disposal, compiler.layout.newSlot(), false));
    }
}
