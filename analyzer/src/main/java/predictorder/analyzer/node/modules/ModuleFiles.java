package predictorder.analyzer.node.modules;

import java.nio.file.Path;
import java.util.HashMap;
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
import predictorder.grammar.syntax.Goal;
import predictorder.grammar.syntax.Program;
import predictorder.grammar.syntax.SourceFile;
import predictorder.grammar.syntax.SyntaxProblem;

/** The program's files as one major of Node reads them: each one's format and code. All runs share it. */
public final class ModuleFiles implements Constant {
    final Sources sources;
    final ModuleResolver resolver;
    private final JsRuntime runtime;
    private final Map<SourceFile, Unit> units = new HashMap<>();
    private final Map<SourceFile, String> paths = new HashMap<>();
    private final Map<SourceFile, ExportScan> scans = new HashMap<>();
    private final Unit entry;

    /**
     * A file of code.
     *
     * @param refusal why this major cannot parse the file although a current one can, or null
     */
    record Unit(Script script, @Nullable Refusal refusal) implements Constant {
        boolean isModule() {
            return script.program().goal() == Goal.MODULE && (refusal == null || !refusal.readAsCommonJs());
        }

        SourceFile file() {
            return script.program().source();
        }
    }

    /** Throws {@link SyntaxProblem} if the entry does not parse. */
    public ModuleFiles(Sources sources, @Nullable EntryKind forced, JsRuntime runtime) {
        this.sources = sources;
        this.runtime = runtime;
        this.resolver = new ModuleResolver(
                sources,
                Conventions.ofNode(
                        runtime, name -> CoreNames.of(name, runtime) != null, way -> NodePaths.resolve(way)));
        SourceFile file = sources.entry();
        Goal goal = forced == EntryKind.MODULE ? Goal.MODULE : forced == EntryKind.COMMONJS ? Goal.COMMONJS : null;
        this.entry = compile(file, goal);
        units.put(file, entry);
        String name = file.name();
        paths.put(file, NodePaths.resolve(name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1)));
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
        String way = NodePaths.fromProgramFolder(path);
        if (way == null || Marks.hasUnknown(way) || way.indexOf(0) >= 0) {
            throw Stop.unsupported(Phrase.of("modules.invalid-path", Marks.excerpt(asked)));
        }
        return sources.placeOf(entry.file(), asked).resolveSibling(way).normalize();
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

    /** The file that a {@code require} would load, or null if it is none that is read. Throws {@link ResolutionFailure}. */
    @Nullable
    SourceFile required(SourceFile from, String specifier) {
        boolean isFile = CoreNames.of(specifier, runtime) == null;
        return isFile
                        && resolver.resolve(sources.placeOf(from, specifier), specifier, false)
                                instanceof Resolution.Found found
                ? open(found.real())
                : null;
    }

    ExportScan scanOf(Unit commonJs) {
        return scans.computeIfAbsent(
                commonJs.file(), unused -> new ExportScan(commonJs.script().program(), runtime));
    }

    /** Throws {@link SyntaxProblem}. */
    Unit unitOf(SourceFile file) {
        Unit unit = units.get(file);
        if (unit == null) {
            unit = compile(file, null);
            units.put(file, unit);
        }
        return unit;
    }

    boolean isDeclaredModule(SourceFile file) {
        return isDeclared(file, ".mjs", "module");
    }

    /** Whether the extension gives the file this format, or else the {@code type} in its package.json does. */
    private boolean isDeclared(SourceFile file, String extension, String type) {
        if (extensionDecides(file)) {
            return file.name().endsWith(extension);
        }
        try {
            return type.equals(resolver.typeOf(file, false));
        } catch (ResolutionFailure | Stop e) {
            // Each run meets this again as it loads the file, and can then throw or stop.
            return false;
        }
    }

    static boolean extensionDecides(SourceFile file) {
        return file.name().endsWith(".mjs") || file.name().endsWith(".cjs");
    }

    private Unit compile(SourceFile file, @Nullable Goal forced) {
        boolean isModule = forced == null ? isDeclaredModule(file) : forced == Goal.MODULE;
        if (isModule && runtime.has(LoaderChange.ES_MODULES)) {
            return compile(sources.parse(file, Goal.MODULE));
        }
        try {
            return compile(sources.parse(file, Goal.COMMONJS));
        } catch (SyntaxProblem asCommonJs) {
            // A declared "commonjs" changes nothing for a file that parses as such, so it is looked up only here.
            if (forced == null ? isDeclared(file, ".cjs", "commonjs") : forced == Goal.COMMONJS) {
                throw asCommonJs;
            }
            Program module = parseAsModuleInstead(file, asCommonJs);
            return runtime.has(LoaderChange.MODULE_DETECTION)
                    ? compile(module)
                    : new Unit(sources.scriptOf(module), Refusal.ofModuleSyntax(asCommonJs));
        }
    }

    private Unit compile(Program program) {
        return new Unit(sources.scriptOf(program), Refusal.ofNewerSyntax(program, runtime));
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
