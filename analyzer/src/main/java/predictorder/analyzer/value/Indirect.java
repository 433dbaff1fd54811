package predictorder.analyzer.value;

import java.util.function.Supplier;

/** What a property's slot holds in place of a plain value. It never reaches the program. */
abstract class Indirect extends Value {
    @Override
    public final String typeOf() {
        throw leaked();
    }

    @Override
    public final boolean isTruthy() {
        throw leaked();
    }

    @Override
    public final double toNumber() {
        throw leaked();
    }

    @Override
    public final String toStr() {
        throw leaked();
    }

    private static IllegalStateException leaked() {
        return new IllegalStateException("a property's slot was used as a value");
    }

    /** A getter and a setter; a missing one is undefined. */
    static final class Accessor extends Indirect {
        final Value getter;
        final Value setter;

        Accessor(Value getter, Value setter) {
            this.getter = getter;
            this.setter = setter;
        }
    }

    /** A data property whose value is made when it is first needed. */
    static final class Deferred extends Indirect {
        final Supplier<? extends Value> create;

        Deferred(Supplier<? extends Value> create) {
            this.create = create;
        }
    }
}
