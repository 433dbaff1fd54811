package predictorder.analyzer.node.modules;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.compile.Script;
import predictorder.analyzer.loop.Sources;
import predictorder.analyzer.node.support.CoreNames;
import predictorder.analyzer.node.support.NodePaths;
import predictorder.analyzer.report.EntryKind;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.resolve.Conventions;
import predictorder.analyzer.resolve.ModuleResolver;
import predictorder.analyzer.resolve.Resolution;
import predictorder.analyzer.resolve.ResolutionFailure;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.state.Constant;
import predictorder.grammar.syntax.Dialect;
import predictorder.grammar.syntax.Goal;
import predictorder.grammar.syntax.Program;
import predictorder.grammar.syntax.SourceFile;
import predictorder.grammar.syntax.SyntaxProblem;

/** The program's files as one major of Node reads them: each one's format and code. All runs share it. */
public final class ModuleFiles implements Constant {
    final Sources sources;
    private final JsRuntime runtime;
    final Toolchain toolchain;
    private final Map<SourceFile, Unit> units = new HashMap<>();
    private final Map<SourceFile, String> paths = new HashMap<>();
    private final Map<String, Path> places = new HashMap<>();
    private final Map<SourceFile, ExportScan> scans = new HashMap<>();

    private final Unit entry;
    private final ModuleResolver nodeResolver;

    /** Null unless the program has TypeScript or JSX that Node cannot run. */
    final @Nullable Tsx tsx;

    private final @Nullable ModuleResolver tsxResolver;

    /**
     * A file of code.
     *
     * @param refusal why this major cannot parse the file although a current one can, or null
     * @param exports those of an ES module that was compiled to CommonJS, or null
     */
    record Unit(
            Script script,
            @Nullable Refusal refusal,
            @Nullable ExportScan exports) implements Constant {
        boolean isModule() {
            return script.program().goal() == Goal.MODULE && (refusal == null || !refusal.readAsCommonJs());
        }

        SourceFile file() {
            return script.program().source();
        }
    }

    /** Throws {@link SyntaxProblem} if the entry does not parse. */
    public ModuleFiles(Sources sources, @Nullable EntryKind forced, JsRuntime runtime, Toolchain toolchain) {
        this.sources = sources;
        this.toolchain = toolchain;
        this.runtime = runtime;
        this.nodeResolver = new ModuleResolver(
                sources,
                Conventions.ofNode(
                        runtime, name -> CoreNames.of(name, runtime) != null, way -> NodePaths.resolve(way)));
        SourceFile file = sources.entry();
        Goal goal = forced == EntryKind.MODULE ? Goal.MODULE : forced == EntryKind.COMMONJS ? Goal.COMMONJS : null;
        Phrase need = toolchain != Toolchain.NODE && toolchain != Toolchain.TS_NODE
                ? Phrase.of("tests.label-runner")
                : mentionsTypeScript(file) ? TsxNeed.of(this, runtime) : null;
        this.tsx = need == null ? null : new Tsx(sources, need, toolchain.usesTsc());
        this.tsxResolver = tsx == null ? null : nodeResolver.with(tsx.search());
        Unit written = compile(file, goal);
        Program hoisted = MockHoisting.apply(written.script().program(), toolchain);
        this.entry = hoisted == written.script().program()
                ? written
                : new Unit(sources.scriptOf(hoisted), written.refusal(), written.exports());
        units.put(file, entry);
        String name = file.name();
        paths.put(file, NodePaths.resolve(name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1)));
    }

    /** A cheap test, which spares a plain program the search for TypeScript among its imports. */
    private static boolean mentionsTypeScript(SourceFile file) {
        boolean found = file.dialect() != Dialect.JAVASCRIPT;
        for (String extension : List.of(".ts", ".mts", ".cts", ".jsx")) {
            found |= file.text().contains(extension);
        }
        return found;
    }

    ModuleResolver resolver() {
        return tsxResolver != null ? tsxResolver : nodeResolver;
    }

    public EntryKind entryKind() {
        return entry.isModule() ? EntryKind.MODULE : EntryKind.COMMONJS;
    }

    public String entryPath() {
        return pathOf(entry.file());
    }

    Unit entry() {
        return entry;
    }

    /** The file's path as the program sees it. Code made by eval counts as part of the entry. */
    String pathOf(SourceFile file) {
        return paths.containsKey(file) ? paths.get(file) : entryPath();
    }

    String folderOf(SourceFile file) {
        String path = pathOf(file);
        return path.substring(0, path.lastIndexOf('/'));
    }

    /** The place on the disk of a path that the program sees. The run stops if that is not known, naming what was asked. */
    Path locate(String path, String asked) {
        Path known = places.get(path);
        if (known != null) {
            return known;
        }
        String way = NodePaths.fromProgramFolder(path);
        if (way == null || Marks.hasUnknown(way) || way.indexOf(0) >= 0) {
            throw Stop.unsupported(Phrase.of("modules.invalid-path", Marks.excerpt(asked)));
        }
        Path place = sources.placeOf(entry.file(), asked).resolveSibling(way).normalize();
        places.put(path, place);
        return place;
    }

    /** The path that the program sees for a real one. */
    String spell(Path real) {
        return real.equals(sources.pathOf(entry.file())) ? entryPath() : NodePaths.resolve(sources.wayTo(real));
    }

    /** The file at a real path, or null if it is of a kind that is not read. */
    @Nullable
    SourceFile open(Path real) {
        SourceFile file = sources.load(real);
        if (file != null && !paths.containsKey(file)) {
            paths.put(file, spell(real));
        }
        return file;
    }

    /** Code that is given as text, as a file at a path.  */
    SourceFile fileOfText(String path, String code) {
        String name = path.substring(path.lastIndexOf('/') + 1);
        SourceFile file = sources.fileOfText(name, code);
        paths.put(file, path);
        return file;
    }

    /** The file that a {@code require} would load, or null if it is none that is read. Throws {@link ResolutionFailure}. */
    @Nullable
    SourceFile required(SourceFile from, String specifier) {
        boolean isFile = CoreNames.of(specifier, runtime) == null;
        return isFile
                        && resolver().resolve(sources.placeOf(from, specifier), specifier, false)
                                instanceof Resolution.Found found
                ? open(found.real())
                : null;
    }

    ExportScan scanOf(Unit commonJs) {
        ExportScan known = commonJs.exports();
        return known != null
                ? known
                : scans.computeIfAbsent(
                        commonJs.file(),
                        unused -> new ExportScan(commonJs.script().program(), runtime));
    }

    /** Throws {@link SyntaxProblem}, or a {@link Stop} for TypeScript that turns up only as the program runs. */
    Unit unitOf(SourceFile file, boolean imported) {
        if (tsx != null && !imported && file != entry.file()) {
            return tsx.compile(file, false);
        }
        Unit unit = units.get(file);
        if (unit == null) {
            Phrase need =
                    tsx == null && file.dialect() != Dialect.JAVASCRIPT ? TsxNeed.ofFile(this, file, runtime) : null;
            if (need != null) {
                throw Stop.unsupported(Phrase.of("typescript.found-late", file.name(), need));
            }
            unit = compile(file, null);
            units.put(file, unit);
        }
        return unit;
    }

    boolean isDeclaredModule(SourceFile file) {
        return isDeclared(file, "module");
    }

    boolean isDeclaredCommonJs(SourceFile file) {
        return isDeclared(file, "commonjs");
    }

    /** Whether the extension gives the file this format, or else the {@code type} in its package.json does. */
    private boolean isDeclared(SourceFile file, String type) {
        if (sources.isText(file)) {
            return false;
        }
        if (extensionDecides(file)) {
            return type.equals(file.hasModuleExtension() ? "module" : "commonjs");
        }
        try {
            return type.equals(resolver().typeOf(file, false));
        } catch (ResolutionFailure | Stop e) {
            // Each run meets this again as it loads the file, and can then throw or stop.
            return false;
        }
    }

    static boolean extensionDecides(SourceFile file) {
        return file.hasModuleExtension() || file.hasCommonJsExtension();
    }

    private Unit compile(SourceFile file, @Nullable Goal forced) {
        // Node goes by the syntax of a package's file, and tsx leaves that to it.
        if (tsx == null || (file.isInPackage() && file.dialect() == Dialect.JAVASCRIPT)) {
            return compileForNode(file, forced);
        }
        boolean isModule = forced != null
                ? forced == Goal.MODULE
                : isDeclaredModule(file) || (!extensionDecides(file) && tsx.isModuleByItsSyntax(file, toolchain));
        return tsx.compile(file, isModule);
    }

    /** Throws {@link SyntaxProblem}. */
    Unit compileForNode(SourceFile file, @Nullable Goal forced) {
        boolean isModule = forced == null ? isDeclaredModule(file) : forced == Goal.MODULE;
        if (isModule && runtime.has(LoaderChange.ES_MODULES)) {
            return compile(sources.parse(file, Goal.MODULE));
        }
        try {
            return compile(sources.parse(file, Goal.COMMONJS));
        } catch (SyntaxProblem asCommonJs) {
            // A declared "commonjs" changes nothing for a file that parses as such, so it is looked up only here.
            if (forced == null ? isDeclaredCommonJs(file) : forced == Goal.COMMONJS) {
                throw asCommonJs;
            }
            Program module = parseAsModuleInstead(file, asCommonJs);
            return runtime.has(LoaderChange.MODULE_DETECTION)
                    ? compile(module)
                    : new Unit(sources.scriptOf(module), Refusal.ofModuleSyntax(asCommonJs), null);
        }
    }

    private Unit compile(Program program) {
        return new Unit(sources.scriptOf(program), Refusal.ofNewerSyntax(program, runtime), null);
    }

    /** If the file is no ES module either, throws the problem of the format that its author likelier meant. */
    private Program parseAsModuleInstead(SourceFile file, SyntaxProblem asCommonJs) {
        try {
            return sources.parse(file, Goal.MODULE);
        } catch (SyntaxProblem asModule) {
            boolean meantAsModule = asCommonJs.reason() == SyntaxProblem.Reason.MODULE_SYNTAX
                    || asCommonJs.reason() == SyntaxProblem.Reason.AWAIT_OUTSIDE_ASYNC;
            throw meantAsModule && asModule.start() > asCommonJs.start() ? asModule : asCommonJs;
        }
    }
}
