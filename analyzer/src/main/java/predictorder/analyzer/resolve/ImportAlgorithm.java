package predictorder.analyzer.resolve;

import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.loop.Sources;
import predictorder.analyzer.run.log.Marks;

/** How {@code import} resolves: https://nodejs.org/api/esm.html#resolution-algorithm-specification */
final class ImportAlgorithm {
    private final ModuleRequest request;

    ImportAlgorithm(ModuleRequest request) {
        this.request = request;
    }

    /** ESM_RESOLVE. */
    Resolution resolve() {
        String specifier = request.specifier;
        Path folder = Sources.folderOf(request.importer);
        if (PackageSpecifier.isRelative(specifier)) {
            return exactly(new RelativeUrl(folder, specifier));
        }
        if (!specifier.startsWith("#") || !request.has(ResolverChange.IMPORTS)) {
            return resolvePackage(PackageSpecifier.of(specifier), folder, this::exactly);
        }
        Manifest own = request.manifestAround(request.importer);
        PackageMap.Target target = PackageMap.imported(request, own);
        return target instanceof PackageSpecifier bare
                ? resolvePackage(bare, Objects.requireNonNull(own).folder, this::exactly)
                : exactly((RelativeUrl) target);
    }

    /** PACKAGE_RESOLVE. The first folder of that name is the package, whether or not it has what is asked for. */
    Resolution resolvePackage(PackageSpecifier bare, Path start, Function<RelativeUrl, Resolution> finish) {
        if (request.leadsToCore(bare)) {
            return new Resolution.Core(bare.whole());
        }
        if (!bare.isValid()) {
            throw request.invalidSpecifier(bare.whole(), "is not a valid package name", request.importedFrom());
        }
        Manifest own = request.manifestAround(request.importer);
        if (own != null && bare.name().equals(own.text("name")) && own.has("exports")) {
            return finish.apply(PackageMap.exported(request, own, bare.subpath()));
        }
        for (Path packages : ModuleRequest.packageFolders(start)) {
            Path folder = packages.resolve(bare.name());
            if (request.isFolder(folder)) {
                Manifest manifest = request.manifestIn(folder);
                if (manifest != null && manifest.has("exports")) {
                    return finish.apply(PackageMap.exported(request, manifest, bare.subpath()));
                }
                return bare.subpath().equals(".")
                        ? mainOf(folder, manifest)
                        : finish.apply(new RelativeUrl(folder, bare.subpath()));
            }
        }
        boolean isCore = request.conventions.isCore().test(bare.name());
        throw cannotFind("package '" + bare.name() + "'").forWantOf(isCore ? null : bare.name());
    }

    /** A package with no {@code exports} is entered as {@code require} would enter it. */
    private Resolution mainOf(Path folder, @Nullable Manifest manifest) {
        FileSearch search = new FileSearch(request);
        String main = search.mainOf(manifest);
        Path named = main == null ? null : search.mainFile(folder, "./" + main);
        Path file = named != null ? named : search.indexOf(folder);
        if (file == null) {
            throw cannotFind("package '" + request.spell(folder) + "/" + Marks.unknown("main file") + "'");
        }
        boolean isModule = manifest != null && "module".equals(manifest.text("type"));
        if (isModule
                && file.toString().endsWith(".js")
                && request.has(ResolverChange.MAIN_WARNINGS)
                && (main == null || request.fileAt(folder.resolve("./" + main)) == null)) {
            request.warn("DEP0151", Marks.unknown("advice on the main field"));
        }
        return request.found(file, "");
    }

    private Resolution exactly(RelativeUrl url) {
        Path path = url.toPath(request);
        Path file = request.fileAt(path);
        if (file != null && !url.endsInSlash()) {
            return request.found(file, url.suffix());
        }
        String spelled = request.spell(path) + (url.endsInSlash() ? "/" : "");
        ResolutionFailure failure = request.isFolder(path) || url.endsInSlash()
                ? new ResolutionFailure(
                        "ERR_UNSUPPORTED_DIR_IMPORT",
                        "Directory import '" + spelled + "' is not supported resolving ES modules"
                                + request.importedFrom())
                : cannotFind("module '" + spelled + "'");
        throw request.has(ResolverChange.URL_IN_ERRORS) ? failure.with("url", "file://" + spelled) : failure;
    }

    private ResolutionFailure cannotFind(String what) {
        return new ResolutionFailure(
                ResolutionFailure.IMPORT_NOT_FOUND, "Cannot find " + what + request.importedFrom());
    }
}
