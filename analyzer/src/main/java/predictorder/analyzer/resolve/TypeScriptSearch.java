package predictorder.analyzer.resolve;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.loop.Sources;
import predictorder.grammar.syntax.Dialect;

/**
 * What tsx and bundlers add to Node's algorithms: the aliases of tsconfig.json, more extensions, and {@code a.js} as a
 * name for {@code a.ts}.
 */
public record TypeScriptSearch(@Nullable TsConfig config) {
    private static final List<String> EXTENSIONS = List.of(".ts", ".tsx", ".jsx");

    private static final Map<String, List<String>> WRITTEN_AS = Map.of(
            ".js", List.of(".ts", ".tsx", ".js", ".jsx"),
            ".jsx", List.of(".tsx", ".ts", ".jsx", ".js"),
            ".mjs", List.of(".mts", ".mjs"),
            ".cjs", List.of(".cts", ".cjs"));

    Resolution resolve(ModuleRequest request, List<Path> starts, Supplier<Resolution> usual) {
        boolean isAlias = !PackageSpecifier.isRelative(request.specifier) && !isInPackage(request.importer);
        for (String candidate :
                config != null && isAlias ? config.candidatesFor(request.specifier) : List.<String>of()) {
            Path file = new FileSearch(request).find(request.importer, candidate);
            if (file != null) {
                return request.found(file, "");
            }
        }
        try {
            return usual.get();
        } catch (ResolutionFailure failure) {
            try {
                return new RequireAlgorithm(request).resolve(starts);
            } catch (ResolutionFailure again) {
                throw failure;
            }
        }
    }

    private static boolean isInPackage(Path path) {
        for (Path name : path) {
            if (name.toString().equals(Sources.PACKAGES)) {
                return true;
            }
        }
        return false;
    }

    private boolean prefersTypeScript(ModuleRequest request, Path path) {
        return !isInPackage(path)
                && (Dialect.ofFile(request.importer.toString()) != Dialect.JAVASCRIPT
                        || (config != null && config.allowsJs()));
    }

    /** The extensions to try on a name, given the usual ones. */
    List<String> extensionsFor(ModuleRequest request, Path path, List<String> usual) {
        List<String> all = new ArrayList<>(usual);
        all.addAll(prefersTypeScript(request, path) ? 0 : all.size(), EXTENSIONS);
        return all;
    }

    /** The files that a path may stand for, itself among them. */
    List<Path> spellingsOf(ModuleRequest request, Path path) {
        String name = String.valueOf(path.getFileName());
        int dot = Math.max(0, name.lastIndexOf('.'));
        List<Path> all = new ArrayList<>();
        for (String extension : WRITTEN_AS.getOrDefault(name.substring(dot), List.of())) {
            all.add(path.resolveSibling(name.substring(0, dot) + extension));
        }
        if (all.isEmpty() || !prefersTypeScript(request, path)) {
            all.add(0, path);
        }
        return all;
    }
}
