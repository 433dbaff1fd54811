package predictorder.analyzer.value;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.state.Summarized;

/** A BigInt. */
public final class JsBigInt extends Value implements Summarized {
    public final BigInteger value;

    private JsBigInt(BigInteger value) {
        this.value = value;
    }

    public static JsBigInt of(BigInteger value) {
        return new JsBigInt(value);
    }

    @Override
    public String typeOf() {
        return "bigint";
    }

    @Override
    public boolean isTruthy() {
        return value.signum() != 0;
    }

    @Override
    public double toNumber() {
        throw Thrown.typeError("Cannot convert a BigInt value to a number");
    }

    @Override
    public Value toNumeric() {
        return this;
    }

    @Override
    public String toStr() {
        return value.toString();
    }

    @Override
    public Object summary() {
        return value.toByteArray();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof JsBigInt big && value.equals(big.value);
    }

    @Override
    public int hashCode() {
        return value.hashCode();
    }
}
