package predictorder.grammar.typescript;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * Works out the value of an enum member where the compiler does. The next member counts on from a constant, and a
 * string gets no entry that leads back to its name.
 */
final class EnumConstants {
    private final Tokens in;
    private final NameScope scope;
    private @Nullable Object result;

    private EnumConstants(Tokens in, NameScope scope) {
        this.in = in;
        this.scope = scope;
    }

    /** The {@link Double} or {@link String} that the initializer ahead stands for, or null. It reads nothing. */
    static @Nullable Object ahead(Tokens in, NameScope scope) {
        EnumConstants constants = new EnumConstants(in, scope);
        return in.fits(constants::initializer) ? constants.result : null;
    }

    private void initializer() {
        result = binary(Infix.NONE);
        if (!in.at(",")) {
            in.expect("}");
        }
    }

    private Object binary(int above) {
        Object left = operand();
        while (Infix.precedence(Infix.at(in)) > above) {
            String operator = Infix.at(in);
            int precedence = Infix.precedence(operator);
            in.continueAt(in.start() + operator.length());
            Object right = binary(precedence == Infix.EXPONENT ? precedence - 1 : precedence);
            boolean joins = operator.equals("+") && (left instanceof String || right instanceof String);
            left = joins ? text(left) + text(right) : (Object) apply(operator, number(left), number(right));
        }
        return left;
    }

    private double apply(String operator, double a, double b) {
        return switch (operator) {
            case "+" -> a + b;
            case "-" -> a - b;
            case "*" -> a * b;
            case "/" -> a / b;
            case "%" -> a % b;
            case "**" -> Math.pow(a, b);
            case "|" -> int32(a) | int32(b);
            case "&" -> int32(a) & int32(b);
            case "^" -> int32(a) ^ int32(b);
            case "<<" -> int32(a) << int32(b);
            case ">>" -> int32(a) >> int32(b);
            case ">>>" -> (double) ((int32(a) >>> int32(b)) & 0xFFFFFFFFL);
            default -> throw notConstant();
        };
    }

    private static int int32(double value) {
        return (int) (long) (value % 0x1p32);
    }

    private Object operand() {
        Lexeme token = in.current;
        if (token.isTemplate()) {
            return template();
        }
        in.next();
        return switch (token.kind()) {
            case STRING -> ConstantText.textOf(token);
            case NUMBER -> numberLiteral(token.text().replace("_", ""));
            case NAME -> named(token.text());
            default ->
                switch (token.text()) {
                    case "+" -> number(operand());
                    case "-" -> -number(operand());
                    case "~" -> (double) ~int32(number(operand()));
                    case "(" -> {
                        Object inner = binary(Infix.NONE);
                        in.expect(")");
                        yield inner;
                    }
                    default -> throw notConstant();
                };
        };
    }

    private String template() {
        StringBuilder text = new StringBuilder(ConstantText.textOf(in.current));
        in.template(() -> {
            text.append(text(binary(Infix.NONE)));
            Lexeme rest = in.at("}") ? in.scanner.templateAt(in.start(), in.end(), false) : in.current;
            text.append(rest.isTemplate() ? ConstantText.textOf(rest) : "");
        });
        return text.toString();
    }

    private double numberLiteral(String digits) {
        int prefix = digits.length() > 2 && digits.charAt(0) == '0' ? "xXoObB".indexOf(digits.charAt(1)) : -1;
        try {
            return prefix < 0
                    ? Double.parseDouble(digits)
                    : new BigInteger(digits.substring(2), prefix < 2 ? 16 : prefix < 4 ? 8 : 2).doubleValue();
        } catch (NumberFormatException e) {
            throw notConstant();
        }
    }

    private Object named(String name) {
        NameScope holder = scope.holderOf(name);
        if (holder == null && (name.equals("NaN") || name.equals("Infinity"))) {
            return Double.valueOf(name);
        }
        Object value = holder == null || holder.owner == null ? null : holder.owner.constants.get(name);
        Container container = holder == null ? null : holder.containerNamed(name);
        while (container != null && (in.at(".") || in.at("["))) {
            boolean isIndex = in.next().is("[");
            String key = ConstantText.textOf(isIndex ? in.string() : in.name());
            if (isIndex) {
                in.expect("]");
            }
            value = container.constants.get(key);
            container = container.nested.get(key);
        }
        if (value == null) {
            throw notConstant();
        }
        return value;
    }

    private double number(Object value) {
        if (value instanceof Double number) {
            return number;
        }
        throw notConstant();
    }

    /** Like esbuild, this spells out only small whole numbers. */
    private String text(Object value) {
        if (value instanceof Double number) {
            if (number != number.intValue()) {
                throw notConstant();
            }
            return Integer.toString(number.intValue());
        }
        return value.toString();
    }

    private Mismatch notConstant() {
        return in.expected("a constant");
    }
}
