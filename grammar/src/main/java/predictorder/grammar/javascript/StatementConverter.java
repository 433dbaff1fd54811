package predictorder.grammar.javascript;

import com.oracle.js.parser.TokenType;
import com.oracle.js.parser.ir.BinaryNode;
import com.oracle.js.parser.ir.Block;
import com.oracle.js.parser.ir.BlockStatement;
import com.oracle.js.parser.ir.BreakNode;
import com.oracle.js.parser.ir.CaseNode;
import com.oracle.js.parser.ir.CatchNode;
import com.oracle.js.parser.ir.ContinueNode;
import com.oracle.js.parser.ir.ExpressionStatement;
import com.oracle.js.parser.ir.ForNode;
import com.oracle.js.parser.ir.FunctionNode;
import com.oracle.js.parser.ir.IfNode;
import com.oracle.js.parser.ir.LabelNode;
import com.oracle.js.parser.ir.ReturnNode;
import com.oracle.js.parser.ir.SwitchNode;
import com.oracle.js.parser.ir.Symbol;
import com.oracle.js.parser.ir.ThrowNode;
import com.oracle.js.parser.ir.TryNode;
import com.oracle.js.parser.ir.VarNode;
import com.oracle.js.parser.ir.WhileNode;
import com.oracle.js.parser.ir.WithNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Pattern;
import predictorder.grammar.syntax.Statement;
import predictorder.grammar.syntax.Statement.DeclarationKind;

/** Converts statements, and undoes the blocks and declarations that Graal adds around some of them. */
final class StatementConverter {
    private final Converter converter;

    StatementConverter(Converter converter) {
        this.converter = converter;
    }

    List<Statement> programBody(FunctionNode root) {
        List<com.oracle.js.parser.ir.Statement> written = new ArrayList<>();
        for (var statement : root.getBody().getStatements()) {
            // Graal makes a module a generator that pauses after linking.
            boolean pause = statement instanceof ExpressionStatement expression
                    && expression.getExpression().isTokenType(TokenType.YIELD)
                    && root.isModule();
            if (!pause) {
                written.add(statement);
            }
        }
        return all(written);
    }

    /** Graal moves function declarations to the front, and this puts them back. */
    List<Statement> all(List<com.oracle.js.parser.ir.Statement> nodes) {
        List<Statement> converted = new ArrayList<>(nodes.size());
        Deque<Statement> hoisted = new ArrayDeque<>();
        DeclarationKind patternKind = DeclarationKind.VAR;
        for (var node : nodes) {
            if (node instanceof VarNode name && name.isDestructuring()) {
                patternKind = kind(name);
                continue;
            }
            converter.descend(node);
            Statement statement = convert(node, patternKind, converter.start(node), converter.end(node));
            converter.ascend();
            if (statement instanceof Statement.FunctionDeclaration && converted.isEmpty()) {
                hoisted.add(statement);
            } else if (statement != null) {
                while (!hoisted.isEmpty() && hoisted.element().start() < statement.start()) {
                    converted.add(hoisted.remove());
                }
                converted.add(statement);
            }
        }
        converted.addAll(hoisted);
        return List.copyOf(converted);
    }

    private @Nullable Statement convert(
            com.oracle.js.parser.ir.Statement node, DeclarationKind patternKind, int start, int end) {
        ExpressionConverter expressions = converter.expressions;
        if (node instanceof ExpressionStatement statement) {
            return expressionStatement(statement.getExpression(), patternKind);
        } else if (node instanceof VarNode declaration) {
            return declaration(declaration, start);
        } else if (node instanceof ReturnNode exit) {
            return new Statement.Return(expressions.optional(exit.getExpression()), start, end);
        } else if (node instanceof BlockStatement block) {
            return wrapperOrBlock(block.getBlock());
        } else if (node instanceof IfNode branch) {
            Expression test = expressions.convert(branch.getTest());
            Statement then = body(branch.getPass());
            return new Statement.If(test, then, branch.getFail() == null ? null : body(branch.getFail()), start, end);
        } else if (node instanceof WhileNode loop) {
            Expression test = expressions.convert(loop.getTest());
            return new Statement.Loop(List.of(), test, null, body(loop.getBody()), !loop.isDoWhile(), start, end);
        } else if (node instanceof ThrowNode thrown) {
            return new Statement.Throw(expressions.convert(thrown.getExpression()), start, end);
        } else if (node instanceof BreakNode jump) {
            return new Statement.Break(jump.getLabelName(), start, end);
        } else if (node instanceof ContinueNode jump) {
            return new Statement.Continue(jump.getLabelName(), start, end);
        } else if (node instanceof LabelNode label) {
            Statement body = body(label.getBody());
            // Nothing can refer to the label of a function declaration, which is hoisted like any other.
            return body instanceof Statement.Block block
                            && label.getBody().isSynthetic()
                            && block.body().size() == 1
                            && block.body().get(0) instanceof Statement.FunctionDeclaration function
                    ? function
                    : new Statement.Labelled(label.getLabelName(), body, start, end);
        } else if (node instanceof WithNode with) {
            return new Statement.With(expressions.convert(with.getExpression()), body(with.getBody()), start, end);
        }
        return null;
    }

    private Statement expressionStatement(com.oracle.js.parser.ir.Expression node, DeclarationKind patternKind) {
        if (node instanceof BinaryNode destructuring && node.isTokenType(TokenType.ASSIGN_INIT)) {
            Pattern target = converter.definitions.pattern(destructuring.getLhs());
            Expression value = converter.expressions.convert(destructuring.getRhs());
            int end = converter.outerEnd(destructuring.getRhs(), value);
            return new Statement.Declaration(patternKind, target, value, target.start(), end);
        }
        Expression expression = converter.expressions.convert(node);
        return new Statement.ExpressionStatement(
                expression, converter.outerStart(node, expression), converter.outerEnd(node, expression));
    }

    private Statement declaration(VarNode node, int start) {
        Expression.Identifier name = converter.definitions.identifier(node.getName());
        Expression value = converter.expressions.optional(node.getInit());
        if (node.isHoistableDeclaration() && value instanceof Expression.FunctionLiteral function) {
            return new Statement.FunctionDeclaration(name, function, function.start(), function.end());
        }
        int end = value == null ? name.end() : converter.outerEnd(node.getInit(), value);
        return new Statement.Declaration(kind(node), name, value, start, end);
    }

    private static DeclarationKind kind(VarNode node) {
        if (node.isAwaitUsing()) {
            return DeclarationKind.AWAIT_USING;
        } else if (node.isUsing()) {
            return DeclarationKind.USING;
        } else if (node.isConst()) {
            return DeclarationKind.CONST;
        }
        return node.isLet() ? DeclarationKind.LET : DeclarationKind.VAR;
    }

    /** The body of a branch, loop or label, which Graal makes a block even when it has no braces. */
    private Statement body(Block node) {
        Statement.Block block = block(node);
        boolean bare = node.isSynthetic()
                && block.body().size() == 1
                && !(block.body().get(0) instanceof Statement.FunctionDeclaration);
        return bare ? block.body().get(0) : block;
    }

    private Statement.Block block(Block node) {
        return new Statement.Block(all(node.getStatements()), converter.start(node), converter.end(node));
    }

    private Statement wrapperOrBlock(Block node) {
        var last = node.getLastStatement();
        if (last instanceof ForNode loop) {
            List<Statement> setup = all(node.getStatements().subList(0, node.getStatementCount() - 1));
            return loop.isForInOrOf() ? forEach(loop, node, setup) : forLoop(loop, setup);
        } else if (last instanceof TryNode attempt) {
            return tryStatement(attempt);
        } else if (last instanceof BlockStatement inner
                && inner.getBlock().getLastStatement() instanceof SwitchNode choice) {
            return switchStatement(choice, ((VarNode) node.getFirstStatement()).getInit());
        }
        return block(node);
    }

    private Statement forLoop(ForNode node, List<Statement> declarations) {
        List<Statement> setup = node.getInit() == null
                ? declarations
                : List.of(expressionStatement(node.getInit(), DeclarationKind.VAR));
        Expression test = converter.expressions.optional(node.getTest());
        Expression update = converter.expressions.optional(node.getModify());
        Statement body = body(node.getBody());
        return new Statement.Loop(setup, test, update, body, true, converter.start(node), converter.end(node));
    }

    private Statement forEach(ForNode node, Block wrapper, List<Statement> declarations) {
        Statement.Iteration iteration = node.isForAwaitOf()
                ? Statement.Iteration.AWAITED_VALUES
                : node.isForOf() ? Statement.Iteration.VALUES : Statement.Iteration.KEYS;
        Statement loop = new Statement.ForEach(
                iteration,
                targetKind(node, wrapper),
                converter.definitions.pattern(node.getInit()),
                converter.expressions.convert(node.getModify()),
                body(node.getBody()),
                converter.start(node),
                converter.end(node));
        // Sloppy code may write `for (var key = 0 in object)`.
        if (!declarations.isEmpty()
                && declarations.get(0) instanceof Statement.Declaration first
                && first.value() != null) {
            return new Statement.Block(List.of(first, loop), loop.start(), loop.end());
        }
        return loop;
    }

    private static @Nullable DeclarationKind targetKind(ForNode node, Block wrapper) {
        if (node.isAwaitUsingDeclaration()) {
            return DeclarationKind.AWAIT_USING;
        } else if (node.isUsingDeclaration()) {
            return DeclarationKind.USING;
        } else if (wrapper.getFirstStatement() instanceof VarNode declaration) {
            return kind(declaration);
        }
        for (Symbol symbol : wrapper.getSymbols()) {
            if (symbol.isBlockScoped()) {
                return symbol.isConst() ? DeclarationKind.CONST : DeclarationKind.LET;
            }
        }
        return null;
    }

    private Statement tryStatement(TryNode node) {
        Statement.Block body = block(node.getBody());
        Pattern parameter = null;
        Statement.Block handler = null;
        for (CatchNode clause : node.getCatches()) {
            var caught =
                    clause.getDestructuringPattern() == null ? clause.getException() : clause.getDestructuringPattern();
            parameter = caught == null ? null : converter.definitions.pattern(caught);
            handler = block(clause.getBody());
        }
        Statement.Block finalizer = node.getFinallyBody() == null ? null : block(node.getFinallyBody());
        return new Statement.Try(body, parameter, handler, finalizer, converter.start(node), converter.end(node));
    }

    private Statement switchStatement(SwitchNode node, com.oracle.js.parser.ir.Expression subject) {
        List<Statement.Case> cases = new ArrayList<>();
        for (CaseNode clause : node.getCases()) {
            Expression test = converter.expressions.optional(clause.getTest());
            cases.add(new Statement.Case(
                    test, all(clause.getStatements()), converter.start(clause), converter.end(clause)));
        }
        return new Statement.Switch(
                converter.expressions.convert(subject), List.copyOf(cases), converter.start(node), converter.end(node));
    }
}
