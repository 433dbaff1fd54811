package predictorder.analyzer.node.modules;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.module.ModuleRecord;
import predictorder.analyzer.interpreter.module.SourceModule;
import predictorder.analyzer.interpreter.module.SyntheticModule;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Native;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.grammar.syntax.Program;
import predictorder.grammar.syntax.SourceFile;

/** The modules that a test file replaces with {@code jest.mock} or {@code vi.mock}. Specifiers count from that file. */
public final class ModuleMocks {
    private final NodeModules modules;
    private final Realm realm;
    private final boolean isJest;
    /** These are by a module's id. The factory of one that is only announced is undefined. */
    private final Map<String, Value> factories = new LinkedHashMap<>();

    private final Map<String, Value> made = new LinkedHashMap<>();
    private final Set<String> inUse = new LinkedHashSet<>();
    private final Set<String> beingMade = new LinkedHashSet<>();

    ModuleMocks(NodeModules modules) {
        this.modules = modules;
        this.realm = modules.realm;
        this.isJest = modules.files.toolchain.isJest();
    }

    /** The run stops if the tool would have hoisted the call to where it makes a difference, and this model has not. */
    public void replace(String specifier, Value factory) {
        String id = resolve(specifier).id();
        if (inUse.contains(id) || !(isJest || factories.containsKey(id))) {
            throw unsupported(specifier);
        }
        factories.put(id, factory);
    }

    /** {@code jest.mock} without a factory, for a file of the project. One under {@code __mocks__} comes first. */
    public void replaceByImitation(String specifier, UnaryOperator<Value> imitate) {
        ResolvedModule target = resolve(specifier);
        SourceFile file = target.file();
        if (!isJest || file == null || file.isInPackage() || !specifier.startsWith(".")) {
            throw unsupported(specifier);
        }
        ResolvedModule manual = manualMockOf(target.id());
        replace(
                specifier,
                realm.newFunction(
                        "",
                        0,
                        call -> manual != null
                                ? modules.commonJs.actualExportsOf(manual, Undefined.VALUE)
                                : imitate.apply(modules.commonJs.isolatedExportsOf(target))));
    }

    private @Nullable ResolvedModule manualMockOf(String path) {
        int slash = path.lastIndexOf('/');
        try {
            return resolve(path.substring(0, slash) + "/__mocks__" + path.substring(slash));
        } catch (Thrown notFound) {
            return null;
        }
    }

    /** {@code jest.resetModules}. */
    public void forgetLoaded() {
        modules.commonJs.forgetAll();
        made.clear();
        inUse.clear();
    }

    /** {@code jest.requireActual}. */
    public Value actual(String specifier) {
        return modules.commonJs.actualExportsOf(resolve(specifier), Undefined.VALUE);
    }

    private ResolvedModule resolve(String specifier) {
        SourceFile file = modules.files.entry().file();
        if (realm.run.site != null && realm.run.site.file() != file) {
            throw unsupported(specifier);
        }
        return isJest
                ? modules.specifiers.required(file, modules.files.entryPath(), specifier)
                : modules.specifiers.imported(file, specifier);
    }

    private Stop unsupported(String specifier) {
        return Stop.unsupported((isJest ? "jest" : "vi") + ".mock(\"" + Marks.excerpt(specifier) + "\")");
    }

    /** What {@code require} gives in place of the module, or null. Vitest leaves {@code require} alone. */
    @Nullable
    Value required(ResolvedModule target) {
        if (!isJest) {
            return null;
        }
        inUse.add(target.id());
        return factories.containsKey(target.id()) ? exportsOf(target.id()) : null;
    }

    private Value exportsOf(String id) {
        Value exports = made.get(id);
        if (exports == null) {
            inUse.add(id);
            if (!beingMade.add(id)) {
                throw unsupported(id);
            }
            exports = Objects.requireNonNull(factories.get(id)).call(Undefined.VALUE, actualImporter());
            beingMade.remove(id);
            made.put(id, exports);
        }
        return exports;
    }

    private Value[] actualImporter() {
        Native stop = call -> {
            throw Stop.unsupported("importOriginal");
        };
        return isJest ? Value.NONE : new Value[] {realm.newFunction("importOriginal", 0, stop)};
    }

    /** The record that imports get in place of the module, or null. */
    @Nullable
    ModuleRecord imported(ResolvedModule target) {
        if (isJest || !factories.containsKey(target.id())) {
            return null;
        }
        return new SyntheticModule(realm, null, () -> exportsOf(target.id())) {
            @Override
            protected void evaluated(Value whole) {
                if (!(whole instanceof JsObject) || whole instanceof JsPromise) {
                    throw Stop.unsupported("vi.mock(…, async () => …)");
                }
            }

            @Override
            protected Value exportOf(Value whole, String name) {
                // Vitest throws when a missing export is used, which is later than this.
                if (!realm.toObject(whole).has(JsString.of(name))) {
                    throw Stop.unsupported("vi.mock(…)." + name);
                }
                return realm.get(whole, name);
            }
        };
    }

    /** Whether Vitest replaces a module for the project's files, which it does not do for packages. */
    void checkImport(SourceFile from, ResolvedModule target) {
        if (!isJest && from.isInPackage() && factories.containsKey(target.id())) {
            throw unsupported(target.id());
        }
    }

    /** Links the test file, and runs the statements that {@link MockHoisting} has taken out of it. */
    void linkAndHoist(SourceModule module) {
        Program program = module.script().program();
        if (program.code().contains(".hoisted") && MockHoisting.leavesHoistedCall(program)) {
            throw Stop.unsupported("vi.hoisted");
        }
        List<String> specifiers = MockHoisting.specifiersOf(program);
        for (String specifier : specifiers == null ? List.<String>of() : specifiers) {
            factories.put(resolve(specifier).id(), Undefined.VALUE);
        }
        module.link();
        if (specifiers != null) {
            modules.es.recordOf(ResolvedModule.ofCore("vitest"), null).evaluate();
            module.namespace().invoke(MockHoisting.PRELUDE);
        }
    }
}
