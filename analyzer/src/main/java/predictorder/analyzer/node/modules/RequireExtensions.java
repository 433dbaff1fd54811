package predictorder.analyzer.node.modules;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.ExoticObject;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Thrown;

/** {@code require.extensions}. Template engines add a loader when they load; the run stops once one could be used. */
final class RequireExtensions extends ExoticObject {
    private static final List<String> BUILT_IN = List.of(".js", ".json", ".node");

    private final Map<String, Property> added = new LinkedHashMap<>();

    RequireExtensions() {
        super(null);
    }

    /** Resolves a module, unless an added loader might load it, or find another file first. */
    ResolvedModule guard(String specifier, Supplier<ResolvedModule> resolve) {
        ResolvedModule target;
        try {
            target = resolve.get();
        } catch (Thrown notFound) {
            throw unsupported();
        }
        boolean isPath = specifier.startsWith(".") || specifier.startsWith("/");
        String name = specifier.substring(specifier.lastIndexOf('/') + 1);
        boolean isFolder = !target.id().startsWith(name, target.id().lastIndexOf('/') + 1);
        if ((isPath && isFolder) || added.keySet().stream().anyMatch(target.id()::endsWith)) {
            throw unsupported();
        }
        return target;
    }

    @Override
    public @Nullable Property getOwn(Key key) {
        return added.get(extensionOf(key));
    }

    @Override
    public boolean define(Key key, Property change) {
        touchHost();
        added.put(extensionOf(key), Property.data(change.valueOrUndefined(), Property.ALL));
        return true;
    }

    @Override
    public boolean delete(Key key) {
        throw unsupported();
    }

    @Override
    public List<Key> ownKeys() {
        throw unsupported();
    }

    private static String extensionOf(Key key) {
        if (BUILT_IN.contains(key.describe())) {
            throw unsupported();
        }
        return key.describe();
    }

    static Stop unsupported() {
        return Stop.unsupported("require.extensions");
    }
}
