package predictorder.grammar.syntax;

/** The unary and binary operators. */
public enum Operator {
    ADD("+"),
    SUBTRACT("-"),
    MULTIPLY("*"),
    DIVIDE("/"),
    REMAINDER("%"),
    EXPONENT("**"),
    SHIFT_LEFT("<<"),
    SHIFT_RIGHT(">>"),
    SHIFT_RIGHT_UNSIGNED(">>>"),
    BIT_AND("&"),
    BIT_OR("|"),
    BIT_XOR("^"),
    LESS("<"),
    LESS_OR_EQUAL("<="),
    GREATER(">"),
    GREATER_OR_EQUAL(">="),
    EQUAL("=="),
    NOT_EQUAL("!="),
    STRICT_EQUAL("==="),
    STRICT_NOT_EQUAL("!=="),
    IN("in"),
    INSTANCEOF("instanceof"),
    AND("&&"),
    OR("||"),
    COALESCE("??"),
    COMMA(","),
    NEGATE("-"),
    PLUS("+"),
    NOT("!"),
    BIT_NOT("~"),
    TYPEOF("typeof"),
    VOID("void"),
    DELETE("delete");

    private final String symbol;

    Operator(String symbol) {
        this.symbol = symbol;
    }

    public String symbol() {
        return symbol;
    }

    /** Whether the right operand is evaluated only for some values of the left. */
    public boolean shortCircuits() {
        return this == AND || this == OR || this == COALESCE;
    }
}
