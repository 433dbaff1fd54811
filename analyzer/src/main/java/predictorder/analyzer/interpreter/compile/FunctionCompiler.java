package predictorder.analyzer.interpreter.compile;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.Code;
import predictorder.analyzer.interpreter.Compiled;
import predictorder.analyzer.interpreter.Expr;
import predictorder.analyzer.interpreter.FrameLayout;
import predictorder.analyzer.interpreter.Stmt;
import predictorder.analyzer.interpreter.node.AssignmentTarget;
import predictorder.analyzer.interpreter.node.Creations;
import predictorder.analyzer.interpreter.node.Operations;
import predictorder.analyzer.interpreter.node.Provenance;
import predictorder.analyzer.interpreter.node.Variables;
import predictorder.analyzer.run.log.Site;
import predictorder.grammar.scope.Binding;
import predictorder.grammar.scope.Scope;
import predictorder.grammar.scope.Scopes;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Expression.FunctionKind;
import predictorder.grammar.syntax.Goal;
import predictorder.grammar.syntax.Pattern;
import predictorder.grammar.syntax.Program;
import predictorder.grammar.syntax.Syntax;
import predictorder.grammar.syntax.Tree;

/** Compiles one function or program: its entry, and through its parts its body. */
final class FunctionCompiler {
    final Code code;
    final Scopes scopes;
    final boolean strict;
    final boolean callsOnHeap;
    final FrameLayout layout;
    final StatementEmitter out;
    final VariableCompiler variables;
    final ExpressionCompiler expressions;
    final CallCompiler calls;
    final AssignmentCompiler assignments;
    final DefinitionCompiler definitions;
    final StatementCompiler statements;

    /** The innermost stretch of code with {@code using} declarations. */
    @Nullable
    UsingCompiler using;

    private final int parameterCount;
    private final IdentityHashMap<Syntax, Boolean> suspending = new IdentityHashMap<>(2);
    private int restSlot = Compiled.UNUSED;
    private int argumentListSlot = Compiled.UNUSED;

    FunctionCompiler(Code code, boolean callsOnHeap) {
        this.callsOnHeap = callsOnHeap;
        this.code = code;
        this.scopes = code.unit.scopes();
        scopes.complete(code.scope);
        this.strict = code.scope.isStrict();
        this.parameterCount = countParameters(code);
        this.layout = new FrameLayout(code, parameterCount);
        this.out = new StatementEmitter(layout);
        this.variables = new VariableCompiler(this);
        this.expressions = new ExpressionCompiler(this);
        this.calls = new CallCompiler(this);
        this.assignments = new AssignmentCompiler(this);
        this.definitions = new DefinitionCompiler(this);
        this.statements = new StatementCompiler(this);
    }

    /** A field's initializer has one parameter: the field's key, which an anonymous function takes as its name. */
    private static int countParameters(Code code) {
        if (code.is(Goal.COMMONJS)) {
            return Program.COMMONJS_PARAMETERS.size();
        } else if (code.kind == FunctionKind.INITIALIZER) {
            return 1;
        }
        int count = code.parameters.size();
        return count > 0 && code.parameters.get(count - 1) instanceof Pattern.Rest ? count - 1 : count;
    }

    Site siteOf(Syntax node) {
        return code.unit.siteOf(node);
    }

    /** Whether an {@code await}, a {@code yield} or a call on the heap of this function is inside a node. */
    boolean suspends(@Nullable Syntax node) {
        return !suspending.isEmpty() && suspending.containsKey(node);
    }

    private boolean findSuspensions(List<? extends Syntax> nodes) {
        boolean any = false;
        for (Syntax node : nodes) {
            boolean inside = !(node instanceof Expression.FunctionLiteral) && findSuspensions(Tree.children(node));
            if (inside
                    || node instanceof Expression.Await
                    || node instanceof Expression.Yield
                    || (callsOnHeap && node instanceof Expression.Call)) {
                suspending.put(node, true);
                any = true;
            }
        }
        return any;
    }

    Compiled compile() {
        if (code.async || code.generator || callsOnHeap) {
            findSuspensions(code.body);
        }
        enterHead();
        bindParameters();
        statements.declareTopLevel();
        Stmt setup = out.takeBlock(code.generator || code.is(Goal.MODULE) ? 0 : out.mark());
        statements.body();
        Stmt body = out.take(0);
        boolean derived = code.kind == FunctionKind.DERIVED_CONSTRUCTOR;
        if (derived) {
            body = new Creations.DerivedResult(body, variables.implicit(Binding.THIS, code.scope.node()));
        }
        Compiled.Inputs inputs = new Compiled.Inputs(
                derived ? Compiled.UNUSED : headSlot(Binding.THIS),
                headSlot(Binding.NEW_TARGET),
                headSlot(Binding.CALLEE),
                code.scope.node() instanceof Expression.FunctionLiteral function && function.name() != null
                        ? headSlot(function.name().name())
                        : Compiled.UNUSED,
                restSlot,
                argumentListSlot);
        return new Compiled(layout, parameterCount, inputs, setup, body, callsOnHeap);
    }

    private int headSlot(String name) {
        Binding binding = code.scope.head().own(name);
        return binding == null ? Compiled.UNUSED : layout.locationOf(binding);
    }

    private void enterHead() {
        int self = headSlot(Binding.THIS);
        if (self != Compiled.UNUSED && !strict) {
            AssignmentTarget raw = new Variables.Local(self);
            out.assign(raw, new Operations.Convert(Operations.Conversion.TO_RECEIVER, raw, code.site));
        }
        variables.adopt(code.scope.head().bindings());
    }

    private void bindParameters() {
        Scope scope = code.scope.parameters();
        variables.scope = scope;
        if (scope.kind() == Scope.Kind.PARAMETERS) {
            variables.enter(scope);
            bindArguments(new int[0]);
            for (int i = 0; i < code.parameters.size(); i++) {
                if (code.parameters.get(i) instanceof Pattern.Rest rest) {
                    restSlot = layout.newSlot();
                    assignments.bind(rest.target(), new Variables.Local(restSlot), true, Provenance.PARAMETER);
                } else {
                    assignments.bind(code.parameters.get(i), new Variables.Local(i), true, Provenance.PARAMETER);
                }
            }
        } else if (scope.kind() == Scope.Kind.VARIABLES) {
            bindPlainParameters(scope);
        }
    }

    private void bindPlainParameters(Scope scope) {
        List<String> names = new ArrayList<>(code.is(Goal.COMMONJS) ? Program.COMMONJS_PARAMETERS : List.of());
        for (Pattern parameter : code.parameters) {
            names.add(((Expression.Identifier) parameter).name());
        }
        // Of two parameters with one name, the last counts.
        List<Binding> parameters = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        int[] mapped = new int[code.scope.mapsArguments() ? names.size() : 0];
        Arrays.fill(mapped, -1);
        for (int i = names.size() - 1; i >= 0; i--) {
            if (seen.add(names.get(i))) {
                Binding binding = Objects.requireNonNull(scope.own(names.get(i)));
                layout.place(binding, i);
                parameters.add(binding);
                if (i < mapped.length) {
                    mapped[i] = i;
                }
            }
        }
        variables.adopt(parameters);
        if (code.is(Goal.MODULE)) {
            // The cells of a module exist before any of its code runs, so that others can be linked to them.
            for (Binding binding : scope.bindings()) {
                layout.place(binding, layout.newSlot());
            }
        } else {
            variables.enter(scope);
        }
        bindArguments(mapped);
    }

    private void bindArguments(int[] mapped) {
        Binding arguments = code.scope.parameters().own(Binding.ARGUMENTS);
        if (arguments != null && arguments.kind() == Binding.Kind.IMPLICIT) {
            argumentListSlot = layout.newSlot();
            Expr callee = code.scope.mapsArguments() ? variables.implicit(Binding.CALLEE, code.scope.node()) : null;
            variables.initialize(arguments, new Creations.NewArguments(argumentListSlot, mapped, callee));
        }
    }
}
