package predictorder.grammar.typescript;

import org.jspecify.annotations.Nullable;
import predictorder.grammar.syntax.Program;
import predictorder.grammar.syntax.SourceFile;
import predictorder.grammar.syntax.SyntaxProblem;

/** One pass over one file: what its readers share, and the readers. */
final class Pass {
    final SourceFile source;
    final CompilerOptions options;
    final boolean hasTypes;
    final boolean hasJsx;
    final JsxPragmas pragmas = new JsxPragmas();
    final Tokens in;
    final Edits edits;
    final NameUses names;
    final ModuleOutline outline = new ModuleOutline();

    final TypeSkipper types;
    final ExpressionReader expressions;
    final ArrowReader arrows;
    final FunctionReader functions;
    final ClassReader classes;
    final StatementReader statements;
    final DeclarationReader declarations;
    final ContainerRewriter containers;
    final ModuleReader modules;
    final JsxReader jsx;
    final JsxRewriter jsxCalls;

    private Transpiled.@Nullable Unerasable unerasable;

    Pass(SourceFile source, CompilerOptions options) {
        this.source = source;
        this.options = options;
        hasTypes = source.dialect().hasTypes();
        hasJsx = source.dialect().hasJsx();
        in = new Tokens(new TokenScanner(source.text(), pragmas));
        edits = new Edits(source.text(), in);
        names = new NameUses(in, edits);
        types = new TypeSkipper(this);
        expressions = new ExpressionReader(this);
        arrows = new ArrowReader(this);
        functions = new FunctionReader(this);
        classes = new ClassReader(this);
        statements = new StatementReader(this);
        declarations = new DeclarationReader(this);
        containers = new ContainerRewriter(this);
        modules = new ModuleReader(this);
        jsx = new JsxReader(this);
        jsxCalls = new JsxRewriter(this);
    }

    Transpiled run() {
        try {
            statements.list();
            if (!in.atEnd()) {
                throw in.expected("a statement");
            }
        } catch (Mismatch found) {
            Mismatch likeliest = arrows.likelierThan(found);
            throw new SyntaxProblem(source, likeliest.start, likeliest.end, likeliest.detail, likeliest.reason);
        }
        if (options.output() != CompilerOptions.Output.STRIPPED) {
            new ImportElision(this).apply();
        }
        CommonJsRewriter commonJs = new CommonJsRewriter(this);
        if (makesCommonJs()) {
            commonJs.apply();
        } else {
            jsxCalls.importRuntime();
        }
        names.rewrite();
        String blanked = edits.blanked();
        boolean hasOnlyTypes = hasTypes && !holdsCode(blanked) && holdsCode(source.text());
        return new Transpiled(
                source,
                edits.apply(),
                new Program.Erasure(blanked, options.output() != CompilerOptions.Output.STRIPPED, hasOnlyTypes),
                unerasable,
                outline.isModule,
                commonJs.exportNames(),
                commonJs.reexports());
    }

    /** Whether there is more than comments, empty statements and {@code export {}}. */
    private static boolean holdsCode(String text) {
        TokenScanner scanner = new TokenScanner(text, new JsxPragmas());
        Lexeme token = scanner.after(scanner.startOfCode());
        while (token.is(";") || token.is("export") || token.is("{") || token.is("}")) {
            token = scanner.after(token.end());
        }
        return token.kind() != Lexeme.Kind.END;
    }

    boolean makesCommonJs() {
        return options.output().isCommonJs();
    }

    /** Notes a construct that Node cannot run by blanking. */
    void needsCompiler(String construct, int start, int end) {
        if (unerasable == null && !in.isQuiet()) {
            unerasable = new Transpiled.Unerasable(construct, start, end);
        }
    }

    Mismatch unsupported(String construct, int start, int end) {
        return new Mismatch(start, end, construct, SyntaxProblem.Reason.NOT_COMPILED);
    }

    void refuseTopLevelAwait() {
        if (makesCommonJs() && in.at("await") && !in.isQuiet() && names.scope().variables == names.file) {
            String message = "Top-level await is not supported in CommonJS";
            throw new Mismatch(in.start(), in.current.end(), message, SyntaxProblem.Reason.AWAIT_IN_COMMONJS);
        }
    }

    void refuseDecorator() {
        if (in.at("@") && (in.peek().isName() || in.peek().is("("))) {
            throw new Mismatch(in.start(), in.peek().end(), "Unexpected decorator", SyntaxProblem.Reason.DECORATOR);
        }
    }
}
