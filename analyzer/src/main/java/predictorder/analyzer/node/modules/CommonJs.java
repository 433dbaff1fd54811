package predictorder.analyzer.node.modules;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.json.JsonReader;
import predictorder.analyzer.node.support.ClassCatalog;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.node.support.NodePaths;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.ExoticObject;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.Iteration;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsFunction;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Namespace;
import predictorder.analyzer.value.Native;
import predictorder.analyzer.value.NativeFunction;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Unmodelled;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.grammar.syntax.SourceFile;

/** {@code require} and {@code module}: https://nodejs.org/api/modules.html */
final class CommonJs {
    private static final JsString EXPORTS = JsString.of("exports");

    private final NodeModules modules;
    private final Realm realm;
    private final Map<String, JsObject> cache = new LinkedHashMap<>();
    private final JsObject modulePrototype;
    Value main = Undefined.VALUE;

    CommonJs(NodeModules modules) {
        this.modules = modules;
        this.realm = modules.realm;
        this.modulePrototype = new Namespace(realm) {
            @Override
            protected void defineMembers(Members members) {
                Unmodelled.constructorOf(realm, this, "Module");
                ClassCatalog.complete(realm, "module", this);
            }
        };
    }

    void runMain(ModuleFiles.Unit unit) {
        ModuleObject module = new ModuleObject(unit.file(), Null.VALUE);
        main = module;
        run(unit, module);
        if (!realm.run.isInSideLoop() && offersCode(module.peek(EXPORTS))) {
            realm.run.site = null;
            realm.run.openTo(Phrase.of("modules.outside-importer"));
        }
    }

    /** Whether exports may hold more than primitives. Looking must run none of the program's getters or traps. */
    private boolean offersCode(@Nullable Value exports) {
        if (!(exports instanceof JsObject object)) {
            return false;
        }
        if (object.getClass() != JsObject.class || object.getPrototype() != realm.prototype(Intrinsic.OBJECT)) {
            return true;
        }
        for (Key key : object.ownKeys()) {
            Property property = object.getOwn(key);
            if (property != null && (property.isAccessor() || property.valueOrUndefined() instanceof JsObject)) {
                return true;
            }
        }
        return false;
    }

    /** A cycle gets the exports as they stand, since the module enters the cache before it runs. */
    Value exportsOf(ResolvedModule target, Value parent) {
        Value mock = modules.mocks.required(target);
        return mock != null ? mock : actualExportsOf(target, parent);
    }

    Value actualExportsOf(ResolvedModule target, Value parent) {
        SourceFile file = target.file();
        if (file == null) {
            return modules.exportsOf(target);
        }
        JsObject cached = cache.get(target.id());
        if (cached != null) {
            realm.run.log.note("modules.cached", Objects.requireNonNullElse(file.shortName(), file.name()));
            adopt(parent, cached);
            Value exports = cached.get(EXPORTS);
            if (isRunning(target.id()) && parent instanceof JsObject) {
                CycleWarnings.attachTo(realm, exports);
            }
            return exports;
        }
        ModuleObject module = new ModuleObject(file, parent);
        adopt(parent, module);
        if (target.isJson()) {
            module.setOrThrow(EXPORTS, JsonReader.parse(realm, file.text()));
            return finished(module);
        }
        if (modules.files.tsx == null
                && realm.has(LoaderChange.ES_MODULES)
                && !realm.has(LoaderChange.REQUIRE_OF_ES_MODULES)
                && modules.files.isDeclaredModule(file)) {
            String message = "require() of ES Module " + target.id() + " not supported." + Marks.unknown("advice");
            throw NodeErrors.thrown(realm, Intrinsic.ERROR, "ERR_REQUIRE_ESM", message);
        }
        ModuleFiles.Unit unit = modules.load(file, false);
        realm.run.log.note("modules.required", Objects.requireNonNullElse(file.shortName(), file.name()));
        if (unit.isModule()) {
            module.setOrThrow(EXPORTS, modules.es.require(target));
            return finished(module);
        }
        run(unit, module);
        return module.get(EXPORTS);
    }

    /** Loads the module and what it requires afresh, and forgets them again. */
    Value isolatedExportsOf(ResolvedModule target) {
        Map<String, JsObject> outer = new LinkedHashMap<>(cache);
        cache.clear();
        try {
            return actualExportsOf(target, Undefined.VALUE);
        } finally {
            cache.clear();
            cache.putAll(outer);
        }
    }

    void forgetAll() {
        cache.clear();
    }

    private Value finished(ModuleObject module) {
        module.put("loaded", JsBoolean.TRUE);
        cache.put(module.path, module);
        return module.get(EXPORTS);
    }

    /** Whether the body of the module at this path has begun and not ended. */
    boolean isRunning(String path) {
        return cache.get(path) instanceof ModuleObject module && module.running;
    }

    private static void adopt(Value parent, JsObject child) {
        if (parent instanceof ModuleObject module) {
            module.children.add(child);
        }
    }

    private void run(ModuleFiles.Unit unit, ModuleObject module) {
        Value exports = module.get(EXPORTS);
        Value require = requireFor(unit.file(), module.path, module);
        Value filename = NodePaths.value(realm, module.path);
        Value folder = NodePaths.value(realm, modules.files.folderOf(unit.file()));
        cache.put(module.path, module);
        module.running = true;
        try {
            unit.script().runAsCommonJs(realm, exports, exports, require, module, filename, folder);
        } catch (Thrown thrown) {
            cache.remove(module.path);
            if (module.parent instanceof ModuleObject parent) {
                parent.children.remove(module);
            }
            throw thrown;
        }
        module.running = false;
        module.put("loaded", JsBoolean.TRUE);
        CycleWarnings.detachFrom(realm, module.get(EXPORTS));
    }

    /** The {@code require} of a file, which resolves as if it were at the path. */
    JsFunction requireFor(SourceFile file, String path, Value module) {
        return new RequireFunction(file, path, call -> require(file, path, call.argument(0), module));
    }

    private Value require(SourceFile from, String path, Value id, Value module) {
        String specifier = NodeErrors.requireString(realm, "id", id);
        if (specifier.isEmpty()) {
            throw NodeErrors.invalidArgValue(realm, "id", "must be a non-empty string", id);
        }
        Supplier<ResolvedModule> resolve = () -> modules.specifiers.required(from, path, specifier);
        RequireExtensions extensions = realm.findPart(RequireExtensions.class);
        return exportsOf(extensions == null ? resolve.get() : extensions.guard(specifier, resolve), module);
    }

    /** {@code require.resolve}. */
    private Value locate(SourceFile from, String path, Value request, Value options) {
        String specifier = NodeErrors.requireString(realm, "request", request);
        if (modules.specifiers.coreModule(specifier, false) != null) {
            return request;
        }
        if (realm.findPart(RequireExtensions.class) != null) {
            throw RequireExtensions.unsupported();
        }
        String found = modules.specifiers.pathOf(from, path, specifier, foldersIn(NodeErrors.option(options, "paths")));
        // A plain string although the folder in it is unknown, so that it can be a key of require.cache.
        return found != null ? JsString.of(found) : Unknown.of(realm, UnknownType.STRING, "path of " + specifier);
    }

    private @Nullable List<String> foldersIn(Value paths) {
        if (paths.isUndefined()) {
            return null;
        } else if (paths instanceof Unknown) {
            throw Stop.unsupported("require.resolve(…, { paths })");
        } else if (!(paths instanceof JsArray)) {
            throw NodeErrors.invalidArgValue(realm, "options.paths", "is invalid", paths);
        }
        List<String> folders = new ArrayList<>();
        for (Value folder : Iteration.toList(realm, paths)) {
            folders.add(NodePaths.resolve(NodeErrors.requireString(realm, "paths[0]", folder)));
        }
        return folders;
    }

    private final class ModuleObject extends Namespace {
        private final SourceFile file;
        private final String path;
        private final Value parent;
        private final Set<JsObject> children = new LinkedHashSet<>();
        private boolean running;

        ModuleObject(SourceFile file, Value parent) {
            super(CommonJs.this.realm, modulePrototype);
            this.file = file;
            this.path = modules.files.pathOf(file);
            this.parent = parent;
        }

        @Override
        protected void defineMembers(Members hidden) {
            Members members = hidden.enumerable();
            members.value("id", this == main ? JsString.of(".") : NodePaths.value(realm, path));
            members.value("path", NodePaths.value(realm, path.substring(0, path.lastIndexOf('/'))));
            members.value("exports", realm.newObject());
            members.value("filename", NodePaths.value(realm, path));
            members.value("loaded", JsBoolean.FALSE);
            members.getter("children", call -> realm.newArray(List.copyOf(children)));
            members.unmodelled("module.", "paths");
            hidden.method("require", 1, call -> require(file, path, call.argument(0), this));
            hidden.value("parent", parent);
        }
    }

    /** {@code require.cache}. Deleting an entry makes the file run again. */
    private final class Cache extends ExoticObject {
        Cache() {
            super(null);
        }

        @Override
        public @Nullable Property getOwn(Key key) {
            JsObject module = cache.get(key.describe());
            return module == null ? null : Property.data(module, Property.ALL);
        }

        @Override
        public boolean define(Key key, Property change) {
            touchHost();
            cache.put(key.describe(), realm.toObject(change.valueOrUndefined()));
            return true;
        }

        @Override
        public boolean delete(Key key) {
            touchHost();
            cache.remove(key.describe());
            return true;
        }

        @Override
        public List<Key> ownKeys() {
            return new ArrayList<>(cache.keySet().stream().map(JsString::of).toList());
        }
    }

    private final class RequireFunction extends NativeFunction {
        private final SourceFile file;
        private final String path;

        RequireFunction(SourceFile file, String path, Native body) {
            super(CommonJs.this.realm, "require", 1, body);
            this.path = path;
            this.file = file;
        }

        @Override
        protected void install() {
            super.install();
            Members members = new Members(realm, this).enumerable();
            members.method("resolve", 2, call -> locate(file, path, call.argument(0), call.argument(1)));
            members.value("main", main);
            members.value("cache", new Cache());
            members.lazy("extensions", () -> realm.part(RequireExtensions.class, unused -> new RequireExtensions()));
        }
    }
}
