package predictorder.analyzer.resolve;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.loop.Sources;

/** Tries the extensions of a name, and the main file of a folder: https://nodejs.org/api/modules.html#all-together */
final class FileSearch {
    private final ModuleRequest request;

    FileSearch(ModuleRequest request) {
        this.request = request;
    }

    /** The real path of what a relative specifier names from a folder, or null. */
    @Nullable
    Path find(Path folder, String relative) {
        String rooted = "/" + relative;
        Path path = folder.resolve(relative).normalize();
        boolean namesFolder = rooted.endsWith("/") || rooted.endsWith("/.") || rooted.endsWith("/..");
        Path file = namesFolder ? null : asFile(path);
        return file != null || !request.isFolder(path) ? file : asFolder(path);
    }

    /** LOAD_AS_FILE. */
    private @Nullable Path asFile(Path path) {
        Path file = request.fileAt(path);
        return file != null ? file : withExtension(path);
    }

    private @Nullable Path withExtension(Path path) {
        for (String extension : request.extensionsFor(path)) {
            Path file = request.fileAt(path.resolveSibling(path.getFileName() + extension));
            if (file != null) {
                return file;
            }
        }
        return null;
    }

    /** LOAD_AS_DIRECTORY. */
    private @Nullable Path asFolder(Path folder) {
        String main = mainOf(request.manifestIn(folder));
        Path file = main == null ? null : mainFile(folder, main);
        if (file != null) {
            return file;
        }
        Path index = indexOf(folder);
        if (main == null) {
            return index;
        }
        String manifest = request.spell(folder.resolve(Sources.MANIFEST));
        if (index == null && request.has(ResolverChange.MAIN_IS_CHECKED)) {
            throw new ResolutionFailure(
                            ResolutionFailure.REQUIRE_NOT_FOUND,
                            "Cannot find module '" + request.spell(folder.resolve(main))
                                    + "'. Please verify that the package.json has a valid \"main\" entry")
                    .with("path", manifest)
                    .with("requestPath", request.specifier);
        }
        if (request.has(ResolverChange.MAIN_WARNINGS)) {
            request.warn(
                    "DEP0128",
                    "Invalid 'main' field in '" + manifest + "' of '" + main
                            + "'. Please either fix that or report it to the module author");
        }
        return index;
    }

    @Nullable
    String mainOf(@Nullable Manifest manifest) {
        for (String field : request.conventions.mainFields()) {
            String main = manifest == null ? null : manifest.text(field);
            if (main != null && !main.isEmpty()) {
                return main;
            }
        }
        return null;
    }

    @Nullable
    Path mainFile(Path folder, String main) {
        Path path = folder.resolve(main).normalize();
        Path file = asFile(path);
        return file != null ? file : indexOf(path);
    }

    @Nullable
    Path indexOf(Path folder) {
        return withExtension(folder.resolve("index"));
    }
}
