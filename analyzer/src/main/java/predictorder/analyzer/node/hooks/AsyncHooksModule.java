package predictorder.analyzer.node.hooks;

import predictorder.analyzer.node.support.CoreModule;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;

/** https://nodejs.org/api/async_context.html */
public final class AsyncHooksModule extends CoreModule {
    public AsyncHooksModule(Realm realm) {
        super(realm, "async_hooks");
    }

    @Override
    protected void defineExports(Members exports) {
        exports.value("AsyncLocalStorage", new AsyncLocalStorageClass(realm).constructor());
        exports.value("AsyncResource", new AsyncResourceClass(realm).constructor());
        exports.varying().method("executionAsyncId", 0, call -> AsyncResourceClass.unknownId(realm));
        exports.varying().method("triggerAsyncId", 0, call -> AsyncResourceClass.unknownId(realm));
    }
}
