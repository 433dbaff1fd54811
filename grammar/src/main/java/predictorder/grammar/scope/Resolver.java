package predictorder.grammar.scope;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.grammar.syntax.DeferredBody;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Expression.FunctionLiteral;
import predictorder.grammar.syntax.Expression.Identifier;
import predictorder.grammar.syntax.Goal;
import predictorder.grammar.syntax.ModuleEntries;
import predictorder.grammar.syntax.Pattern;
import predictorder.grammar.syntax.Program;
import predictorder.grammar.syntax.PropertyDefinition;
import predictorder.grammar.syntax.Statement;
import predictorder.grammar.syntax.Statement.DeclarationKind;
import predictorder.grammar.syntax.Syntax;
import predictorder.grammar.syntax.Tree;

/** Builds the scopes in one walk, and looks names up afterwards, when every hoisted declaration is known. */
final class Resolver {
    /** Only a variable can be a property of a scope's object. It is not written if it is used in a deferred body. */
    private record Use(
            Scope scope,
            String name,
            boolean isVariable,
            @Nullable Identifier written) {}

    private final Scopes result;
    private final List<Use> uses = new ArrayList<>();
    private final List<Scope> evalCalls = new ArrayList<>();

    Resolver(Scopes result) {
        this.result = result;
    }

    void resolve(Program program, @Nullable Scope caller) {
        FunctionScope top = new FunctionScope(program, caller);
        result.functions.put(program, top);
        Scope scope = top.variables();
        if (program.goal() == Goal.COMMONJS) {
            for (String name : Program.COMMONJS_PARAMETERS) {
                scope.declare(name, Binding.Kind.PARAMETER);
            }
        }
        for (ModuleEntries.Import entry : program.module().imports()) {
            scope.declare(entry.localName(), Binding.Kind.IMPORT);
        }
        if (program.goal() == Goal.EVAL) {
            scope = new Scope(Scope.Kind.BLOCK, scope, top);
            result.blocks.put(program, scope);
        }
        body(program.body(), scope, program.goal() == Goal.MODULE);
        lookAll();
        for (Scope call : evalCalls) {
            for (String name : List.of(Binding.THIS, Binding.NEW_TARGET, Binding.CALLEE, Binding.ARGUMENTS)) {
                call.find(name);
            }
        }
        for (Scope call : evalCalls) {
            exposeToEval(call);
        }
        if (caller != null) {
            exposeToEval(top.head());
        }
    }

    /** A deferred body, after the code around it. That has made ready all that the body takes from it. */
    void resolveBody(FunctionScope function) {
        int captures = function.captures().size();
        body(((FunctionLiteral) function.node()).body(), function.variables(), false);
        lookAll();
        if (function.captures().size() != captures) {
            throw new IllegalStateException("a deferred body uses a variable that it did not name");
        }
    }

    private void lookAll() {
        for (Use use : uses) {
            look(use);
        }
    }

    private void look(Use use) {
        Binding binding = use.scope.find(use.name);
        FunctionScope user = use.scope.function();
        if (binding != null) {
            user.use(binding);
        }
        if (!use.isVariable) {
            return;
        }
        for (Binding object : use.scope.objectsBefore(use.name)) {
            user.use(object);
        }
        if (use.written == null) {
            return;
        }
        if (binding != null) {
            result.bind(use.written, binding);
        }
        if (result.isFree(binding)) {
            result.free.add(use.written);
        }
    }

    /** Eval code may use any variable that is visible at its call. */
    private static void exposeToEval(Scope call) {
        for (Scope scope = call; scope != null; scope = scope.parent()) {
            List<Binding> visible = new ArrayList<>(scope.bindings());
            if (scope.object() != null) {
                visible.add(scope.object());
            }
            if (scope.kind() != Scope.Kind.EVAL_VARIABLES) {
                for (Binding binding : visible) {
                    binding.captured = true;
                    call.function().use(binding);
                }
            }
        }
    }

    private void body(List<Statement> statements, Scope scope, boolean functionsAreLexical) {
        for (Statement statement : statements) {
            if (statement instanceof Statement.FunctionDeclaration function) {
                declareVariable(function.name().name(), scope, functionsAreLexical);
            } else {
                declareLexical(statement, scope);
            }
        }
        visitAll(statements, scope);
    }

    private static Binding declareVariable(String name, Scope scope, boolean lexical) {
        FunctionScope function = scope.function();
        if (name.equals(Binding.ARGUMENTS) && function.hasOwnArguments()) {
            function.parameters().find(name);
        }
        return function.variables().declare(name, lexical ? Binding.Kind.BLOCK_FUNCTION : Binding.Kind.VAR);
    }

    private static void declareLexical(Statement statement, Scope scope) {
        if (statement instanceof Statement.Declaration declaration && declaration.kind() != DeclarationKind.VAR) {
            declare(declaration.target(), declaration.kind(), scope);
        } else if (statement instanceof Statement.FunctionDeclaration function) {
            scope.declare(function.name().name(), Binding.Kind.BLOCK_FUNCTION);
        }
    }

    private static void declare(Pattern target, DeclarationKind kind, Scope scope) {
        for (Identifier name : Tree.boundNames(target)) {
            if (kind == DeclarationKind.VAR) {
                declareVariable(name.name(), scope, false);
            } else {
                scope.declare(name.name(), kind == DeclarationKind.LET ? Binding.Kind.LET : Binding.Kind.CONST);
            }
        }
    }

    private void visit(Syntax node, Scope scope) {
        if (node instanceof Identifier name) {
            uses.add(new Use(scope, name.name(), true, name));
        } else if (node instanceof FunctionLiteral function) {
            function(function, scope);
        } else if (node instanceof Statement statement) {
            statement(statement, scope);
        } else if (node instanceof Expression.ClassLiteral definition) {
            classLiteral(definition, scope);
        } else {
            noteImplicitUses(node, scope);
            visitAll(Tree.children(node), scope);
        }
    }

    private void visitAll(List<? extends Syntax> nodes, Scope scope) {
        for (int i = 0, count = nodes.size(); i < count; i++) {
            visit(nodes.get(i), scope);
        }
    }

    private void noteImplicitUses(Syntax node, Scope scope) {
        if (node instanceof Expression.Call call) {
            if (call.callee() instanceof Identifier callee && callee.name().equals("eval")) {
                evalCalls.add(scope);
                Scope variables = scope.evalVariables();
                if (variables != null && !scope.function().isStrict()) {
                    variables.declareObject();
                }
            }
        } else if (node instanceof Expression.This) {
            use(Binding.THIS, scope);
        } else if (node instanceof Expression.Super) {
            useSuper(scope);
        } else if (node instanceof Expression.NewTarget) {
            use(Binding.NEW_TARGET, scope);
        } else if (node instanceof Expression.ImportMeta) {
            use(Binding.IMPORT_META, scope);
        } else if (node instanceof Expression.PrivateName name) {
            use(name.name(), scope);
        }
    }

    private void useSuper(Scope scope) {
        use(Binding.THIS, scope);
        use(Binding.CALLEE, scope);
        use(Binding.NEW_TARGET, scope);
    }

    private void use(String name, Scope scope) {
        uses.add(new Use(scope, name, false, null));
    }

    private void function(FunctionLiteral node, Scope outer) {
        FunctionScope function = new FunctionScope(node, outer);
        result.functions.put(node, function);
        if (node.name() != null) {
            result.bind(node.name(), function.head().declare(node.name().name(), Binding.Kind.OWN_NAME));
        }
        if (node.kind() == Expression.FunctionKind.DERIVED_CONSTRUCTOR) {
            use(Binding.THIS, function.head());
        }
        for (Pattern parameter : node.parameters()) {
            for (Identifier name : Tree.boundNames(parameter)) {
                function.parameters().declare(name.name(), Binding.Kind.PARAMETER);
            }
        }
        visitAll(node.parameters(), function.parameters());
        if (node.body() instanceof DeferredBody deferred) {
            result.pending.put(deferred.start(), function);
            for (String name : deferred.outerNames()) {
                useFromDeferred(name, function.variables());
            }
        } else {
            body(node.body(), function.variables(), false);
        }
    }

    private void useFromDeferred(String name, Scope scope) {
        if (name.equals(Binding.CALLEE)) {
            useSuper(scope);
        } else {
            uses.add(new Use(scope, name, !name.equals(Binding.THIS) && !name.startsWith("#"), null));
        }
    }

    private void classLiteral(Expression.ClassLiteral node, Scope outer) {
        Scope scope = open(node, Scope.Kind.BLOCK, outer);
        if (node.name() != null) {
            scope.declare(node.name().name(), Binding.Kind.CONST);
        }
        for (PropertyDefinition member : node.members()) {
            if (member.key() instanceof Expression.PrivateName name) {
                scope.declare(name.name(), Binding.Kind.PRIVATE_NAME);
            }
        }
        visitAll(Tree.children(node), scope);
    }

    private void statement(Statement node, Scope outer) {
        if (node instanceof Statement.Declaration declaration) {
            if (declaration.kind() == DeclarationKind.VAR) {
                declare(declaration.target(), DeclarationKind.VAR, outer);
            }
            visitAll(Tree.children(node), outer);
        } else if (node instanceof Statement.Block block) {
            block(block.body(), scopeFor(block, block.body(), outer));
        } else if (node instanceof Statement.Loop loop) {
            visitAll(Tree.children(node), scopeFor(loop, loop.setup(), outer));
        } else if (node instanceof Statement.ForEach loop) {
            forEach(loop, outer);
        } else if (node instanceof Statement.Try attempt) {
            tryStatement(attempt, outer);
        } else if (node instanceof Statement.Switch choice) {
            switchStatement(choice, outer);
        } else if (node instanceof Statement.With with) {
            visit(with.object(), outer);
            Scope scope = open(with, Scope.Kind.WITH, outer);
            scope.declareObject();
            visit(with.body(), scope);
        } else {
            visitAll(Tree.children(node), outer);
        }
    }

    private void block(List<Statement> statements, Scope scope) {
        for (Statement statement : statements) {
            if (statement instanceof Statement.FunctionDeclaration function) {
                hoistOutOfBlock(function, scope);
            }
            visit(statement, scope);
        }
    }

    private void forEach(Statement.ForEach loop, Scope outer) {
        DeclarationKind kind = loop.declaration();
        Scope scope = kind == null || kind == DeclarationKind.VAR ? outer : open(loop, Scope.Kind.BLOCK, outer);
        if (kind != null) {
            declare(loop.target(), kind, scope);
        }
        visitAll(Tree.children(loop), scope);
    }

    private void tryStatement(Statement.Try attempt, Scope outer) {
        visit(attempt.body(), outer);
        Scope scope = outer;
        if (attempt.parameter() != null) {
            scope = open(attempt, Scope.Kind.BLOCK, outer);
            if (attempt.parameter() instanceof Identifier name) {
                scope.declare(name.name(), Binding.Kind.CAUGHT);
            } else {
                declare(attempt.parameter(), DeclarationKind.LET, scope);
            }
            visit(attempt.parameter(), scope);
        }
        if (attempt.handler() != null) {
            visit(attempt.handler(), scope);
        }
        if (attempt.finalizer() != null) {
            visit(attempt.finalizer(), outer);
        }
    }

    private void switchStatement(Statement.Switch choice, Scope outer) {
        visit(choice.subject(), outer);
        List<Statement> statements = new ArrayList<>();
        for (Statement.Case clause : choice.cases()) {
            statements.addAll(clause.body());
        }
        Scope scope = scopeFor(choice, statements, outer);
        for (Statement.Case clause : choice.cases()) {
            if (clause.test() != null) {
                visit(clause.test(), scope);
            }
            block(clause.body(), scope);
        }
    }

    /** https://tc39.es/ecma262/#sec-block-level-function-declarations-web-legacy-compatibility-semantics */
    private void hoistOutOfBlock(Statement.FunctionDeclaration declaration, Scope block) {
        FunctionScope function = block.function();
        String name = declaration.name().name();
        if (function.isStrict()
                || declaration.function().async()
                || declaration.function().generator()) {
            return;
        }
        Scope last =
                function.variables().kind() == Scope.Kind.EVAL_VARIABLES ? block.evalVariables() : function.variables();
        for (Scope scope = block.parent(); scope != null; scope = scope == last ? null : scope.parent()) {
            Binding other = scope.own(name);
            if (other != null && other.isLexical()) {
                return;
            }
        }
        Binding parameter = function.parameters().own(name);
        if (parameter == null || parameter.kind() != Binding.Kind.PARAMETER) {
            result.hoisted.put(declaration, declareVariable(name, block, false));
        }
    }

    private Scope scopeFor(Syntax node, List<Statement> statements, Scope outer) {
        Scope scope = new Scope(Scope.Kind.BLOCK, outer, outer.function());
        for (Statement statement : statements) {
            declareLexical(statement, scope);
        }
        if (scope.bindings().isEmpty()) {
            return outer;
        }
        result.blocks.put(node, scope);
        return scope;
    }

    private Scope open(Syntax node, Scope.Kind kind, Scope outer) {
        Scope scope = new Scope(kind, outer, outer.function());
        result.blocks.put(node, scope);
        return scope;
    }
}
