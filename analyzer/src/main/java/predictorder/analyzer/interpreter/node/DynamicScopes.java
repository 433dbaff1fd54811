package predictorder.analyzer.interpreter.node;

import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.Expr;
import predictorder.analyzer.interpreter.Frame;
import predictorder.analyzer.interpreter.GlobalScope;
import predictorder.analyzer.interpreter.Jump;
import predictorder.analyzer.interpreter.Stmt;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Refusals;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.grammar.scope.Binding;

/** The nodes for names that are looked up in objects: inside {@code with}, and where an eval may declare variables. */
public final class DynamicScopes {
    private DynamicScopes() {}

    /** Holds the variables that sloppy eval code adds to a function. */
    static final class EvalVariables extends JsObject {
        EvalVariables() {
            super(null);
        }
    }

    public static final class NewEvalVariables extends Expr {
        @Override
        public Value eval(Frame frame) {
            return new EvalVariables();
        }
    }

    /** The first of the scopes' objects that has a name, or undefined. */
    public static final class FindHolder extends Expr {
        private final Expr[] objects;
        private final JsString name;

        public FindHolder(Expr[] objects, JsString name) {
            this.objects = objects;
            this.name = name;
        }

        @Override
        public Value eval(Frame frame) {
            for (Expr candidate : objects) {
                JsObject object = (JsObject) candidate.eval(frame);
                if (object.has(name)
                        && !(object.get(JsSymbol.UNSCOPABLES) instanceof JsObject hidden
                                && hidden.get(name).isTruthy())) {
                    return object;
                }
            }
            return Undefined.VALUE;
        }
    }

    /** A property of the holder that was found, or else the declared variable. */
    public static final class Variable extends AssignmentTarget {
        public final Expr holder;
        private final JsString name;
        private final AssignmentTarget declared;
        private final boolean strict;

        public Variable(Expr holder, JsString name, AssignmentTarget declared, boolean strict) {
            this.holder = holder;
            this.name = name;
            this.declared = declared;
            this.strict = strict;
        }

        @Override
        public Value eval(Frame frame) {
            if (holder.eval(frame) instanceof JsObject object) {
                return isStillIn(object, frame) ? object.get(name) : Undefined.VALUE;
            }
            return declared.eval(frame);
        }

        @Override
        Value probe(Frame frame) {
            return holder.eval(frame).isUndefined() ? declared.probe(frame) : eval(frame);
        }

        @Override
        void store(Frame frame, Value value) {
            if (holder.eval(frame) instanceof JsObject object) {
                isStillIn(object, frame);
                if (!object.set(name, value, object) && strict) {
                    throw Refusals.assignment(object, name);
                }
            } else {
                declared.store(frame, value);
            }
        }

        /** In strict code it is an error if the property has gone since it was found. */
        private boolean isStillIn(JsObject object, Frame frame) {
            boolean present = object.has(name);
            if (!present && strict) {
                throw frame.interpreter.globals.notDefined(name.toStr());
            }
            return present;
        }

        @Override
        boolean delete(Frame frame) {
            return holder.eval(frame) instanceof JsObject object ? object.delete(name) : declared.delete(frame);
        }
    }

    /** The {@code this} of a call of a name that was found in a holder. */
    public static final class Receiver extends Expr {
        private final Expr holder;

        public Receiver(Expr holder) {
            this.holder = holder;
        }

        @Override
        public Value eval(Frame frame) {
            Value object = holder.eval(frame);
            return object instanceof EvalVariables ? Undefined.VALUE : object;
        }
    }

    /** Declares a {@code var} of sloppy eval code in the function that called it. */
    public static final class Declare extends Stmt {
        private final Expr variables;
        private final JsString name;

        public Declare(Expr variables, JsString name) {
            this.variables = variables;
            this.name = name;
        }

        @Override
        public @Nullable Jump exec(Frame frame) {
            JsObject object = (JsObject) variables.eval(frame);
            if (!object.hasOwn(name)) {
                object.put(name, Undefined.VALUE, Property.ALL);
            }
            return null;
        }
    }

    /** https://tc39.es/ecma262/#sec-globaldeclarationinstantiation, for a script or for sloppy eval code. */
    public static final class DeclareGlobals extends Stmt {
        private final Collection<Binding> bindings;
        private final Map<String, Expr> functions;
        private final boolean deletable;
        private final Site site;

        public DeclareGlobals(Collection<Binding> bindings, Map<String, Expr> functions, boolean deletable, Site site) {
            this.bindings = bindings;
            this.functions = functions;
            this.deletable = deletable;
            this.site = site;
        }

        @Override
        public @Nullable Jump exec(Frame frame) {
            frame.at(site);
            GlobalScope globals = frame.interpreter.globals;
            for (Binding binding : bindings) {
                globals.requireFree(binding.name(), binding.isLexical());
            }
            for (Map.Entry<String, Expr> function : functions.entrySet()) {
                globals.declareFunction(
                        JsString.of(function.getKey()), function.getValue().eval(frame), deletable);
            }
            for (Binding binding : bindings) {
                if (binding.isLexical()) {
                    globals.declareLexical(binding.name(), binding.kind() == Binding.Kind.CONST);
                } else {
                    globals.declareVariable(JsString.of(binding.name()), deletable);
                }
            }
            return null;
        }
    }
}
