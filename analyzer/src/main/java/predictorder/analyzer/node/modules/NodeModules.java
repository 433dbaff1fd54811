package predictorder.analyzer.node.modules;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.loop.NodeLoop;
import predictorder.analyzer.node.support.CoreNames;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.node.support.NodePaths;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.run.time.Clock;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.grammar.syntax.SourceFile;
import predictorder.grammar.syntax.SyntaxProblem;

/** The modules of one run: what specifiers resolve to, and the two loaders that share that. */
public final class NodeModules {
    private static final List<String> UNREAD_EXTENSIONS =
            List.of(".ts", ".mts", ".cts", ".tsx", ".jsx", ".node", ".wasm");

    final Realm realm;
    final ModuleFiles files;
    final CommonJs commonJs;
    private final CoreModules core;
    private final Map<String, Value> packages = new LinkedHashMap<>();
    private final Map<String, SourceFile> loaded = new LinkedHashMap<>();
    final EsModules es;

    public NodeModules(NodeLoop loop, ModuleFiles files, CoreModules core) {
        this.realm = loop.realm();
        this.files = files;
        this.core = core;
        this.commonJs = new CommonJs(this);
        this.es = new EsModules(loop, this);
        realm.addPart(NodeModules.class, this);
        es.installIn(realm);
    }

    /** The file of code that has been loaded from this path, or null. */
    public @Nullable SourceFile fileAt(String path) {
        return loaded.get(path);
    }

    /** Throws Node's error for a module that does not exist. */
    ResolvedModule resolve(SourceFile from, String specifier, boolean imported) {
        String name = CoreNames.of(specifier, realm.run.runtime);
        if (name != null && (imported || name.equals(specifier) || realm.has(LoaderChange.REQUIRE_WITH_SCHEME))) {
            return new ResolvedModule(name, null, true);
        }
        if (CoreNames.isReserved(specifier)) {
            throw missingCoreModule(specifier, imported);
        }
        String path = imported ? NodePaths.withoutScheme(specifier) : specifier;
        String fromEntry = NodePaths.fromProgramFolder(path);
        String relative = fromEntry != null ? fromEntry : path;
        if (relative.startsWith("/") || relative.startsWith("data:") || (imported && relative.contains("?"))) {
            throw Stop.unsupported((imported ? "import(\"" : "require(\"") + Marks.excerpt(specifier) + "\")");
        }
        if (Marks.hasUnknown(relative) || !isRelative(relative)) {
            return new ResolvedModule(specifier, null, false);
        }
        SourceFile base = fromEntry != null ? files.entry().file() : from;
        SourceFile file = imported ? files.find(base, relative) : files.search(base, relative);
        return file != null
                ? new ResolvedModule(files.pathOf(file), file, false)
                : missingFile(from, specifier, imported);
    }

    private static boolean isRelative(String path) {
        return path.startsWith("./") || path.startsWith("../") || path.equals(".") || path.equals("..");
    }

    private ResolvedModule missingFile(SourceFile from, String specifier, boolean imported) {
        for (String extension : UNREAD_EXTENSIONS) {
            if (specifier.endsWith(extension)) {
                throw Stop.unsupported(Phrase.of("modules.unread-kind", Marks.excerpt(specifier)));
            }
        }
        if (realm.run.options.assumeDefined()) {
            return new ResolvedModule(specifier, null, false);
        }
        realm.run.log.fact("module-not-found", Marks.shown(specifier));
        String importer = files.pathOf(from);
        if (imported) {
            String path = NodePaths.resolve(files.folderOf(from), specifier);
            String message = "Cannot find module '" + path + "' imported from " + importer;
            throw NodeErrors.thrown(realm, Intrinsic.ERROR, "ERR_MODULE_NOT_FOUND", message);
        }
        throw notFound(specifier);
    }

    private Thrown missingCoreModule(String specifier, boolean imported) {
        if (specifier.startsWith(CoreNames.SCHEME) && (imported || realm.has(LoaderChange.REQUIRE_WITH_SCHEME))) {
            return NodeErrors.thrown(
                    realm, Intrinsic.ERROR, "ERR_UNKNOWN_BUILTIN_MODULE", "No such built-in module: " + specifier);
        }
        return notFound(specifier);
    }

    private Thrown notFound(String specifier) {
        String stack = realm.has(LoaderChange.REQUIRE_STACK) ? "\nRequire stack:\n- " + Marks.unknown("files") : "";
        return new Thrown(realm.newError(Intrinsic.ERROR, "Cannot find module '" + specifier + "'" + stack)
                .put("code", JsString.of("MODULE_NOT_FOUND")));
    }

    /** The exports of a core module or a package. */
    Value exportsOf(ResolvedModule target) {
        if (target.isCore()) {
            return core.get(target.id());
        }
        Value exports = packages.get(target.id());
        if (exports == null) {
            realm.run.clock.allow(Clock.UNBOUNDED);
            exports = Unknown.foreign(realm, Marks.shown(target.id()));
            packages.put(target.id(), exports);
        }
        return exports;
    }

    /** The code of a file. Throws the SyntaxError that Node would. */
    ModuleFiles.Unit load(SourceFile file) {
        ModuleFiles.Unit unit;
        try {
            unit = files.unitOf(file);
        } catch (SyntaxProblem problem) {
            Thrown thrown = Thrown.syntaxError(Marks.unknown(Marks.excerpt(problem.getMessage())));
            thrown.site = new Site(file, problem.start(), problem.end());
            throw thrown;
        }
        if (loaded.put(files.pathOf(file), file) == null && unit != files.entry()) {
            realm.run.clock.allow(Clock.IO);
        }
        if (unit.refusal() != null) {
            throw unit.refusal().raise(realm.run);
        }
        return unit;
    }
}
