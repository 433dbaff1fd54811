package predictorder.analyzer.builtins.binary;

import java.util.EnumSet;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.builtins.support.BuiltinClass;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** https://tc39.es/ecma262/#sec-dataview-objects */
public final class DataViewClass extends BuiltinClass {
    private static final String BAD_START = "Start offset % is outside the bounds of the buffer";
    private static final String BAD_LENGTH = "Invalid DataView length %";
    private static final String BAD_OFFSET = "Offset is outside the bounds of the DataView";

    private DataViewClass(Realm realm) {
        super(realm, "DataView", 1);
    }

    public static NativeClass of(Realm realm) {
        return realm.part(DataViewClass.class, DataViewClass::new);
    }

    @Override
    protected void prototypeMembers(Members members) {
        members.getter(
                "buffer", call -> receiver(call, JsDataView.class).span.buffer().show());
        members.getter("byteLength", call -> JsNumber.of(spanInBounds(call).byteLength()));
        members.getter("byteOffset", call -> spanInBounds(call).shownOffset());
        for (ElementType type : EnumSet.complementOf(EnumSet.of(ElementType.UINT8_CLAMPED))) {
            members.method("get" + type.title, 1, call -> access(call, type, false));
            members.method("set" + type.title, 2, call -> access(call, type, true));
        }
        members.toStringTag(className);
    }

    @Override
    protected Value construct(Call call) {
        if (!(Arguments.known(call.argument(0)) instanceof JsArrayBuffer buffer)) {
            throw Thrown.typeError("First argument to DataView constructor must be an ArrayBuffer");
        }
        long start = Arguments.index(buffer.ownPosition(call.argument(1)), BAD_START);
        requireWithin(buffer, start, Span.TO_THE_END);
        long size = call.argument(2).isUndefined() ? Span.TO_THE_END : Arguments.index(call.argument(2), BAD_LENGTH);
        buffer.admitWindowTo(size == Span.TO_THE_END ? Double.NaN : start + size);
        requireWithin(buffer, start, size);
        JsObject prototype = call.prototypeOr(prototype());
        requireWithin(buffer, start, size);
        return new JsDataView(prototype, new Span(buffer, (int) start, (int) size));
    }

    private void requireWithin(JsArrayBuffer buffer, long start, long size) {
        buffer.requireAttached(className);
        if (start > buffer.size()) {
            throw Thrown.rangeError(BAD_START.replace("%", Long.toString(start)));
        }
        if (start + size > buffer.size()) {
            throw Thrown.rangeError(BAD_LENGTH.replace("%", Long.toString(size)));
        }
    }

    private Span spanInBounds(Call call) {
        Span span = receiver(call, JsDataView.class).span;
        span.requireInBounds("DataView.prototype." + call.name());
        return span;
    }

    private Value access(Call call, ElementType type, boolean writes) {
        Span span = receiver(call, JsDataView.class).span;
        long offset = Arguments.index(call.argument(0), BAD_OFFSET);
        Value written = writes ? type.convert(call.argument(1)) : null;
        boolean littleEndian = call.argument(writes ? 2 : 1).isTruthy();
        span.requireInBounds("DataView.prototype." + call.name());
        if (offset + type.size > span.byteLength()) {
            throw Thrown.rangeError(BAD_OFFSET);
        }
        int at = span.start() + (int) offset;
        if (written == null) {
            return type.read(span.buffer().bytesToRead(at, type.size), at, littleEndian);
        }
        type.write(span.buffer().bytesToWrite(at, type.size), at, littleEndian, written);
        return Undefined.VALUE;
    }
}
