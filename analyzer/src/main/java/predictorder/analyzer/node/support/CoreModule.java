package predictorder.analyzer.node.support;

import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Namespace;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.web.WebGlobals;

/** The exports of a core module. Define what has a model; the {@link ApiCatalog} settles the rest by version. */
public abstract class CoreModule extends Namespace {
    private final String name;

    protected CoreModule(Realm realm, String name) {
        super(realm);
        this.name = name;
    }

    protected abstract void defineExports(Members exports);

    /** Exports web globals with their original values, even if the program has replaced them. */
    protected final void exportGlobals(Members exports, String... names) {
        for (String global : names) {
            exports.lazy(global, () -> WebGlobals.of(realm).create(global));
        }
    }

    @Override
    protected final void defineMembers(Members members) {
        Members exports = members.enumerable();
        defineExports(exports);
        ApiCatalog.of(name).complete(realm, exports, name + ".");
    }
}
