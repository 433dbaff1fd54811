package predictorder.analyzer.interpreter.compile;

import predictorder.analyzer.interpreter.Expr;
import predictorder.analyzer.interpreter.Jump;
import predictorder.analyzer.interpreter.Stmt;
import predictorder.analyzer.interpreter.node.AssignmentTarget;
import predictorder.analyzer.interpreter.node.Control;
import predictorder.analyzer.interpreter.node.Iterations;
import predictorder.analyzer.interpreter.node.Iterations.AsyncPart;
import predictorder.analyzer.interpreter.node.Loop;
import predictorder.analyzer.interpreter.node.Operations;
import predictorder.analyzer.interpreter.node.Provenance;
import predictorder.analyzer.interpreter.node.Variables;
import predictorder.analyzer.run.log.Site;
import predictorder.grammar.scope.Scope;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Statement;
import predictorder.grammar.syntax.Statement.DeclarationKind;

/** Compiles one loop. */
final class LoopCompiler {
    private final FunctionCompiler compiler;
    private final StatementEmitter out;
    private final Jump exit;
    private final Jump next;

    LoopCompiler(FunctionCompiler compiler, Jump exit, Jump next) {
        this.compiler = compiler;
        this.out = compiler.out;
        this.exit = exit;
        this.next = next;
    }

    void compile(Statement node) {
        int mark = compiler.variables.open(node);
        if (node instanceof Statement.Loop loop) {
            UsingCompiler using = UsingCompiler.beginFor(loop.setup(), compiler);
            plain(loop);
            UsingCompiler.end(using, node);
        } else {
            forEach((Statement.ForEach) node);
        }
        compiler.variables.close(node, mark);
    }

    private void plain(Statement.Loop node) {
        compiler.statements.loopSetup(node.setup());
        renewVariables(node);
        Expression written = node.test();
        int mark = out.mark();
        Expr test = null;
        if (written != null && node.testsFirst()) {
            if (compiler.suspends(written)) {
                exitUnless(compiler.expressions.compile(written));
            } else {
                test = compiler.expressions.compile(written);
            }
        }
        emitBody(node.body());
        Stmt body = out.take(mark);
        renewVariables(node);
        if (node.update() != null) {
            out.emit(compiler.expressions.compile(node.update()));
        } else if (written != null && !node.testsFirst()) {
            exitUnless(compiler.expressions.compile(written));
        }
        out.emit(new Loop(test, body, out.takeIfAny(mark), exit, next, compiler.siteOf(node)));
    }

    /**
     * A round that waits first forgets the values of the one before, so that states which differ only there are equal.
     */
    private void emitBody(Statement body) {
        int firstSlot = compiler.layout.size();
        Stmt compiled = compiler.statements.nested(body);
        if (compiler.suspends(body)) {
            out.emit(new Variables.Reset(compiler.layout.slotsInside(compiler.variables.scope, firstSlot), null));
        }
        out.emit(compiled);
    }

    /** Each round has its own copy of the {@code let} variables, so closures keep the value of their round. */
    private void renewVariables(Statement.Loop node) {
        Scope scope = compiler.scopes.blockOf(node);
        if (scope != null) {
            compiler.variables.newCells(scope.bindings(), true);
        }
    }

    private void exitUnless(Expr condition) {
        out.emit(new Control.If(new Operations.Not(condition), new Control.Goto(exit), null));
    }

    private void forEach(Statement.ForEach node) {
        Site site = compiler.siteOf(node.subject());
        int slot = compiler.layout.newSlot();
        Expr subject = compiler.expressions.compile(node.subject());
        out.emit(new Iterations.Open(
                node.iteration(), slot, subject, new Provenance(Provenance.Place.LOOP, node.subject()), site));
        boolean awaits = node.iteration() == Statement.Iteration.AWAITED_VALUES;
        int mark = out.mark();
        Variables.Local value = out.temporary();
        if (awaits) {
            out.assign(value, awaited(AsyncPart.NEXT, slot, value, node));
            exitUnless(new Iterations.AsyncStep(AsyncPart.UNPACK, slot, value, site));
        }
        boolean declares = node.declaration() != null && node.declaration() != DeclarationKind.VAR;
        if (declares) {
            compiler.variables.newCells(compiler.variables.scope.bindings(), false);
        }
        UsingCompiler using = UsingCompiler.beginFor(node.declaration(), compiler);
        Provenance provenance =
                node.declaration() == null ? Provenance.ITEM : Provenance.hidden(Provenance.Place.DECLARATION, ".for");
        compiler.assignments.bind(
                node.target(), UsingCompiler.register(node.declaration(), value, compiler), declares, provenance);
        emitBody(node.body());
        UsingCompiler.end(using, node);
        Expr test = awaits ? null : new Iterations.Advance(slot, value.slot, site);
        Stmt loop = new Loop(test, out.take(mark), null, exit, next, compiler.siteOf(node));
        if (node.iteration() == Statement.Iteration.KEYS) {
            out.emit(loop);
        } else {
            Stmt closing = awaits ? asyncClosing(slot, value, node) : new Iterations.Close(slot);
            out.emit(new Control.TryFinally(loop, closing, compiler.layout.newSlot(), true));
        }
    }

    private Expr awaited(AsyncPart part, int slot, AssignmentTarget value, Statement.ForEach node) {
        Expr step = new Iterations.AsyncStep(part, slot, value, compiler.siteOf(node.subject()));
        return compiler.expressions.await(step, node.subject());
    }

    private Stmt asyncClosing(int slot, AssignmentTarget value, Statement.ForEach node) {
        Site site = compiler.siteOf(node.subject());
        int mark = out.mark();
        out.assign(value, compiler.expressions.await(value, node.subject()));
        out.emit(new Iterations.AsyncStep(AsyncPart.CHECK_CLOSED, slot, value, site));
        return new Control.If(new Iterations.AsyncStep(AsyncPart.CLOSE, slot, value, site), out.take(mark), null);
    }
}
