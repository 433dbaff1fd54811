package predictorder.grammar.javascript;

import com.oracle.js.parser.ErrorManager;
import com.oracle.js.parser.Parser;
import com.oracle.js.parser.ParserException;
import com.oracle.js.parser.ScriptEnvironment;
import com.oracle.js.parser.Source;
import com.oracle.js.parser.Token;
import com.oracle.js.parser.ir.FunctionNode;
import com.oracle.js.parser.ir.Scope;
import com.oracle.js.parser.ir.Symbol;
import com.oracle.truffle.api.strings.TruffleString;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.grammar.skim.Abridgement;
import predictorder.grammar.skim.Skimmer;
import predictorder.grammar.skim.SkippedBody;
import predictorder.grammar.skim.Stretch;
import predictorder.grammar.syntax.DeferredBody;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Goal;
import predictorder.grammar.syntax.ModuleEntries;
import predictorder.grammar.syntax.Program;
import predictorder.grammar.syntax.SourceFile;
import predictorder.grammar.syntax.Statement;
import predictorder.grammar.syntax.SyntaxProblem;
import predictorder.grammar.syntax.Tree;
import predictorder.grammar.typescript.Transpiled;

/** Parses JavaScript. Deep nesting needs a thread with a large stack. Every method throws {@link SyntaxProblem}. */
public final class JavaScriptParser {
    static final ScriptEnvironment LANGUAGE = ScriptEnvironment.builder()
            .ecmaScriptVersion(ScriptEnvironment.ES_2026)
            .syntaxExtensions(false)
            .shebang(true)
            .allowBigInt(true)
            .classFields(true)
            .privateFieldsIn(true)
            .topLevelAwait(true)
            .importAttributes(true)
            .explicitResourceManagement(true)
            .build();

    private JavaScriptParser() {}

    public static Program parse(SourceFile source, Goal goal) {
        return parse(source, 0, source.text().length(), goal);
    }

    /** Gives the same tree and the same problems, but most functions get a {@link DeferredBody}. */
    public static Program parseOnDemand(SourceFile source, Goal goal) {
        List<Stretch> stretches = Skimmer.skim(source.text(), goal == Goal.MODULE);
        if (stretches.size() < 2) {
            return stretches.isEmpty() ? parse(source, goal) : parse(source, stretches.get(0), goal, false);
        }
        List<Statement> body = new ArrayList<>();
        boolean strict = false;
        try {
            for (Stretch stretch : stretches) {
                Program part = parse(source, stretch, goal, strict);
                body.addAll(part.body());
                strict = part.strict();
            }
        } catch (SyntaxProblem inOneStretch) {
            // The likely cause of a problem is told from the whole text.
            return parse(source, goal);
        }
        return new Program(
                source,
                goal,
                List.copyOf(body),
                strict,
                false,
                ModuleEntries.NONE,
                null,
                0,
                source.text().length());
    }

    private static Program parse(SourceFile source, Stretch stretch, Goal goal, boolean strict) {
        EvalContext context = new EvalContext(strict, false, false, false, false, Set.of());
        return parse(source, stretch.start(), stretch.end(), goal, context, null, stretch.skipped());
    }

    /** Parses a part of a file, such as a script in a page. Ranges are offsets into the whole file. */
    public static Program parse(SourceFile source, int start, int end, Goal goal) {
        boolean marked = start < end && source.text().charAt(start) == '\uFEFF';
        return parse(source, marked ? start + 1 : start, end, goal, EvalContext.GLOBAL);
    }

    private static Program parse(SourceFile source, int start, int end, Goal goal, EvalContext context) {
        return parse(source, start, end, goal, context, null, List.of());
    }

    static Program parse(Transpiled transpiled, Goal goal) {
        SourceFile source = transpiled.source();
        return parse(source, 0, source.text().length(), goal, EvalContext.GLOBAL, transpiled, List.of());
    }

    private static Program parse(
            SourceFile source,
            int start,
            int end,
            Goal goal,
            EvalContext context,
            @Nullable Transpiled transpiled,
            List<SkippedBody> skipped) {
        WrittenOffsets offsets = new WrittenOffsets(
                new Abridgement(source.text(), start, end, skipped),
                transpiled == null ? null : transpiled.javaScript());
        String code = transpiled == null
                ? offsets.parsed().text()
                : transpiled.javaScript().text();
        Source text = Source.sourceFor(source.name(), code, goal == Goal.EVAL);
        Parser parser = new Parser(LANGUAGE, text, new ErrorManager.ThrowErrorManager(), context.strict());
        try {
            FunctionNode root = switch (goal) {
                case SCRIPT -> parser.parse();
                case COMMONJS -> parser.parseFunctionBody(false, false);
                case MODULE -> parser.parseModule(source.name());
                case EVAL -> parser.parseEval(context.inFunction(), scopeOf(context));
            };
            Converter converter = new Converter(source, offsets);
            List<Statement> body = converter.statements.programBody(root);
            if (goal == Goal.COMMONJS) {
                rejectRedeclaredParameters(source, body);
            }
            ModuleEntries entries =
                    goal == Goal.MODULE ? ModuleConverter.convert(root.getModule(), offsets) : ModuleEntries.NONE;
            Program.Erasure erasure = transpiled == null ? null : transpiled.erasure();
            return new Program(source, goal, body, root.isStrict(), root.isAsync(), entries, erasure, start, end);
        } catch (ParserException e) {
            int from = Math.min(end, offsets.start(Math.max(0, e.getPosition())));
            int to = Math.min(end, from + Math.max(1, Token.descLength(e.getToken())));
            throw new ProblemRecognizer(source, start, end).explain(from, to, e.getRawMessage());
        } catch (StackOverflowError e) {
            throw Converter.tooDeep(source, start);
        }
    }

    public static Program parseEval(SourceFile source, EvalContext context) {
        return parse(source, 0, source.text().length(), Goal.EVAL, context);
    }

    private static Scope scopeOf(EvalContext context) {
        Scope scope = Scope.createGlobal();
        if (!context.privateNames().isEmpty()) {
            scope = Scope.createClassBody(scope);
            for (String name : context.privateNames()) {
                scope.addPrivateName(
                        TruffleString.fromJavaStringUncached(name, TruffleString.Encoding.UTF_16), Symbol.IS_CONST);
            }
        }
        if (!context.inFunction()) {
            return scope;
        }
        int flags = (context.inMethod() ? FunctionNode.IS_METHOD : 0)
                | (context.inDerivedConstructor() ? FunctionNode.IS_DERIVED_CONSTRUCTOR : 0)
                | (context.inInitializer() ? FunctionNode.IS_CLASS_FIELD_INITIALIZER : 0);
        return Scope.createFunctionBody(scope, flags, true);
    }

    /** The parser knows nothing of the wrapper function's parameters. */
    private static void rejectRedeclaredParameters(SourceFile source, List<Statement> body) {
        for (Statement statement : body) {
            if (statement instanceof Statement.Declaration declaration
                    && declaration.kind() != Statement.DeclarationKind.VAR) {
                for (Expression.Identifier name : Tree.boundNames(declaration.target())) {
                    if (Program.COMMONJS_PARAMETERS.contains(name.name())) {
                        String message = "Identifier '" + name.name() + "' has already been declared";
                        throw new SyntaxProblem(source, name.start(), name.end(), message, SyntaxProblem.Reason.OTHER);
                    }
                }
            }
        }
    }
}
