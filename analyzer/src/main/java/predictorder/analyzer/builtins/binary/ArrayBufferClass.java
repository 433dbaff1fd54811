package predictorder.analyzer.builtins.binary;

import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.builtins.support.BuiltinClass;
import predictorder.analyzer.builtins.support.LibraryChange;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;

/** https://tc39.es/ecma262/#sec-arraybuffer-objects */
public final class ArrayBufferClass extends BuiltinClass {
    private static final String BAD_LENGTH = "Invalid array buffer length";

    private ArrayBufferClass(Realm realm) {
        super(realm, "ArrayBuffer", 1);
    }

    public static NativeClass create(Realm realm) {
        return new ArrayBufferClass(realm);
    }

    @Override
    protected void prototypeMembers(Members members) {
        members.getter("byteLength", call -> byteLength(buffer(call)));
        members.getter("maxByteLength", call -> maxByteLength(buffer(call)));
        members.getter("resizable", call -> JsBoolean.of(buffer(call).isResizable()));
        members.getter("detached", call -> JsBoolean.of(buffer(call).isDetached()));
        members.method("slice", 2, call -> slice(buffer(call), call.argument(0), call.argument(1)));
        members.procedure("resize", 1, this::resize);
        members.method("transfer", 0, call -> transfer(call, buffer(call), buffer(call).maxLength));
        members.method("transferToFixedLength", 0, call -> transfer(call, buffer(call), JsArrayBuffer.FIXED));
        members.toStringTag(className);
    }

    @Override
    protected void staticMembers(Members members) {
        members.pure(UnknownType.BOOLEAN).method("isView", 1, ArrayBufferClass::isView);
        defineSpecies(members);
    }

    @Override
    protected Value construct(Call call) {
        long length = Arguments.index(call.argument(0), BAD_LENGTH);
        Value most = call.argument(1) instanceof JsObject options && realm.has(LibraryChange.RESIZABLE_BUFFERS)
                ? options.get("maxByteLength")
                : Undefined.VALUE;
        long maxLength = most.isUndefined() ? JsArrayBuffer.FIXED : Arguments.index(most, BAD_LENGTH);
        requireWithin(length, maxLength, "Invalid array buffer max length");
        return new JsArrayBuffer(call.prototypeOr(prototype()), JsArrayBuffer.allocate(realm, length), maxLength);
    }

    private static void requireWithin(long length, long maxLength, String complaint) {
        if (maxLength != JsArrayBuffer.FIXED && length > maxLength) {
            throw Thrown.rangeError(complaint);
        }
    }

    private static Value isView(Call call) {
        JsObject object = Arguments.asObject(call.argument(0));
        return JsBoolean.of(object instanceof JsTypedArray || object instanceof JsDataView);
    }

    private JsArrayBuffer buffer(Call call) {
        return receiver(call, JsArrayBuffer.class);
    }

    private static Value byteLength(JsArrayBuffer buffer) {
        return JsNumber.of(buffer.bytes().length);
    }

    private static Value maxByteLength(JsArrayBuffer buffer) {
        return JsNumber.of(buffer.isResizable() && !buffer.isDetached() ? buffer.maxLength : buffer.bytes().length);
    }

    private void resize(Call call) {
        JsArrayBuffer buffer = buffer(call);
        if (!buffer.isResizable()) {
            throw incompatibleReceiver(call);
        }
        buffer.replace(resized(call, buffer, call.argument(0), buffer.maxLength));
    }

    private byte[] resized(Call call, JsArrayBuffer buffer, Value requested, long maxLength) {
        String operation = "ArrayBuffer.prototype." + call.name();
        long length = Arguments.index(requested, operation + ": Invalid length parameter");
        buffer.requireAttached(operation);
        requireWithin(length, maxLength, operation + ": Invalid length parameter");
        byte[] bytes = JsArrayBuffer.allocate(realm, length);
        System.arraycopy(buffer.bytes(), 0, bytes, 0, Math.min(bytes.length, buffer.bytes().length));
        return bytes;
    }

    private Value transfer(Call call, JsArrayBuffer buffer, long maxLength) {
        Value length = call.argument(0).isUndefined() ? JsNumber.of(buffer.bytes().length) : call.argument(0);
        byte[] bytes = resized(call, buffer, length, maxLength);
        buffer.detach();
        return new JsArrayBuffer(prototype(), bytes, maxLength);
    }

    private Value slice(JsArrayBuffer buffer, Value from, Value to) {
        String operation = "ArrayBuffer.prototype.slice";
        buffer.requireAttached(operation);
        int length = buffer.knownSize();
        int start = (int) Arguments.position(buffer.ownPosition(from), length, 0);
        Value end = buffer.ownPosition(to);
        buffer.admitWindowTo(end instanceof JsNumber known ? known.value : Double.NaN);
        int count = (int) Math.max(0, Arguments.position(end, length, length) - start);
        JsObject species = realm.speciesConstructor(buffer, constructor());
        Value made = species.construct(new Value[] {JsNumber.of(count)}, species);
        if (!(made instanceof JsArrayBuffer copy) || copy == buffer || copy.bytes().length < count) {
            throw Thrown.typeError("ArrayBuffer subclass returned an unusable buffer from its species constructor");
        }
        copy.requireAttached(operation);
        buffer.requireAttached(operation);
        if (start < buffer.size()) {
            int copied = Math.min(count, buffer.size() - start);
            System.arraycopy(buffer.bytesToRead(start, copied), start, copy.bytes(), 0, copied);
        }
        return copy;
    }
}
