package predictorder.analyzer.resolve;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.loop.Sources;

/** A {@code browser} field that replaces files and packages: https://github.com/defunctzombie/package-browser-field-spec */
final class BrowserField {
    private BrowserField() {}

    /** What the importer's own package puts in place of a bare specifier, or null. */
    static @Nullable Resolution replacingPackage(ModuleResolver resolver, ModuleRequest request) {
        Manifest own = PackageSpecifier.isRelative(request.specifier) ? null : request.manifestAround(request.importer);
        return own == null || !own.has(Conventions.BROWSER)
                ? null
                : follow(resolver, request, own, own.field(Conventions.BROWSER).path(request.specifier));
    }

    /** What the package of a file puts in its place, or null. */
    static @Nullable Resolution replacingFile(ModuleResolver resolver, ModuleRequest request, Path file) {
        Manifest owner = request.manifestAround(file);
        if (owner == null || !owner.has(Conventions.BROWSER)) {
            return null;
        }
        for (Map.Entry<String, JsonNode> entry :
                owner.field(Conventions.BROWSER).properties()) {
            Path named = owner.folder.resolve(entry.getKey()).normalize();
            // Only a path may leave out its extension: the key "util" replaces a package, and not ./util.js.
            boolean matches = named.equals(file)
                    || (entry.getKey().startsWith("./")
                            && file.equals(new FileSearch(request).find(owner.folder, entry.getKey())));
            if (matches) {
                return follow(resolver, request, owner, entry.getValue());
            }
        }
        return null;
    }

    private static @Nullable Resolution follow(
            ModuleResolver resolver, ModuleRequest request, Manifest manifest, JsonNode replacement) {
        if (!replacement.isTextual()) {
            return replacement.isBoolean() && !replacement.booleanValue() ? new Resolution.Empty() : null;
        }
        Path file = new FileSearch(request).find(manifest.folder, replacement.textValue());
        if (file != null) {
            return request.found(file, "");
        }
        Path importer = manifest.folder.resolve(Sources.MANIFEST);
        return new RequireAlgorithm(new ModuleRequest(resolver, importer, replacement.textValue(), request.imported))
                .resolve(List.of(manifest.folder));
    }
}
