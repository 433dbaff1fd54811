package predictorder.analyzer.interpreter.compile;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.Expr;
import predictorder.analyzer.interpreter.FrameLayout;
import predictorder.analyzer.interpreter.Jump;
import predictorder.analyzer.interpreter.node.Accesses;
import predictorder.analyzer.interpreter.node.AssignmentTarget;
import predictorder.analyzer.interpreter.node.Calls;
import predictorder.analyzer.interpreter.node.ClassAccesses;
import predictorder.analyzer.interpreter.node.Control;
import predictorder.analyzer.interpreter.node.Creations;
import predictorder.analyzer.interpreter.node.DynamicScopes;
import predictorder.analyzer.interpreter.node.Operations;
import predictorder.analyzer.interpreter.node.Variables;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Undefined;
import predictorder.grammar.scope.Binding;
import predictorder.grammar.scope.Scope;
import predictorder.grammar.syntax.Expression;

/** Compiles property accesses, calls and optional chains. Inside a chain, {@code skip} is the jump out of it. */
final class CallCompiler {
    private record Callee(Expr function, @Nullable Expr receiver) {}

    private final FunctionCompiler compiler;
    private final StatementEmitter out;

    CallCompiler(FunctionCompiler compiler) {
        this.compiler = compiler;
        this.out = compiler.out;
    }

    Expr chain(Expression.OptionalChain node, boolean deletes) {
        AssignmentTarget result = out.copy(new Expr.Literal(deletes ? JsBoolean.TRUE : Undefined.VALUE));
        Jump skip = new Jump();
        int mark = out.mark();
        Expr value = link(node.chain(), skip);
        out.assign(result, deletes ? ExpressionCompiler.deletion(node.chain(), value) : value);
        out.emit(new Control.Breakable(out.take(mark), skip));
        return result;
    }

    private Expr link(Expression node, @Nullable Jump skip) {
        if (skip != null && node instanceof Expression.Call call) {
            return call(call, skip);
        }
        return skip != null && isAccess(node) ? access(node, skip, false) : compiler.expressions.compile(node);
    }

    private static boolean isAccess(Expression node) {
        return node instanceof Expression.Member || node instanceof Expression.Index;
    }

    private Expr unlessNullish(Expr value, @Nullable Jump skip) {
        Expr kept = out.keep(value);
        out.emit(new Control.If(new Operations.IsNullish(kept), new Control.Goto(Objects.requireNonNull(skip)), null));
        return kept;
    }

    /** A member or index expression. If it is pinned, its object and key are first put in temporaries. */
    Accesses.Access access(Expression node, @Nullable Jump skip, boolean pinned) {
        Site site = compiler.siteOf(node);
        if (node instanceof Expression.Member member) {
            Expr object = object(member.object(), member.optional(), skip, pinned);
            JsString name = compiler.variables.key(member.name());
            if (member.object() instanceof Expression.Super) {
                return inherited(object, new Expr.Literal(name), node);
            }
            if (name.equals(Names.CONSTRUCTOR)) {
                return new Accesses.ClassProbe(object, compiler.strict, site);
            } else if (name.equals(Names.NAME) && object instanceof Accesses.ClassProbe type) {
                type.readOnlyName();
            }
            return member.name().equals("caller") || member.name().equals("arguments")
                    ? new Accesses.StackProbe(object, name, compiler.strict, site)
                    : new Accesses.Named(object, name, compiler.strict, site);
        }
        Expression.Index index = (Expression.Index) node;
        Expr object = object(index.object(), index.optional(), skip, pinned || compiler.suspends(index.key()));
        Expr key = compiler.expressions.compile(index.key());
        if (index.key() instanceof Expression.PrivateName) {
            return new ClassAccesses.Private(object, key, site);
        }
        key = pinned ? out.copy(key) : key;
        return index.object() instanceof Expression.Super
                ? inherited(object, key, node)
                : new Accesses.Keyed(object, key, compiler.strict, site);
    }

    private Expr object(Expression node, boolean optional, @Nullable Jump skip, boolean pinned) {
        Expr object =
                node instanceof Expression.Super ? compiler.variables.implicit(Binding.THIS, node) : link(node, skip);
        if (optional) {
            return unlessNullish(object, skip);
        }
        return pinned ? out.keep(object) : object;
    }

    private Accesses.Access inherited(Expr self, Expr key, Expression node) {
        Expr start = new ClassAccesses.SuperBase(compiler.variables.implicit(Binding.CALLEE, node));
        return new ClassAccesses.Inherited(self, start, key, compiler.strict, compiler.siteOf(node));
    }

    /** A link of a chain such as {@code .then(...)} belongs to its own line, not to the line where the chain begins. */
    private Site siteOfCall(Expression.Call node) {
        Site whole = compiler.siteOf(node);
        if (node.callee() instanceof Expression.Member member) {
            Site fromName = new Site(
                    whole.file(), Math.max(0, member.end() - member.name().length()), whole.end());
            return fromName.line() > whole.line() ? fromName : whole;
        }
        return whole;
    }

    Expr call(Expression.Call node, @Nullable Jump skip) {
        Expression written = node.callee();
        Site site = siteOfCall(node);
        boolean onHeap = compiler.callsOnHeap && compiler.suspends(node);
        boolean inSteps = onHeap || node.optional() || compiler.expressions.lastSuspending(node.arguments()) >= 0;
        if (written instanceof Expression.Super) {
            return superCall(node, inSteps);
        } else if (!inSteps && isAccess(written)) {
            Accesses.Access method = access(written, skip, false);
            return new Calls.Method(method, compiler.expressions.arguments(node.arguments()), written, site);
        }
        Callee callee = callee(written, skip);
        Expr function = node.optional() ? unlessNullish(callee.function, skip) : callee.function;
        function = inSteps ? out.keep(function) : function;
        Calls.Items arguments = compiler.expressions.arguments(node.arguments());
        if (written instanceof Expression.Identifier name && name.name().equals("eval") && !node.optional()) {
            Expr receiver = callee.receiver == null ? Expr.Literal.UNDEFINED : callee.receiver;
            Scope scope = compiler.variables.scope;
            FrameLayout layout = compiler.layout;
            return new Calls.Eval(
                    function,
                    receiver,
                    arguments,
                    (text, frame) -> DynamicCode.directEval(text, frame, scope, layout),
                    written,
                    site);
        }
        Calls.Plain call = new Calls.Plain(function, callee.receiver, arguments, written, site);
        if (!onHeap) {
            return call;
        }
        Variables.Local result = out.temporary();
        out.emit(new Calls.OnHeap(call, result));
        return result;
    }

    private Callee callee(Expression node, @Nullable Jump skip) {
        if (isAccess(node)) {
            Accesses.Access method = access(node, skip, true);
            return new Callee(method, method.object);
        } else if (node instanceof Expression.Identifier name) {
            AssignmentTarget variable = compiler.variables.reference(name, false);
            return new Callee(
                    variable,
                    variable instanceof DynamicScopes.Variable found ? new DynamicScopes.Receiver(found.holder) : null);
        } else if (node instanceof Expression.OptionalChain chain && isAccess(chain.chain())) {
            return parenthesizedChain(chain);
        }
        return new Callee(link(node, skip), null);
    }

    /** {@code (a?.b)()} still calls {@code b} on {@code a}. */
    private Callee parenthesizedChain(Expression.OptionalChain node) {
        AssignmentTarget function = out.copy(Expr.Literal.UNDEFINED);
        AssignmentTarget receiver = out.copy(Expr.Literal.UNDEFINED);
        Jump skip = new Jump();
        int mark = out.mark();
        Accesses.Access method = access(node.chain(), skip, true);
        out.assign(function, method);
        out.assign(receiver, method.object);
        out.emit(new Control.Breakable(out.take(mark), skip));
        return new Callee(function, receiver);
    }

    private Expr superCall(Expression.Call node, boolean inSteps) {
        VariableCompiler variables = compiler.variables;
        Expr constructor = variables.implicit(Binding.CALLEE, node);
        Expr parent = new Calls.SuperConstructor(constructor);
        return new Calls.Super(
                inSteps ? out.keep(parent) : parent,
                compiler.expressions.arguments(node.arguments()),
                constructor,
                variables.implicit(Binding.NEW_TARGET, node),
                (Variables.Shared) variables.implicit(Binding.THIS, node),
                compiler.siteOf(node));
    }

    Expr construction(Expression.New node) {
        Expr callee = compiler.expressions.compile(node.callee());
        if (compiler.expressions.lastSuspending(node.arguments()) >= 0) {
            callee = out.keep(callee);
        }
        return new Calls.New(
                callee, compiler.expressions.arguments(node.arguments()), node.callee(), compiler.siteOf(node));
    }

    Expr tagged(Expression.TaggedTemplate node) {
        Callee tag = callee(node.tag(), null);
        Expr function = out.keep(tag.function);
        @Nullable Expr[] values = compiler.expressions.arguments(node.values()).items;
        @Nullable Expr[] arguments = new Expr[values.length + 1];
        arguments[0] = new Creations.TemplateStrings(node);
        System.arraycopy(values, 0, arguments, 1, values.length);
        return new Calls.Plain(function, tag.receiver, new Calls.Items(arguments), node.tag(), compiler.siteOf(node));
    }
}
