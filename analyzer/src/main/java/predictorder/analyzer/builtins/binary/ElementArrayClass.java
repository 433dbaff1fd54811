package predictorder.analyzer.builtins.binary;

import predictorder.analyzer.builtins.array.Elements;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.builtins.support.BuiltinClass;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;

/** The class of one type of typed array, such as Uint8Array. */
final class ElementArrayClass extends BuiltinClass {
    private static final String BAD_LENGTH = "Invalid typed array length: %";
    private static final String BAD_START = "Start offset % is outside the bounds of the buffer";

    private final ElementType type;

    ElementArrayClass(Realm realm, ElementType type, NativeClass parent) {
        super(realm, type.arrayName(), 3, parent);
        this.type = type;
    }

    @Override
    protected void prototypeMembers(Members members) {
        members.constant("BYTES_PER_ELEMENT", JsNumber.of(type.size));
        if (type == ElementType.UINT8) {
            members.unmodelled("Uint8Array.prototype.", "toBase64 setFromBase64 toHex setFromHex");
        }
    }

    @Override
    protected void staticMembers(Members members) {
        members.constant("BYTES_PER_ELEMENT", JsNumber.of(type.size));
        if (type == ElementType.UINT8) {
            members.unmodelled("Uint8Array.", "fromBase64 fromHex");
        }
    }

    JsTypedArray allocate(JsObject prototype, long length) {
        return JsTypedArray.ofBytes(realm, prototype, type, JsArrayBuffer.allocate(realm, length * type.size));
    }

    @Override
    protected Value construct(Call call) {
        JsObject source = Arguments.asObject(call.argument(0));
        if (source == null) {
            long length = Arguments.index(call.argument(0), BAD_LENGTH);
            return allocate(call.prototypeOr(prototype()), length);
        }
        JsObject prototype = call.prototypeOr(prototype());
        if (source instanceof JsArrayBuffer buffer) {
            return new JsTypedArray(prototype, type, spanOf(buffer, call.argument(1), call.argument(2)));
        }
        Elements items = source instanceof JsTypedArray typed
                ? TypedArrayClass.elementsOf(realm, typed, "Construct")
                : TypedArrayClass.itemsOf(realm, source);
        JsTypedArray array = allocate(prototype, items.length);
        TypedArrayClass.copy(items, array, 0);
        return array;
    }

    private Span spanOf(JsArrayBuffer buffer, Value offset, Value length) {
        long start = Arguments.index(buffer.ownPosition(offset), BAD_START);
        requireAligned(start, "start offset");
        long count = length.isUndefined() ? 0 : Arguments.index(length, BAD_LENGTH);
        buffer.requireAttached("Construct");
        buffer.admitWindowTo(length.isUndefined() ? Double.NaN : start + count * type.size);
        int size = buffer.knownSize();
        if (length.isUndefined() && !buffer.isResizable()) {
            requireAligned(size, "byte length");
        }
        if (start + count * type.size > size) {
            throw Thrown.rangeError(
                    length.isUndefined()
                            ? BAD_START.replace("%", Long.toString(start))
                            : BAD_LENGTH.replace("%", Long.toString(count)));
        }
        return new Span(buffer, (int) start, length.isUndefined() ? Span.TO_THE_END : (int) count * type.size);
    }

    private void requireAligned(long bytes, String what) {
        if (bytes % type.size != 0) {
            throw Thrown.rangeError(what + " of " + className + " should be a multiple of " + type.size);
        }
    }
}
