package predictorder.analyzer.web.data;

import java.io.ByteArrayOutputStream;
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
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.web.idl.WebChange;
import predictorder.analyzer.web.idl.WebClass;
import predictorder.analyzer.web.idl.WebMembers;
import predictorder.analyzer.web.inspect.Displayed;

/** https://w3c.github.io/FileAPI/#blob-section */
public final class Blob extends JsObject implements Displayed {
    final byte[] bytes;
    private final String type;

    private Blob(JsObject prototype, byte[] bytes, String type) {
        super(prototype);
        this.bytes = bytes;
        this.type = type.toLowerCase(Locale.ROOT);
    }

    public static Blob create(Realm realm, byte[] bytes, String type) {
        return new Blob(type(realm).prototype(), bytes, type);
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
            ByteArrayOutputStream whole = new ByteArrayOutputStream();
            for (Value part :
                    call.argument(0).isUndefined() ? List.<Value>of() : Iteration.toList(realm, call.argument(0))) {
                byte[] bytes = ByteSources.of(realm, part);
                realm.run.budget.allocate(2L * bytes.length);
                whole.writeBytes(bytes);
            }
            return new Blob(
                    call.prototypeOr(prototype()), whole.toByteArray(), textOption(call.argument(1), "type", ""));
        }

        @Override
        protected void defineMembers(Members members) {
            WebMembers<Blob> blobs = new WebMembers<>(members, this::receiver);
            blobs.getter("size", this::size);
            blobs.getter("type", blob -> realm.text(blob.type));
            WebMembers<Blob> readers = blobs.queueing();
            readers.method("text", 0, (blob, call) -> later(() -> realm.text(ByteSources.text(blob.bytes))));
            readers.method(
                    "arrayBuffer", 0, (blob, call) -> later(() -> ByteSources.toBinary(realm, blob.bytes, false)));
            readers.method("bytes", 0, (blob, call) -> later(() -> ByteSources.toBinary(realm, blob.bytes, true)));
            members.unmodelled("Blob.", "slice stream");
        }

        /** Each member is charged for a copy of the bytes. */
        private Blob receiver(Call call) {
            Blob blob = call.self(Blob.class);
            realm.run.budget.allocate(blob.bytes.length);
            return blob;
        }

        private Value size(Blob blob) {
            return ByteSources.areUnknown(blob.bytes)
                    ? Unknown.integer(realm, "size of a blob", 0, Integer.MAX_VALUE)
                    : JsNumber.of(blob.bytes.length);
        }

        private Value later(Supplier<Value> read) {
            BodyReading reading = new BodyReading(realm, read);
            reading.fromMemory(realm.has(WebChange.SLOWER_BLOB_READ) ? 2 : 1);
            return reading.promise;
        }
    }
}
