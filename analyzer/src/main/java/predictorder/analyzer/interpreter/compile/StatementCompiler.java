package predictorder.analyzer.interpreter.compile;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.Code;
import predictorder.analyzer.interpreter.Expr;
import predictorder.analyzer.interpreter.Jump;
import predictorder.analyzer.interpreter.Return;
import predictorder.analyzer.interpreter.Stmt;
import predictorder.analyzer.interpreter.node.AssignmentTarget;
import predictorder.analyzer.interpreter.node.Control;
import predictorder.analyzer.interpreter.node.Operations;
import predictorder.analyzer.interpreter.node.Provenance;
import predictorder.analyzer.interpreter.node.Variables;
import predictorder.analyzer.value.JsBoolean;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Goal;
import predictorder.grammar.syntax.Pattern;
import predictorder.grammar.syntax.Statement;
import predictorder.grammar.syntax.Statement.DeclarationKind;
import predictorder.grammar.syntax.Syntax;

/** Compiles statements. */
final class StatementCompiler {
    /** What a break or continue can refer to. Only a loop has a jump to its next round. */
    private record Exit(
            List<String> labels,
            boolean takesPlainBreak,
            Jump exit,
            @Nullable Jump next) {}

    private final FunctionCompiler compiler;
    private final StatementEmitter out;
    private final List<Exit> exits = new ArrayList<>();

    /** In eval code and scripts, the value of the last expression statement. */
    private @Nullable AssignmentTarget completion;

    StatementCompiler(FunctionCompiler compiler) {
        this.compiler = compiler;
        this.out = compiler.out;
    }

    /** Emits what has to exist before the first statement of the body runs. */
    void declareTopLevel() {
        new Hoisting(compiler).declareTopLevel();
    }

    void body() {
        if (compiler.code.is(Goal.EVAL) || compiler.code.is(Goal.SCRIPT)) {
            completion = out.copy(Expr.Literal.UNDEFINED);
        }
        scoped(compiler.code.body, compiler.code.scope.node());
        if (completion != null) {
            out.emit(new Return(completion));
        }
    }

    private void scoped(List<Statement> statements, Syntax owner) {
        UsingCompiler using = UsingCompiler.beginFor(statements, compiler);
        all(statements);
        UsingCompiler.end(using, owner);
    }

    private void all(List<Statement> statements) {
        for (Statement statement : statements) {
            emit(statement, List.of());
        }
    }

    /** Compiles a statement without emitting it. */
    Stmt nested(Statement statement) {
        int mark = out.mark();
        emit(statement, List.of());
        return out.take(mark);
    }

    private void emit(Statement node, List<String> labels) {
        if (node instanceof Statement.ExpressionStatement statement) {
            expression(statement.expression());
        } else if (node instanceof Statement.Declaration declaration) {
            declaration(declaration);
        } else if (node instanceof Statement.FunctionDeclaration function) {
            new Hoisting(compiler).reachFunction(function);
        } else if (node instanceof Statement.Return exit) {
            returnStatement(exit);
        } else if (node instanceof Statement.Block block) {
            int mark = compiler.variables.open(block);
            new Hoisting(compiler).declareFunctions(block.body());
            scoped(block.body(), block);
            compiler.variables.close(block, mark);
        } else if (node instanceof Statement.Throw thrown) {
            out.emit(new Control.Throw(compiler.expressions.compile(thrown.value()), compiler.siteOf(node)));
        } else if (node instanceof Statement.Break jump) {
            out.emit(new Control.Goto(find(jump.label(), false).exit));
        } else if (node instanceof Statement.Continue jump) {
            out.emit(new Control.Goto(Objects.requireNonNull(find(jump.label(), true).next)));
        } else if (node instanceof Statement.Labelled labelled) {
            labelled(labelled, labels);
        } else {
            clearCompletion();
            compound(node, labels);
        }
    }

    private void compound(Statement node, List<String> labels) {
        if (node instanceof Statement.If branch) {
            Expr test = compiler.expressions.compile(branch.test());
            Stmt then = nested(branch.then());
            out.emit(new Control.If(test, then, branch.otherwise() == null ? null : nested(branch.otherwise())));
        } else if (node instanceof Statement.Try attempt) {
            tryStatement(attempt);
        } else if (node instanceof Statement.Switch choice) {
            switchStatement(choice);
        } else if (node instanceof Statement.With with) {
            Expr object = compiler.expressions.compile(with.object());
            int mark = compiler.variables.open(with);
            compiler.variables.initialize(
                    Objects.requireNonNull(compiler.variables.scope.object()),
                    compiler.expressions.convert(Operations.Conversion.TO_OBJECT, object, with.object()));
            emit(with.body(), List.of());
            compiler.variables.close(with, mark);
        } else {
            Jump exit = new Jump();
            Jump next = new Jump();
            exits.add(new Exit(labels, true, exit, next));
            new LoopCompiler(compiler, exit, next).compile(node);
            exits.remove(exits.size() - 1);
        }
    }

    private void expression(Expression node) {
        Expr value = compiler.expressions.compile(node);
        if (completion == null) {
            out.emit(value);
        } else {
            out.assign(completion, value);
        }
    }

    /** The first part of a {@code for}, which is no statement as far as completion values go. */
    void loopSetup(List<Statement> setup) {
        AssignmentTarget outer = completion;
        completion = null;
        all(setup);
        completion = outer;
    }

    private void clearCompletion() {
        if (completion != null) {
            out.assign(completion, Expr.Literal.UNDEFINED);
        }
    }

    private void declaration(Statement.Declaration node) {
        Pattern target = node.target();
        Expression written = node.value();
        boolean lexical = node.kind() != DeclarationKind.VAR;
        if (written == null) {
            if (lexical) {
                compiler.assignments.bind(target, Expr.Literal.UNDEFINED, true, Provenance.UNRECORDED);
            }
            return;
        }
        Expr value = compiler.assignments.valueFor(target, target.start(), written);
        // V8 finds no name at an opening parenthesis, and so words the error as it does for an assignment.
        boolean isInParentheses = written.end() < node.end();
        Provenance provenance =
                new Provenance(isInParentheses ? Provenance.Place.ASSIGNMENT : Provenance.Place.DECLARATION, written);
        compiler.assignments.bind(target, UsingCompiler.register(node.kind(), value, compiler), lexical, provenance);
    }

    private void returnStatement(Statement.Return node) {
        Code code = compiler.code;
        Expression written = node.value();
        Expr value;
        if (written == null) {
            value = Expr.Literal.UNDEFINED;
        } else if (code.kind == Expression.FunctionKind.INITIALIZER) {
            value = compiler.expressions.named(written, new Variables.Local(0));
        } else {
            value = compiler.expressions.compile(written);
        }
        if (code.async && code.generator && written != null) {
            value = compiler.expressions.implicitAwait(value, node);
        }
        out.emit(new Return(code.async ? new Control.At(value, compiler.siteOf(node)) : value));
    }

    private Exit find(@Nullable String label, boolean continues) {
        for (int i = exits.size() - 1; ; i--) {
            Exit exit = exits.get(i);
            boolean named = label == null ? exit.takesPlainBreak : exit.labels.contains(label);
            if (named && (!continues || exit.next != null)) {
                return exit;
            }
        }
    }

    private void labelled(Statement.Labelled node, List<String> outerLabels) {
        List<String> labels = new ArrayList<>(outerLabels);
        labels.add(node.label());
        Jump exit = new Jump();
        exits.add(new Exit(List.of(node.label()), false, exit, null));
        int mark = out.mark();
        emit(node.body(), labels);
        out.emit(new Control.Breakable(out.take(mark), exit));
        exits.remove(exits.size() - 1);
    }

    private void tryStatement(Statement.Try node) {
        Stmt guarded = nested(node.body());
        if (node.handler() != null) {
            AssignmentTarget caught = out.temporary();
            int mark = compiler.variables.open(node);
            clearCompletion();
            if (node.parameter() != null) {
                compiler.assignments.bind(
                        node.parameter(), caught, true, Provenance.hidden(Provenance.Place.PARAMETER, ".catch"));
            }
            emit(node.handler(), List.of());
            compiler.variables.close(node, mark);
            guarded = new Control.TryCatch(guarded, caught, out.take(mark));
        }
        if (node.finalizer() != null) {
            int mark = out.mark();
            Expr saved = completion == null ? null : out.copy(completion);
            clearCompletion();
            emit(node.finalizer(), List.of());
            if (completion != null && saved != null) {
                out.assign(completion, saved);
            }
            guarded = new Control.TryFinally(guarded, out.take(mark), compiler.layout.newSlot(), false);
        }
        out.emit(guarded);
    }

    private void switchStatement(Statement.Switch node) {
        Expr subject = out.copy(compiler.expressions.compile(node.subject()));
        int scopeMark = compiler.variables.open(node);
        List<Expression> written = new ArrayList<>();
        for (Statement.Case clause : node.cases()) {
            new Hoisting(compiler).declareFunctions(clause.body());
            if (clause.test() != null) {
                written.add(clause.test());
            }
        }
        Expr[] tests = caseTests(subject, written);
        Jump exit = new Jump();
        exits.add(new Exit(List.of(), true, exit, null));
        int mark = out.mark();
        int[] starts = new int[tests.length + 1];
        int tested = 0;
        for (Statement.Case clause : node.cases()) {
            starts[clause.test() == null ? tests.length : tested++] = out.mark() - mark;
            all(clause.body());
        }
        if (tests.length == node.cases().size()) {
            starts[tests.length] = out.mark() - mark;
        }
        out.emit(new Control.Breakable(new Control.Switch(tests, starts, out.takeBlock(mark)), exit));
        exits.remove(exits.size() - 1);
        compiler.variables.close(node, scopeMark);
    }

    /** If a test suspends, the tests are made beforehand, each only if none before it has passed. */
    private Expr[] caseTests(Expr subject, List<Expression> written) {
        boolean beforehand = compiler.expressions.lastSuspending(written) >= 0;
        Expr[] tests = new Expr[written.size()];
        Expr passed = new Expr.Literal(JsBoolean.FALSE);
        for (int i = 0; i < tests.length; i++) {
            AssignmentTarget result = beforehand ? out.copy(passed) : null;
            int mark = out.mark();
            tests[i] = new Operations.StrictEqual(subject, compiler.expressions.compile(written.get(i)), true);
            if (result != null) {
                out.assign(result, tests[i]);
                out.emit(new Control.If(new Operations.Not(passed), out.take(mark), null));
                tests[i] = result;
                passed = result;
            }
        }
        return tests;
    }
}
