package predictorder.analyzer.node.modules;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.loop.Sources;
import predictorder.analyzer.node.support.CoreNames;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.node.support.NodePaths;
import predictorder.analyzer.node.support.NodeServices;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.resolve.PackageSpecifier;
import predictorder.analyzer.resolve.Resolution;
import predictorder.analyzer.resolve.ResolutionFailure;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.grammar.syntax.SourceFile;

/** What one run makes of a specifier: a module, or the error, warning or guess that it leads to. */
final class Specifiers {
    /** Node can load these, and they are not read here. */
    private static final List<String> UNREAD_CODE = List.of(".wasm");

    private static final String NATIVE_CODE = ".node";

    private final Realm realm;
    private final ModuleFiles files;
    private final Map<String, Value> provided;
    private final Set<String> warned = new LinkedHashSet<>();

    Specifiers(Realm realm, ModuleFiles files, Map<String, Value> provided) {
        this.provided = provided;
        this.realm = realm;
        this.files = files;
    }

    ResolvedModule imported(SourceFile from, String specifier) {
        return moduleFor(from, files.pathOf(from), specifier, true);
    }

    /** The path is where the {@code require} resolves from, which {@code createRequire} can choose. */
    ResolvedModule required(SourceFile from, String path, String specifier) {
        return moduleFor(from, path, specifier, false);
    }

    /** {@code require.resolve} of what is no core module; null if it is not known. Null starts mean the usual ones. */
    @Nullable
    String pathOf(SourceFile from, String path, String specifier, @Nullable List<String> starts) {
        return resolve(from, path, specifier, false, starts) instanceof Resolution.Found found
                ? files.spell(found.real())
                : null;
    }

    /** {@code import.meta.resolve}, which does not ask whether a relative URL leads anywhere; null if it is not known. */
    @Nullable
    String urlOf(SourceFile from, String specifier) {
        if (specifier.chars().anyMatch(c -> c <= ' ' || c > '~' || "\"<>`{}^\\".indexOf(c) >= 0)) {
            return null;
        } else if (PackageSpecifier.hasScheme(specifier)) {
            return specifier.startsWith(CoreNames.SCHEME) ? specifier : null;
        } else if (coreModule(specifier, true) != null) {
            return CoreNames.SCHEME + specifier;
        }
        try {
            Resolution resolution =
                    files.resolver().resolve(files.locate(files.pathOf(from), specifier), specifier, true);
            return resolution instanceof Resolution.Found found
                    ? NodePaths.toUrl(files.spell(found.real())) + found.suffix()
                    : CoreNames.SCHEME + ((Resolution.Core) resolution).name();
        } catch (ResolutionFailure failure) {
            String url = failure.properties.get("url");
            if (url != null) {
                return NodePaths.toUrl(NodePaths.withoutScheme(url));
            }
            giveUp(failure, from, specifier);
            return null;
        }
    }

    /** The name of the core module that it means, or null. Throws if it could only be one, and this Node lacks it. */
    @Nullable
    String coreModule(String specifier, boolean imported) {
        boolean schemeWorks = imported || realm.has(LoaderChange.REQUIRE_WITH_SCHEME);
        String name = CoreNames.of(specifier, realm.run.runtime);
        if (name != null && (schemeWorks || name.equals(specifier))) {
            return name;
        } else if (!CoreNames.isReserved(specifier)) {
            return null;
        } else if (specifier.startsWith(CoreNames.SCHEME) && schemeWorks) {
            throw NodeErrors.thrown(
                    realm, Intrinsic.ERROR, "ERR_UNKNOWN_BUILTIN_MODULE", "No such built-in module: " + specifier);
        }
        throw thrown(ResolutionFailure.notRequirable(specifier, realm.run.runtime));
    }

    /** Node reads the package.json around a file to learn its format, and throws if that is broken. */
    void checkManifestOf(SourceFile file, boolean imported) {
        try {
            if (!ModuleFiles.extensionDecides(file)) {
                files.resolver().typeOf(file, imported);
            }
        } catch (ResolutionFailure failure) {
            throw thrown(failure);
        }
    }

    private ResolvedModule moduleFor(SourceFile from, String path, String specifier, boolean imported) {
        // The bare name "test" is an ordinary package.
        boolean isProvided = provided.containsKey(specifier) && !specifier.equals("test");
        String core = isProvided ? specifier : coreModule(specifier, imported);
        Resolution resolution =
                core != null ? new Resolution.Core(core) : resolve(from, path, specifier, imported, null);
        if (resolution instanceof Resolution.Found found) {
            return open(found, specifier, imported);
        }
        return resolution instanceof Resolution.Core named
                ? ResolvedModule.ofCore(named.name())
                : ResolvedModule.ofUnread(specifier);
    }

    /** Null for code that stays unknown. */
    private @Nullable Resolution resolve(
            SourceFile from, String path, String specifier, boolean imported, @Nullable List<String> starts) {
        String plain = imported ? NodePaths.withoutScheme(specifier) : specifier;
        String fromEntry = NodePaths.fromProgramFolder(plain);
        String request = fromEntry != null ? fromEntry : plain;
        if (request.startsWith("/") || request.startsWith("data:")) {
            throw Stop.unsupported((imported ? "import(\"" : "require(\"") + Marks.excerpt(specifier) + "\")");
        } else if (Marks.hasUnknown(request)) {
            realm.run.guessNoEffect(Phrase.of("modules.guess-unread", Marks.excerpt(specifier)));
            return null;
        } else if (imported && PackageSpecifier.hasScheme(request)) {
            String message = "Only " + Marks.unknown("some URLs") + " are supported by the default ESM loader"
                    + Marks.unknown("details");
            throw NodeErrors.thrown(realm, Intrinsic.ERROR, "ERR_UNSUPPORTED_ESM_URL_SCHEME", message);
        } else if (!PackageSpecifier.isRelative(request) && files.sources.pathOf(from) == null) {
            realm.run.guessNoEffect(Phrase.of("modules.guess-no-folder", Marks.excerpt(specifier)));
            return null;
        }
        Path importer = files.locate(fromEntry != null ? files.entryPath() : path, specifier);
        List<Path> folders = new ArrayList<>();
        if (starts == null || fromEntry != null) {
            folders.add(Sources.folderOf(importer));
        } else {
            starts.forEach(start -> folders.add(files.locate(start, start)));
        }
        try {
            return warnedOf(files.resolver().resolve(importer, request, imported, folders));
        } catch (ResolutionFailure failure) {
            giveUp(failure, from, specifier);
            return null;
        }
    }

    private Resolution warnedOf(Resolution resolution) {
        if (resolution instanceof Resolution.Found found) {
            for (Resolution.Deprecation warning : found.warnings()) {
                if (warned.add(warning.code() + found.real())) {
                    NodeServices.of(realm)
                            .emitWarning(NodeErrors.named(realm, "DeprecationWarning", warning.message())
                                    .put("code", JsString.of(warning.code())));
                }
            }
        }
        return resolution;
    }

    /** Returns if the code is to be unknown, and else throws Node's error. */
    private void giveUp(ResolutionFailure failure, SourceFile from, String specifier) {
        String missing = failure.missingPackage();
        if (missing != null && files.resolver().isYetToInstall(missing, from)) {
            realm.run.log.fact("package-not-installed", missing);
            realm.run.guessNoEffect(Phrase.of("modules.guess-unread", Marks.excerpt(specifier)));
            return;
        }
        if (failure.isNotFound() && !from.isInPackage()) {
            if (realm.run.options.assumeDefined()) {
                realm.run.guessNoEffect(Phrase.of("modules.guess-unread", Marks.excerpt(specifier)));
                return;
            }
            realm.run.log.fact("module-not-found", Marks.shown(specifier));
        }
        throw thrown(failure);
    }

    private ResolvedModule open(Resolution.Found found, String specifier, boolean imported) {
        String name = found.real().getFileName().toString();
        String extension = name.lastIndexOf('.') > 0 ? name.substring(name.lastIndexOf('.')) : "";
        if (extension.equals(NATIVE_CODE)) {
            realm.run.log.fact("native-code", name);
            realm.run.guessNoEffect(Phrase.of("modules.guess-unread", name));
            return ResolvedModule.ofUnread(name);
        }
        SourceFile file = files.open(found.real());
        boolean isRefused = extension.isEmpty()
                ? !realm.has(LoaderChange.IMPORTS_WITHOUT_EXTENSION)
                : file == null && !UNREAD_CODE.contains(extension) && !Sources.EXTENSIONS.contains(extension);
        if (imported && isRefused) {
            String message = "Unknown file extension \"" + extension + "\" for " + files.spell(found.real());
            throw NodeErrors.thrown(realm, Intrinsic.TYPE_ERROR, "ERR_UNKNOWN_FILE_EXTENSION", message);
        } else if (file == null) {
            throw Stop.unsupported(Phrase.of("modules.unread-kind", Marks.excerpt(specifier)));
        }
        return ResolvedModule.ofFile(files.pathOf(file), file, found.suffix());
    }

    private Thrown thrown(ResolutionFailure failure) {
        Site flaw = failure.flaw();
        if (flaw != null) {
            realm.run.log.fact("broken-manifest", flaw.file().name(), flaw);
        }
        boolean isCoded = failure.code.startsWith("ERR_");
        JsObject error = isCoded
                ? NodeErrors.create(realm, failure.type, failure.code, failure.text)
                : realm.newError(failure.type, failure.text);
        if (!isCoded && !failure.code.isEmpty()) {
            error.put("code", JsString.of(failure.code));
        }
        failure.properties.forEach((property, value) -> error.put(property, realm.text(value)));
        if (failure.text.contains(ResolutionFailure.REQUIRE_STACK)) {
            error.put("requireStack", Unknown.of(realm, UnknownType.OBJECT, "files"));
        }
        return new Thrown(error);
    }
}
