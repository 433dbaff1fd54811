package predictorder.analyzer.node.io;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import predictorder.analyzer.node.buffer.Encoding;
import predictorder.analyzer.report.OutputEntry;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Value;

/**
 * Data in a file or on a socket, parts of which may be unknown.
 *
 * @param raw one character for each known byte, and a {@link Marks mark} for each unknown stretch
 */
public record Bytes(String raw) {
    public static final Bytes EMPTY = new Bytes("");

    public static Bytes of(byte[] bytes) {
        return new Bytes(new String(bytes, StandardCharsets.ISO_8859_1));
    }

    /** From bytes in which marks are encoded as UTF-8, like the text around them. */
    public static Bytes ofMarked(Io io, byte[] bytes) {
        String text = new String(bytes, StandardCharsets.UTF_8);
        return Marks.hasUnknown(text) ? of(io, io.realm.text(text), "utf8") : of(bytes);
    }

    public static Bytes unknown(String what) {
        return new Bytes(Marks.unknown(what));
    }

    /** From text in the given encoding, a Buffer or another view. */
    public static Bytes of(Io io, Value data, String encoding) {
        Value buffer = io.toBuffer(data, encoding);
        byte[] bytes = io.buffers().bytesOf(buffer);
        if (bytes != null) {
            io.realm.run.budget.allocate(bytes.length);
            return of(bytes);
        }
        String text = io.buffers().decode(buffer, Encoding.UTF8).toText();
        return new Bytes(recode(text, StandardCharsets.UTF_8, StandardCharsets.ISO_8859_1));
    }

    /** From an argument, which must be text or binary data. */
    public static Bytes ofArgument(Io io, String name, Value data, String encoding) {
        if (!Io.isText(data) && !io.isBinary(data)) {
            io.refuseUnknown(data);
            throw io.invalidArgument(name, "of type string or an instance of Buffer, TypedArray, or DataView", data);
        }
        return of(io, data, encoding);
    }

    public static Bytes join(Io io, Collection<Bytes> parts) {
        StringBuilder raw = new StringBuilder();
        for (Bytes part : parts) {
            io.realm.run.budget.allocate(part.raw.length());
            raw.append(part.raw);
        }
        return new Bytes(raw.toString());
    }

    /** Changes the character set of the known stretches. */
    private static String recode(String text, Charset encoder, Charset decoder) {
        StringBuilder result = new StringBuilder();
        int done = 0;
        for (OutputEntry.TextRange mark : Marks.unknownParts(text)) {
            result.append(new String(text.substring(done, mark.start()).getBytes(encoder), decoder));
            result.append(text, mark.start(), mark.end());
            done = mark.end();
        }
        return result.append(new String(text.substring(done).getBytes(encoder), decoder))
                .toString();
    }

    public boolean isKnown() {
        return !Marks.hasUnknown(raw);
    }

    public boolean isEmpty() {
        return raw.isEmpty();
    }

    /** The bytes, which must be known. */
    public byte[] toArray() {
        return raw.getBytes(StandardCharsets.ISO_8859_1);
    }

    /** The data as UTF-8, with its marks. */
    public String text() {
        return recode(raw, StandardCharsets.ISO_8859_1, StandardCharsets.UTF_8);
    }

    public Value length(Io io) {
        return isKnown() ? JsNumber.of(raw.length()) : io.realm.get(toBuffer(io), Names.LENGTH);
    }

    public Value toBuffer(Io io) {
        return isKnown() ? io.buffers().wrap(toArray()) : io.buffers().unknown(text());
    }

    /** A string in the given encoding, or a Buffer if there is none. */
    public Value toValue(Io io, Value encoding) {
        boolean binary = !encoding.isTruthy() || Io.isWord(encoding, "buffer");
        return binary ? toBuffer(io) : io.buffers().decode(toBuffer(io), io.encoding(encoding));
    }
}
