package predictorder.grammar.typescript;

import java.util.ArrayList;
import predictorder.grammar.typescript.Tokens.Rule;

/** Reads expressions. A rule of {@link Rule} tells which token may end one although it could continue it. */
final class ExpressionReader {
    private final Pass pass;
    private final Tokens in;

    ExpressionReader(Pass pass) {
        this.pass = pass;
        this.in = pass.in;
    }

    void expression() {
        expression(Rule.ASSIGNMENT);
    }

    void expression(Rule context) {
        do {
            assignment(context);
        } while (in.eat(","));
    }

    void assignment() {
        assignment(Rule.ASSIGNMENT);
    }

    void assignment(Rule context) {
        in.nested(context, () -> {
            if (in.at("yield")
                    && !in.peek().onNewLine()
                    && (in.peek().is("*") || in.peek().startsExpression())) {
                in.next();
                in.eat("*");
                assignment(context);
            } else if (in.at("yield") && in.peek().onNewLine()) {
                in.next();
            } else if (!pass.arrows.read(context)) {
                conditional(context);
            }
        });
    }

    private void conditional(Rule context) {
        binary(Infix.NONE, context);
        String operator = Infix.at(in);
        if (in.eat("?")) {
            assignment(Rule.ASSIGNMENT_BEFORE_COLON);
            in.expect(":");
            assignment(context);
        } else if (Infix.assigns(operator)) {
            in.continueAt(in.start() + operator.length());
            assignment(context);
        }
    }

    private void binary(int above, Rule context) {
        int start = in.start();
        unary();
        int loosest = Infix.OPERAND;
        while (true) {
            String operator = Infix.at(in);
            boolean asserts = (pass.types.at("as") || pass.types.at("satisfies")) && !in.current.onNewLine();
            int precedence = asserts ? Infix.RELATIONAL : Infix.precedence(operator);
            if (precedence <= above || (in.at("in") && context == Rule.ASSIGNMENT_BEFORE_IN)) {
                return;
            }
            if (asserts) {
                loosest = assertion(start, loosest);
            } else {
                in.continueAt(in.start() + operator.length());
                binary(precedence == Infix.EXPONENT ? precedence - 1 : precedence, context);
                loosest = precedence;
            }
        }
    }

    /** In {@code 1 + 2 as number * 3} the assertion groups the sum, which a blank would not. */
    private int assertion(int operandStart, int loosest) {
        Lexeme keyword = in.current;
        pass.types.eraseAfter(keyword.text(), pass.types::type);
        int following = Infix.precedence(Infix.at(in));
        if (following > loosest || (following == Infix.EXPONENT && loosest == Infix.EXPONENT)) {
            pass.needsCompiler(keyword.text(), keyword.start(), in.end());
            pass.edits.prepend(operandStart, "(");
            pass.edits.append(in.end(), ")");
            return Infix.OPERAND;
        }
        return loosest;
    }

    private void unary() {
        while (atPrefix()) {
            pass.refuseTopLevelAwait();
            in.next();
        }
        if (pass.types.at("<") && !pass.hasJsx) {
            angleBracketAssertion();
            return;
        }
        leftHandSide();
        if ((in.at("++") || in.at("--")) && !in.current.onNewLine()) {
            in.next();
        }
    }

    private boolean atPrefix() {
        return switch (in.current.text()) {
            case "!", "~", "+", "-", "++", "--", "typeof", "void", "delete" -> true;
            case "await" -> in.peek().startsExpression();
            default -> false;
        };
    }

    /** The parentheses keep {@code () => <T>{}} an object. */
    private void angleBracketAssertion() {
        int start = in.start();
        pass.types.eraseArguments();
        pass.needsCompiler("<T>value", start, in.end());
        pass.edits.overwrite(start, '(');
        unary();
        pass.edits.append(in.end(), ")");
    }

    void leftHandSide() {
        primary();
        suffixes(true);
    }

    private void suffixes(boolean calls) {
        while (true) {
            if (in.eat(".")) {
                memberName();
            } else if (in.eat("?.")) {
                pass.types.eraseArguments();
                if (!in.at("(") && !in.at("[")) {
                    memberName();
                }
            } else if (in.eat("[")) {
                expression();
                in.expect("]");
            } else if (in.at("(") && calls) {
                arguments();
            } else if (in.current.isTemplate()) {
                in.template(this::expression);
            } else if (pass.types.at("!") && !in.current.onNewLine()) {
                pass.types.eraseToken("!");
            } else if (pass.types.at("<") && in.fits(this::typeArgumentsOfValue)) {
                pass.types.eraseArguments();
            } else {
                return;
            }
        }
    }

    /** TypeScript's rule for telling {@code f<T>(x)} from {@code a < b > c}: what follows decides. */
    private void typeArgumentsOfValue() {
        pass.types.arguments();
        boolean isLongerOperator = in.start() == in.end() && in.current.text().startsWith("=");
        boolean compares = in.at("+") || in.at("-") || in.at("<") || in.at(">") || isLongerOperator;
        boolean mayFollow = in.at("(")
                || in.current.isTemplate()
                || in.current.onNewLine()
                || in.at("as")
                || in.at("satisfies")
                || in.at("/")
                || !in.current.startsExpression();
        if (compares || !mayFollow) {
            throw in.expected("(");
        }
    }

    void memberName() {
        if (in.current.kind() == Lexeme.Kind.PRIVATE_NAME) {
            in.next();
        } else {
            in.name();
        }
    }

    void arguments() {
        in.expect("(");
        in.listUntil(")", this::element);
    }

    private void element() {
        in.eat("...");
        assignment();
    }

    private void primary() {
        switch (in.current.kind()) {
            case NUMBER, STRING, PRIVATE_NAME -> in.next();
            case TEMPLATE_END, TEMPLATE_OPEN -> in.template(this::expression);
            case NAME -> word();
            default -> bracketed();
        }
    }

    private void word() {
        if (pass.functions.atFunction()) {
            pass.functions.expression();
            return;
        }
        switch (in.current.text()) {
            case "class" -> pass.classes.read(false);
            case "new" -> construction();
            case "null", "true", "false" -> in.next();
            case "this" -> {
                Lexeme word = in.next();
                if (pass.names.isOutsideFunctions()) {
                    pass.outline.topLevelThis.add(word);
                }
            }
            case "super" -> {
                in.next();
                if (in.at("(")) {
                    arguments();
                    pass.classes.superCalled();
                }
            }
            case "import" -> pass.modules.importExpression();
            default -> {
                if (!in.current.isIdentifier()) {
                    throw in.expected("an operand");
                }
                pass.names.useInExpression(in.next());
            }
        }
    }

    private void construction() {
        in.next();
        if (!in.at(".")) {
            primary();
            suffixes(false);
            if (in.at("(")) {
                arguments();
            }
        }
    }

    private void bracketed() {
        if (in.eat("(")) {
            expression();
            in.expect(")");
        } else if (in.eat("[")) {
            in.listUntil("]", () -> {
                if (!in.at(",")) {
                    element();
                }
            });
        } else if (in.eat("{")) {
            in.listUntil("}", this::property);
        } else if (in.at("/") || in.at("/=")) {
            int end = in.scanner.endOfRegex(in.start());
            if (end < 0) {
                throw in.expected("an operand");
            }
            in.continueAt(end);
        } else if (in.at("<") && pass.hasJsx) {
            pass.jsx.element();
        } else {
            pass.refuseDecorator();
            throw in.expected("an operand");
        }
    }

    private void property() {
        if (in.at("...")) {
            element();
            return;
        }
        if ((in.at("get") || in.at("set") || in.at("async"))
                && (in.peek().startsKey() || in.peek().is("*"))) {
            in.next();
        }
        in.eat("*");
        Lexeme key = key();
        if (in.at("(") || pass.types.at("<")) {
            pass.functions.requireBody(pass.functions.signatureAndBody(new ArrayList<>()));
        } else if (in.eat(":")) {
            assignment();
        } else if (key.isIdentifier()) {
            pass.names.useAsShorthand(key);
            if (in.eat("=")) {
                assignment();
            }
        } else {
            throw in.expected(":");
        }
    }

    /** The name of a property. Gives its first token. */
    Lexeme key() {
        if (!in.current.startsKey()) {
            throw in.expected("a property name");
        }
        Lexeme first = in.next();
        if (first.is("[")) {
            assignment();
            in.expect("]");
        }
        return first;
    }
}
