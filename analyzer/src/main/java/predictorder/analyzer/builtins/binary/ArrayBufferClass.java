package predictorder.analyzer.builtins.binary;

import java.util.List;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.builtins.support.BuiltinClass;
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
    private static final int FIRST_NODE_TO_RESIZE = 20;

    private ArrayBufferClass(Realm realm) {
        super(realm, "ArrayBuffer", 1);
    }

    public static NativeClass create(Realm realm) {
        return new ArrayBufferClass(realm);
    }

    @Override
    protected void prototypeMembers(Members members) {
        for (String name : List.of("byteLength", "maxByteLength", "resizable", "detached")) {
            members.getter(name, this);
        }
        members.methods(this, "slice/2 resize/1 transfer/0 transferToFixedLength/0");
        members.toStringTag(className);
    }

    @Override
    protected void staticMembers(Members members) {
        members.pure(UnknownType.BOOLEAN).methods(this, "isView/1");
        defineSpecies(members);
    }

    @Override
    protected Value construct(Call call) {
        long length = Arguments.index(call.argument(0), BAD_LENGTH);
        Value most =
                call.argument(1) instanceof JsObject options && !realm.run.runtime.isNodeBefore(FIRST_NODE_TO_RESIZE)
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

    @Override
    public Value call(Call call) {
        if (call.name().equals("isView")) {
            JsObject object = Arguments.asObject(call.argument(0));
            return JsBoolean.of(object instanceof JsTypedArray || object instanceof JsDataView);
        }
        JsArrayBuffer buffer = receiver(call, JsArrayBuffer.class);
        boolean resizable = buffer.maxLength != JsArrayBuffer.FIXED;
        return switch (call.name()) {
            case "get byteLength" -> JsNumber.of(buffer.bytes().length);
            case "get maxByteLength" ->
                JsNumber.of(resizable && !buffer.isDetached() ? buffer.maxLength : buffer.bytes().length);
            case "get resizable" -> JsBoolean.of(resizable);
            case "get detached" -> JsBoolean.of(buffer.isDetached());
            case "slice" -> slice(buffer, call.argument(0), call.argument(1));
            case "resize" -> {
                if (!resizable) {
                    throw incompatibleReceiver(call);
                }
                buffer.replace(resized(call, buffer, call.argument(0), buffer.maxLength));
                yield Undefined.VALUE;
            }
            default -> transfer(call, buffer, call.name().equals("transfer") ? buffer.maxLength : JsArrayBuffer.FIXED);
        };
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
        int length = buffer.bytes().length;
        int start = (int) Arguments.position(from, length, 0);
        int count = (int) Math.max(0, Arguments.position(to, length, length) - start);
        JsObject species = realm.speciesConstructor(buffer, constructor());
        Value made = species.construct(new Value[] {JsNumber.of(count)}, species);
        if (!(made instanceof JsArrayBuffer copy) || copy == buffer || copy.bytes().length < count) {
            throw Thrown.typeError("ArrayBuffer subclass returned an unusable buffer from its species constructor");
        }
        copy.requireAttached(operation);
        buffer.requireAttached(operation);
        if (start < buffer.bytes().length) {
            System.arraycopy(buffer.bytes(), start, copy.bytes(), 0, Math.min(count, buffer.bytes().length - start));
        }
        return copy;
    }
}
