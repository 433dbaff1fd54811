package predictorder.analyzer.web.url;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Namespace;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.data.Blob;
import predictorder.grammar.syntax.SourceFile;

/** The addresses in a browser that lead to the program's own code, although their text is not known. */
public final class LocalAddresses {
    private final Realm realm;
    private final Map<Value, SourceFile> modules = new LinkedHashMap<>();
    private final Map<String, Value> blobs = new LinkedHashMap<>();
    private int blobsMade;

    /** What {@code new URL(path, import.meta.url)} gives. It can only be handed to a Worker. */
    public static final class NearModule extends Namespace {
        public final SourceFile module;
        public final String path;

        private NearModule(Realm realm, SourceFile module, String path) {
            super(realm, UrlClass.of(realm).prototype());
            this.module = module;
            this.path = path;
        }

        @Override
        protected void defineMembers(Members members) {
            throw Stop.unsupported(Phrase.of("web.unknown-url", "import.meta.url"));
        }
    }

    private LocalAddresses(Realm realm) {
        this.realm = realm;
    }

    public static LocalAddresses of(Realm realm) {
        return realm.part(LocalAddresses.class, LocalAddresses::new);
    }

    public void addModule(Value address, SourceFile module) {
        modules.put(address, module);
    }

    /** Null unless the base is the address of a module, and the path has no scheme or host of its own. */
    @Nullable
    JsObject resolve(Value path, Value base) {
        SourceFile module = modules.get(base);
        return module != null
                        && path instanceof JsString
                        && !path.toStr().contains(":")
                        && !path.toStr().startsWith("//")
                ? new NearModule(realm, module, path.toStr())
                : null;
    }

    /** {@code URL.createObjectURL}. */
    Value addBlob(Value blob) {
        if (!(blob instanceof Blob)) {
            throw Stop.unsupported("URL.createObjectURL");
        }
        String address =
                "blob:" + Marks.unknown(++blobsMade == 1 ? "address of a blob" : "address of a blob " + blobsMade);
        blobs.put(address, blob);
        return realm.text(address);
    }

    void removeBlob(Value address) {
        blobs.remove(address.toText());
    }

    /** The text of the blob at an address; null if there is none. */
    public @Nullable String textAt(String address) {
        Value blob = blobs.get(address);
        return blob == null ? null : Blob.bytesOf(realm, blob).text();
    }
}
