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
        AsyncResourceClass resources = new AsyncResourceClass(realm);
        exports.value("AsyncLocalStorage", new AsyncLocalStorageClass(realm, resources).constructor());
        exports.value("AsyncResource", resources.constructor());
        exports.varying()
                .method("executionAsyncId", 0, call -> resources.running().id());
        exports.varying()
                .method("triggerAsyncId", 0, call -> resources.running().trigger());
    }
}
