package predictorder.analyzer.node.modules;

import java.util.List;
import java.util.function.Supplier;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;

/** {@code require.extensions}. Template engines add a loader when they load; the run stops once one could be used. */
final class RequireExtensions extends JsObject {
    private static final List<String> BUILT_IN = List.of(".js", ".json", ".node");

    RequireExtensions(Realm realm) {
        super(null);
        Members members = new Members(realm, this).enumerable();
        for (String extension : BUILT_IN) {
            members.accessor(
                    extension,
                    call -> {
                        throw unsupported();
                    },
                    call -> {
                        throw unsupported();
                    });
        }
    }

    /** Resolves a module, unless an added loader might find or load it. */
    ResolvedModule guard(Supplier<ResolvedModule> resolve) {
        ResolvedModule target;
        try {
            target = resolve.get();
        } catch (Thrown notFound) {
            throw unsupported();
        }
        String extension = target.id().substring(Math.max(0, target.id().lastIndexOf('.')));
        if (!BUILT_IN.contains(extension) && !get(extension).isUndefined()) {
            throw unsupported();
        }
        return target;
    }

    private static Stop unsupported() {
        return Stop.unsupported("require.extensions");
    }
}
