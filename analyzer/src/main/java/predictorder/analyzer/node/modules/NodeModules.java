package predictorder.analyzer.node.modules;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.module.SourceModule;
import predictorder.analyzer.loop.Sources;
import predictorder.analyzer.node.loop.NodeLoop;
import predictorder.analyzer.node.support.NodePaths;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.run.time.Clock;
import predictorder.analyzer.value.CallSites;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.grammar.syntax.SourceFile;
import predictorder.grammar.syntax.SyntaxProblem;

/** The modules of one run: what specifiers resolve to, and the two loaders that share that. */
public final class NodeModules {
    /** On an idle machine: the characters loaded in a millisecond, and what finding and opening a file is worth in them. */
    private static final int USUAL_CHARACTERS_PER_MILLISECOND = 40_000;

    private static final int CHARACTERS_PER_FILE = 12_000;

    final Realm realm;
    final ModuleFiles files;
    final Specifiers specifiers;
    final CommonJs commonJs;
    public final ModuleMocks mocks;
    private final CoreModules core;
    private final Map<String, Value> unread = new LinkedHashMap<>();
    private final Map<String, SourceFile> loaded = new LinkedHashMap<>();
    private final Map<String, Value> provided = new LinkedHashMap<>();
    private long charactersOfPackages;
    final EsModules es;

    public NodeModules(NodeLoop loop, ModuleFiles files, CoreModules core) {
        this.realm = loop.realm();
        this.files = files;
        this.core = core;
        this.specifiers = new Specifiers(realm, files, provided);
        this.commonJs = new CommonJs(this);
        this.mocks = new ModuleMocks(this);
        this.es = new EsModules(loop, this);
        realm.addPart(NodeModules.class, this);
        realm.addPart(CallSites.FileNames.class, this::nameInStack);
        es.installIn(realm);
    }

    private @Nullable Value nameInStack(SourceFile file) {
        String path = files.pathOf(file);
        if (loaded.get(path) != file) {
            return null;
        }
        return NodePaths.value(realm, files.unitOf(file, true).isModule() ? NodePaths.toUrl(path) : path);
    }

    public Collection<SourceFile> loadedFiles() {
        return loaded.values();
    }

    /** The file of code that has been loaded from this path, or null. */
    public @Nullable SourceFile fileAt(String path) {
        return loaded.get(path);
    }

    /** Puts a model in the place of a package, or of a core module that is named without {@code node:}. */
    public void provide(String name, Value exports) {
        provided.put(name, exports);
    }

    /** What {@code require} gives in the entry file. */
    public Value requireFromEntry(String specifier) {
        return commonJs.exportsOf(
                specifiers.required(files.entry().file(), files.entryPath(), specifier), Undefined.VALUE);
    }

    /** Runs the entry file as a module that another program loads, and so not as the main one. */
    public JsPromise loadEntry() {
        SourceFile file = files.entry().file();
        ResolvedModule target = ResolvedModule.ofFile(files.entryPath(), file, "");
        realm.run.site = new Site(file, 0, 0);
        if (files.tsx != null && files.toolchain == Toolchain.NODE) {
            files.tsx.statePremise(realm.run);
        }
        if (!files.entry().isModule()) {
            commonJs.exportsOf(target, Undefined.VALUE);
            return JsPromise.of(realm, Undefined.VALUE);
        }
        SourceModule module = (SourceModule) es.recordOf(target, null);
        mocks.linkAndHoist(module);
        return module.evaluate();
    }

    /** The exports of a core module, or of code that is not read. */
    Value exportsOf(ResolvedModule target) {
        if (target.isCore()) {
            Value given = provided.get(target.id());
            return given != null ? given : core.get(target.id());
        }
        Value exports = unread.get(target.id());
        if (exports == null) {
            realm.run.clock.allow(Clock.UNBOUNDED);
            exports = Unknown.foreign(realm, Marks.shown(target.id()));
            unread.put(target.id(), exports);
        }
        return exports;
    }

    /** The code of a file. Throws the SyntaxError that Node would. */
    ModuleFiles.Unit load(SourceFile file, boolean imported) {
        specifiers.checkManifestOf(file, imported);
        ModuleFiles.Unit unit;
        try {
            unit = files.unitOf(file, imported);
        } catch (SyntaxProblem problem) {
            Sources.stopIfValid(realm.run, problem);
            Thrown thrown = Thrown.syntaxError(Marks.unknown(Marks.excerpt(problem.getMessage())));
            thrown.site = new Site(file, problem.start(), problem.end());
            if (problem.reason() == SyntaxProblem.Reason.TYPE_SYNTAX) {
                realm.run.log.fact("type-syntax", Marks.excerpt(problem.getMessage()), thrown.site);
            }
            throw thrown;
        }
        if (loaded.put(files.pathOf(file), file) == null && unit != files.entry()) {
            spendTimeOn(file);
        }
        if (files.tsx != null) {
            Tsx.checkLowering(realm.run, unit.script().program());
        }
        if (unit.refusal() != null) {
            throw unit.refusal().raise(realm.run);
        }
        return unit;
    }

    private void spendTimeOn(SourceFile file) {
        realm.run.clock.allowToLoad(file.text().length());
        if (file.isInPackage()) {
            long before = charactersOfPackages / USUAL_CHARACTERS_PER_MILLISECOND;
            charactersOfPackages += CHARACTERS_PER_FILE + file.text().length();
            realm.run.clock.passNominally(charactersOfPackages / USUAL_CHARACTERS_PER_MILLISECOND - before);
        }
    }

    /** The {@code module} of a CommonJS entry; else undefined. */
    public Value mainModule() {
        return commonJs.main;
    }
}
