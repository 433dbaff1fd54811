package predictorder.grammar.javascript;

import predictorder.grammar.syntax.Dialect;
import predictorder.grammar.syntax.Goal;
import predictorder.grammar.syntax.Program;
import predictorder.grammar.syntax.SourceFile;
import predictorder.grammar.syntax.SyntaxProblem;
import predictorder.grammar.typescript.CompilerOptions;
import predictorder.grammar.typescript.Transpiled;

/** Parses TypeScript and JSX by way of JavaScript. Ranges refer to the text as written. Throws {@link SyntaxProblem}. */
public final class TypeScriptParser {
    private TypeScriptParser() {}

    public static Transpiled transpile(SourceFile source, CompilerOptions options) {
        try {
            return Transpiled.of(source, options);
        } catch (SyntaxProblem problem) {
            throw explain(source, problem);
        } catch (StackOverflowError e) {
            throw Converter.tooDeep(source, 0);
        }
    }

    public static Program parse(Transpiled transpiled, Goal goal) {
        return JavaScriptParser.parse(transpiled, goal);
    }

    private static SyntaxProblem explain(SourceFile source, SyntaxProblem problem) {
        SyntaxProblem.Reason reason = problem.reason();
        if (reason != SyntaxProblem.Reason.OTHER && reason != SyntaxProblem.Reason.TYPE_SYNTAX) {
            return problem;
        }
        SyntaxProblem found = new ProblemRecognizer(source, 0, source.text().length())
                .explain(problem.start(), problem.end(), problem.getMessage());
        if (source.dialect() == Dialect.TYPESCRIPT && isWellFormed(source.in(Dialect.TSX))) {
            reason = SyntaxProblem.Reason.JSX;
        } else if (found.reason() != SyntaxProblem.Reason.OTHER) {
            return found;
        }
        return new SyntaxProblem(source, found.start(), found.end(), found.getMessage(), reason);
    }

    /** Whether it fits the grammar of its dialect, if decorators are taken to. */
    public static boolean isWellFormed(SourceFile source) {
        try {
            Transpiled.of(source, CompilerOptions.STRIP);
            return true;
        } catch (SyntaxProblem problem) {
            return problem.isValidCode();
        } catch (StackOverflowError e) {
            return false;
        }
    }
}
