package predictorder.analyzer.node.buffer;

import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.binary.ElementType;
import predictorder.analyzer.builtins.binary.JsTypedArray;
import predictorder.analyzer.node.support.ApiCatalog;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Domain;

/** The methods that read and write one number, such as {@code readUInt16BE}. Each name spells out what it does. */
final class BufferNumbers {
    private static final Pattern NAME = Pattern.compile("(read|write)(Big)?(UInt|Uint|Int|Float|Double)(\\d*)(LE|BE)?");
    private static final int WIDEST_INTEGER = 6;

    private final Realm realm;
    private final Buffers buffers;

    BufferNumbers(Realm realm, Buffers buffers) {
        this.realm = realm;
        this.buffers = buffers;
    }

    /**
     * How a number is laid out in bytes.
     *
     * @param type null if the call gives the width
     * @param checksRange whether writing a value that does not fit is an error
     */
    private record Format(@Nullable ElementType type, boolean littleEndian, boolean signed, boolean checksRange) {}

    void define(Members methods) {
        for (String name : ApiCatalog.of("Buffer.prototype").names(realm.run.runtime)) {
            Matcher parts = NAME.matcher(name);
            if (!parts.matches()) {
                continue;
            }
            boolean isSmallInteger = parts.group(2) == null && parts.group(3).endsWith("nt");
            Format format = new Format(
                    typeOf(parts), "LE".equals(parts.group(5)), parts.group(3).equals("Int"), isSmallInteger);
            if (parts.group(1).equals("read")) {
                methods.pure(UnknownType.NUMBER).method(name, 0, Domain.partial(call -> read(call, format)));
            } else {
                methods.method(name, 0, call -> write(call, format));
            }
        }
    }

    private Value read(Call call, Format format) {
        JsTypedArray buffer = buffers.requireKnown("this", call.self());
        int size = sizeOf(format, call.argument(1));
        int at = requireOffset(call.argument(0), buffer.size() - size) + buffer.span.byteOffset();
        byte[] bytes = buffer.span.buffer().bytesToRead(at, size);
        return format.type != null
                ? format.type.read(bytes, at, format.littleEndian)
                : readInteger(bytes, at, size, format.littleEndian, format.signed);
    }

    private Value write(Call call, Format format) {
        JsTypedArray buffer = buffers.requireKnown("this", call.self());
        int size = sizeOf(format, call.argument(2));
        if (format.checksRange) {
            requireFits(call.argument(0), size, format.signed);
        }
        int offset = requireOffset(call.argument(1), buffer.size() - size);
        int at = buffer.span.byteOffset() + offset;
        byte[] bytes = buffer.span.buffer().bytesToWrite(at, size);
        if (format.type != null) {
            format.type.write(bytes, at, format.littleEndian, format.type.convert(call.argument(0)));
        } else {
            long value = (long) call.argument(0).toNumber();
            for (int i = 0; i < size; i++) {
                bytes[at + (format.littleEndian ? i : size - 1 - i)] = (byte) (value >> (8 * i));
            }
        }
        return JsNumber.of(offset + size);
    }

    private int sizeOf(Format format, Value byteLength) {
        return format.type != null
                ? format.type.size
                : (int) NodeErrors.requireInteger(realm, "byteLength", byteLength, 1, WIDEST_INTEGER);
    }

    /** Null for the methods that take their width as an argument. */
    private static @Nullable ElementType typeOf(Matcher name) {
        return switch (name.group(3)) {
            case "Float" -> ElementType.FLOAT32;
            case "Double" -> ElementType.FLOAT64;
            default ->
                name.group(4).isEmpty()
                        ? null
                        : ElementType.titled(Objects.toString(name.group(2), "")
                                + name.group(3).replace("UInt", "Uint")
                                + name.group(4));
        };
    }

    private static Value readInteger(byte[] bytes, int at, int size, boolean littleEndian, boolean signed) {
        long value = 0;
        for (int i = 0; i < size; i++) {
            value = value << 8 | (bytes[at + (littleEndian ? size - 1 - i : i)] & 0xFF);
        }
        int unused = Long.SIZE - 8 * size;
        return JsNumber.of(signed ? value << unused >> unused : value);
    }

    private void requireFits(Value value, int size, boolean signed) {
        long least = signed ? -(1L << (8 * size - 1)) : 0;
        long most = least + (1L << (8 * size)) - 1;
        if (value.toNumber() < least || value.toNumber() > most) {
            throw NodeErrors.outOfRange(realm, "value", ">= " + least + " and <= " + most, value);
        }
    }

    private int requireOffset(Value given, int last) {
        double offset = given.isUndefined() ? 0 : NodeErrors.requireNumber(realm, "offset", given);
        if (offset != Math.rint(offset)) {
            throw NodeErrors.outOfRange(realm, "offset", "an integer", given);
        }
        if (last < 0) {
            throw NodeErrors.thrown(
                    realm,
                    Intrinsic.RANGE_ERROR,
                    "ERR_BUFFER_OUT_OF_BOUNDS",
                    "Attempt to access memory outside buffer bounds");
        }
        if (offset < 0 || offset > last) {
            throw NodeErrors.outOfRange(realm, "offset", ">= 0 and <= " + last, given);
        }
        return (int) offset;
    }
}
