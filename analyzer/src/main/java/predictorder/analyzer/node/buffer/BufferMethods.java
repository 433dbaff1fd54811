package predictorder.analyzer.node.buffer;

import java.util.Arrays;
import java.util.HexFormat;
import predictorder.analyzer.builtins.binary.JsTypedArray;
import predictorder.analyzer.builtins.binary.Span;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.node.support.CoreChange;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.run.budget.Budget;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Equality;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.RangeRule;
import predictorder.analyzer.value.unknown.Unknown;

/** The methods of a Buffer that deal in text and runs of bytes. */
final class BufferMethods {
    static final int BYTES_SHOWN = 50;

    private final Realm realm;
    private final Buffers buffers;

    BufferMethods(Realm realm, Buffers buffers) {
        this.realm = realm;
        this.buffers = buffers;
    }

    void define(Members methods) {
        methods.method("toString", 3, this::decode);
        methods.method("toLocaleString", 3, this::decode);
        methods.method("inspect", 2, call -> realm.text(show(call.self())));
        methods.target()
                .put(
                        realm.symbolFor("nodejs.util.inspect.custom"),
                        methods.target().get("inspect"),
                        Property.ALL);
        methods.method("slice", 2, this::slice);
        methods.method("subarray", 2, this::slice);
        methods.method("write", 4, this::write);
        methods.method("fill", 4, this::fill);
        methods.method("copy", 4, this::copy);
        methods.pure(UnknownType.OBJECT).method("toJSON", 0, call -> toJson(self(call)));
        methods.pure(UnknownType.NUMBER).method("compare", 5, RangeRule.SIGN.appliedTo(this::compare));
        methods.pure(UnknownType.NUMBER)
                .method("indexOf", 3, RangeRule.POSITION.appliedTo(call -> JsNumber.of(search(call, false))));
        methods.pure(UnknownType.NUMBER)
                .method("lastIndexOf", 3, RangeRule.POSITION.appliedTo(call -> JsNumber.of(search(call, true))));
        methods.pure(UnknownType.BOOLEAN).method("includes", 3, call -> JsBoolean.of(search(call, false) >= 0));
        methods.pure(UnknownType.BOOLEAN).method("equals", 1, this::isEqual);
    }

    private JsTypedArray self(Call call) {
        return buffers.requireKnown("this", call.self());
    }

    private byte[] ownBytes(Call call) {
        return buffers.requireBytes("this", call.self());
    }

    /** An index that is cut to fit, and does not count from the end. */
    private static int clamp(Value index, int size, int fallback) {
        return index.isUndefined() ? fallback : (int) Math.max(0, Math.min(index.toInteger(), size));
    }

    private Value decode(Call call) {
        Encoding encoding = Encoding.require(realm, call.argument(0));
        if (call.argument(1).isUndefined() && call.argument(2).isUndefined()) {
            return buffers.decode(call.self(), encoding);
        }
        if (call.self() instanceof UnknownBuffer unknown) {
            return Unknown.of(realm, UnknownType.STRING, "part of " + unknown.text.what());
        }
        JsTypedArray buffer = self(call);
        if (call.argument(1) instanceof Unknown || call.argument(2) instanceof Unknown) {
            return Unknown.of(realm, UnknownType.STRING, "part of a buffer");
        }
        int start = clamp(call.argument(1), buffer.size(), 0);
        return buffers.decode(part(buffer, start, clamp(call.argument(2), buffer.size(), buffer.size())), encoding);
    }

    private JsTypedArray part(JsTypedArray buffer, int start, int end) {
        return buffers.view(buffer.span.buffer(), buffer.span.byteOffset() + start, Math.max(0, end - start));
    }

    private String show(Value buffer) {
        if (buffer instanceof UnknownBuffer unknown) {
            return "<Buffer " + Marks.unknown("bytes of " + unknown.text.what()) + ">";
        }
        JsTypedArray known = buffers.requireKnown("this", buffer);
        int rest = known.size() - BYTES_SHOWN;
        byte[] shown = part(known, 0, Math.min(known.size(), BYTES_SHOWN)).copyOfBytes();
        String more = realm.has(CoreChange.BUFFER_COUNTS_HIDDEN_BYTES)
                ? " ... " + rest + " more byte" + (rest > 1 ? "s" : "")
                : " ... ";
        return "<Buffer " + HexFormat.ofDelimiter(" ").formatHex(shown) + (rest > 0 ? more : "") + ">";
    }

    private Value slice(Call call) {
        if (call.self() instanceof UnknownBuffer unknown) {
            return buffers.unknown(Marks.unknown("part of " + unknown.text.what()));
        }
        JsTypedArray buffer = self(call);
        long start = Arguments.position(call.argument(0), buffer.size(), 0);
        return part(buffer, (int) start, (int) Arguments.position(call.argument(1), buffer.size(), buffer.size()));
    }

    /** The encoding may take the place of any of the optional numbers after the first argument. */
    private static Value numberAt(Call call, int index) {
        return call.argument(index) instanceof JsString ? Undefined.VALUE : call.argument(index);
    }

    private Encoding encodingAmong(Call call) {
        for (Value argument : call.argumentsFrom(1)) {
            if (argument instanceof JsString) {
                return Encoding.require(realm, argument);
            }
        }
        return Encoding.UTF8;
    }

    private int offset(String name, Value given, int size, int fallback) {
        return given.isUndefined() ? fallback : (int) NodeErrors.requireInteger(realm, name, given, 0, size);
    }

    /** {@code buffer.write}, which leaves out a character that does not fit whole. */
    private Value write(Call call) {
        JsTypedArray buffer = self(call);
        NodeErrors.requireString(realm, "string", call.argument(0));
        Encoding encoding = encodingAmong(call);
        byte[] bytes = buffers.requireBytes("string", buffers.from(call.argument(0), encoding));
        int start = offset("offset", numberAt(call, 1), buffer.size(), 0);
        int room = Math.min(buffer.size() - start, offset("length", numberAt(call, 2), buffer.size(), buffer.size()));
        int count = Math.min(room, bytes.length);
        while (count < bytes.length && count > 0 && splitsCharacter(encoding, bytes, count)) {
            count--;
        }
        int at = buffer.span.byteOffset() + start;
        System.arraycopy(bytes, 0, buffer.span.buffer().bytesToWrite(at, count), at, count);
        return JsNumber.of(count);
    }

    private static boolean splitsCharacter(Encoding encoding, byte[] bytes, int at) {
        return encoding == Encoding.UTF8 ? (bytes[at] & 0xC0) == 0x80 : encoding == Encoding.UTF16LE && at % 2 == 1;
    }

    /** The first argument as bytes: a string, a buffer or one number. */
    private byte[] pattern(Call call) {
        Value value = call.argument(0);
        if (value instanceof JsString) {
            return buffers.requireBytes("value", buffers.from(value, encodingAmong(call)));
        }
        return Buffers.holdsBytes(value) ? buffers.requireBytes("value", value) : new byte[] {(byte) value.toInt32()};
    }

    private Value fill(Call call) {
        JsTypedArray buffer = self(call);
        byte[] pattern = pattern(call);
        int start = offset("offset", numberAt(call, 1), Integer.MAX_VALUE, 0);
        int end = offset("end", numberAt(call, 2), buffer.size(), buffer.size());
        realm.run.budget.charge(Math.max(0, end - start) / Budget.BYTES_PER_STEP);
        byte[] bytes = buffer.span.buffer().bytesToWrite(buffer.span.byteOffset() + start, end - start);
        for (int i = start; i < end; i++) {
            bytes[buffer.span.byteOffset() + i] = pattern.length == 0 ? 0 : pattern[(i - start) % pattern.length];
        }
        return buffer;
    }

    private Value copy(Call call) {
        JsTypedArray source = self(call);
        Span target = buffers.requireKnown("target", call.argument(0)).span;
        int at = clamp(call.argument(1), target.byteLength(), 0);
        int start = clamp(call.argument(2), source.size(), 0);
        int end = clamp(call.argument(3), source.size(), source.size());
        int count = Math.max(0, Math.min(end - start, target.byteLength() - at));
        realm.run.budget.charge(count / Budget.BYTES_PER_STEP);
        System.arraycopy(
                source.span.buffer().bytesToRead(source.span.byteOffset() + start, count),
                source.span.byteOffset() + start,
                target.buffer().bytesToWrite(target.byteOffset() + at, count),
                target.byteOffset() + at,
                count);
        return JsNumber.of(count);
    }

    private Value toJson(JsTypedArray buffer) {
        return realm.newObject()
                .put("type", JsString.of("Buffer"))
                .put("data", realm.newArray(Arguments.list(realm, buffer)));
    }

    private Value compare(Call call) {
        byte[] own = ownBytes(call);
        byte[] other = buffers.requireBytes("target", call.argument(0));
        int otherEnd = offset("targetEnd", call.argument(2), other.length, other.length);
        int ownEnd = offset("sourceEnd", call.argument(4), own.length, own.length);
        return JsNumber.of(Integer.signum(Arrays.compareUnsigned(
                own,
                clamp(call.argument(3), ownEnd, 0),
                ownEnd,
                other,
                clamp(call.argument(1), otherEnd, 0),
                otherEnd)));
    }

    private Value isEqual(Call call) {
        if (call.self() instanceof UnknownBuffer own && call.argument(0) instanceof UnknownBuffer other) {
            return JsBoolean.of(Equality.strict(own.text, other.text));
        }
        return JsBoolean.of(Arrays.equals(ownBytes(call), buffers.requireBytes("otherBuffer", call.argument(0))));
    }

    private int search(Call call, boolean backwards) {
        String whole = Encoding.LATIN1.decode(ownBytes(call));
        String wanted = Encoding.LATIN1.decode(pattern(call));
        realm.run.budget.charge((long) whole.length() * wanted.length() / 1024);
        int from = (int) Arguments.position(numberAt(call, 1), whole.length(), backwards ? whole.length() : 0);
        return backwards ? whole.lastIndexOf(wanted, from) : whole.indexOf(wanted, from);
    }
}
