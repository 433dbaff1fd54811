package predictorder.analyzer.builtins.iterator;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.Iteration;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.operator.Operators;

/** The helpers of Iterator.prototype, and the functions of Iterator. */
final class IteratorHelpers {
    private IteratorHelpers() {}

    static Value toArray(Call call) {
        Source source = open(call, ignored -> Undefined.VALUE);
        JsArray values = call.realm().newArray();
        source.iteration.forEach(values::add);
        return values;
    }

    static Value forEach(Call call) {
        Source source = openWithCallback(call);
        for (Value value = source.step(); value != null; value = source.step()) {
            source.callBack(value);
        }
        return Undefined.VALUE;
    }

    static Value some(Call call) {
        return JsBoolean.of(findAndClose(openWithCallback(call), true) != null);
    }

    static Value every(Call call) {
        return JsBoolean.of(findAndClose(openWithCallback(call), false) == null);
    }

    static Value find(Call call) {
        return Objects.requireNonNullElse(findAndClose(openWithCallback(call), true), Undefined.VALUE);
    }

    static Value map(Call call) {
        return new Transformed(call.realm(), openWithCallback(call), Transformed::map);
    }

    static Value filter(Call call) {
        return new Transformed(call.realm(), openWithCallback(call), Transformed::filter);
    }

    static Value take(Call call) {
        return new Transformed(call.realm(), open(call, IteratorHelpers::count), Transformed::take);
    }

    static Value drop(Call call) {
        return new Transformed(call.realm(), open(call, IteratorHelpers::count), Transformed::drop);
    }

    static Value flatMap(Call call) {
        return new Transformed(call.realm(), openWithCallback(call), Transformed::flatMap);
    }

    private static Source openWithCallback(Call call) {
        return open(call, callback -> Arguments.function(call.realm(), callback));
    }

    /** Checks the argument before it reads the receiver's {@code next}, and closes the receiver if the check throws. */
    private static Source open(Call call, UnaryOperator<Value> check) {
        JsObject iterator = requireObject(call.self(), "prototype." + call.name());
        Value argument;
        try {
            argument = check.apply(call.argument(0));
        } catch (Thrown thrown) {
            throw closeUnopened(call.realm(), iterator, thrown);
        }
        return new Source(new Iteration(call.realm(), iterator), argument);
    }

    private static Value count(Value limit) {
        Value number = JsNumber.of(limit.toNumber());
        if (Double.isNaN(number.toNumber()) || number.toInteger() < 0) {
            throw Thrown.rangeError(limit.describe() + " must be positive");
        }
        return JsNumber.of(number.toInteger());
    }

    /** Closes an iterator without reading its {@code next}. */
    static Value dispose(Realm realm, Value iterator) {
        Value close = realm.method(iterator, Names.RETURN);
        if (close != null) {
            close.call(iterator, Value.NONE);
        }
        return Undefined.VALUE;
    }

    private static Thrown closeUnopened(Realm realm, JsObject iterator, Thrown thrown) {
        try {
            dispose(realm, iterator);
        } catch (Thrown ignored) {
            // The first exception wins.
        }
        return thrown;
    }

    private static @Nullable Value findAndClose(Source source, boolean wanted) {
        Value found = source.find(wanted);
        if (found != null) {
            source.iteration.close();
        }
        return found;
    }

    static Value reduce(Call call) {
        Source source = openWithCallback(call);
        Value initial = call.count() > 1 ? call.argument(1) : source.step();
        if (initial == null) {
            throw Thrown.typeError("Reduce of a done iterator with no initial value");
        }
        Value accumulated = initial;
        for (Value value = source.step(); value != null; value = source.step()) {
            accumulated = source.callBack(accumulated, value);
        }
        return accumulated;
    }

    static Value from(Realm realm, Value source) {
        Iteration iteration = flattenable(realm, source instanceof JsString ? source : requireObject(source, "from"));
        Value iterator = realm.intrinsic(Intrinsic.ITERATOR).constructor();
        return Operators.ordinaryHasInstance(iterator, iteration.iterator)
                ? iteration.iterator
                : new Wrapper(realm, iteration);
    }

    private static JsObject requireObject(Value value, String function) {
        return Arguments.object(value, "Iterator." + function + " called on non-object");
    }

    /** https://tc39.es/ecma262/#sec-getiteratorflattenable */
    private static Iteration flattenable(Realm realm, Value source) {
        Value method = realm.method(source, JsSymbol.ITERATOR);
        return method == null
                ? new Iteration(realm, requireObject(source, "from"))
                : Iteration.openWith(realm, source, method);
    }

    static Value concat(Realm realm, Value[] iterables) {
        Deque<Unopened> waiting = new ArrayDeque<>();
        for (Value iterable : iterables) {
            Value method = realm.method(requireObject(iterable, "concat"), JsSymbol.ITERATOR);
            if (method == null) {
                throw Thrown.typeError(iterable.describe() + " is not iterable");
            }
            waiting.add(new Unopened(iterable, method));
        }
        return new Concatenated(realm, waiting);
    }

    private record Unopened(Value value, Value method) {}

    /** The iterator that a helper reads, with the helper's argument. */
    private static final class Source {
        final Iteration iteration;
        final Value argument;
        private long taken;

        Source(Iteration iteration, Value argument) {
            this.iteration = iteration;
            this.argument = argument;
        }

        @Nullable
        Value step() {
            taken++;
            return iteration.step();
        }

        /** Calls the argument with the values and the latest index. */
        Value callBack(Value... values) {
            Value[] arguments = Arrays.copyOf(values, values.length + 1);
            arguments[values.length] = JsNumber.of(taken - 1);
            try {
                return argument.call(Undefined.VALUE, arguments);
            } catch (Thrown thrown) {
                throw iteration.closeAfter(thrown);
            }
        }

        @Nullable
        Value find(boolean wanted) {
            Value value = step();
            while (value != null && callBack(value).isTruthy() != wanted) {
                value = step();
            }
            return value;
        }
    }

    /** The result of map, filter, take, drop or flatMap. */
    private static final class Transformed extends LazyHelper {
        private final Source source;
        private final Function<Transformed, @Nullable Value> producer;
        private @Nullable Iteration inner;

        Transformed(Realm realm, Source source, Function<Transformed, @Nullable Value> producer) {
            super(realm);
            this.source = source;
            this.producer = producer;
        }

        @Override
        @Nullable
        Value produce() {
            return producer.apply(this);
        }

        private @Nullable Value map() {
            Value value = source.step();
            return value == null ? null : source.callBack(value);
        }

        private @Nullable Value filter() {
            return source.find(true);
        }

        private @Nullable Value take() {
            if (source.taken < source.argument.toNumber()) {
                return source.step();
            }
            source.iteration.close();
            return null;
        }

        private @Nullable Value drop() {
            Value value = source.step();
            while (value != null && source.taken <= source.argument.toNumber()) {
                value = source.step();
            }
            return value;
        }

        private @Nullable Value flatMap() {
            Value value = stepInner(null);
            while (value == null) {
                Value outer = source.step();
                if (outer == null) {
                    return null;
                }
                value = stepInner(source.callBack(outer));
            }
            return value;
        }

        /** Steps the inner iterator, after replacing it if a new iterable is given. */
        private @Nullable Value stepInner(@Nullable Value replacement) {
            try {
                if (replacement != null) {
                    inner = flattenable(realm, requireObject(replacement, "prototype.flatMap"));
                }
                return inner == null ? null : inner.step();
            } catch (Thrown thrown) {
                throw source.iteration.closeAfter(thrown);
            }
        }

        @Override
        void closeSources() {
            try {
                if (inner != null) {
                    inner.close();
                }
            } catch (Thrown thrown) {
                throw source.iteration.closeAfter(thrown);
            }
            source.iteration.close();
        }
    }

    private static final class Concatenated extends LazyHelper {
        private final Deque<Unopened> waiting;
        private @Nullable Iteration current;

        Concatenated(Realm realm, Deque<Unopened> waiting) {
            super(realm);
            this.waiting = waiting;
        }

        @Override
        @Nullable
        Value produce() {
            Value value = current == null ? null : current.step();
            while (value == null && !waiting.isEmpty()) {
                Unopened following = waiting.remove();
                current = Iteration.openWith(realm, following.value, following.method);
                value = current.step();
            }
            return value;
        }

        @Override
        void closeSources() {
            if (current != null) {
                current.close();
            }
        }
    }

    /** Gives a foreign iterator the helpers, and passes its results through untouched. */
    private static final class Wrapper extends BuiltinIterator {
        private final Iteration wrapped;

        Wrapper(Realm realm, Iteration wrapped) {
            super(realm, IteratorKind.WRAPPER);
            this.wrapped = wrapped;
        }

        @Override
        public @Nullable Value step() {
            touchHost();
            return wrapped.step();
        }

        @Override
        Value nextResult() {
            return wrapped.next.call(wrapped.iterator, NONE);
        }

        @Override
        Value returnResult() {
            Value close = realm.method(wrapped.iterator, Names.RETURN);
            return close == null ? super.returnResult() : close.call(wrapped.iterator, NONE);
        }
    }
}
