package predictorder.grammar.typescript;

/** The operators that stand between two operands. */
final class Infix {
    static final int NONE = 0;
    static final int RELATIONAL = 8;
    static final int EXPONENT = 12;

    /** Of an operand, which binds tighter than any operator. */
    static final int OPERAND = 13;

    private Infix() {}

    /** The text of the current token, with the angle brackets and the equals sign that the scanner left apart. */
    static String at(Tokens in) {
        if (!in.at("<") && !in.at(">")) {
            return in.current.text();
        }
        String bracket = in.current.text();
        StringBuilder operator = new StringBuilder(bracket);
        while (operator.length() < (in.at("<") ? 2 : 3)
                && in.scanner.charAt(in.start() + operator.length()) == bracket.charAt(0)) {
            operator.append(bracket);
        }
        return in.scanner.charAt(in.start() + operator.length()) == '=' ? operator + "=" : operator.toString();
    }

    static int precedence(String operator) {
        return switch (operator) {
            case "??" -> 1;
            case "||" -> 2;
            case "&&" -> 3;
            case "|" -> 4;
            case "^" -> 5;
            case "&" -> 6;
            case "==", "!=", "===", "!==" -> 7;
            case "<", ">", "<=", ">=", "in", "instanceof" -> RELATIONAL;
            case "<<", ">>", ">>>" -> 9;
            case "+", "-" -> 10;
            case "*", "/", "%" -> 11;
            case "**" -> EXPONENT;
            default -> NONE;
        };
    }

    static boolean assigns(String operator) {
        return operator.endsWith("=") && precedence(operator) == NONE;
    }
}
