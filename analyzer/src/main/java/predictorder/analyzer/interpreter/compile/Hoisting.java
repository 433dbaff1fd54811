package predictorder.analyzer.interpreter.compile;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.Code;
import predictorder.analyzer.interpreter.Expr;
import predictorder.analyzer.interpreter.GlobalScope;
import predictorder.analyzer.interpreter.node.AssignmentTarget;
import predictorder.analyzer.interpreter.node.DynamicScopes;
import predictorder.analyzer.interpreter.node.Variables;
import predictorder.analyzer.value.Intrinsic;
import predictorder.grammar.scope.Binding;
import predictorder.grammar.scope.Scope;
import predictorder.grammar.syntax.Goal;
import predictorder.grammar.syntax.Statement;
import predictorder.grammar.syntax.Statement.FunctionDeclaration;

/** Compiles what a scope declares before its first statement runs. */
final class Hoisting {
    private final FunctionCompiler compiler;
    private final VariableCompiler variables;
    private final StatementEmitter out;
    private final Code code;

    Hoisting(FunctionCompiler compiler) {
        this.compiler = compiler;
        this.variables = compiler.variables;
        this.out = compiler.out;
        this.code = compiler.code;
    }

    void declareTopLevel() {
        Scope scope = code.scope.variables();
        if (scope != code.scope.parameters()) {
            variables.enter(scope);
            copyParameters(scope);
        }
        if (code.is(Goal.EVAL)) {
            variables.open(code.scope.node());
        }
        if (scope.kind() == Scope.Kind.GLOBAL) {
            declareGlobals(scope, false);
        } else if (scope.kind() == Scope.Kind.EVAL_VARIABLES) {
            declareInCaller(scope);
        } else {
            declareFunctions(code.body);
        }
    }

    /** A {@code var} with the name of a parameter starts with its value. */
    private void copyParameters(Scope scope) {
        for (Binding binding : scope.bindings()) {
            Binding parameter = code.scope.parameters().own(binding.name());
            if (parameter != null && binding.kind() == Binding.Kind.VAR) {
                variables.initialize(binding, variables.read(parameter, code.scope.node()));
            }
        }
    }

    void declareFunctions(List<Statement> statements) {
        for (FunctionDeclaration function : functionsIn(statements)) {
            variables.initialize(variables.declared(function.name().name()), closure(function));
        }
    }

    /** A function in a block of sloppy code becomes visible outside the block when its declaration is reached. */
    void reachFunction(FunctionDeclaration function) {
        if (compiler.scopes.hoistedVariable(function) != null) {
            String name = function.name().name();
            out.assign(variableOfFunction(function), variables.read(variables.declared(name), function));
        }
    }

    private AssignmentTarget variableOfFunction(FunctionDeclaration function) {
        String name = function.name().name();
        Scope scope = code.scope.variables().evalVariables();
        return scope == null
                ? new Variables.Global(variables.key(name), compiler.siteOf(function), false, false)
                : variables.reference(name, function, scope, true);
    }

    private void declareGlobals(Scope scope, boolean deletable) {
        Map<String, Expr> functions = new LinkedHashMap<>();
        for (FunctionDeclaration function : functionsIn(code.body)) {
            functions.put(function.name().name(), closure(function));
        }
        out.emit(new DynamicScopes.DeclareGlobals(scope.bindings(), functions, deletable, code.site));
    }

    /** https://tc39.es/ecma262/#sec-evaldeclarationinstantiation */
    private void declareInCaller(Scope scope) {
        Scope receiver = scope.evalVariables();
        for (Binding binding : scope.bindings()) {
            if (collides(binding.name(), scope, receiver)) {
                out.emit(new Expr.Failure(Intrinsic.SYNTAX_ERROR, GlobalScope.redeclared(binding.name()), code.site));
            }
        }
        if (receiver == null) {
            declareGlobals(scope, true);
            return;
        }
        for (Binding binding : scope.bindings()) {
            if (receiver.own(binding.name()) == null) {
                Expr object = variables.read(Objects.requireNonNull(receiver.object()), code.scope.node());
                out.emit(new DynamicScopes.Declare(object, variables.key(binding.name())));
            }
        }
        for (FunctionDeclaration function : functionsIn(code.body)) {
            out.assign(variableOfFunction(function), closure(function));
        }
    }

    private static boolean collides(String name, Scope from, @Nullable Scope receiver) {
        for (Scope scope = from; scope != null; scope = scope == receiver ? null : scope.parent()) {
            Binding other = scope.own(name);
            if (other != null && (other.isLexical() || scope.kind() == Scope.Kind.PARAMETERS)) {
                return true;
            }
        }
        return false;
    }

    private Expr closure(FunctionDeclaration function) {
        return compiler.definitions.closure(function.function(), AssignmentCompiler.functionName(function.name()));
    }

    private static List<FunctionDeclaration> functionsIn(List<Statement> statements) {
        List<FunctionDeclaration> functions = new ArrayList<>();
        for (Statement statement : statements) {
            if (statement instanceof FunctionDeclaration function) {
                functions.add(function);
            }
        }
        return functions;
    }
}
