package predictorder.analyzer.node.modules;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.loop.Sources;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.resolve.TsConfig;
import predictorder.analyzer.resolve.TypeScriptSearch;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.state.Constant;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Value;
import predictorder.grammar.syntax.Dialect;
import predictorder.grammar.syntax.Goal;
import predictorder.grammar.syntax.Program;
import predictorder.grammar.syntax.SourceFile;
import predictorder.grammar.syntax.SyntaxProblem;
import predictorder.grammar.typescript.CompilerOptions;
import predictorder.grammar.typescript.Transpiled;

/**
 * How tsx compiles a program's files, for a program that Node cannot run by itself: https://tsx.is. What is imported is
 * an ES module if it is declared one. Anything else becomes CommonJS, and so does whatever is required.
 */
final class Tsx implements Constant {
    private final Sources sources;
    private final Phrase reason;
    private final @Nullable TsConfig config;
    private final CompilerOptions.Output commonJs;
    private final Map<List<Object>, ModuleFiles.Unit> units = new HashMap<>();

    /** Throws {@link SyntaxProblem} for a broken tsconfig.json. */
    Tsx(Sources sources, Phrase reason, boolean standsForTsc) {
        this.sources = sources;
        this.reason = reason;
        this.config = TsConfig.ofEntry(sources);
        this.commonJs = standsForTsc && config != null && !config.hasInterop()
                ? CompilerOptions.Output.COMMONJS_WITHOUT_INTEROP
                : CompilerOptions.Output.COMMONJS;
    }

    TypeScriptSearch search() {
        return new TypeScriptSearch(config);
    }

    void statePremise(Run run) {
        run.restate(Phrase.of("typescript.assume-tsx", reason));
        if (config != null && config.missingBase() != null) {
            run.guess(Phrase.of("typescript.guess-base", config.missingBase()));
        }
    }

    /** Throws {@link SyntaxProblem}. */
    ModuleFiles.Unit compile(SourceFile file, boolean asModule) {
        return units.computeIfAbsent(List.of(file, asModule), unused -> {
            Program program = parse(file, asModule);
            List<String> exportNames = null;
            List<String> reexports = List.of();
            if (!asModule && program.erasure() != null) {
                Transpiled compiled = sources.transpile(file, optionsFor(file, false));
                exportNames = compiled.isModule() ? compiled.exportNames() : null;
                reexports = compiled.reexports();
            }
            ExportScan exports = exportNames == null ? null : new ExportScan(exportNames, reexports);
            return new ModuleFiles.Unit(sources.scriptOf(program), null, exports);
        });
    }

    private Program parse(SourceFile file, boolean asModule) {
        Goal goal = asModule ? Goal.MODULE : Goal.COMMONJS;
        if (file.dialect() == Dialect.JAVASCRIPT) {
            try {
                return sources.parse(file, goal);
            } catch (SyntaxProblem problem) {
                if (asModule || file.name().endsWith(".cjs")) {
                    throw problem;
                }
            }
        }
        return sources.parse(file, goal, optionsFor(file, asModule));
    }

    private CompilerOptions optionsFor(SourceFile file, boolean asModule) {
        Path path = sources.pathOf(file);
        boolean isCovered = path != null && !file.isInPackage() && config != null && config.covers(path);
        CompilerOptions options = config != null && isCovered ? config.compilerOptions() : CompilerOptions.DEFAULTS;
        return asModule ? options : options.withOutput(commonJs);
    }

    /** Text with no folder has no package.json to declare it a module, so its syntax does, as always for Vite. */
    boolean isModuleByItsSyntax(SourceFile file, Toolchain toolchain) {
        if (sources.pathOf(file) != null && toolchain != Toolchain.VITE) {
            return false;
        }
        try {
            sources.parse(file, Goal.COMMONJS, CompilerOptions.DEFAULTS);
            return false;
        } catch (SyntaxProblem problem) {
            return true;
        }
    }

    /** What {@code import()} gives: tsx unwraps a module that was compiled to CommonJS. */
    static Value unwrapped(JsObject namespace) {
        return namespace.get("default") instanceof JsObject exports
                        && !exports.isCallable()
                        && exports.has(JsString.of("__esModule"))
                ? exports
                : namespace;
    }

    /** The helpers that stand in for {@code await using} on an older Node take microtasks of their own. */
    static void checkLowering(Run run, Program program) {
        if (!run.runtime.has(LoaderChange.TSX_KEEPS_USING) && program.code().contains("await using ")) {
            run.guess(Phrase.of("typescript.guess-lowered"));
        }
    }
}
