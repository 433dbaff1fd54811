package predictorder.analyzer.node.modules;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.support.ClassCatalog;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.node.support.NodePaths;
import predictorder.analyzer.node.support.Unmodelled;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.ExoticObject;
import predictorder.analyzer.value.Intrinsic;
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
    private Value main = Undefined.VALUE;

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
        JsObject module = new ModuleObject(modules.files.pathOf(unit.file()), Null.VALUE);
        main = module;
        run(unit, module);
    }

    /** A cycle gets the exports as they stand, since the module enters the cache before it runs. */
    Value exportsOf(ResolvedModule target, Value parent) {
        SourceFile file = target.file();
        if (file == null) {
            return modules.exportsOf(target);
        }
        JsObject module = cache.get(target.id());
        if (module != null) {
            realm.run.log.note("modules.cached", file.name());
            adopt(parent, module);
            return module.get(EXPORTS);
        }
        module = new ModuleObject(target.id(), parent);
        adopt(parent, module);
        if (target.isJson()) {
            String text = file.text().startsWith("\uFEFF") ? file.text().substring(1) : file.text();
            module.setOrThrow(EXPORTS, realm.toObject(realm.global.get("JSON")).invoke("parse", JsString.of(text)));
            cache.put(target.id(), module);
            return module.get(EXPORTS);
        }
        if (realm.has(LoaderChange.ES_MODULES)
                && !realm.has(LoaderChange.REQUIRE_OF_ES_MODULES)
                && modules.files.isDeclaredModule(file)) {
            String message = "require() of ES Module " + target.id() + " not supported." + Marks.unknown("advice");
            throw NodeErrors.thrown(realm, Intrinsic.ERROR, "ERR_REQUIRE_ESM", message);
        }
        ModuleFiles.Unit unit = modules.load(file);
        realm.run.log.note("modules.required", file.name());
        if (unit.isModule()) {
            module.setOrThrow(EXPORTS, modules.es.require(target));
            cache.put(target.id(), module);
        } else {
            run(unit, module);
        }
        return module.get(EXPORTS);
    }

    private static void adopt(Value parent, JsObject child) {
        if (parent instanceof ModuleObject module) {
            module.children.add(child);
        }
    }

    private void run(ModuleFiles.Unit unit, JsObject module) {
        String path = modules.files.pathOf(unit.file());
        Value exports = module.get(EXPORTS);
        Value filename = NodePaths.value(realm, path);
        Value folder = NodePaths.value(realm, modules.files.folderOf(unit.file()));
        cache.put(path, module);
        try {
            unit.script()
                    .asFunction(realm)
                    .call(exports, exports, requireFor(unit.file(), module), module, filename, folder);
        } catch (Thrown thrown) {
            cache.remove(path);
            if (module instanceof ModuleObject failed && failed.parent instanceof ModuleObject parent) {
                parent.children.remove(module);
            }
            throw thrown;
        }
        module.put("loaded", JsBoolean.TRUE);
    }

    JsFunction requireFor(SourceFile file, Value module) {
        return new RequireFunction(file, call -> exportsOf(resolve(file, call.argument(0)), module));
    }

    private ResolvedModule resolve(SourceFile from, Value id) {
        String specifier = NodeErrors.requireString(realm, "id", id);
        if (specifier.isEmpty()) {
            throw NodeErrors.invalidArgValue(realm, "id", "must be a non-empty string", id);
        }
        return modules.resolve(from, specifier, false);
    }

    /** {@code require.resolve}. */
    private Value locate(SourceFile from, Value id) {
        ResolvedModule target = resolve(from, id);
        if (target.file() != null) {
            // A plain string although the folder in it is unknown, so that it can be a key of require.cache.
            return JsString.of(target.id());
        }
        return target.isCore() ? id : Unknown.of(realm, UnknownType.STRING, "path of " + id.toText());
    }

    private final class ModuleObject extends Namespace {
        private final String path;
        private final Value parent;
        private final Set<JsObject> children = new LinkedHashSet<>();

        ModuleObject(String path, Value parent) {
            super(CommonJs.this.realm, modulePrototype);
            this.path = path;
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
            hidden.unmodelled("module.", "require");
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
            cache.put(key.describe(), realm.toObject(change.valueOrUndefined()));
            return true;
        }

        @Override
        public boolean delete(Key key) {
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

        RequireFunction(SourceFile file, Native body) {
            super(CommonJs.this.realm, "require", 1, body);
            this.file = file;
        }

        @Override
        protected void install() {
            super.install();
            Members members = new Members(realm, this).enumerable();
            members.method("resolve", 2, call -> locate(file, call.argument(0)));
            members.value("main", main);
            members.value("cache", new Cache());
            members.unmodelled("require.", "extensions");
        }
    }
}
