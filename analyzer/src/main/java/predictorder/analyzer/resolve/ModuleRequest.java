package predictorder.analyzer.resolve;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.loop.Sources;
import predictorder.analyzer.value.Intrinsic;

/** One specifier on its way to a file: who asks and how, and the looks at the disk that every algorithm shares. */
final class ModuleRequest {
    final Sources sources;
    final Conventions conventions;
    final Path importer;
    final String specifier;
    final boolean imported;
    private final Manifests manifests;
    private final @Nullable TypeScriptSearch typeScript;
    private final List<Resolution.Deprecation> warnings = new ArrayList<>();

    ModuleRequest(ModuleResolver resolver, Path importer, String specifier, boolean imported) {
        this.sources = resolver.sources;
        this.conventions = resolver.conventions;
        this.manifests = resolver.manifests;
        this.typeScript = resolver.typeScript;
        this.importer = importer;
        this.specifier = specifier;
        this.imported = imported;
    }

    boolean has(ResolverChange change) {
        return conventions.has(change);
    }

    boolean meets(String condition) {
        return condition.equals("default")
                || condition.equals(imported ? "import" : "require")
                || conventions.conditions().contains(condition);
    }

    boolean leadsToCore(PackageSpecifier bare) {
        return has(ResolverChange.IMPORTS_OF_CORE) && conventions.isCore().test(bare.whole());
    }

    /** The real path of the file that this path names with its extension, or null. */
    @Nullable
    Path fileAt(Path path) {
        for (Path spelling : typeScript == null ? List.of(path) : typeScript.spellingsOf(this, path)) {
            Path real = sources.find(spelling, specifier);
            if (real != null && sources.isFile(real)) {
                return real;
            }
        }
        return null;
    }

    /** What a search adds to a path, in order. */
    List<String> extensionsFor(Path path) {
        return typeScript == null
                ? conventions.extensions()
                : typeScript.extensionsFor(this, path, conventions.extensions());
    }

    boolean isFolder(Path path) {
        Path real = sources.find(path, specifier);
        return real != null && !sources.isFile(real);
    }

    @Nullable
    Manifest manifestIn(Path folder) {
        return manifests.in(folder, this);
    }

    @Nullable
    Manifest manifestAround(Path file) {
        return has(ResolverChange.EXPORTS) ? manifests.around(file, this) : null;
    }

    /** The {@code node_modules} folders that are searched from a folder, the nearest first. */
    static List<Path> packageFolders(Path start) {
        List<Path> folders = new ArrayList<>();
        for (Path folder = start; folder != null; folder = folder.getParent()) {
            if (!folder.endsWith(Sources.PACKAGES)) {
                folders.add(folder.resolve(Sources.PACKAGES));
            }
        }
        return folders;
    }

    void warn(String code, String message) {
        warnings.add(new Resolution.Deprecation(code, message));
    }

    Resolution.Found found(Path real, String suffix) {
        return new Resolution.Found(real, suffix, List.copyOf(warnings));
    }

    /** A path as the program sees it. */
    String spell(Path path) {
        return conventions.spelling().apply(sources.wayTo(path.normalize()));
    }

    /** How Node's messages name the importer. */
    String importedFrom() {
        return " imported from " + spell(importer);
    }

    ResolutionFailure invalidSpecifier(String given, String reason, String origin) {
        return new ResolutionFailure(
                Intrinsic.TYPE_ERROR,
                "ERR_INVALID_MODULE_SPECIFIER",
                "Invalid module \"" + given + "\" " + reason + origin);
    }
}
