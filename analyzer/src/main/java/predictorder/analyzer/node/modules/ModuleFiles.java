package predictorder.analyzer.node.modules;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.compile.Script;
import predictorder.analyzer.loop.Sources;
import predictorder.analyzer.node.support.NodePaths;
import predictorder.analyzer.report.EntryKind;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.run.state.Constant;
import predictorder.grammar.syntax.Goal;
import predictorder.grammar.syntax.Program;
import predictorder.grammar.syntax.SourceFile;
import predictorder.grammar.syntax.SyntaxProblem;

/** The program's files as one major of Node reads them: each one's format and code. All runs share it. */
public final class ModuleFiles implements Constant {
    final Sources sources;
    private final JsRuntime runtime;
    private final Map<SourceFile, Unit> units = new HashMap<>();
    private final Map<SourceFile, String> paths = new HashMap<>();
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

    /** The file at exactly this relative path, or null. */
    @Nullable
    SourceFile find(SourceFile from, String relative) {
        SourceFile file = sources.read(from, relative);
        if (file != null) {
            paths.putIfAbsent(file, NodePaths.resolve(folderOf(from), relative));
        }
        return file;
    }

    /** What {@code require} finds: the file with any extension, or else the folder's main or index file. */
    @Nullable
    SourceFile search(SourceFile from, String relative) {
        boolean isFolder = relative.endsWith("/") || relative.endsWith(".");
        SourceFile file = isFolder ? null : findWithExtension(from, relative);
        if (file != null) {
            return file;
        }
        String main = PackageJson.mainOf(find(from, relative + "/package.json"));
        file = main == null ? null : findWithExtension(from, relative + "/" + main);
        if (file == null && main != null) {
            file = findWithExtension(from, relative + "/" + main + "/index");
        }
        return file != null ? file : findWithExtension(from, relative + "/index");
    }

    private @Nullable SourceFile findWithExtension(SourceFile from, String relative) {
        for (String extension : List.of("", ".js", ".json")) {
            SourceFile file = find(from, relative + extension);
            if (file != null) {
                return file;
            }
        }
        return null;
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
        boolean extensionDecides = file.name().endsWith(".mjs") || file.name().endsWith(".cjs");
        return extensionDecides ? file.name().endsWith(extension) : PackageJson.hasType(sources.manifestOf(file), type);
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
