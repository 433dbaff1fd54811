package predictorder.grammar.javascript;

import com.oracle.js.parser.ir.ExpressionStatement;
import com.oracle.js.parser.ir.FunctionNode;
import com.oracle.js.parser.ir.Node;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.grammar.skim.SkippedBody;
import predictorder.grammar.syntax.DeferredBody;
import predictorder.grammar.syntax.SourceFile;
import predictorder.grammar.syntax.Syntax;
import predictorder.grammar.syntax.SyntaxProblem;

/** What the parts of one conversion from Graal's tree to ours share: each other, the text and the nesting depth. */
final class Converter {
    /** Every later pass recurses over the tree, and the analysis thread's stack is sized for this. */
    private static final int DEEPEST = 100_000;

    final ExpressionConverter expressions = new ExpressionConverter(this);
    final StatementConverter statements = new StatementConverter(this);
    final DefinitionConverter definitions = new DefinitionConverter(this);

    private final SourceFile source;
    private final WrittenOffsets offsets;
    private int depth;

    Converter(SourceFile source, WrittenOffsets offsets) {
        this.source = source;
        this.offsets = offsets;
    }

    static SyntaxProblem tooDeep(SourceFile source, int at) {
        return new SyntaxProblem(
                source, at, at, "The code is nested too deeply", SyntaxProblem.Reason.TOO_DEEPLY_NESTED);
    }

    SyntaxProblem unsupported(Node node) {
        return problem(start(node), end(node), "Unexpected token", SyntaxProblem.Reason.OTHER);
    }

    SyntaxProblem problem(int start, int end, String message, SyntaxProblem.Reason reason) {
        return new SyntaxProblem(source, start, end, message, reason);
    }

    boolean isFenceAt(int at) {
        return source.text().startsWith("```", at)
                && source.line(source.lineOf(at)).stripLeading().startsWith("```");
    }

    /** The body that was left out of the text, if these statements only stand for one. */
    @Nullable
    DeferredBody deferred(List<com.oracle.js.parser.ir.Statement> body, FunctionNode function) {
        SkippedBody skipped = body.size() == 1 && body.get(0) instanceof ExpressionStatement only
                ? offsets.parsed().bodyAt(only.getExpression().getStart())
                : null;
        if (skipped == null) {
            return null;
        }
        BodyParser parser =
                new BodyParser(source, skipped, function.isStrict(), function.isAsync(), function.isGenerator());
        return new DeferredBody(skipped.start(), skipped.end(), skipped.outerNames(), parser);
    }

    void descend(Node node) {
        if (++depth > DEEPEST) {
            throw tooDeep(source, start(node));
        }
    }

    void ascend() {
        depth--;
    }

    int start(Node node) {
        return offsets.start(
                node instanceof com.oracle.js.parser.ir.Expression e ? e.getStartWithoutParens() : node.getStart());
    }

    int end(Node node) {
        return offsets.end(
                node instanceof com.oracle.js.parser.ir.Expression e ? e.getFinishWithoutParens() : node.getFinish());
    }

    /** Where a converted operand starts, with its parentheses. */
    int outerStart(com.oracle.js.parser.ir.Expression node, Syntax converted) {
        var operand = ExpressionConverter.unwrapped(node);
        return operand.isParenthesized() ? offsets.start(operand.getStart()) : converted.start();
    }

    /** Where a converted operand ends, with its parentheses. Graal's own end may run on to the next token. */
    int outerEnd(com.oracle.js.parser.ir.Expression node, Syntax converted) {
        var operand = ExpressionConverter.unwrapped(node);
        return operand.isParenthesized() ? offsets.end(operand.getFinish()) : converted.end();
    }
}
