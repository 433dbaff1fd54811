package predictorder.analyzer.web.data;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Iteration;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.ReceiverMembers;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.web.idl.WebClass;
import predictorder.analyzer.web.inspect.Displayed;
import predictorder.analyzer.web.stream.ReadableStream;
import predictorder.analyzer.web.stream.WebStreamChange;

/** https://w3c.github.io/FileAPI/#blob-section */
public final class Blob extends JsObject implements Displayed {
    private final Bytes bytes;

    /** The pieces that it was made of, which Node reads one by one. */
    private final List<Bytes> parts;

    private final String type;

    private Blob(Realm realm, JsObject prototype, List<Bytes> parts, String type) {
        super(prototype);
        this.parts = parts;
        this.bytes = Bytes.join(realm, parts);
        this.type = type.toLowerCase(Locale.ROOT);
    }

    public static Blob create(Realm realm, Bytes bytes, String type) {
        return new Blob(realm, type(realm).prototype(), List.of(bytes), type);
    }

    public Blob copy(Realm realm) {
        return new Blob(realm, type(realm).prototype(), parts, type);
    }

    public ReadableStream stream(Realm realm) {
        return StoredChunks.ofBlob(realm, parts);
    }

    /** The bytes of a blob, a buffer or a view, or else of the value as text. */
    public static Bytes bytesOf(Realm realm, Value part) {
        Bytes binary = part instanceof Blob blob ? blob.bytes : Bytes.ofBinary(realm, part);
        return binary != null ? binary : Bytes.ofText(realm, part.toText());
    }

    public static NativeClass type(Realm realm) {
        return realm.part(Type.class, Type::new);
    }

    public String contentType() {
        return type;
    }

    @Override
    public String displayedAttributes() {
        return "size type";
    }

    private static final class Type extends WebClass {
        Type(Realm realm) {
            super(realm, "Blob", 0, null);
        }

        @Override
        protected Value construct(Call call) {
            List<Bytes> parts = new ArrayList<>();
            for (Value part :
                    call.argument(0).isUndefined() ? List.<Value>of() : Iteration.toList(realm, call.argument(0))) {
                parts.addAll(part instanceof Blob blob ? blob.parts : List.of(bytesOf(realm, part)));
            }
            return new Blob(realm, call.prototypeOr(prototype()), parts, textOption(call.argument(1), "type", ""));
        }

        @Override
        protected void defineMembers(Members members) {
            ReceiverMembers<Blob> blobs = new ReceiverMembers<>(members, this::receiver);
            blobs.getter("size", this::size);
            blobs.getter("type", blob -> realm.text(blob.type));
            ReceiverMembers<Blob> readers = blobs.queueing();
            readers.method("text", 0, (blob, call) -> later(blob, 1, () -> realm.text(blob.bytes.text())));
            readers.method("arrayBuffer", 0, (blob, call) -> later(blob, 0, () -> blob.bytes.toBinary(realm, false)));
            readers.method("bytes", 0, (blob, call) -> later(blob, 1, () -> blob.bytes.toBinary(realm, true)));
            readers.method("stream", 0, (blob, call) -> blob.stream(realm));
            blobs.method("slice", 0, this::slice);
        }

        private Value slice(Blob blob, Call call) {
            if (!blob.bytes.isKnown()) {
                throw Stop.unsupported("Blob.slice");
            }
            int size = blob.bytes.raw().length();
            int from = position(call.argument(0), size, 0);
            int to = position(call.argument(1), size, size);
            List<Bytes> kept = new ArrayList<>();
            int start = 0;
            for (Bytes part : blob.parts) {
                int end = start + part.raw().length();
                // Node keeps an empty piece of a part that ends where the slice begins.
                if (from < to && from <= end && start < to) {
                    kept.add(new Bytes(blob.bytes.raw().substring(Math.max(from, start), Math.min(to, end))));
                }
                start = end;
            }
            return new Blob(
                    realm,
                    prototype(),
                    kept,
                    call.argument(2).isUndefined() ? "" : call.argument(2).toText());
        }

        private int position(Value given, int size, int fallback) {
            double index = given.isUndefined() ? fallback : given.toNumber();
            if (index != Math.rint(index)) {
                throw Stop.unsupported("Blob.slice(" + given.toStr() + ")");
            }
            return (int) (index < 0 ? Math.max(0, size + index) : Math.min(size, index));
        }

        /** Each member is charged for a copy of the bytes. */
        private Blob receiver(Call call) {
            Blob blob = call.self(Blob.class);
            realm.run.budget.allocate(blob.bytes.raw().length());
            return blob;
        }

        private Value size(Blob blob) {
            return blob.bytes.isKnown()
                    ? JsNumber.of(blob.bytes.raw().length())
                    : Unknown.integer(realm, "size of a blob", 0, Integer.MAX_VALUE);
        }

        /** Node takes a microtask after each part and one between two, and then those for the conversion. */
        private Value later(Blob blob, int conversion, Supplier<Value> read) {
            BodyReading reading = new BodyReading(realm, read);
            boolean inParts = realm.has(WebStreamChange.BLOB_READ_IN_PARTS);
            reading.fromMemory((inParts ? Math.max(0, 2 * blob.parts.size() - 1) : 0) + conversion);
            return reading.promise;
        }
    }
}
