package predictorder.analyzer.builtins.binary;

import java.math.BigInteger;
import java.util.Arrays;
import predictorder.analyzer.builtins.number.BigIntClass;
import predictorder.analyzer.builtins.number.HalfFloats;
import predictorder.analyzer.value.JsBigInt;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Approximations;

/** The type of a typed array's elements, and how one is laid out in bytes. */
public enum ElementType {
    INT8("Int8", 1),
    UINT8("Uint8", 1),
    UINT8_CLAMPED("Uint8Clamped", 1),
    INT16("Int16", 2),
    UINT16("Uint16", 2),
    INT32("Int32", 4),
    UINT32("Uint32", 4),
    FLOAT16("Float16", 2),
    FLOAT32("Float32", 4),
    FLOAT64("Float64", 8),
    BIG_INT64("BigInt64", 8),
    BIG_UINT64("BigUint64", 8);

    /** As in "Uint8Array" and "getUint8". */
    public final String title;

    public final int size;

    ElementType(String title, int size) {
        this.title = title;
        this.size = size;
    }

    /** The type whose title is the text. */
    public static ElementType titled(String title) {
        return Arrays.stream(values())
                .filter(type -> type.title.equals(title))
                .findFirst()
                .orElseThrow();
    }

    public String arrayName() {
        return title + "Array";
    }

    boolean holdsBigInts() {
        return this == BIG_INT64 || this == BIG_UINT64;
    }

    /** The number or BigInt to store for a value. This may run the program's code. */
    public Value convert(Value value) {
        if (holdsBigInts()) {
            return BigIntClass.toBigInt(value);
        }
        return value instanceof JsNumber
                ? value
                : JsNumber.of(Approximations.rounded(value, this::round).toNumber());
    }

    /** Drops the digits that an element cannot hold. */
    private double round(double number) {
        return switch (this) {
            case UINT8_CLAMPED -> Math.rint(number);
            case FLOAT16 -> HalfFloats.fromBits(HalfFloats.toBits(number));
            case FLOAT32 -> (float) number;
            case FLOAT64 -> number;
            default -> number < 0 ? Math.ceil(number) : Math.floor(number);
        };
    }

    public Value read(byte[] bytes, int offset, boolean littleEndian) {
        long bits = 0;
        for (int i = 0; i < size; i++) {
            bits = bits << 8 | (bytes[offset + (littleEndian ? size - 1 - i : i)] & 0xFF);
        }
        return switch (this) {
            case INT8 -> JsNumber.of((byte) bits);
            case INT16 -> JsNumber.of((short) bits);
            case INT32 -> JsNumber.of(bits << 32 >> 32);
            case UINT8, UINT8_CLAMPED, UINT16, UINT32 -> JsNumber.of(bits);
            case FLOAT16 -> JsNumber.of(HalfFloats.fromBits((int) bits));
            case FLOAT32 -> JsNumber.of(Float.intBitsToFloat((int) bits));
            case FLOAT64 -> JsNumber.of(Double.longBitsToDouble(bits));
            case BIG_INT64 -> JsBigInt.of(BigInteger.valueOf(bits));
            case BIG_UINT64 -> JsBigInt.of(new BigInteger(Long.toUnsignedString(bits)));
        };
    }

    /** Stores a value that came from {@link #convert}. */
    public void write(byte[] bytes, int offset, boolean littleEndian, Value converted) {
        long bits = switch (this) {
            case UINT8_CLAMPED -> (long) Math.rint(Math.max(0, Math.min(converted.toNumber(), 255)));
            case FLOAT16 -> HalfFloats.toBits(converted.toNumber());
            case FLOAT32 -> Float.floatToIntBits((float) converted.toNumber());
            case FLOAT64 -> Double.doubleToLongBits(converted.toNumber());
            case BIG_INT64, BIG_UINT64 -> ((JsBigInt) converted).value.longValue();
            default -> converted.toInt32();
        };
        for (int i = 0; i < size; i++) {
            bytes[offset + (littleEndian ? i : size - 1 - i)] = (byte) (bits >> (8 * i));
        }
    }
}
