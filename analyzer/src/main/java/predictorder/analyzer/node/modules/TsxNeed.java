package predictorder.analyzer.node.modules;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.support.CoreNames;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.resolve.ModuleResolver;
import predictorder.analyzer.resolve.PackageSpecifier;
import predictorder.analyzer.resolve.Resolution;
import predictorder.analyzer.resolve.ResolutionFailure;
import predictorder.analyzer.resolve.TsConfig;
import predictorder.analyzer.resolve.TypeScriptSearch;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.grammar.syntax.Dialect;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.ModuleEntries;
import predictorder.grammar.syntax.Program;
import predictorder.grammar.syntax.SourceFile;
import predictorder.grammar.syntax.Syntax;
import predictorder.grammar.syntax.SyntaxProblem;
import predictorder.grammar.syntax.Tree;
import predictorder.grammar.typescript.CompilerOptions;
import predictorder.grammar.typescript.Transpiled;

/**
 * Decides, before the program runs, whether Node can run its TypeScript by itself. It follows the specifiers that are
 * written out, through the user's files.
 */
final class TsxNeed {
    private final ModuleFiles files;
    private final JsRuntime runtime;
    private final Deque<SourceFile> pending = new ArrayDeque<>();
    private final Set<SourceFile> seen = new HashSet<>();
    private @Nullable ModuleResolver lenient;

    private TsxNeed(ModuleFiles files, JsRuntime runtime) {
        this.files = files;
        this.runtime = runtime;
    }

    /** The first thing that Node cannot do, or null. */
    static @Nullable Phrase of(ModuleFiles files, JsRuntime runtime) {
        TsxNeed need = new TsxNeed(files, runtime);
        need.add(files.sources.entry());
        Phrase reason = null;
        while (reason == null && !need.pending.isEmpty()) {
            reason = need.visit(need.pending.remove());
        }
        return reason;
    }

    /** Why Node cannot load this one file, or null. Throws {@link SyntaxProblem}. */
    static @Nullable Phrase ofFile(ModuleFiles files, SourceFile file, JsRuntime runtime) {
        if (file.dialect().hasJsx()) {
            return Phrase.of("typescript.need-jsx");
        } else if (!runtime.has(LoaderChange.TYPE_STRIPPING)) {
            return Phrase.of("typescript.need-newer-node", runtime.title());
        } else if (file.isInPackage()) {
            return Phrase.of("typescript.need-package", file.name());
        }
        Transpiled stripped = files.sources.transpile(file, CompilerOptions.STRIP);
        Transpiled.Unerasable found = stripped.unerasable();
        if (found != null) {
            return Phrase.of("typescript.need-compiler", found.construct(), placeOf(file, found.start()));
        }
        return stripped.isModule() && files.isDeclaredCommonJs(file)
                ? Phrase.of("typescript.need-commonjs", file.name())
                : null;
    }

    private static String placeOf(SourceFile file, int offset) {
        return file.name() + ":" + file.lineOf(offset);
    }

    private void add(SourceFile file) {
        boolean isCode = !file.name().endsWith(".json");
        if (isCode && (!file.isInPackage() || file.dialect() != Dialect.JAVASCRIPT) && seen.add(file)) {
            pending.add(file);
        }
    }

    private @Nullable Phrase visit(SourceFile file) {
        Program program;
        try {
            Phrase own = file.dialect() == Dialect.JAVASCRIPT ? null : ofFile(files, file, runtime);
            if (own != null) {
                return own;
            }
            program = files.compileForNode(file, null).script().program();
        } catch (SyntaxProblem problem) {
            // The run meets it again when it loads the file.
            return null;
        }
        for (ModuleEntries.Request request : program.module().requests()) {
            boolean lacksType = request.specifier().endsWith(".json")
                    && request.type() == null
                    && file.dialect().hasTypes();
            Phrase reason = lacksType
                    ? cannotImport(file, request.specifier(), request.start())
                    : follow(file, request.specifier(), request.start(), true);
            if (reason != null) {
                return reason;
            }
        }
        for (Syntax node : Tree.descendantsNear(program, "require")) {
            Phrase reason = specifierIn(node) instanceof Expression.StringLiteral specifier
                    ? follow(file, specifier.value(), specifier.start(), node instanceof Expression.ImportCall)
                    : null;
            if (reason != null) {
                return reason;
            }
        }
        return null;
    }

    private static @Nullable Expression specifierIn(Syntax node) {
        if (node instanceof Expression.Call call && call.callee() instanceof Expression.Identifier callee) {
            return callee.name().equals("require") && call.arguments().size() == 1
                    ? call.arguments().get(0)
                    : null;
        }
        return node instanceof Expression.ImportCall call ? call.specifier() : null;
    }

    private @Nullable Phrase follow(SourceFile from, String specifier, int at, boolean imported) {
        Path importer = files.sources.pathOf(from);
        if (importer == null
                || specifier.startsWith("/")
                || PackageSpecifier.hasScheme(specifier)
                || CoreNames.of(specifier, runtime) != null) {
            return null;
        }
        try {
            Path found = find(files.resolver(), importer, specifier, imported);
            if (found == null && from.dialect().hasTypes()) {
                lenient = lenient != null
                        ? lenient
                        : files.resolver().with(new TypeScriptSearch(TsConfig.ofEntry(files.sources)));
                return find(lenient, importer, specifier, imported) == null ? null : cannotImport(from, specifier, at);
            }
            SourceFile file = found == null ? null : files.sources.load(found);
            if (file != null) {
                add(file);
            }
        } catch (Stop stop) {
            // The run stops there too, if it gets that far.
        }
        return null;
    }

    private static Phrase cannotImport(SourceFile from, String specifier, int at) {
        return Phrase.of("typescript.need-resolver", Marks.excerpt(specifier), placeOf(from, at));
    }

    private static @Nullable Path find(ModuleResolver resolver, Path importer, String specifier, boolean imported) {
        try {
            return resolver.resolve(importer, specifier, imported) instanceof Resolution.Found found
                    ? found.real()
                    : null;
        } catch (ResolutionFailure failure) {
            return null;
        }
    }
}
