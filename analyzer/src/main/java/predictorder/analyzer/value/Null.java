package predictorder.analyzer.value;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.state.Constant;

/** The value {@code null}. */
public final class Null extends Value implements Constant {
    public static final Null VALUE = new Null();

    private Null() {}

    public static Value or(@Nullable Value value) {
        return value == null ? VALUE : value;
    }

    @Override
    public String typeOf() {
        return "object";
    }

    @Override
    public boolean isTruthy() {
        return false;
    }

    @Override
    public double toNumber() {
        return 0;
    }

    @Override
    public String toStr() {
        return "null";
    }

    @Override
    public boolean isNullish() {
        return true;
    }
}
