package predictorder.analyzer.node.buffer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import predictorder.analyzer.builtins.binary.JsArrayBuffer;
import predictorder.analyzer.builtins.binary.JsDataView;
import predictorder.analyzer.builtins.binary.JsTypedArray;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.node.support.ApiCatalog;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.BinaryOperator;
import predictorder.analyzer.value.Boxed;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.operator.Operators;
import predictorder.analyzer.value.unknown.Unknown;

/** The ways to make and measure a Buffer. */
final class BufferStatics {
    private static final String SOURCES =
            "of type string or an instance of Buffer, ArrayBuffer, or Array or an Array-like Object";

    private final Realm realm;
    private final Buffers buffers;

    BufferStatics(Realm realm, Buffers buffers) {
        this.realm = realm;
        this.buffers = buffers;
    }

    void define(Members statics) {
        statics.method("from", 3, this::from);
        statics.method("of", 0, call -> fromElements(realm.newArray(call.arguments())));
        statics.method("alloc", 3, call -> {
            JsTypedArray buffer = allocate(call.argument(0));
            return call.argument(1).isUndefined()
                    ? buffer
                    : buffer.invoke(
                            "fill", call.argument(1), JsNumber.of(0), JsNumber.of(buffer.size()), call.argument(2));
        });
        statics.method("allocUnsafe", 1, call -> buffers.markPooled(allocateUnsafe(call)));
        statics.method("allocUnsafeSlow", 1, this::allocateUnsafe);
        statics.method("isBuffer", 1, this::isBuffer);
        statics.method(
                "isEncoding",
                1,
                call -> JsBoolean.of(Encoding.find(call.argument(0).toStr()) != null));
        statics.method("concat", 2, this::concat);
        statics.method("byteLength", 2, call -> byteLength(call.argument(0), call.argument(1)));
        statics.pure(UnknownType.NUMBER)
                .method(
                        "compare",
                        2,
                        call -> JsNumber.of(Integer.signum(Arrays.compareUnsigned(
                                buffers.requireBytes("buf1", call.argument(0)),
                                buffers.requireBytes("buf2", call.argument(1))))));
        ApiCatalog.of("Buffer").complete(realm, statics, "Buffer.");
    }

    JsTypedArray allocate(Value size) {
        double length = NodeErrors.requireNumber(realm, "size", size);
        if (!(length >= 0)) {
            throw NodeErrors.outOfRange(realm, "size", ">= 0 && <= " + Marks.unknown("largest size"), size);
        }
        return buffers.unpooled(JsArrayBuffer.allocate(realm, (long) length));
    }

    private JsTypedArray allocateUnsafe(Call call) {
        JsTypedArray buffer = allocate(call.argument(0));
        buffer.span.buffer().leaveUninitialized(realm.run);
        return buffer;
    }

    private Value isBuffer(Call call) {
        return call.argument(0) instanceof Unknown unknown && unknown.type() == UnknownType.ANY
                ? Operators.apply(realm, BinaryOperator.INSTANCE_OF, unknown, buffers.constructor())
                : JsBoolean.of(buffers.isBuffer(call.argument(0)));
    }

    Value from(Call call) {
        Value source = call.argument(0);
        if (source instanceof JsString || (source instanceof Unknown unknown && unknown.type() != UnknownType.NUMBER)) {
            Value encoding = call.argument(1) instanceof JsString name ? name : Undefined.VALUE;
            return buffers.from(source, Encoding.require(realm, encoding));
        }
        if (source instanceof UnknownBuffer) {
            return buffers.concat(List.of(source));
        }
        if (source instanceof JsArrayBuffer shared) {
            return share(shared, call.argument(1), call.argument(2));
        }
        if (source instanceof Boxed boxed && boxed.primitive instanceof JsString text) {
            return buffers.from(text, Encoding.require(realm, call.argument(1)));
        }
        if (source instanceof JsObject object && !object.isCallable()) {
            if (!object.get(Names.LENGTH).isUndefined()) {
                return fromElements(object);
            }
            if (JsString.of("Buffer").equals(object.get("type")) && object.get("data") instanceof JsArray data) {
                return fromElements(data);
            }
        }
        throw NodeErrors.invalidArgType(realm, "first argument", SOURCES, source);
    }

    private Value share(JsArrayBuffer shared, Value offset, Value length) {
        double start = shared.ownPosition(offset).toInteger();
        double room = shared.knownSize() - start;
        double size = length.isUndefined() ? room : Math.max(0, length.toInteger());
        shared.admitWindowTo(length.isUndefined() ? Double.NaN : start + size);
        if (start < 0 || room < 0 || size > room) {
            String message = "\"" + (room < 0 ? "offset" : "length") + "\" is outside of buffer bounds";
            throw NodeErrors.thrown(realm, Intrinsic.RANGE_ERROR, "ERR_BUFFER_OUT_OF_BOUNDS", message);
        }
        return buffers.view(shared, (int) start, (int) size);
    }

    private Value fromElements(JsObject elements) {
        byte[] bytes = JsArrayBuffer.allocate(realm, elements.length());
        realm.run.budget.charge(bytes.length / 4);
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) elements.getIndex(i).toInt32();
        }
        return buffers.wrap(bytes);
    }

    private Value concat(Call call) {
        if (!(call.argument(0) instanceof JsArray list)) {
            throw NodeErrors.invalidArgType(realm, "list", "an instance of Array", call.argument(0));
        }
        List<Value> parts = new ArrayList<>();
        for (Value part : Arguments.list(realm, list)) {
            boolean foreign = part instanceof Unknown unknown && unknown.type() == UnknownType.ANY;
            parts.add(foreign ? buffers.unknown(part.toText()) : part);
        }
        Value joined = buffers.concat(parts);
        Value total = call.argument(1);
        if (total.isUndefined() || total instanceof Unknown || parts.isEmpty()) {
            return joined;
        }
        JsTypedArray cut = allocate(total);
        byte[] bytes = buffers.requireBytes("list", joined);
        System.arraycopy(bytes, 0, cut.span.buffer().bytes(), 0, Math.min(bytes.length, cut.size()));
        return buffers.markPooled(cut);
    }

    private Value byteLength(Value value, Value encodingName) {
        if (Buffers.holdsBytes(value)) {
            return buffers.lengthOf(value);
        }
        if (value instanceof JsArrayBuffer || value instanceof JsDataView) {
            return realm.get(value, "byteLength");
        }
        if (!(value instanceof JsString || value instanceof Unknown)) {
            throw NodeErrors.invalidArgType(
                    realm, "string", "of type string or an instance of Buffer or ArrayBuffer", value);
        }
        Encoding encoding = encodingName instanceof JsString name ? Encoding.find(name.toStr()) : null;
        return buffers.lengthOf(buffers.from(value, encoding == null ? Encoding.UTF8 : encoding));
    }
}
