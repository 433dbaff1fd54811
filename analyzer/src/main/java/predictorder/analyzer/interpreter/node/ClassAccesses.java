package predictorder.analyzer.interpreter.node;

import java.util.Objects;
import predictorder.analyzer.interpreter.Closure;
import predictorder.analyzer.interpreter.Expr;
import predictorder.analyzer.interpreter.Frame;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.PrivateName;
import predictorder.analyzer.value.Refusals;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.operator.Operators;
import predictorder.analyzer.value.unknown.Unknown;

/** The nodes that reach private members and, through {@code super}, inherited ones. */
public final class ClassAccesses {
    private ClassAccesses() {}

    /** {@code object.#name}. */
    public static final class Private extends Accesses.FixedAccess {
        private final Expr name;

        public Private(Expr object, Expr name, Site site) {
            super(object, site);
            this.name = name;
        }

        @Override
        Value read(Frame frame, Value base) {
            frame.at(site);
            PrivateName key = (PrivateName) name.eval(frame);
            return Accesses.isMissing(base) || base instanceof Unknown
                    ? frame.realm().get(base, key)
                    : key.read(base);
        }

        @Override
        void write(Frame frame, Value base, Value value) {
            frame.at(site);
            PrivateName key = (PrivateName) name.eval(frame);
            Accesses.announceStore(frame, base, key, value);
            key.write(base, value);
        }
    }

    /** {@code super[key]}. The lookup begins at the object that {@code start} gives, with {@code this} as receiver. */
    public static final class Inherited extends Accesses.Access {
        private final Expr start;
        private final Expr key;
        private final boolean strict;

        public Inherited(Expr self, Expr start, Expr key, boolean strict, Site site) {
            super(self, site);
            this.start = start;
            this.key = key;
            this.strict = strict;
        }

        @Override
        Value read(Frame frame, Value self) {
            Value name = key.operand(frame);
            Value base = start.eval(frame);
            frame.at(site);
            return base instanceof JsObject parent
                    ? parent.get(name.toKey(), self)
                    : frame.realm().get(base, name.toKey());
        }

        @Override
        Value assign(Frame frame, Expr source) {
            Value self = object.operand(frame);
            Value written = key.operand(frame);
            Value base = start.eval(frame);
            Value value = source.operand(frame);
            write(frame, self, written, base, value);
            return value;
        }

        @Override
        void store(Frame frame, Value value) {
            write(frame, object.operand(frame), key.operand(frame), start.eval(frame), value);
        }

        private void write(Frame frame, Value self, Value written, Value base, Value value) {
            Key name = written.toKey();
            frame.at(site);
            if (!(base instanceof JsObject parent)) {
                Accesses.setOnPrimitive(frame.realm(), Null.VALUE, name, value, strict);
            } else if (!parent.set(name, value, self) && strict) {
                throw Refusals.assignment(self instanceof JsObject receiver ? receiver : parent, name);
            }
        }

        @Override
        boolean delete(Frame frame) {
            object.operand(frame);
            key.operand(frame);
            frame.at(site);
            throw Thrown.referenceError("Unsupported reference to 'super'");
        }
    }

    /** Where {@code super.name} starts to look: the prototype of the object that a method was defined on. */
    public static final class SuperBase extends Expr {
        private final Expr method;

        public SuperBase(Expr method) {
            this.method = method;
        }

        @Override
        public Value eval(Frame frame) {
            return Null.or(
                    Objects.requireNonNull(((Closure) method.eval(frame)).home).getPrototype());
        }
    }

    /** {@code #name in object}. */
    public static final class HasPrivate extends Expr.Test {
        private final Expr name;
        private final Expr object;
        private final Site site;

        public HasPrivate(Expr name, Expr object, Site site) {
            this.name = name;
            this.object = object;
            this.site = site;
        }

        @Override
        public boolean test(Frame frame) {
            Value base = object.operand(frame);
            PrivateName key = (PrivateName) name.eval(frame);
            frame.at(site);
            if (base instanceof JsObject holder) {
                return key.isIn(holder);
            }
            throw Operators.notSearchable(key, base);
        }
    }
}
