package predictorder.analyzer.resolve;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.loop.Sources;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.state.Constant;
import predictorder.grammar.syntax.SourceFile;

/**
 * Resolves specifiers under one set of conventions, each once for all runs. Core modules, URLs and absolute paths are
 * the host's to recognize first. Every method may throw {@link ResolutionFailure}, or a {@link Stop} for a path that
 * leads outside what may be read.
 */
public final class ModuleResolver implements Constant {
    final Sources sources;
    final Conventions conventions;
    final Manifests manifests;
    final @Nullable TypeScriptSearch typeScript;

    /** A resolution or a failure, by request. */
    private final Map<List<Object>, Object> outcomes = new HashMap<>();

    public ModuleResolver(Sources sources, Conventions conventions) {
        this(sources, conventions, new Manifests(sources, conventions), null);
    }

    private ModuleResolver(
            Sources sources, Conventions conventions, Manifests manifests, @Nullable TypeScriptSearch typeScript) {
        this.sources = sources;
        this.conventions = conventions;
        this.manifests = manifests;
        this.typeScript = typeScript;
    }

    public ModuleResolver with(TypeScriptSearch search) {
        return new ModuleResolver(sources, conventions, manifests, search);
    }

    public Resolution resolve(Path importer, String specifier, boolean imported) {
        return resolve(importer, specifier, imported, List.of(Sources.folderOf(importer)));
    }

    /** The starts are the folders that {@code require} searches from. */
    public Resolution resolve(Path importer, String specifier, boolean imported, List<Path> starts) {
        List<Object> key = List.of(importer, specifier, imported, starts);
        Object outcome = outcomes.get(key);
        if (outcome == null) {
            try {
                ModuleRequest request = new ModuleRequest(this, importer, specifier, imported);
                outcome = typeScript == null
                        ? compute(request, starts)
                        : typeScript.resolve(request, starts, () -> compute(request, starts));
            } catch (ResolutionFailure failure) {
                outcome = failure;
            } catch (InvalidPathException e) {
                throw Stop.unsupported(Phrase.of("modules.invalid-path", Marks.excerpt(specifier)));
            }
            outcomes.put(key, outcome);
        }
        if (outcome instanceof ResolutionFailure failure) {
            throw failure;
        }
        return (Resolution) outcome;
    }

    private Resolution compute(ModuleRequest request, List<Path> starts) {
        boolean forBrowser = conventions.mainFields().contains(Conventions.BROWSER);
        Resolution replaced = forBrowser ? BrowserField.replacingPackage(this, request) : null;
        if (replaced != null) {
            return replaced;
        }
        Resolution resolution = request.imported && !conventions.importsSearch()
                ? new ImportAlgorithm(request).resolve()
                : new RequireAlgorithm(request).resolve(starts);
        if (forBrowser && resolution instanceof Resolution.Found found) {
            replaced = BrowserField.replacingFile(this, request, found.real());
        }
        return replaced != null ? replaced : resolution;
    }

    /** The {@code type} in the package.json that governs a file, or null. */
    public @Nullable String typeOf(SourceFile file, boolean imported) {
        Manifest manifest = manifestOf(file, imported);
        return manifest == null ? null : manifest.text("type");
    }

    /**
     * Whether the user has yet to install what a file asks for in vain. A package that asks for one which it does not
     * depend on is only probing, and its installation is complete without it.
     */
    public boolean isYetToInstall(String packageName, SourceFile importer) {
        if (!importer.isInPackage()) {
            return true;
        }
        // The nearest package.json may be one that only sets the type of a subfolder.
        Manifest manifest = manifestOf(importer, false);
        while (manifest != null && manifest.text("name") == null) {
            manifest =
                    new ModuleRequest(this, manifest.folder, Sources.MANIFEST, false).manifestAround(manifest.folder);
        }
        return manifest != null && manifest.needs(packageName);
    }

    private @Nullable Manifest manifestOf(SourceFile file, boolean imported) {
        Path path = sources.pathOf(file);
        return path == null ? null : new ModuleRequest(this, path, Sources.MANIFEST, imported).manifestAround(path);
    }
}
