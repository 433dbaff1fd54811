package predictorder.analyzer.interpreter.node;

import predictorder.analyzer.interpreter.Expr;
import predictorder.analyzer.interpreter.Frame;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.BinaryOperator;
import predictorder.analyzer.value.Equality;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsBigInt;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.operator.Operators;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.value.unknown.UnknownOperators;
import predictorder.analyzer.value.unknown.UnknownText;

/** The nodes of operators. Each handles plain numbers itself and leaves the rest to {@link Operators}. */
public final class Operations {
    private Operations() {}

    public static class Arithmetic extends Expr {
        final Expr left;
        final Expr right;
        private final BinaryOperator operator;
        private final Site site;

        private Arithmetic(BinaryOperator operator, Expr left, Expr right, Site site) {
            this.operator = operator;
            this.left = left;
            this.right = right;
            this.site = site;
        }

        /** The commonest operators have classes of their own, so that they need no switch when they run. */
        public static Expr of(BinaryOperator operator, Expr left, Expr right, Site site) {
            if (operator == BinaryOperator.ADD) {
                return new Add(left, right, site);
            }
            return operator == BinaryOperator.SUBTRACT
                    ? new Subtract(left, right, site)
                    : new Arithmetic(operator, left, right, site);
        }

        @Override
        public Value eval(Frame frame) {
            Value a = left.operand(frame);
            Value b = right.operand(frame);
            return a instanceof JsNumber x && b instanceof JsNumber y && operator != BinaryOperator.POWER
                    ? JsNumber.of(Operators.arithmetic(operator, x.value, y.value))
                    : convert(frame, a, b);
        }

        final Value convert(Frame frame, Value a, Value b) {
            frame.at(site);
            return Operators.apply(frame.realm(), operator, a, b);
        }
    }

    private static final class Add extends Arithmetic {
        Add(Expr left, Expr right, Site site) {
            super(BinaryOperator.ADD, left, right, site);
        }

        @Override
        public Value eval(Frame frame) {
            Value a = left.operand(frame);
            Value b = right.operand(frame);
            return a instanceof JsNumber x && b instanceof JsNumber y
                    ? JsNumber.of(x.value + y.value)
                    : convert(frame, a, b);
        }
    }

    private static final class Subtract extends Arithmetic {
        Subtract(Expr left, Expr right, Site site) {
            super(BinaryOperator.SUBTRACT, left, right, site);
        }

        @Override
        public Value eval(Frame frame) {
            Value a = left.operand(frame);
            Value b = right.operand(frame);
            return a instanceof JsNumber x && b instanceof JsNumber y
                    ? JsNumber.of(x.value - y.value)
                    : convert(frame, a, b);
        }
    }

    /** An order relation, {@code ==}, {@code in} or {@code instanceof}. */
    public static final class Relation extends Expr.Test {
        public final BinaryOperator operator;
        public final boolean ordering;
        final Expr left;
        public final Expr right;
        private final Site site;

        public Relation(BinaryOperator operator, boolean ordering, Expr left, Expr right, Site site) {
            this.operator = operator;
            this.ordering = ordering;
            this.left = left;
            this.right = right;
            this.site = site;
        }

        @Override
        public boolean test(Frame frame) {
            Value a = left.operand(frame);
            Value b = right.operand(frame);
            if (ordering && a instanceof JsNumber x && b instanceof JsNumber y) {
                return Operators.holds(operator, x.value, y.value);
            }
            frame.at(site);
            return Operators.apply(frame.realm(), operator, a, b) == JsBoolean.TRUE;
        }
    }

    public static final class StrictEqual extends Expr.Test {
        private final Expr left;
        private final Expr right;
        private final boolean expected;

        public StrictEqual(Expr left, Expr right, boolean expected) {
            this.left = left;
            this.right = right;
            this.expected = expected;
        }

        @Override
        public boolean test(Frame frame) {
            Value a = left.operand(frame);
            Value b = right.operand(frame);
            if (a instanceof JsString x && b instanceof JsString y && x != y && x.length() == y.length()) {
                frame.interpreter.budget.charge(x.scanCost());
            }
            return Equality.strict(a, b) == expected;
        }
    }

    public static final class Not extends Expr.Test {
        private final Expr operand;

        public Not(Expr operand) {
            this.operand = operand;
        }

        @Override
        public boolean test(Frame frame) {
            return !operand.test(frame);
        }
    }

    public static final class IsNullish extends Expr.Test {
        private final Expr operand;

        public IsNullish(Expr operand) {
            this.operand = operand;
        }

        @Override
        public boolean test(Frame frame) {
            return operand.eval(frame).isNullish();
        }
    }

    /** {@code &&}, which goes on after a truthy value, or {@code ||}, which goes on after a falsy one. */
    public static final class Logical extends Expr {
        private final Expr left;
        private final Expr right;
        private final boolean goesOnAfter;

        public Logical(Expr left, Expr right, boolean goesOnAfter) {
            this.left = left;
            this.right = right;
            this.goesOnAfter = goesOnAfter;
        }

        @Override
        public Value eval(Frame frame) {
            Value first = left.operand(frame);
            if (first instanceof Unknown number && isOrZero(frame) && number.isFalsyOnlyAsZero()) {
                return number;
            }
            return first.isTruthy() == goesOnAfter ? right.operand(frame) : first;
        }

        /** {@code elapsed || 0} is the same number either way, and so needs no choice. */
        private boolean isOrZero(Frame frame) {
            return !goesOnAfter
                    && right instanceof Expr.Literal
                    && Equality.sameValue(right.eval(frame), JsNumber.of(0));
        }

        @Override
        public boolean test(Frame frame) {
            return left.test(frame) == goesOnAfter ? right.test(frame) : !goesOnAfter;
        }
    }

    public static final class Conditional extends Expr {
        private final Expr condition;
        private final Expr then;
        private final Expr otherwise;

        public Conditional(Expr condition, Expr then, Expr otherwise) {
            this.condition = condition;
            this.then = then;
            this.otherwise = otherwise;
        }

        @Override
        public Value eval(Frame frame) {
            return (condition.test(frame) ? then : otherwise).operand(frame);
        }
    }

    public static final class TypeOf extends Expr {
        private final Expr operand;

        public TypeOf(Expr operand) {
            this.operand = operand;
        }

        @Override
        public Value eval(Frame frame) {
            Value value = operand instanceof AssignmentTarget target ? target.probe(frame) : operand.eval(frame);
            return JsString.of(value.typeOf());
        }
    }

    /** The unary operators on numbers, and the conversions that other constructs make at a fixed point. */
    public enum Conversion {
        NEGATE,
        PLUS,
        COMPLEMENT,
        TO_OBJECT,
        TO_KEY,
        /** ToString, except that an unknown value stays unknown. */
        TO_TEXT,
        /** The {@code this} of a sloppy function. */
        TO_RECEIVER
    }

    public static final class Convert extends Expr {
        private final Conversion conversion;
        private final Expr operand;
        private final Site site;

        public Convert(Conversion conversion, Expr operand, Site site) {
            this.conversion = conversion;
            this.operand = operand;
            this.site = site;
        }

        @Override
        public Value eval(Frame frame) {
            Value value = operand.eval(frame);
            Realm realm = frame.realm();
            frame.at(site);
            return switch (conversion) {
                case NEGATE -> negate(value.toNumeric());
                case PLUS -> plus(value.toNumeric());
                case COMPLEMENT -> complement(value.toNumeric());
                case TO_OBJECT -> realm.toObject(value);
                case TO_KEY ->
                    value instanceof Unknown ? value.toKeyOf(realm.prototype(Intrinsic.OBJECT)) : value.toKey();
                case TO_TEXT -> value instanceof JsString ? value : UnknownText.of(realm, value);
                case TO_RECEIVER -> receiver(realm, value);
            };
        }

        private static Value negate(Value number) {
            return number instanceof JsBigInt big ? JsBigInt.of(big.value.negate()) : UnknownOperators.negate(number);
        }

        private static Value plus(Value number) {
            return number instanceof JsBigInt ? JsNumber.of(number.toNumber()) : number;
        }

        private static Value complement(Value number) {
            if (number instanceof Unknown unknown) {
                return UnknownOperators.complement(unknown);
            }
            return number instanceof JsBigInt big ? JsBigInt.of(big.value.not()) : JsNumber.of(~number.toInt32());
        }

        private static Value receiver(Realm realm, Value self) {
            if (Accesses.isMissing(self)) {
                return realm.global;
            }
            return self instanceof Unknown ? self : realm.toObject(self);
        }
    }

    /** A template literal, whose parts are already text. */
    public static final class Concatenate extends Expr {
        private final Expr[] parts;

        public Concatenate(Expr[] parts) {
            this.parts = parts;
        }

        @Override
        public Value eval(Frame frame) {
            Value text = JsString.EMPTY;
            for (Expr part : parts) {
                Value next = part.eval(frame);
                text = text instanceof JsString known && next instanceof JsString more
                        ? known.concat(more)
                        : Operators.apply(frame.realm(), BinaryOperator.ADD, text, next);
            }
            frame.interpreter.budget.allocate(32L * parts.length);
            return text;
        }
    }
}
