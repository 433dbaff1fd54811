package predictorder.analyzer.node.stream;

import predictorder.analyzer.node.support.CoreModule;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.web.WebGlobals;

/** {@code node:stream/web}, which exports the global classes. */
public final class WebStreamModule extends CoreModule {
    public WebStreamModule(Realm realm) {
        super(realm, "stream/web");
    }

    @Override
    protected void defineExports(Members exports) {
        for (String name : WebGlobals.STREAM_CLASSES) {
            exports.lazy(name, () -> WebGlobals.of(realm).create(name));
        }
    }
}
