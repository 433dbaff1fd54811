package predictorder.analyzer.node.util;

import predictorder.analyzer.node.support.CoreModule;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;

/** https://nodejs.org/api/perf_hooks.html */
public final class PerformanceModule extends CoreModule {
    public PerformanceModule(Realm realm) {
        super(realm, "perf_hooks");
    }

    @Override
    protected void defineExports(Members exports) {
        exportGlobals(exports, "performance");
    }
}
