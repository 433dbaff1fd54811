package predictorder.grammar.javascript;

import com.oracle.js.parser.Lexer;
import com.oracle.js.parser.TokenType;
import com.oracle.js.parser.ir.AccessNode;
import com.oracle.js.parser.ir.BaseNode;
import com.oracle.js.parser.ir.BinaryNode;
import com.oracle.js.parser.ir.CallNode;
import com.oracle.js.parser.ir.ClassNode;
import com.oracle.js.parser.ir.FunctionNode;
import com.oracle.js.parser.ir.IdentNode;
import com.oracle.js.parser.ir.IndexNode;
import com.oracle.js.parser.ir.JoinPredecessorExpression;
import com.oracle.js.parser.ir.LiteralNode;
import com.oracle.js.parser.ir.ObjectNode;
import com.oracle.js.parser.ir.OptionalExpression;
import com.oracle.js.parser.ir.TemplateLiteralNode;
import com.oracle.js.parser.ir.TernaryNode;
import com.oracle.js.parser.ir.UnaryNode;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.grammar.regexp.InvalidRegExp;
import predictorder.grammar.regexp.RegExpParser;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Operator;
import predictorder.grammar.syntax.Pattern;
import predictorder.grammar.syntax.Syntax;
import predictorder.grammar.syntax.SyntaxProblem.Reason;

/** Converts expressions. */
final class ExpressionConverter {

    private final Converter converter;

    ExpressionConverter(Converter converter) {
        this.converter = converter;
    }

    /** Removes the wrappers that only Graal's engine needs. */
    static com.oracle.js.parser.ir.Expression unwrapped(com.oracle.js.parser.ir.Expression node) {
        if (node instanceof JoinPredecessorExpression join && join.getExpression() != null) {
            return unwrapped(join.getExpression());
        }
        if (node instanceof UnaryNode unary && unary.isTokenType(TokenType.NAMEDEVALUATION)) {
            return unwrapped(unary.getExpression());
        }
        return node;
    }

    @Nullable
    Expression optional(com.oracle.js.parser.ir.@Nullable Expression node) {
        return node == null || unwrapped(node) instanceof JoinPredecessorExpression ? null : convert(node);
    }

    Expression convert(com.oracle.js.parser.ir.Expression wrapped) {
        var node = unwrapped(wrapped);
        Expression converted = link(node);
        return isInChain(node)
                ? new Expression.OptionalChain(converted, converted.start(), converted.end())
                : converted;
    }

    private static boolean isInChain(com.oracle.js.parser.ir.Expression node) {
        return node instanceof OptionalExpression link && link.isOptionalChain();
    }

    /** The object of a member or the callee of a call, which continues an optional chain unless parenthesized. */
    private Expression head(com.oracle.js.parser.ir.Expression node) {
        return node.isParenthesized() ? convert(node) : link(node);
    }

    private Expression link(com.oracle.js.parser.ir.Expression node) {
        converter.descend(node);
        Expression converted = dispatch(node, converter.start(node), converter.end(node));
        converter.ascend();
        return converted;
    }

    private Expression dispatch(com.oracle.js.parser.ir.Expression node, int start, int end) {
        if (node instanceof IdentNode name) {
            return name(name, start, end);
        } else if (node instanceof LiteralNode<?> literal) {
            return literal(literal, start, end);
        } else if (node instanceof CallNode call) {
            return call(call, start, end);
        } else if (node instanceof BaseNode member) {
            return member(member, end);
        } else if (node instanceof FunctionNode function) {
            return converter.definitions.function(function, start, end);
        } else if (node instanceof BinaryNode binary) {
            return binary(binary);
        } else if (node instanceof UnaryNode unary) {
            return unary(unary, start, end);
        } else if (node instanceof ObjectNode object) {
            return converter.definitions.object(object);
        } else if (node instanceof TemplateLiteralNode.UntaggedTemplateLiteralNode template) {
            return template(template, start, end);
        } else if (node instanceof TernaryNode ternary) {
            Expression test = convert(ternary.getTest());
            Expression then = convert(ternary.getTrueExpression());
            Expression otherwise = convert(ternary.getFalseExpression());
            return new Expression.Conditional(
                    test,
                    then,
                    otherwise,
                    converter.outerStart(ternary.getTest(), test),
                    converter.outerEnd(ternary.getFalseExpression(), otherwise));
        } else if (node instanceof ClassNode definition) {
            return converter.definitions.classLiteral(definition);
        }
        throw converter.unsupported(node);
    }

    private static Expression name(IdentNode node, int start, int end) {
        if (node.isThis()) {
            return new Expression.This(start, end);
        } else if (node.isSuper() || node.isDirectSuper()) {
            return new Expression.Super(start, end);
        } else if (node.isNewTarget()) {
            return new Expression.NewTarget(start, end);
        } else if (node.isImportMeta()) {
            return new Expression.ImportMeta(start, end);
        } else if (node.isPrivate() || node.isPrivateInCheck()) {
            return new Expression.PrivateName(node.getName(), start, end);
        }
        return new Expression.Identifier(node.getName(), start, end);
    }

    private Expression literal(LiteralNode<?> node, int start, int end) {
        if (node instanceof LiteralNode.ArrayLiteralNode array) {
            List<Expression> elements = new ArrayList<>();
            for (var element : array.getElementExpressions()) {
                elements.add(element == null ? new Expression.Hole(start, start) : convert(element));
            }
            return new Expression.ArrayLiteral(List.copyOf(elements), start, end);
        }
        Object value = node.getValue();
        if (value == null) {
            return new Expression.NullLiteral(start, end);
        } else if (value instanceof BigInteger big) {
            return new Expression.BigIntLiteral(big, start, end);
        } else if (value instanceof Number number) {
            return new Expression.NumberLiteral(number.doubleValue(), start, end);
        } else if (value instanceof Boolean flag) {
            return new Expression.BooleanLiteral(flag, start, end);
        } else if (value instanceof Lexer.RegexToken regex) {
            return checked(new Expression.RegexLiteral(regex.getExpression(), regex.getOptions(), start, end));
        }
        return new Expression.StringLiteral(node.getString(), start, end);
    }

    /** Graal leaves the patterns and flags to its engine. */
    private Expression checked(Expression.RegexLiteral regex) {
        try {
            RegExpParser.parse(regex.pattern(), regex.flags());
            return regex;
        } catch (InvalidRegExp invalid) {
            throw converter.problem(
                    regex.start(), regex.end(), Objects.requireNonNull(invalid.getMessage()), Reason.OTHER);
        }
    }

    private Expression template(TemplateLiteralNode.UntaggedTemplateLiteralNode node, int start, int end) {
        List<String> strings = new ArrayList<>();
        List<Expression> values = new ArrayList<>();
        for (var part : node.getExpressions()) {
            if (strings.size() == values.size()) {
                strings.add(((LiteralNode<?>) part).getString());
            } else {
                values.add(convert(part));
            }
        }
        return new Expression.Template(List.copyOf(strings), List.copyOf(values), start, end);
    }

    private Expression member(BaseNode node, int end) {
        Expression object = head(node.getBase());
        int start = converter.outerStart(node.getBase(), object);
        if (node instanceof IndexNode index) {
            return new Expression.Index(object, convert(index.getIndex()), node.isOptional(), start, end);
        }
        AccessNode access = (AccessNode) node;
        String name = access.getProperty();
        if (access.isPrivate()) {
            Expression key = new Expression.PrivateName(name, end - name.length(), end);
            return new Expression.Index(object, key, node.isOptional(), start, end);
        }
        return new Expression.Member(object, name, node.isOptional(), start, end);
    }

    private Expression call(CallNode node, int start, int end) {
        var arguments = node.getArgs();
        if (node.isImport()) {
            Expression options = arguments.size() > 1 ? convert(arguments.get(1)) : null;
            return new Expression.ImportCall(convert(arguments.get(0)), options, start, end);
        }
        Expression callee = head(node.getFunction());
        int from = converter.outerStart(node.getFunction(), callee);
        if (arguments.isEmpty()
                || !(arguments.get(0) instanceof TemplateLiteralNode.TaggedTemplateLiteralNode template)) {
            return new Expression.Call(callee, all(arguments), node.isOptional(), from, end);
        }
        if (callee instanceof Expression.StringLiteral empty && empty.value().isEmpty() && converter.isFenceAt(from)) {
            // A pair of fences is valid: an empty template, as the tag of one that holds the code.
            throw converter.problem(from, from + "```".length(), "An empty string is not a tag", Reason.MARKDOWN_FENCE);
        }
        List<@Nullable String> cooked = new ArrayList<>();
        List<String> raw = new ArrayList<>();
        for (int i = 0; i < arguments.size(); i++) {
            cooked.add(template.getCookedStrings().get(i) instanceof LiteralNode<?> text ? text.getString() : null);
            raw.add(((LiteralNode<?>) template.getRawStrings().get(i)).getString());
        }
        List<Expression> values = all(arguments.subList(1, arguments.size()));
        // Graal leaves out the closing backtick.
        return new Expression.TaggedTemplate(
                callee, Collections.unmodifiableList(cooked), List.copyOf(raw), values, from, end + 1);
    }

    private List<Expression> all(List<com.oracle.js.parser.ir.Expression> nodes) {
        List<Expression> converted = new ArrayList<>(nodes.size());
        for (var node : nodes) {
            converted.add(convert(node));
        }
        return List.copyOf(converted);
    }

    private Expression unary(UnaryNode node, int start, int end) {
        TokenType type = node.tokenType();
        var inner = node.getExpression();
        if (type == TokenType.NEW) {
            CallNode call = (CallNode) inner;
            return new Expression.New(convert(call.getFunction()), all(call.getArgs()), start, end);
        }
        if (type == TokenType.YIELD && inner.isTokenType(TokenType.VOID) && converter.start(inner) <= start) {
            return new Expression.Yield(null, false, start, start + "yield".length());
        }
        Expression operand = convert(inner);
        int to = converter.outerEnd(inner, operand);
        int from = converter.outerStart(inner, operand);
        return switch (type) {
            case AWAIT -> new Expression.Await(operand, start, to);
            case YIELD, YIELD_STAR -> new Expression.Yield(operand, type == TokenType.YIELD_STAR, start, to);
            case SPREAD_ARGUMENT, SPREAD_ARRAY -> new Expression.Spread(operand, start, to);
            case INCPREFIX -> new Expression.Update(Operator.ADD, true, (Pattern) operand, start, to);
            case DECPREFIX -> new Expression.Update(Operator.SUBTRACT, true, (Pattern) operand, start, to);
            case INCPOSTFIX -> new Expression.Update(Operator.ADD, false, (Pattern) operand, from, end);
            case DECPOSTFIX -> new Expression.Update(Operator.SUBTRACT, false, (Pattern) operand, from, end);
            case ADD -> new Expression.Unary(Operator.PLUS, operand, start, to);
            case SUB -> new Expression.Unary(Operator.NEGATE, operand, start, to);
            default -> new Expression.Unary(operator(node), operand, start, to);
        };
    }

    private Expression binary(BinaryNode node) {
        Syntax left = node.isAssignment() ? converter.definitions.pattern(node.getLhs()) : convert(node.getLhs());
        Expression right = convert(node.getRhs());
        int start = converter.outerStart(node.getLhs(), left);
        int end = converter.outerEnd(node.getRhs(), right);
        if (!node.isAssignment()) {
            return new Expression.Binary(operator(node), (Expression) left, right, start, end);
        }
        Operator operator = node.isTokenType(TokenType.ASSIGN) ? null : operator(node);
        return new Expression.Assignment(operator, (Pattern) left, right, start, end);
    }

    private Operator operator(com.oracle.js.parser.ir.Expression node) {
        return switch (node.tokenType()) {
            case ADD, ASSIGN_ADD -> Operator.ADD;
            case SUB, ASSIGN_SUB -> Operator.SUBTRACT;
            case MUL, ASSIGN_MUL -> Operator.MULTIPLY;
            case DIV, ASSIGN_DIV -> Operator.DIVIDE;
            case MOD, ASSIGN_MOD -> Operator.REMAINDER;
            case EXP, ASSIGN_EXP -> Operator.EXPONENT;
            case SHL, ASSIGN_SHL -> Operator.SHIFT_LEFT;
            case SAR, ASSIGN_SAR -> Operator.SHIFT_RIGHT;
            case SHR, ASSIGN_SHR -> Operator.SHIFT_RIGHT_UNSIGNED;
            case BIT_AND, ASSIGN_BIT_AND -> Operator.BIT_AND;
            case BIT_OR, ASSIGN_BIT_OR -> Operator.BIT_OR;
            case BIT_XOR, ASSIGN_BIT_XOR -> Operator.BIT_XOR;
            case AND, ASSIGN_AND -> Operator.AND;
            case OR, ASSIGN_OR -> Operator.OR;
            case NULLISHCOALESC, ASSIGN_NULLCOAL -> Operator.COALESCE;
            case LT -> Operator.LESS;
            case LE -> Operator.LESS_OR_EQUAL;
            case GT -> Operator.GREATER;
            case GE -> Operator.GREATER_OR_EQUAL;
            case EQ -> Operator.EQUAL;
            case NE -> Operator.NOT_EQUAL;
            case EQ_STRICT -> Operator.STRICT_EQUAL;
            case NE_STRICT -> Operator.STRICT_NOT_EQUAL;
            case IN -> Operator.IN;
            case INSTANCEOF -> Operator.INSTANCEOF;
            case COMMARIGHT -> Operator.COMMA;
            case NOT -> Operator.NOT;
            case BIT_NOT -> Operator.BIT_NOT;
            case TYPEOF -> Operator.TYPEOF;
            case VOID -> Operator.VOID;
            case DELETE -> Operator.DELETE;
            default -> throw converter.unsupported(node);
        };
    }
}
