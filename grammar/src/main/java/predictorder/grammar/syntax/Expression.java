package predictorder.grammar.syntax;

import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The expressions of ECMAScript. */
public sealed interface Expression extends Syntax {
    /** A variable, where it is declared or used. {@code undefined} is one too. */
    record Identifier(String name, int start, int end) implements Expression, Pattern {}

    record NumberLiteral(double value, int start, int end) implements Expression {}

    record BigIntLiteral(BigInteger value, int start, int end) implements Expression {}

    /** Also a template without substitutions, and a property key written as a plain name. */
    record StringLiteral(String value, int start, int end) implements Expression {}

    record BooleanLiteral(boolean value, int start, int end) implements Expression {}

    record NullLiteral(int start, int end) implements Expression {}

    record RegexLiteral(String pattern, String flags, int start, int end) implements Expression {}

    /** There is one more string than there are values. */
    record Template(List<String> strings, List<Expression> values, int start, int end) implements Expression {}

    /** A cooked string is null where its escapes are invalid. */
    record TaggedTemplate(
            Expression tag,
            List<@Nullable String> cooked,
            List<String> raw,
            List<Expression> values,
            int start,
            int end)
            implements Expression {}

    record ArrayLiteral(List<Expression> elements, int start, int end) implements Expression {}

    /** An element left out of an array literal or pattern. */
    record Hole(int start, int end) implements Expression, Pattern {}

    /** {@code ...value} among arguments or array elements. */
    record Spread(Expression value, int start, int end) implements Expression {}

    record ObjectLiteral(List<PropertyDefinition> properties, int start, int end) implements Expression {}

    /**
     * Any function. The name is the one that a function expression binds for its own body; that of a declaration is
     * in its statement. An arrow's expression body and a field's initializer are one return statement.
     */
    record FunctionLiteral(
            FunctionKind kind,
            @Nullable Identifier name,
            List<Pattern> parameters,
            List<Statement> body,
            boolean async,
            boolean generator,
            boolean strict,
            int start,
            int end)
            implements Expression {
        public boolean hasSimpleParameters() {
            for (Pattern parameter : parameters) {
                if (!(parameter instanceof Identifier)) {
                    return false;
                }
            }
            return true;
        }
    }

    enum FunctionKind {
        PLAIN,
        ARROW,
        /** A method, getter or setter. */
        METHOD,
        BASE_CONSTRUCTOR,
        DERIVED_CONSTRUCTOR,
        /** The initializer of a class field, or a static block. */
        INITIALIZER
    }

    record ClassLiteral(
            @Nullable Identifier name,
            @Nullable Expression parent,
            @Nullable FunctionLiteral constructor,
            List<PropertyDefinition> members,
            int start,
            int end)
            implements Expression {}

    record This(int start, int end) implements Expression {}

    /** The callee of {@code super()}, or the object of {@code super.name}. */
    record Super(int start, int end) implements Expression {}

    record NewTarget(int start, int end) implements Expression {}

    record ImportMeta(int start, int end) implements Expression {}

    /** {@code #name}, with its sign: a key in a class, the key of an {@link Index}, or the left side of {@code in}. */
    record PrivateName(String name, int start, int end) implements Expression {}

    /** {@code object.name}. It is optional when written with {@code ?.}. */
    record Member(Expression object, String name, boolean optional, int start, int end)
            implements Expression, Pattern {}

    /** {@code object[key]} or {@code object.#key}. */
    record Index(Expression object, Expression key, boolean optional, int start, int end)
            implements Expression, Pattern {}

    /** Sloppy code may assign to a call, which throws when it runs. */
    record Call(Expression callee, List<Expression> arguments, boolean optional, int start, int end)
            implements Expression, Pattern {}

    /** The extent that an optional link inside it skips. */
    record OptionalChain(Expression chain, int start, int end) implements Expression {}

    record New(Expression callee, List<Expression> arguments, int start, int end) implements Expression {}

    record ImportCall(Expression specifier, @Nullable Expression options, int start, int end) implements Expression {}

    record Unary(Operator operator, Expression operand, int start, int end) implements Expression {}

    /** {@code ++} when the operator is addition, {@code --} when it is subtraction. */
    record Update(Operator operator, boolean prefix, Pattern target, int start, int end) implements Expression {}

    record Binary(Operator operator, Expression left, Expression right, int start, int end) implements Expression {}

    /** The operator is that of a compound assignment such as {@code +=}. */
    record Assignment(@Nullable Operator operator, Pattern target, Expression value, int start, int end)
            implements Expression {}

    record Conditional(Expression test, Expression then, Expression otherwise, int start, int end)
            implements Expression {}

    record Await(Expression value, int start, int end) implements Expression {}

    record Yield(@Nullable Expression value, boolean delegates, int start, int end) implements Expression {}
}
