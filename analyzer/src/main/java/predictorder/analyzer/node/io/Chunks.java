package predictorder.analyzer.node.io;

import java.util.List;
import java.util.Objects;
import predictorder.analyzer.builtins.binary.JsDataView;
import predictorder.analyzer.node.buffer.Buffers;
import predictorder.analyzer.node.buffer.Encoding;
import predictorder.analyzer.value.BinaryOperator;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.operator.Operators;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.web.data.Bytes;

/** Data as the program holds it (text, a Buffer or another view), and its conversion to and from {@link Bytes}. */
public final class Chunks {
    private final Realm realm;

    Chunks(Realm realm) {
        this.realm = realm;
    }

    /** Unknown data of no particular type counts as text, which is what programs write to streams and files. */
    public static boolean isText(Value value) {
        return value instanceof JsString
                || (value instanceof Unknown unknown
                        && unknown.type() != UnknownType.NUMBER
                        && unknown.type() != UnknownType.OBJECT);
    }

    public static boolean isBinary(Value value) {
        return Buffers.holdsBytes(value) || value instanceof JsDataView;
    }

    public static boolean isTextOrBinary(Value value) {
        return isText(value) || isBinary(value);
    }

    /** The error for a chunk that is neither text nor binary. */
    public Thrown invalid(Value chunk) {
        String binary = realm.has(IoChange.CHUNK_ERROR_NAMES_ALL_VIEWS)
                ? "Buffer, TypedArray, or DataView"
                : realm.has(IoChange.CHUNK_ERROR_NAMES_UINT8_ARRAY) ? "Buffer or Uint8Array" : "Buffer";
        return ArgumentChecks.wrongType(realm, "chunk", "of type string or an instance of " + binary, chunk);
    }

    /** The length of a chunk. One of unknown length is taken to be small, and not empty. */
    public long sizeOf(Value chunk) {
        return realm.get(chunk, Names.LENGTH) instanceof JsNumber length ? (long) length.value : 1;
    }

    public Value slice(Value chunk, long from, long to) {
        return realm.get(chunk, "slice").call(chunk, JsNumber.of(from), JsNumber.of(to));
    }

    public Value joinText(List<Value> parts) {
        StringBuilder text = new StringBuilder();
        for (Value part : parts) {
            String piece = part.toText();
            realm.run.budget.allocate(piece.length());
            text.append(piece);
        }
        return parts.size() == 1 && isText(parts.get(0)) ? parts.get(0) : realm.text(text.toString());
    }

    /** The encoding is that of text, and is ignored for binary data. */
    public Value toBuffer(Value chunk, String encoding) {
        if (isText(chunk)) {
            Value name = JsString.of(encoding.equals("buffer") ? "utf8" : encoding);
            return buffers().from(chunk, Encoding.require(realm, name));
        }
        return buffers().isBuffer(chunk)
                ? chunk
                : buffers().wrap(Objects.requireNonNull(buffers().bytesOf(chunk)));
    }

    public Value toBuffer(Bytes data) {
        return data.isKnown() ? buffers().wrap(data.toArray()) : buffers().unknown(data.text());
    }

    /** A string in the given encoding, or a Buffer if there is none. */
    public Value decode(Bytes data, Value encoding) {
        boolean binary = !encoding.isTruthy() || ArgumentChecks.isWord(encoding, "buffer");
        return binary ? toBuffer(data) : buffers().decode(toBuffer(data), Encoding.require(realm, encoding));
    }

    public Bytes bytesOf(Value chunk, String encoding) {
        Value buffer = toBuffer(chunk, encoding);
        Bytes known = Bytes.ofBinary(realm, buffer);
        return known != null
                ? known
                : Bytes.ofText(realm, buffers().decode(buffer, Encoding.UTF8).toText());
    }

    /** The bytes of the argument with that name, which must be text or binary data. */
    public Bytes requireBytes(String name, Value given, String encoding) {
        if (!isTextOrBinary(given)) {
            throw ArgumentChecks.wrongType(
                    realm, name, "of type string or an instance of Buffer, TypedArray, or DataView", given);
        }
        return bytesOf(given, encoding);
    }

    /** The number of bytes, which is unknown if any of them is. */
    public Value lengthOf(Bytes data) {
        return data.isKnown() ? JsNumber.of(data.raw().length()) : realm.get(toBuffer(data), Names.LENGTH);
    }

    /** Adds the length of the data to a counter, such as {@code bytesRead}. */
    public void count(JsObject owner, String counter, Bytes data) {
        owner.put(counter, Operators.apply(realm, BinaryOperator.ADD, owner.get(counter), lengthOf(data)));
    }

    private Buffers buffers() {
        return Buffers.of(realm);
    }
}
