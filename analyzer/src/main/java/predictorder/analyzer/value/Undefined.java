package predictorder.analyzer.value;

import predictorder.analyzer.run.state.Constant;

/** The value {@code undefined}. */
public final class Undefined extends Value implements Constant {
    public static final Undefined VALUE = new Undefined();

    private Undefined() {}

    @Override
    public String typeOf() {
        return "undefined";
    }

    @Override
    public boolean isTruthy() {
        return false;
    }

    @Override
    public double toNumber() {
        return Double.NaN;
    }

    @Override
    public String toStr() {
        return "undefined";
    }

    @Override
    public boolean isNullish() {
        return true;
    }
}
