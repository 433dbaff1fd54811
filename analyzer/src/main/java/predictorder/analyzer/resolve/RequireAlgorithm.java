package predictorder.analyzer.resolve;

import java.nio.file.Path;
import java.util.List;
import predictorder.analyzer.value.Intrinsic;

/** How {@code require} resolves: https://nodejs.org/api/modules.html#all-together */
final class RequireAlgorithm {
    private final ModuleRequest request;
    private final FileSearch search;

    RequireAlgorithm(ModuleRequest request) {
        this.request = request;
        this.search = new FileSearch(request);
    }

    /** The search starts from each of the folders in turn. */
    Resolution resolve(List<Path> starts) {
        String specifier = request.specifier;
        Manifest own = request.manifestAround(request.importer);
        if (PackageSpecifier.isRelative(specifier)) {
            for (Path start : starts) {
                Path file = search.find(start, specifier);
                if (file != null) {
                    return request.found(file, "");
                }
            }
            throw notFound();
        }
        if (specifier.startsWith("#") && own != null && own.has("imports") && request.has(ResolverChange.IMPORTS)) {
            return throughImports(own);
        }
        PackageSpecifier bare = PackageSpecifier.of(specifier);
        if (own != null && bare.name().equals(own.text("name")) && own.has("exports")) {
            return exactly(PackageMap.exported(request, own, bare.subpath()), own);
        }
        return inPackageFolders(bare, starts);
    }

    /** LOAD_NODE_MODULES. */
    private Resolution inPackageFolders(PackageSpecifier bare, List<Path> starts) {
        boolean installed = false;
        for (Path start : starts) {
            for (Path packages : ModuleRequest.packageFolders(start)) {
                if (!request.isFolder(packages)) {
                    continue;
                }
                Path folder = packages.resolve(bare.name());
                boolean isHere = bare.isValid() && request.isFolder(folder);
                installed |= isHere;
                Manifest manifest = isHere && request.has(ResolverChange.EXPORTS) ? request.manifestIn(folder) : null;
                if (manifest != null && manifest.has("exports")) {
                    return exactly(PackageMap.exported(request, manifest, bare.subpath()), manifest);
                }
                Path file = search.find(packages, request.specifier);
                if (file != null) {
                    return request.found(file, "");
                }
            }
        }
        throw notFound().forWantOf(installed || !bare.isValid() || bare.name().startsWith("#") ? null : bare.name());
    }

    /** LOAD_PACKAGE_IMPORTS. */
    private Resolution throughImports(Manifest own) {
        PackageMap.Target target = PackageMap.imported(request, own);
        if (!(target instanceof PackageSpecifier bare)) {
            return exactly((RelativeUrl) target, own);
        }
        if (request.leadsToCore(bare)) {
            throw new ResolutionFailure(
                    Intrinsic.TYPE_ERROR, "ERR_INVALID_URL_SCHEME", "The URL must be of scheme file");
        }
        try {
            return new ImportAlgorithm(request).resolvePackage(bare, own.folder, url -> exactly(url, own));
        } catch (ResolutionFailure failure) {
            if (!failure.code.equals(ResolutionFailure.IMPORT_NOT_FOUND)) {
                throw failure;
            }
            throw cannotFind(request.specifier).forWantOf(failure.missingPackage());
        }
    }

    /** RESOLVE_ESM_MATCH: a target of package.json gets no extension. */
    private Resolution exactly(RelativeUrl url, Manifest manifest) {
        Path path = url.toPath(request);
        Path file = request.fileAt(path);
        if (file == null) {
            throw cannotFind(request.spell(path)).with("path", request.spell(manifest.folder));
        }
        return request.found(file, "");
    }

    private ResolutionFailure notFound() {
        return ResolutionFailure.notRequirable(request.specifier, request.conventions.runtime());
    }

    private static ResolutionFailure cannotFind(String what) {
        return new ResolutionFailure(ResolutionFailure.REQUIRE_NOT_FOUND, "Cannot find module '" + what + "'");
    }
}
