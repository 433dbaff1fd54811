package predictorder.analyzer.interpreter.node;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.Expr;
import predictorder.analyzer.interpreter.Frame;
import predictorder.analyzer.interpreter.Jump;
import predictorder.analyzer.interpreter.Stmt;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.Iteration;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.operator.Operators;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.grammar.syntax.Pattern;
import predictorder.grammar.syntax.Statement;

/** The nodes that take values apart: spreading, destructuring and the steps of {@code for in} and {@code for of}. */
public final class Iterations {
    private Iterations() {}

    /** An item of {@link Calls.Items}. On its own it gives an array of the values. */
    public static final class Spread extends Expr {
        private final Expr iterable;
        private final Provenance provenance;
        private final Site site;

        public Spread(Expr iterable, Provenance provenance, Site site) {
            this.iterable = iterable;
            this.provenance = provenance;
            this.site = site;
        }

        void addTo(List<@Nullable Value> values, Frame frame) {
            Iteration iteration = start(frame);
            for (Value value = iteration.step(); value != null; value = iteration.step()) {
                values.add(value);
            }
        }

        @Override
        public Value eval(Frame frame) {
            return remaining(frame, start(frame));
        }

        private Iteration start(Frame frame) {
            Value value = iterable.eval(frame);
            frame.at(site);
            return Iteration.open(frame.realm(), value, provenance);
        }
    }

    private static JsArray remaining(Frame frame, Iteration iteration) {
        JsArray rest = frame.realm().newArray();
        while (!iteration.isDone()) {
            Value value = iteration.step();
            if (value != null) {
                rest.add(value);
            }
        }
        return rest;
    }

    /** Puts an {@link Iteration}, an {@link AsyncIteration} or an {@link Enumeration} in a slot. */
    public static final class Open extends Stmt {
        private final Statement.Iteration kind;
        private final int slot;
        private final Expr subject;
        private final Provenance provenance;
        private final Site site;

        public Open(Statement.Iteration kind, int slot, Expr subject, Provenance provenance, Site site) {
            this.kind = kind;
            this.slot = slot;
            this.subject = subject;
            this.provenance = provenance;
            this.site = site;
        }

        @Override
        public @Nullable Jump exec(Frame frame) {
            Value value = subject.eval(frame);
            frame.at(site);
            if (kind == Statement.Iteration.VALUES) {
                frame.locals[slot] = Iteration.open(frame.realm(), value, provenance);
            } else if (kind == Statement.Iteration.KEYS) {
                frame.locals[slot] = new Enumeration(frame.realm(), value);
            } else {
                frame.locals[slot] = AsyncIteration.open(frame.realm(), value, provenance);
            }
            return null;
        }
    }

    /** The test of a {@code for in} or {@code for of} loop, which leaves the next value in another slot. */
    public static final class Advance extends Expr.Test {
        private final int slot;
        private final int valueSlot;
        private final Site site;

        public Advance(int slot, int valueSlot, Site site) {
            this.slot = slot;
            this.valueSlot = valueSlot;
            this.site = site;
        }

        @Override
        public boolean test(Frame frame) {
            frame.at(site);
            Object source = frame.stateAt(slot);
            Value value = source instanceof Iteration iteration ? iteration.step() : ((Enumeration) source).next();
            frame.locals[valueSlot] = value;
            return value != null;
        }
    }

    /** The value of an array pattern. An unknown one stands for an array with as many elements as the pattern names. */
    public static final class ElementsOf extends Expr {
        private final Expr source;
        private final List<Pattern> elements;

        public ElementsOf(Expr source, Pattern.ArrayPattern pattern) {
            this.source = source;
            this.elements = pattern.elements();
        }

        @Override
        public Value eval(Frame frame) {
            Value value = Operators.settled(source.operand(frame));
            if (!(value instanceof Unknown unknown)
                    || (!elements.isEmpty() && elements.get(elements.size() - 1) instanceof Pattern.Rest)) {
                return value;
            }
            JsArray array = frame.realm().newArray();
            while (array.length() < elements.size()) {
                array.add(unknown.get(JsString.ofIndex(array.length())));
            }
            return array;
        }
    }

    /** The next element for an array pattern, or all that are left. */
    public static final class Element extends Expr {
        private final int slot;
        private final boolean rest;

        public Element(int slot, boolean rest) {
            this.slot = slot;
            this.rest = rest;
        }

        @Override
        public Value eval(Frame frame) {
            Iteration iteration = (Iteration) frame.stateAt(slot);
            if (rest) {
                return remaining(frame, iteration);
            }
            Value value = iteration.isDone() ? null : iteration.step();
            return value == null ? Undefined.VALUE : value;
        }
    }

    public static final class Close extends Stmt {
        private final int slot;

        public Close(int slot) {
            this.slot = slot;
        }

        @Override
        public @Nullable Jump exec(Frame frame) {
            Iteration iteration = (Iteration) frame.stateAt(slot);
            frame.locals[slot] = null;
            if (!iteration.isDone()) {
                iteration.close();
            }
            return null;
        }
    }

    /** The parts of a {@code for await} loop, between which it awaits. */
    public enum AsyncPart {
        /** Gives what to await. */
        NEXT,
        /** Takes the awaited result, and gives whether there is a value, which replaces the result. */
        UNPACK,
        /** Gives whether {@code return} was called, and leaves what to await. */
        CLOSE,
        CHECK_CLOSED
    }

    public static final class AsyncStep extends Expr {
        private final AsyncPart part;
        private final int slot;
        private final AssignmentTarget result;
        private final Site site;

        public AsyncStep(AsyncPart part, int slot, AssignmentTarget result, Site site) {
            this.part = part;
            this.slot = slot;
            this.result = result;
            this.site = site;
        }

        @Override
        public Value eval(Frame frame) {
            frame.at(site);
            AsyncIteration iteration = (AsyncIteration) frame.stateAt(slot);
            return switch (part) {
                case NEXT -> iteration.next();
                case UNPACK -> keep(frame, iteration.unpack(result.eval(frame)));
                case CLOSE -> keep(frame, iteration.isDone() ? null : iteration.close());
                case CHECK_CLOSED -> Iteration.requireResult(result.eval(frame));
            };
        }

        private Value keep(Frame frame, @Nullable Value value) {
            result.store(frame, value == null ? Undefined.VALUE : value);
            return JsBoolean.of(value != null);
        }
    }

    /** Refuses null and undefined as the value of an object pattern. */
    public static final class Destructurable extends Expr {
        private final Expr value;
        private final Pattern.ObjectPattern pattern;
        private final Provenance provenance;
        private final Site site;

        public Destructurable(Expr value, Pattern.ObjectPattern pattern, Provenance provenance, Site site) {
            this.value = value;
            this.pattern = pattern;
            this.provenance = provenance;
            this.site = site;
        }

        @Override
        public Value eval(Frame frame) {
            Value source = value.eval(frame);
            if (!Accesses.isMissing(source)) {
                return source;
            }
            frame.at(site);
            return provenance.refuse(frame.realm(), source, pattern);
        }
    }

    /** The rest of an object pattern. */
    public static final class OtherProperties extends Expr {
        private final Expr source;
        private final Calls.Items taken;

        public OtherProperties(Expr source, Calls.Items taken) {
            this.source = source;
            this.taken = taken;
        }

        @Override
        public Value eval(Frame frame) {
            Value whole = source.eval(frame);
            if (whole instanceof Unknown unknown) {
                return Unknown.of(frame.realm(), UnknownType.OBJECT, "rest of " + unknown.what());
            }
            JsObject rest = frame.realm().newObject();
            copyProperties(frame.realm(), whole, rest, Arrays.asList(taken.eval(frame)));
            return rest;
        }
    }

    /** https://tc39.es/ecma262/#sec-copydataproperties */
    static void copyProperties(Realm realm, Value source, JsObject target, List<Value> excluded) {
        if (Accesses.isMissing(source)) {
            return;
        }
        JsObject from = realm.toObject(source);
        for (Key key : realm.chargedKeys(from)) {
            if (!excluded.contains(key) && from.isEnumerable(key)) {
                target.put(key, from.get(key), Property.ALL);
            }
        }
    }
}
