package predictorder.analyzer.node.modules;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.module.ModuleLoader;
import predictorder.analyzer.interpreter.module.ModuleRecord;
import predictorder.analyzer.interpreter.module.SourceModule;
import predictorder.analyzer.interpreter.module.SyntheticModule;
import predictorder.analyzer.node.loop.NodeLoop;
import predictorder.analyzer.node.support.ApiCatalog;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.node.support.NodePaths;
import predictorder.analyzer.node.support.Unmodelled;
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
import predictorder.analyzer.value.Value;
import predictorder.grammar.syntax.ModuleEntries;
import predictorder.grammar.syntax.SourceFile;

/** Where the language gets its modules from on Node: https://nodejs.org/api/esm.html */
final class EsModules implements ModuleLoader {
    private final NodeLoop loop;
    private final Realm realm;
    private final NodeModules modules;
    private final Map<String, ModuleRecord> records = new LinkedHashMap<>();
    private @Nullable DynamicImports dynamic;

    EsModules(NodeLoop loop, NodeModules modules) {
        this.loop = loop;
        this.realm = loop.realm();
        this.modules = modules;
    }

    @Override
    public ModuleRecord load(SourceModule referrer, ModuleEntries.Request request) {
        SourceFile from = referrer.script().program().source();
        realm.run.site = new Site(from, request.start(), request.end());
        return recordOf(modules.resolve(from, request.specifier(), true), request.type());
    }

    boolean isLoaded(ResolvedModule target) {
        return records.containsKey(target.id());
    }

    /** The module's record, made on first use. The type comes from the import's {@code with { type }}. */
    ModuleRecord recordOf(ResolvedModule target, @Nullable String type) {
        if (target.isJson() && !"json".equals(type)) {
            String message = "Module \"file://" + target.id() + "\" needs an import attribute of \"type: json\"";
            throw NodeErrors.thrown(realm, Intrinsic.TYPE_ERROR, "ERR_IMPORT_ATTRIBUTE_MISSING", message);
        }
        ModuleRecord record = records.get(target.id());
        if (record == null) {
            record = create(target);
            records.put(target.id(), record);
        }
        return record;
    }

    private ModuleRecord create(ResolvedModule target) {
        SourceFile file = target.file();
        ModuleFiles.Unit unit = file == null || target.isJson() ? null : modules.load(file);
        if (unit != null && unit.isModule()) {
            return new SourceModule(realm, unit.script());
        }
        return new SyntheticModule(
                realm, namesOf(target, unit), () -> modules.commonJs.exportsOf(target, Undefined.VALUE));
    }

    /** The named exports of what is not an ES module; null if they could be any. */
    private @Nullable List<String> namesOf(ResolvedModule target, ModuleFiles.@Nullable Unit commonJs) {
        if (commonJs != null) {
            List<String> found = ExportNames.in(commonJs.script().program());
            if (found == null || !realm.has(LoaderChange.WHOLE_EXPORTS_BY_NAME)) {
                return found;
            }
            List<String> names = new ArrayList<>(found);
            names.add(SyntheticModule.WHOLE);
            return names;
        }
        if (target.isJson()) {
            return List.of();
        }
        String listedAs = target.id().replace("/strict", "").replace("/posix", "");
        return target.isCore() && ApiCatalog.covers(listedAs)
                ? ApiCatalog.of(listedAs).names(realm.run.runtime)
                : null;
    }

    /** {@code require} of an ES module runs it at once, so nothing in its graph may wait. */
    Value require(ResolvedModule target) {
        SourceModule module = (SourceModule) recordOf(target, null);
        module.link();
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
            meta.put("resolve", Unmodelled.function(realm, "import.meta.resolve"));
        }
        meta.put("url", NodePaths.value(realm, NodePaths.toUrl(path)));
    }

    @Override
    public void importDynamically(SourceFile referrer, String specifier, @Nullable String type, JsPromise result) {
        if (dynamic == null) {
            dynamic = new DynamicImports(loop, modules);
        }
        dynamic.start(referrer, specifier, type, result);
    }
}
