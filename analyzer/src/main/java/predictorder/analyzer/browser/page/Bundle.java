package predictorder.analyzer.browser.page;

import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.compile.Script;
import predictorder.analyzer.loop.Sources;
import predictorder.analyzer.resolve.Conventions;
import predictorder.analyzer.resolve.ModuleResolver;
import predictorder.analyzer.run.state.Constant;
import predictorder.grammar.syntax.Dialect;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Goal;
import predictorder.grammar.syntax.Program;
import predictorder.grammar.syntax.SourceFile;
import predictorder.grammar.syntax.Syntax;
import predictorder.grammar.syntax.SyntaxProblem;
import predictorder.grammar.syntax.Tree;

/** The files that a bundler would take from packages, as it would compile them. All runs of a page share it. */
final class Bundle implements Constant {
    /** It takes the place of {@code process.env.NODE_ENV}, which is longer. */
    private static final String MODE = "'development'";

    final ModuleResolver resolver;
    private @Nullable BrowserBuild build;
    private @Nullable ModuleResolver typeScriptResolver;
    private final Sources sources;
    private final Map<SourceFile, Script> scripts = new HashMap<>();

    Bundle(Sources sources) {
        this.sources = sources;
        this.resolver = new ModuleResolver(sources, Conventions.ofBundler());
    }

    /** For a file of TypeScript or JSX. Throws {@link SyntaxProblem}. */
    BrowserBuild buildOf(SourceFile file) {
        if (build == null) {
            build = new BrowserBuild(sources, file);
        }
        return build;
    }

    /** The resolver for what a file imports. */
    ModuleResolver resolverFor(SourceFile importer) {
        if (importer.dialect() == Dialect.JAVASCRIPT) {
            return resolver;
        }
        if (typeScriptResolver == null) {
            typeScriptResolver = resolver.with(buildOf(importer).search());
        }
        return typeScriptResolver;
    }

    /** An ES module if it is declared or written as one, and else CommonJS. Throws {@link SyntaxProblem}. */
    Script scriptOf(SourceFile file) {
        return scripts.computeIfAbsent(file, unused -> {
            Script script = sources.scriptOf(parse(file));
            return file.isInPackage()
                            && script.program().erasure() == null
                            && file.text().contains("NODE_ENV")
                    ? withMode(script)
                    : script;
        });
    }

    private Program parse(SourceFile file) {
        if (file.dialect() != Dialect.JAVASCRIPT) {
            return buildOf(file).parse(file, file.hasCommonJsExtension() ? Goal.COMMONJS : Goal.MODULE);
        }
        boolean isModule = file.name().endsWith(".mjs")
                || (!file.name().endsWith(".cjs") && "module".equals(resolver.typeOf(file, true)));
        try {
            return sources.parse(file, isModule ? Goal.MODULE : Goal.COMMONJS);
        } catch (SyntaxProblem problem) {
            return sources.parse(file, Goal.MODULE);
        }
    }

    /** A bundler replaces the expression in the text, so that there still is no {@code process}. */
    private Script withMode(Script script) {
        Program program = script.program();
        Set<Syntax> globals = Collections.newSetFromMap(new IdentityHashMap<>());
        globals.addAll(script.freeNames("process"::equals));
        Set<Syntax> assigned = Collections.newSetFromMap(new IdentityHashMap<>());
        StringBuilder text = new StringBuilder(program.source().text());
        List<Syntax> nodes = Tree.descendantsNear(program, "NODE_ENV");
        for (Syntax node : nodes) {
            if (node instanceof Expression.Assignment assignment) {
                assigned.add(assignment.target());
            }
        }
        for (Syntax node : nodes) {
            if (objectOf(objectOf(node, "NODE_ENV"), "env") instanceof Expression.Identifier owner
                    && owner.name().equals("process")
                    && globals.contains(owner)
                    && !assigned.contains(node)) {
                text.replace(node.start(), node.end(), MODE + " ".repeat(node.end() - node.start() - MODE.length()));
            }
        }
        SourceFile replaced = program.source().embed(text.toString(), offset -> offset);
        return sources.scriptOf(sources.parse(replaced, program.goal()));
    }

    /** The {@code a} of {@code a.name} or {@code a['name']}; null for anything else. */
    private static @Nullable Syntax objectOf(@Nullable Syntax node, String name) {
        if (node instanceof Expression.Member member && member.name().equals(name)) {
            return member.object();
        }
        return node instanceof Expression.Index index
                        && index.key() instanceof Expression.StringLiteral key
                        && key.value().equals(name)
                ? index.object()
                : null;
    }
}
