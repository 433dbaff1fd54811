package predictorder.analyzer.builtins.number;

import java.math.BigDecimal;
import java.math.BigInteger;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.builtins.support.BuiltinClass;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsBigInt;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.NumberText;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Domain;

/** https://tc39.es/ecma262/#sec-bigint-objects */
public final class BigIntClass extends BuiltinClass {
    private BigIntClass(Realm realm) {
        super(realm, "BigInt", 1);
    }

    public static NativeClass create(Realm realm) {
        return new BigIntClass(realm);
    }

    /** https://tc39.es/ecma262/#sec-tobigint */
    public static JsBigInt toBigInt(Value value) {
        Value primitive = Arguments.known(value.toPrimitive("number"));
        if (primitive instanceof JsBigInt big) {
            return big;
        }
        if (primitive instanceof JsBoolean truth) {
            return JsBigInt.of(truth.value ? BigInteger.ONE : BigInteger.ZERO);
        }
        BigInteger parsed = primitive instanceof JsString ? NumberText.parseInteger(primitive.toStr()) : null;
        if (parsed == null) {
            throw new Thrown(
                    primitive instanceof JsString ? Intrinsic.SYNTAX_ERROR : Intrinsic.TYPE_ERROR,
                    "Cannot convert " + primitive.describe() + " to a BigInt");
        }
        return JsBigInt.of(parsed);
    }

    @Override
    protected void prototypeMembers(Members members) {
        Members texts = members.pure(UnknownType.STRING);
        texts.method("toLocaleString", 0, call -> Digits.localized(call, chargedForDigits(call)));
        texts.method(
                "toString",
                0,
                Domain.within(
                        2,
                        36,
                        call -> JsString.of(chargedForDigits(call).toString(NumberClass.radix(call.argument(0))))));
        members.method("valueOf", 0, call -> primitiveReceiver(call, JsBigInt.class));
        members.toStringTag(className);
    }

    @Override
    protected void staticMembers(Members members) {
        members.method("asUintN", 2, call -> truncated(call, false));
        members.method("asIntN", 2, call -> truncated(call, true));
    }

    @Override
    protected Value construct(Call call) {
        throw Thrown.typeError("BigInt is not a constructor");
    }

    @Override
    protected Value callWithoutNew(Call call) {
        Value primitive = Arguments.known(call.argument(0).toPrimitive("number"));
        if (primitive instanceof JsString text) {
            chargeQuadratic(text.length() / 9);
        }
        if (!(primitive instanceof JsNumber number)) {
            return toBigInt(primitive);
        }
        if (!NumberClass.isInteger(number.value)) {
            throw Thrown.rangeError(
                    "The number " + number.toStr() + " cannot be converted to a BigInt because it is not an integer");
        }
        return JsBigInt.of(new BigDecimal(number.value).toBigInteger());
    }

    /** Pays for a conversion between digits and words. */
    private void chargeQuadratic(long words) {
        realm.run.budget.charge(words * words / 64);
    }

    /** The receiver, with the work of writing its digits paid for. */
    private BigInteger chargedForDigits(Call call) {
        BigInteger value = primitiveReceiver(call, JsBigInt.class).value;
        chargeQuadratic(value.bitLength() / 32);
        return value;
    }

    private Value truncated(Call call, boolean signed) {
        long bits = Arguments.index(call.argument(0), "Invalid value: not (convertible to) a safe integer");
        return JsBigInt.of(wrap(bits, toBigInt(call.argument(1)).value, signed));
    }

    private BigInteger wrap(long bits, BigInteger value, boolean signed) {
        if (bits > value.bitLength() && (signed || value.signum() >= 0)) {
            return value;
        }
        realm.run.budget.allocate(bits / 2);
        BigInteger modulus = BigInteger.ONE.shiftLeft((int) bits);
        BigInteger unsigned = value.and(modulus.subtract(BigInteger.ONE));
        return signed && bits > 0 && unsigned.testBit((int) bits - 1) ? unsigned.subtract(modulus) : unsigned;
    }

    @Override
    protected boolean isIsolated() {
        return true;
    }
}
