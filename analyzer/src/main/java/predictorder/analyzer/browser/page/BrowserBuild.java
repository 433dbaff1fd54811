package predictorder.analyzer.browser.page;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.loop.Sources;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.resolve.TsConfig;
import predictorder.analyzer.resolve.TypeScriptSearch;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.state.Constant;
import predictorder.grammar.syntax.Goal;
import predictorder.grammar.syntax.Program;
import predictorder.grammar.syntax.SourceFile;
import predictorder.grammar.typescript.CompilerOptions;

/** How a bundler compiles a page's TypeScript and JSX, which no browser runs. All runs of the page share it. */
final class BrowserBuild implements Constant {
    private final Sources sources;
    private final @Nullable TsConfig config;

    /** The first such file tells which project of the tsconfig.json is the page's. Throws {@link SyntaxProblem}. */
    BrowserBuild(Sources sources, SourceFile first) {
        this.sources = sources;
        TsConfig nearest = TsConfig.ofEntry(sources);
        Path path = sources.pathOf(first);
        this.config = nearest == null || path == null ? null : nearest.orReferenceFor(path);
    }

    TypeScriptSearch search() {
        return new TypeScriptSearch(config);
    }

    /** Throws {@link SyntaxProblem}. */
    Program parse(SourceFile file, Goal goal) {
        return sources.parse(
                file, goal, config == null || file.isInPackage() ? CompilerOptions.DEFAULTS : config.compilerOptions());
    }

    void statePremise(Run run) {
        run.restate(Phrase.of("typescript.assume-bundler"));
        if (config != null && config.missingBase() != null) {
            run.guess(Phrase.of("typescript.guess-base", config.missingBase()));
        }
    }
}
