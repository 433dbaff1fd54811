package predictorder.analyzer.web.data;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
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
import predictorder.analyzer.web.idl.WebChange;
import predictorder.analyzer.web.idl.WebClass;
import predictorder.analyzer.web.inspect.Displayed;

/** https://w3c.github.io/FileAPI/#blob-section */
public final class Blob extends JsObject implements Displayed {
    private final Bytes bytes;
    private final String type;

    private Blob(JsObject prototype, Bytes bytes, String type) {
        super(prototype);
        this.bytes = bytes;
        this.type = type.toLowerCase(Locale.ROOT);
    }

    public static Blob create(Realm realm, Bytes bytes, String type) {
        return new Blob(type(realm).prototype(), bytes, type);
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
                parts.add(bytesOf(realm, part));
            }
            return new Blob(
                    call.prototypeOr(prototype()), Bytes.join(realm, parts), textOption(call.argument(1), "type", ""));
        }

        @Override
        protected void defineMembers(Members members) {
            ReceiverMembers<Blob> blobs = new ReceiverMembers<>(members, this::receiver);
            blobs.getter("size", this::size);
            blobs.getter("type", blob -> realm.text(blob.type));
            ReceiverMembers<Blob> readers = blobs.queueing();
            readers.method("text", 0, (blob, call) -> later(() -> realm.text(blob.bytes.text())));
            readers.method("arrayBuffer", 0, (blob, call) -> later(() -> blob.bytes.toBinary(realm, false)));
            readers.method("bytes", 0, (blob, call) -> later(() -> blob.bytes.toBinary(realm, true)));
            members.unmodelled("Blob.", "slice stream");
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

        private Value later(Supplier<Value> read) {
            BodyReading reading = new BodyReading(realm, read);
            reading.fromMemory(realm.has(WebChange.SLOWER_BLOB_READ) ? 2 : 1);
            return reading.promise;
        }
    }
}
