package predictorder.analyzer.node.buffer;

import java.util.List;
import predictorder.analyzer.node.support.CoreModule;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.unknown.Unknown;

/** https://nodejs.org/api/buffer.html */
public final class BufferModule extends CoreModule {
    public BufferModule(Realm realm) {
        super(realm, "buffer");
    }

    @Override
    protected void defineExports(Members exports) {
        exports.value("Buffer", Buffers.of(realm).constructor());
        exports.value("INSPECT_MAX_BYTES", JsNumber.of(BufferMethods.BYTES_SHOWN));
        for (String limit : List.of("kMaxLength", "kStringMaxLength")) {
            exports.lazy(limit, () -> Unknown.integer(realm, limit, 1 << 28, JsNumber.MAX_SAFE_INTEGER));
        }
        exportGlobals(exports, "atob", "btoa", "Blob");
    }
}
