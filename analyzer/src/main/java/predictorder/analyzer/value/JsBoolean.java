package predictorder.analyzer.value;

import predictorder.analyzer.run.state.Constant;

/** The values {@code true} and {@code false}. */
public final class JsBoolean extends Value implements Constant {
    public static final JsBoolean TRUE = new JsBoolean(true);
    public static final JsBoolean FALSE = new JsBoolean(false);

    public final boolean value;

    private JsBoolean(boolean value) {
        this.value = value;
    }

    public static JsBoolean of(boolean value) {
        return value ? TRUE : FALSE;
    }

    @Override
    public String typeOf() {
        return "boolean";
    }

    @Override
    public boolean isTruthy() {
        return value;
    }

    @Override
    public double toNumber() {
        return value ? 1 : 0;
    }

    @Override
    public String toStr() {
        return value ? "true" : "false";
    }
}
