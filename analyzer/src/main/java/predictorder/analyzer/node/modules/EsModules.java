package predictorder.analyzer.node.modules;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.module.ModuleLoader;
import predictorder.analyzer.interpreter.module.ModuleRecord;
import predictorder.analyzer.interpreter.module.SourceModule;
import predictorder.analyzer.interpreter.module.SyntheticModule;
import predictorder.analyzer.node.loop.NodeLoop;
import predictorder.analyzer.node.support.ApiCatalog;
import predictorder.analyzer.node.support.CoreNames;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.node.support.NodePaths;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.grammar.syntax.ModuleEntries;
import predictorder.grammar.syntax.SourceFile;

/** Where the language gets its modules from on Node: https://nodejs.org/api/esm.html */
final class EsModules implements ModuleLoader {
    private final NodeLoop loop;
    private final Realm realm;
    private final NodeModules modules;
    private final Map<String, ModuleRecord> records = new LinkedHashMap<>();
    private @Nullable DynamicImports dynamic;
    private boolean linkingForRequire;

    EsModules(NodeLoop loop, NodeModules modules) {
        this.loop = loop;
        this.realm = loop.realm();
        this.modules = modules;
    }

    @Override
    public ModuleRecord load(SourceModule referrer, ModuleEntries.Request request) {
        SourceFile from = referrer.script().program().source();
        realm.run.site = new Site(from, request.start(), request.end());
        ResolvedModule target = modules.specifiers.imported(from, request.specifier());
        modules.mocks.checkImport(from, target);
        if (linkingForRequire) {
            refuseCycle(target);
        }
        return recordOf(target, request.type());
    }

    boolean isLoaded(ResolvedModule target) {
        return records.containsKey(target.url());
    }

    /** The module's record, made on first use. The type comes from the import's {@code with { type }}. */
    ModuleRecord recordOf(ResolvedModule target, @Nullable String type) {
        checkType(target, type);
        ModuleRecord record = records.get(target.url());
        if (record == null) {
            record = create(target);
            records.put(target.url(), record);
        }
        return record;
    }

    private void checkType(ResolvedModule target, @Nullable String type) {
        boolean isUnread = target.file() == null && !target.isCore();
        boolean isInferred = modules.files.tsx != null && type == null;
        if (isUnread || isInferred || Objects.equals(type, target.isJson() ? "json" : null)) {
            return;
        }
        boolean renamed = realm.has(LoaderChange.ATTRIBUTE_ERROR_CODES);
        String module =
                "Module \"" + (target.isCore() ? CoreNames.SCHEME : NodePaths.FILE_SCHEME) + target.url() + "\" ";
        String code;
        String message;
        if (type == null) {
            code = renamed ? "ERR_IMPORT_ATTRIBUTE_MISSING" : "ERR_IMPORT_ASSERTION_TYPE_MISSING";
            message = module + "needs an import attribute of " + (renamed ? "\"type: json\"" : "type \"json\"");
        } else if (type.equals("json")) {
            code = renamed ? "ERR_IMPORT_ATTRIBUTE_TYPE_INCOMPATIBLE" : "ERR_IMPORT_ASSERTION_TYPE_FAILED";
            message = module + "is not of type \"json\"";
        } else {
            code = renamed ? "ERR_IMPORT_ATTRIBUTE_UNSUPPORTED" : "ERR_IMPORT_ASSERTION_TYPE_UNSUPPORTED";
            message = "Import attribute " + Marks.unknown("details");
        }
        throw NodeErrors.thrown(realm, Intrinsic.TYPE_ERROR, code, message);
    }

    private ModuleRecord create(ResolvedModule target) {
        ModuleRecord mock = modules.mocks.imported(target);
        if (mock != null) {
            return mock;
        }
        SourceFile file = target.file();
        Supplier<Value> exports = () -> modules.commonJs.exportsOf(target, Undefined.VALUE);
        if (file == null || target.isJson()) {
            // tsx makes each field of a JSON file an export.
            boolean hasFields = file != null && modules.files.tsx != null;
            return new SyntheticModule(realm, hasFields ? null : namesOf(target), exports);
        }
        ModuleFiles.Unit unit = modules.load(file, true);
        if (unit.isModule()) {
            return new SourceModule(realm, unit.script());
        }
        return new CommonJsRecord(realm, CommonJsRecord.namesOf(modules, unit), exports);
    }

    /** The named exports of what is not a file of code; null if they could be any. */
    private @Nullable List<String> namesOf(ResolvedModule target) {
        if (target.isJson()) {
            return List.of();
        }
        String listedAs = target.id().replace("/strict", "").replace("/posix", "");
        if (!target.isCore() || !ApiCatalog.covers(listedAs)) {
            return null;
        }
        List<String> names = ApiCatalog.of(listedAs).exportedNames(realm.run.runtime);
        if (modules.mainModule().isUndefined()) {
            names.remove("mainModule");
        }
        return names;
    }

    /** What {@code require} loads has to run to its end at once, which a module that is under way cannot. */
    private void refuseCycle(ResolvedModule target) {
        if ((records.get(target.url()) instanceof SourceModule module && module.isEvaluating())
                || modules.commonJs.isRunning(target.id())) {
            String message = "Cannot " + Marks.unknown("load the module") + " in a cycle." + Marks.unknown("advice");
            throw NodeErrors.thrown(realm, Intrinsic.ERROR, "ERR_REQUIRE_CYCLE_MODULE", message);
        }
    }

    /** {@code require} of an ES module runs it at once, so nothing in its graph may wait. */
    Value require(ResolvedModule target) {
        refuseCycle(target);
        SourceModule module = (SourceModule) recordOf(target, null);
        linkingForRequire = true;
        try {
            module.link();
        } finally {
            linkingForRequire = false;
        }
        if (module.isGraphAsync()) {
            String message = "require() cannot be used on an ESM graph with top-level await. Use import() instead."
                    + Marks.unknown("advice");
            throw NodeErrors.thrown(realm, Intrinsic.ERROR, "ERR_REQUIRE_ASYNC_MODULE", message);
        }
        evaluateNow(module);
        JsString override = JsString.of(SyntheticModule.WHOLE);
        JsObject namespace = module.namespace();
        if (namespace.has(override)) {
            return namespace.get(override);
        }
        // __esModule tells code that was compiled to CommonJS where to find the default export.
        boolean marks = namespace.has(JsString.of("default")) && !namespace.has(JsString.of("__esModule"));
        return marks ? module.namespaceWith("__esModule", JsBoolean.TRUE) : namespace;
    }

    /** Runs a graph with no top-level {@code await}, and throws what it throws. */
    void evaluateNow(SourceModule module) {
        JsPromise evaluation = module.evaluate();
        if (evaluation.state() == JsPromise.State.REJECTED) {
            if (!evaluation.isHandled()) {
                realm.host.handledAfterRejection(evaluation);
                evaluation.markHandled();
            }
            Thrown thrown = new Thrown(evaluation.result());
            thrown.site = evaluation.site();
            throw thrown;
        }
    }

    @Override
    public void fillImportMeta(SourceModule module, JsObject meta) {
        SourceFile file = module.script().program().source();
        String path = modules.files.pathOf(file);
        if (realm.has(LoaderChange.IMPORT_META_PATHS)) {
            meta.put("dirname", NodePaths.value(realm, modules.files.folderOf(file)));
            meta.put("filename", NodePaths.value(realm, path));
        }
        if (realm.has(LoaderChange.IMPORT_META_MAIN)) {
            meta.put("main", JsBoolean.of(file == modules.files.entry().file()));
        }
        if (realm.has(LoaderChange.IMPORT_META_RESOLVE)) {
            meta.put(
                    "resolve",
                    realm.newFunction(
                            "resolve", 1, call -> urlOf(file, call.argument(0).toText())));
        }
        meta.put("url", NodePaths.value(realm, NodePaths.toUrl(locationOf(module, path))));
    }

    /** The path with the query or fragment that the module was imported under. */
    private String locationOf(SourceModule module, String path) {
        if (records.get(path) != module) {
            for (Map.Entry<String, ModuleRecord> known : records.entrySet()) {
                if (known.getValue() == module) {
                    return known.getKey();
                }
            }
        }
        return path;
    }

    private Value urlOf(SourceFile from, String specifier) {
        String url = modules.specifiers.urlOf(from, specifier);
        return url == null ? Unknown.of(realm, UnknownType.STRING, "URL of " + specifier) : NodePaths.value(realm, url);
    }

    @Override
    public void importDynamically(SourceFile referrer, String specifier, @Nullable String type, JsPromise result) {
        if (dynamic == null) {
            dynamic = new DynamicImports(loop, modules);
        }
        dynamic.start(referrer, specifier, type, result);
    }
}
