package predictorder.analyzer.interpreter.compile;

import predictorder.analyzer.interpreter.Expr;
import predictorder.analyzer.interpreter.node.Accesses;
import predictorder.analyzer.interpreter.node.AssignmentTarget;
import predictorder.analyzer.interpreter.node.Calls;
import predictorder.analyzer.interpreter.node.Control;
import predictorder.analyzer.interpreter.node.Counting;
import predictorder.analyzer.interpreter.node.Iterations;
import predictorder.analyzer.interpreter.node.Operations;
import predictorder.analyzer.interpreter.node.Operations.Conversion;
import predictorder.analyzer.interpreter.node.Provenance;
import predictorder.analyzer.interpreter.node.Variables;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Names;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.ModuleEntries;
import predictorder.grammar.syntax.Operator;
import predictorder.grammar.syntax.Pattern;
import predictorder.grammar.syntax.Statement;

/** Compiles assignments and the binding of patterns. */
final class AssignmentCompiler {
    private final FunctionCompiler compiler;
    private final StatementEmitter out;

    AssignmentCompiler(FunctionCompiler compiler) {
        this.compiler = compiler;
        this.out = compiler.out;
    }

    Expr assignment(Expression.Assignment node) {
        Pattern written = node.target();
        Operator operator = node.operator();
        if (!(written instanceof Expression)) {
            compiler.code.assignsShared = true;
            Expr value = out.copy(compiler.expressions.compile(node.value()));
            bind(written, value, false, new Provenance(Provenance.Place.ASSIGNMENT, node.value()));
            return value;
        }
        boolean suspends = compiler.suspends(node.value());
        if (operator == null) {
            AssignmentTarget target = target(written, suspends);
            noteAssigned(written, target);
            return target.assignment(valueFor(written, node.start(), node.value()));
        }
        AssignmentTarget target = readAndWritten(written);
        noteAssigned(written, target);
        if (operator.shortCircuits()) {
            int mark = out.mark();
            Expr assign = target.assignment(valueFor(written, node.start(), node.value()));
            return compiler.expressions.shortCircuit(operator, target, mark, assign);
        }
        Expr old = suspends ? out.copy(target) : target;
        Expr operand = compiler.expressions.compile(node.value());
        Expr plain = target.assignment(ExpressionCompiler.operation(operator, old, operand, compiler.siteOf(node)));
        boolean isStep = !suspends && (operator == Operator.ADD || operator == Operator.SUBTRACT);
        return isStep ? Counting.step(target, operand, plain) : plain;
    }

    /** No other job has stored in a variable of this frame alone, nor in the object that a constructor is given. */
    private void noteAssigned(Pattern written, AssignmentTarget target) {
        Expression holder = written instanceof Expression.Member member
                ? member.object()
                : written instanceof Expression.Index index ? index.object() : null;
        boolean isNew =
                compiler.code.kind == Expression.FunctionKind.BASE_CONSTRUCTOR && holder instanceof Expression.This;
        compiler.code.assignsShared |= !isNew && !(target instanceof Variables.Local);
    }

    Expr update(Expression.Update node) {
        AssignmentTarget target = readAndWritten(node.target());
        int change = node.operator() == Operator.ADD ? 1 : -1;
        return Counting.step(
                target,
                new Expr.Literal(JsNumber.of(change)),
                new AssignmentTarget.Update(target, change, node.prefix()));
    }

    /**
     * In {@code f = () => {}} the function takes the variable's name. In {@code (f) = () => {}} it does not, and there
     * the variable begins after {@code start}.
     */
    Expr valueFor(Pattern target, int start, Expression value) {
        if (target instanceof Expression.Identifier variable && variable.start() == start) {
            return compiler.expressions.named(value, compiler.expressions.literal(functionName(variable)));
        }
        return compiler.expressions.compile(value);
    }

    static String functionName(Expression.Identifier variable) {
        return variable.name().equals(ModuleEntries.DEFAULT_BINDING) ? "default" : variable.name();
    }

    private AssignmentTarget target(Pattern node, boolean pinned) {
        if (node instanceof Expression.Identifier name) {
            return compiler.variables.reference(name, true);
        } else if (node instanceof Expression.Call call) {
            out.emit(compiler.expressions.compile(call));
            out.emit(new Expr.Failure(
                    Intrinsic.REFERENCE_ERROR, "Invalid left-hand side in assignment", compiler.siteOf(node)));
            return out.temporary();
        }
        return compiler.calls.access((Expression) node, null, pinned);
    }

    /** A key that is an object is converted once, although it is used twice. */
    private AssignmentTarget readAndWritten(Pattern node) {
        AssignmentTarget target = target(node, true);
        if (target instanceof Accesses.Keyed keyed) {
            out.emit(new Accesses.ConvertKey(keyed));
        }
        return target;
    }

    /**
     * Emits the binding of a pattern to a value, which is evaluated once and after any parts of a plain target. The
     * variables are either declared by it or assigned.
     */
    void bind(Pattern node, Expr value, boolean declares, Provenance provenance) {
        Pattern inner = node instanceof Pattern.Defaulted defaulted ? defaulted.target() : node;
        boolean plain = inner instanceof Expression;
        AssignmentTarget target = plain && !declares ? target(inner, true) : null;
        Expr source = node instanceof Pattern.Defaulted defaulted ? withDefault(value, defaulted) : value;
        Provenance from = !plain && node instanceof Pattern.Defaulted defaulted
                ? provenance.orDefault(defaulted.fallback())
                : provenance;
        if (target != null) {
            out.assign(target, source);
        } else if (inner instanceof Expression.Identifier name) {
            compiler.variables.initialize(compiler.variables.declared(name.name()), source);
        } else if (inner instanceof Pattern.ArrayPattern array) {
            bindElements(array, source, declares, from);
        } else {
            bindProperties((Pattern.ObjectPattern) inner, source, declares, from);
        }
    }

    private Expr withDefault(Expr value, Pattern.Defaulted node) {
        AssignmentTarget result = out.copy(value);
        int mark = out.mark();
        out.assign(result, valueFor(node.target(), node.start(), node.fallback()));
        out.emit(
                new Control.If(new Operations.StrictEqual(result, Expr.Literal.UNDEFINED, true), out.take(mark), null));
        return result;
    }

    private void bindElements(Pattern.ArrayPattern node, Expr source, boolean declares, Provenance provenance) {
        int slot = compiler.layout.newSlot();
        Expr elements = new Iterations.ElementsOf(source, node);
        out.emit(new Iterations.Open(Statement.Iteration.VALUES, slot, elements, provenance, compiler.siteOf(node)));
        int mark = out.mark();
        for (Pattern element : node.elements()) {
            Expr value = new Iterations.Element(slot, element instanceof Pattern.Rest);
            if (element instanceof Expression.Hole) {
                out.emit(value);
            } else {
                bind(element instanceof Pattern.Rest rest ? rest.target() : element, value, declares, Provenance.ITEM);
            }
        }
        out.emit(new Control.TryFinally(out.take(mark), new Iterations.Close(slot), slot, true));
    }

    private void bindProperties(Pattern.ObjectPattern node, Expr value, boolean declares, Provenance provenance) {
        Expr source = out.copy(new Iterations.Destructurable(value, node, provenance, compiler.siteOf(node)));
        Expr[] keys = new Expr[node.properties().size()];
        for (int i = 0; i < keys.length; i++) {
            Pattern.Keyed property = node.properties().get(i);
            Site site = compiler.siteOf(property);
            keys[i] = out.keep(key(property.key()));
            Expr read = keys[i] instanceof Expr.Literal known
                            && known.value instanceof JsString name
                            && name.arrayIndex() < 0
                            && !name.equals(Names.CONSTRUCTOR)
                    ? new Accesses.Named(source, name, true, site)
                    : new Accesses.Keyed(source, keys[i], true, site);
            bind(property.target(), read, declares, Provenance.PROPERTY);
        }
        if (node.rest() != null) {
            bind(
                    node.rest(),
                    new Iterations.OtherProperties(source, new Calls.Items(keys)),
                    declares,
                    Provenance.UNRECORDED);
        }
    }

    /** The key of a property in a literal, class or pattern. */
    Expr key(Expression node) {
        Expr key = compiler.expressions.compile(node);
        return key instanceof Expr.Literal known
                ? new Expr.Literal(known.value.toKey())
                : compiler.expressions.convert(Conversion.TO_KEY, key, node);
    }
}
