package predictorder.analyzer.interpreter;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsFunction;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.LanguageChange;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Expression.FunctionKind;
import predictorder.grammar.syntax.Pattern;
import predictorder.grammar.syntax.Statement;
import predictorder.grammar.syntax.Syntax;
import predictorder.grammar.syntax.Tree;

/** A function of the program, with the variables that it has captured. */
public final class Closure extends JsFunction {
    public final Interpreter interpreter;
    public final Code code;
    public final Cell[] captured;
    private final String name;

    /** For a method, the object that it was defined on. */
    public @Nullable JsObject home;

    /** For the body of a constructor, its class. */
    public @Nullable ClassConstructor owner;

    public Closure(Interpreter interpreter, Code code, Cell[] captured, String name) {
        super(interpreter.prototypes.ofFunction(code.async, code.generator));
        interpreter.budget.allocateObject(64 + 4 * captured.length);
        this.interpreter = interpreter;
        this.code = code;
        this.captured = captured;
        this.name = name;
    }

    public boolean isAsync() {
        return code.async;
    }

    /** Whether its code mentions a parameter or {@code arguments}. If not, what it is called with cannot matter. */
    public boolean readsArguments() {
        Set<String> names = new HashSet<>(Set.of("arguments", "eval"));
        for (Pattern parameter : code.parameters) {
            if (!(parameter instanceof Expression.Identifier plain)) {
                return true;
            }
            names.add(plain.name());
        }
        for (Statement statement : code.body) {
            List<Syntax> nodes = Tree.descendants(statement);
            interpreter.budget.chargeOverhead(nodes.size());
            for (Syntax node : nodes) {
                if (node instanceof Expression.Identifier used && names.contains(used.name())) {
                    return true;
                }
            }
        }
        return false;
    }

    public boolean isGenerator() {
        return code.generator;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public int arity() {
        return code.arity();
    }

    @Override
    public String sourceText() {
        return code.unit.textOf(code.scope.node());
    }

    @Override
    public Site definition() {
        return code.site;
    }

    public ClassConstructor owner() {
        return Objects.requireNonNull(owner);
    }

    @Override
    protected boolean installsLikeOthers() {
        return true;
    }

    @Override
    protected void install() {
        super.install();
        if (code.generator) {
            put(Names.PROTOTYPE, new JsObject(interpreter.prototypes.ofGenerator(code.async)), Property.WRITABLE);
        } else if (isConstructor()) {
            JsRuntime runtime = interpreter.realm.run.runtime;
            // Unlike a recent Node, browsers give a sloppy function its own "arguments" and "caller".
            if (exposesStack() && (!runtime.isNode() || !runtime.has(LanguageChange.INHERITED_CALLER))) {
                put(JsString.of("arguments"), Null.VALUE, 0);
                put(JsString.of("caller"), Null.VALUE, 0);
            }
            JsObject prototype = interpreter.realm.newObject();
            prototype.put(Names.CONSTRUCTOR, this, Property.HIDDEN);
            put(Names.PROTOTYPE, prototype, Property.WRITABLE);
        }
    }

    /** Whether it has the old properties {@code caller} and {@code arguments}. */
    public boolean exposesStack() {
        return isConstructor() && !code.scope.isStrict();
    }

    @Override
    public boolean isConstructor() {
        return code.kind == FunctionKind.PLAIN && !code.async && !code.generator;
    }

    @Override
    public Value call(Value self, Value... arguments) {
        return invoke(self, arguments, Undefined.VALUE);
    }

    @Override
    public Value construct(Value[] arguments, JsObject newTarget) {
        JsObject instance = allocate(interpreter.realm, newTarget);
        return constructed(invoke(instance, arguments, newTarget), instance);
    }

    /** https://tc39.es/ecma262/#sec-ordinarycreatefromconstructor */
    static JsObject allocate(Realm realm, JsObject newTarget) {
        realm.run.budget.allocateObject(64);
        return new JsObject(
                prototypeOf(realm, newTarget) instanceof JsObject prototype
                        ? prototype
                        : realm.prototype(Intrinsic.OBJECT));
    }

    private static Value prototypeOf(Realm realm, JsObject constructor) {
        return constructor instanceof ClassConstructor definition
                ? definition.instancePrototype
                : realm.lookups.prototype.get(constructor);
    }

    /** A constructor's result replaces its instance only if it is an object. */
    static JsObject constructed(Value result, JsObject instance) {
        return result instanceof JsObject object ? object : instance;
    }

    /** Calls it from native code, and then restores the caller's site. */
    Value invoke(Value self, Value[] arguments, Value newTarget) {
        Compiled compiled = compiledForThisDepth();
        Site caller = interpreter.run.site;
        interpreter.noteCallingOut(true);
        Value result = start(compiled, compiled.newLocals(interpreter.realm, arguments), self, newTarget);
        interpreter.noteCallingOut(false);
        interpreter.run.site = caller;
        return result;
    }

    /** Runs one call, whose arguments are already in the first locals. */
    public Value start(Compiled compiled, @Nullable Object[] locals, Value self, Value newTarget) {
        Frame frame = newFrame(compiled, locals, self, newTarget);
        if (code.generator) {
            return newGenerator(frame, compiled);
        }
        if (code.async) {
            return AsyncFunction.start(frame, compiled.body);
        } else if (compiled.callsOnHeap) {
            new HeapCalls.PlainCall(frame, compiled.body).run(Coroutine.Mode.NEXT, Undefined.VALUE);
            return frame.result;
        }
        return interpreter.execute(frame, compiled.body);
    }

    private Frame newFrame(Compiled compiled, @Nullable Object[] locals, Value self, Value newTarget) {
        if (compiled.hasImplicitVariables) {
            compiled.setImplicitVariables(locals, self, newTarget, this);
        }
        return new Frame(this, locals);
    }

    public Compiled compiledForThisDepth() {
        return runsOnHeap() ? code.compiledForHeap() : code.compiled();
    }

    /** Whether a call from here is one for {@link HeapCalls}. */
    public boolean runsOnHeap() {
        return interpreter.isStackFull() && code.canRunOnHeap();
    }

    /** A call that has not yet begun. */
    public Coroutine prepareOnHeap(Value self, Value[] arguments) {
        Compiled compiled = code.compiledForHeap();
        Frame frame = newFrame(compiled, compiled.newLocals(interpreter.realm, arguments), self, Undefined.VALUE);
        return code.async ? new AsyncFunction(frame, compiled.body) : new HeapCalls.PlainCall(frame, compiled.body);
    }

    private Value newGenerator(Frame frame, Compiled compiled) {
        interpreter.execute(frame, compiled.setup);
        JsObject prototype =
                get(Names.PROTOTYPE) instanceof JsObject own ? own : interpreter.prototypes.ofGenerator(code.async);
        return code.async
                ? new AsyncGenerator(prototype, frame, compiled.body)
                : new Generator(prototype, frame, compiled.body);
    }

    /** How a step's stack names a call of it; null for a file's top level, and for a package's folded functions. */
    public @Nullable String frameName() {
        return code.isFunction() && (code.packageName() == null || interpreter.run.options.showPackages())
                ? code.label()
                : null;
    }
}
