package predictorder.analyzer.node.modules;

import java.util.Objects;
import predictorder.analyzer.node.support.CoreModule;
import predictorder.analyzer.node.support.CoreNames;
import predictorder.analyzer.node.support.NodePaths;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;
import predictorder.grammar.syntax.SourceFile;

/** The {@code module} module: https://nodejs.org/api/module.html */
final class ModuleModule extends CoreModule {
    ModuleModule(Realm realm) {
        super(realm, "module");
    }

    @Override
    protected void defineExports(Members exports) {
        exports.method(
                "createRequire", 1, call -> createRequire(call.argument(0).toText()));
        exports.method(
                "isBuiltin",
                1,
                call -> JsBoolean.of(CoreNames.of(call.argument(0).toStr(), realm.run.runtime) != null));
    }

    private Value createRequire(String location) {
        NodeModules modules = Objects.requireNonNull(realm.findPart(NodeModules.class));
        String path = NodePaths.withoutScheme(location);
        if (NodePaths.fromProgramFolder(path) == null) {
            throw Stop.unsupported("module.createRequire(\"" + Marks.excerpt(location) + "\")");
        }
        SourceFile file = Objects.requireNonNullElse(
                modules.fileAt(path), modules.files.entry().file());
        // A closing slash names a folder, in which Node imagines a file.
        return modules.commonJs.requireFor(file, path.endsWith("/") ? path + "noop.js" : path, realm.newObject());
    }
}
