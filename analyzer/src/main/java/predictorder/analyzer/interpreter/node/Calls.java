package predictorder.analyzer.interpreter.node;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.Cell;
import predictorder.analyzer.interpreter.ClassConstructor;
import predictorder.analyzer.interpreter.Closure;
import predictorder.analyzer.interpreter.Compiled;
import predictorder.analyzer.interpreter.DynamicImporter;
import predictorder.analyzer.interpreter.Expr;
import predictorder.analyzer.interpreter.Frame;
import predictorder.analyzer.interpreter.Jump;
import predictorder.analyzer.interpreter.Stmt;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.run.state.Constant;
import predictorder.analyzer.value.JsFunction;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.grammar.syntax.Expression;

/** The nodes that call and construct. */
public final class Calls {
    private Calls() {}

    /** A list of arguments or array elements, in which an item may be spread or, as null, a hole. */
    public static final class Items implements Constant {
        public final @Nullable Expr[] items;
        final boolean spreads;

        public Items(@Nullable Expr[] items) {
            this.items = items;
            boolean any = false;
            for (Expr item : items) {
                any |= item instanceof Iterations.Spread;
            }
            this.spreads = any;
        }

        Value[] eval(Frame frame) {
            if (spreads) {
                return evalSpreading(frame);
            }
            Value[] values = items.length == 0 ? Value.NONE : new Value[items.length];
            for (int i = 0; i < items.length; i++) {
                Expr item = items[i];
                if (item != null) {
                    values[i] = item.operand(frame);
                }
            }
            return values;
        }

        private Value[] evalSpreading(Frame frame) {
            List<@Nullable Value> values = new ArrayList<>();
            for (Expr item : items) {
                if (item instanceof Iterations.Spread spread) {
                    spread.addTo(values, frame);
                } else {
                    values.add(item == null ? null : item.operand(frame));
                }
            }
            return values.toArray(new Value[0]);
        }
    }

    abstract static class Invocation extends Expr {
        final Items arguments;
        final Site site;
        private final Expression written;

        Invocation(Items arguments, Expression written, Site site) {
            this.arguments = arguments;
            this.written = written;
            this.site = site;
        }

        final Value invoke(Frame frame, Value function, Value self) {
            if (function instanceof Closure closure && !arguments.spreads) {
                Compiled compiled = closure.compiledForThisDepth();
                if (!compiled.needsArgumentList) {
                    // The arguments go straight into the new frame.
                    @Nullable Object[] locals = new Object[compiled.frameSize];
                    @Nullable Expr[] items = arguments.items;
                    int count = compiled.parameterCount;
                    for (int i = 0; i < items.length; i++) {
                        Value value = Objects.requireNonNull(items[i]).operand(frame);
                        if (i < count) {
                            locals[i] = value;
                        }
                    }
                    for (int i = items.length; i < count; i++) {
                        locals[i] = Undefined.VALUE;
                    }
                    frame.at(site);
                    return closure.start(compiled, locals, self, Undefined.VALUE);
                }
                Value[] values = arguments.eval(frame);
                frame.at(site);
                return closure.start(compiled, compiled.newLocals(frame.realm(), values), self, Undefined.VALUE);
            }
            return invoke(frame, function, self, arguments.eval(frame));
        }

        final Value invoke(Frame frame, Value function, Value self, Value[] values) {
            frame.at(site);
            if (!(function instanceof JsFunction || function.isCallable())) {
                throw isNot("a function");
            }
            return function.call(self, arguments.spreads ? frame.realm().fitOnStack(values) : values);
        }

        final Thrown isNot(String what) {
            return Thrown.typeError(ExpressionText.of(written) + " is not " + what);
        }
    }

    /** The receiver, if there is one, has been evaluated along with the callee. */
    public static final class Plain extends Invocation {
        private final Expr callee;
        private final @Nullable Expr receiver;

        public Plain(Expr callee, @Nullable Expr receiver, Items arguments, Expression written, Site site) {
            super(arguments, written, site);
            this.callee = callee;
            this.receiver = receiver;
        }

        @Override
        public Value eval(Frame frame) {
            Value function = callee.operand(frame);
            return invoke(frame, function, receiver == null ? Undefined.VALUE : receiver.eval(frame));
        }
    }

    /** A call that suspends its frame, so that the callee needs no room on the analyzer's stack. */
    public static final class OnHeap extends Stmt {
        private final Plain call;
        private final AssignmentTarget result;

        public OnHeap(Plain call, AssignmentTarget result) {
            this.call = call;
            this.result = result;
        }

        @Override
        public @Nullable Jump exec(Frame frame) {
            Value function = call.callee.operand(frame);
            Value self = call.receiver == null ? Undefined.VALUE : call.receiver.eval(frame);
            if (function instanceof Closure closure && !call.arguments.spreads && closure.runsOnHeap()) {
                Value[] values = call.arguments.eval(frame);
                frame.at(call.site);
                frame.coroutine().callee = closure.prepareOnHeap(self, values);
                return Jump.CALL;
            }
            result.store(frame, call.invoke(frame, function, self));
            return null;
        }

        @Override
        public @Nullable Jump resume(Frame frame) {
            result.store(frame, frame.coroutine().resultOfCall());
            return null;
        }
    }

    public static final class Method extends Invocation {
        private final Accesses.Access method;

        public Method(Accesses.Access method, Items arguments, Expression written, Site site) {
            super(arguments, written, site);
            this.method = method;
        }

        @Override
        public Value eval(Frame frame) {
            Value self = method.object.operand(frame);
            return invoke(frame, method.read(frame, self), self);
        }
    }

    /** A call of the name {@code eval}, which sees the caller's variables if that is still the realm's own. */
    public static final class Eval extends Invocation {
        private final Expr callee;
        private final Expr receiver;
        private final BiFunction<Value, Frame, Value> evaluator;

        public Eval(
                Expr callee,
                Expr receiver,
                Items arguments,
                BiFunction<Value, Frame, Value> evaluator,
                Expression written,
                Site site) {
            super(arguments, written, site);
            this.callee = callee;
            this.receiver = receiver;
            this.evaluator = evaluator;
        }

        @Override
        public Value eval(Frame frame) {
            Value function = callee.operand(frame);
            if (function != frame.interpreter.evalFunction) {
                return invoke(frame, function, receiver.eval(frame));
            }
            Value[] values = arguments.eval(frame);
            frame.at(site);
            return values.length == 0 ? Undefined.VALUE : evaluator.apply(values[0], frame);
        }
    }

    public static final class New extends Invocation {
        private final Expr callee;

        public New(Expr callee, Items arguments, Expression written, Site site) {
            super(arguments, written, site);
            this.callee = callee;
        }

        @Override
        public Value eval(Frame frame) {
            Value constructor = callee.operand(frame);
            Value[] values = arguments.eval(frame);
            frame.at(site);
            if (!constructor.isConstructor()) {
                throw isNot("a constructor");
            }
            return constructor instanceof JsObject target
                    ? target.construct(values, target)
                    : constructor.call(Undefined.VALUE, values);
        }
    }

    /** The class that {@code super()} constructs, which is looked up before the arguments are evaluated. */
    public static final class SuperConstructor extends Expr {
        private final Expr constructor;

        public SuperConstructor(Expr constructor) {
            this.constructor = constructor;
        }

        @Override
        public Value eval(Frame frame) {
            return Null.or(((Closure) constructor.eval(frame)).owner().getPrototype());
        }
    }

    public static final class Super extends Expr {
        private final Expr parent;
        private final Items arguments;
        private final Expr constructor;
        private final Expr newTarget;
        private final Variables.Shared self;
        private final Site site;

        public Super(Expr parent, Items arguments, Expr constructor, Expr newTarget, Variables.Shared self, Site site) {
            this.parent = parent;
            this.arguments = arguments;
            this.constructor = constructor;
            this.newTarget = newTarget;
            this.self = self;
            this.site = site;
        }

        @Override
        public Value eval(Frame frame) {
            Value inherited = parent.eval(frame);
            Value[] values = arguments.eval(frame);
            ClassConstructor owner = ((Closure) constructor.eval(frame)).owner();
            frame.at(site);
            JsObject instance = owner.constructParent(inherited, values, (JsObject) newTarget.eval(frame));
            Cell cell = self.cell(frame);
            if (cell.read(frame) != null) {
                throw Thrown.referenceError("Super constructor may only be called once");
            }
            cell.write(frame, instance);
            owner.initialize(instance);
            return instance;
        }
    }

    /** {@code import()}: https://tc39.es/ecma262/#sec-evaluate-import-call */
    public static final class Import extends Expr {
        private final Items arguments;
        private final Site site;

        public Import(Items arguments, Site site) {
            this.arguments = arguments;
            this.site = site;
        }

        @Override
        public Value eval(Frame frame) {
            Value[] values = arguments.eval(frame);
            frame.at(site);
            JsPromise result = new JsPromise(frame.realm());
            try {
                String specifier = values[0].toText();
                String type = values.length > 1 ? typeAttribute(values[1]) : null;
                frame.interpreter.run.touchHost();
                DynamicImporter.of(frame.realm()).importDynamically(site.file(), specifier, type, result);
            } catch (Thrown thrown) {
                result.reject(frame.interpreter.caught(thrown));
            }
            return result;
        }

        private static @Nullable String typeAttribute(Value options) {
            if (options.isUndefined()) {
                return null;
            }
            if (!(options instanceof JsObject holder)) {
                throw Thrown.typeError("The second argument of import() must be an object");
            }
            Value attributes = holder.get("with");
            if (attributes.isUndefined()) {
                return null;
            }
            if (!(attributes instanceof JsObject table)) {
                throw Thrown.typeError("The 'options.with' must be an object");
            }
            String type = null;
            for (Key key : table.enumerableKeys()) {
                if (!(table.get(key) instanceof JsString value)) {
                    throw Thrown.typeError("Import attribute value must be a string");
                }
                type = key.toStr().equals("type") ? value.toStr() : type;
            }
            return type;
        }
    }
}
