package predictorder.grammar.typescript;

import java.util.ArrayList;

/** Reads types, to find where they end, and blanks them. */
final class TypeSkipper {
    private final Pass pass;
    private final Tokens in;

    TypeSkipper(Pass pass) {
        this.pass = pass;
        this.in = pass.in;
    }

    /** Reads a rule and blanks all of it. */
    void erase(Runnable rule) {
        int start = in.start();
        skip(rule);
        pass.edits.blank(start, in.end());
    }

    void skip(Runnable rule) {
        try {
            in.quietly(rule);
        } catch (Mismatch mismatch) {
            throw mismatch.inType();
        }
    }

    boolean at(String token) {
        return pass.hasTypes && in.at(token);
    }

    /** Blanks the token if it is there, such as the mark of an optional parameter. */
    void eraseToken(String token) {
        if (at(token)) {
            pass.edits.blank(in.next());
        }
    }

    void eraseAnnotation() {
        eraseAfter(":", this::type);
    }

    void eraseReturnType() {
        eraseAfter(":", () -> returnType(false));
    }

    void eraseParameters() {
        eraseAfter("<", () -> in.listUntil(">", this::parameter));
    }

    void eraseArguments() {
        if (at("<")) {
            erase(this::arguments);
        }
    }

    void eraseAfter(String token, Runnable rule) {
        if (at(token)) {
            erase(() -> {
                in.next();
                rule.run();
            });
        }
    }

    void type() {
        in.nested(Tokens.Rule.TYPE, () -> type(false));
    }

    /** The type after {@code extends} in a conditional type, which cannot be a conditional one itself. */
    private void constraint() {
        in.nested(Tokens.Rule.TYPE_BEFORE_QUESTION_MARK, () -> type(true));
    }

    private void type(boolean isConstraint) {
        if (startsFunctionType()) {
            in.eat("abstract");
            in.eat("new");
            signature();
            in.expect("=>");
            returnType(isConstraint);
            return;
        }
        if (!in.eat("|")) {
            in.eat("&");
        }
        do {
            operand(isConstraint);
        } while (in.eat("|") || in.eat("&"));
        if (!isConstraint && !in.current.onNewLine() && in.eat("extends")) {
            constraint();
            in.expect("?");
            type();
            in.expect(":");
            type();
        }
    }

    private void operand(boolean isConstraint) {
        while ((in.at("keyof") || in.at("readonly") || in.at("unique")) && startsType(in.peek())) {
            in.next();
        }
        if (in.at("infer") && in.peek().isIdentifier()) {
            inferred(isConstraint);
        } else {
            primary();
            while (!in.current.onNewLine() && in.eat("[")) {
                if (!in.at("]")) {
                    type();
                }
                in.expect("]");
            }
        }
    }

    private static boolean startsType(Lexeme token) {
        return token.startsKey() || token.isTemplate() || token.is("(") || token.is("{") || token.is("-");
    }

    /** In {@code infer U extends V ? A : B}, the {@code extends} may belong to a conditional type. */
    private void inferred(boolean isConstraint) {
        in.next();
        in.next();
        Lexeme keyword = in.current;
        if (in.eat("extends")) {
            constraint();
            if (!isConstraint && in.at("?")) {
                in.current = keyword;
            }
        }
    }

    private boolean startsFunctionType() {
        if (!in.at("(")) {
            return in.at("<") || in.at("new") || (in.at("abstract") && in.peek().is("new"));
        }
        Lexeme open = in.next();
        boolean found = in.at(")")
                || in.at("...")
                || ((in.current.isName() || in.at("[") || in.at("{")) && in.fits(this::parameterStart));
        in.current = open;
        return found;
    }

    private void parameterStart() {
        if (!in.eat("this")) {
            pass.functions.pattern(new ArrayList<>());
        }
        if (!in.at(":") && !in.at(",") && !in.at("?") && !in.at("=")) {
            in.expect(")");
            in.expect("=>");
        }
    }

    private void signature() {
        eraseParameters();
        pass.functions.parameters(new ArrayList<>());
    }

    private void returnType(boolean isConstraint) {
        if (in.at("asserts") && in.peek().isNameOnSameLine() && !in.peek().is("is")) {
            in.next();
        }
        if (in.current.isName() && in.peek().is("is") && !in.peek().onNewLine()) {
            in.next();
            in.next();
        }
        if (isConstraint && in.at("infer")) {
            constraint();
        } else {
            type();
        }
    }

    private void primary() {
        if (in.current.isTemplate()) {
            in.template(this::type);
        } else if (in.eat("(")) {
            type();
            in.expect(")");
        } else if (in.eat("[")) {
            in.listUntil("]", this::tupleElement);
        } else if (in.at("{")) {
            members();
        } else if (in.current.isString() || in.current.kind() == Lexeme.Kind.NUMBER) {
            in.next();
        } else if (in.at("-") && in.peek().kind() == Lexeme.Kind.NUMBER) {
            in.next();
            in.next();
        } else {
            reference();
        }
    }

    private void reference() {
        in.eat("typeof");
        if (in.eat("import")) {
            pass.expressions.arguments();
        } else if (in.at("void") || in.at("null") || in.at("true") || in.at("false") || in.at("const")) {
            in.next();
            return;
        } else if (in.current.isIdentifier() || in.at("this")) {
            Lexeme name = in.next();
            // "n as number < 3" compares.
            if (isPrimitive(name.text()) && !in.at(".")) {
                return;
            }
        } else {
            throw in.expected("a type");
        }
        while (in.eat(".")) {
            pass.expressions.memberName();
        }
        if (in.at("<") && !in.current.onNewLine()) {
            arguments();
        }
    }

    private static boolean isPrimitive(String name) {
        return switch (name) {
            case "any", "unknown", "never", "number", "bigint", "string", "boolean", "symbol", "object", "undefined" ->
                true;
            default -> false;
        };
    }

    void arguments() {
        in.expect("<");
        if (in.at(">")) {
            throw in.expected("a type");
        }
        in.listUntil(">", this::type);
    }

    private void parameter() {
        while ((in.at("const") || in.at("in") || in.at("out"))
                && in.peek().isName()
                && !in.peek().is("extends")) {
            in.next();
        }
        in.identifier();
        if (in.eat("extends")) {
            type();
        }
        if (in.eat("=")) {
            type();
        }
    }

    private void tupleElement() {
        in.eat("...");
        Lexeme second = in.peek();
        if (in.current.isName()
                && (second.is(":") || (second.is("?") && in.after(second).is(":")))) {
            in.next();
            in.eat("?");
            in.next();
            in.eat("...");
        }
        type();
        in.eat("?");
    }

    /** The list after {@code implements}, or after an interface's {@code extends}. */
    void heritage() {
        do {
            reference();
            eraseArguments();
        } while (in.eat(","));
    }

    /** The braces of an interface, an object type or a mapped type. */
    void members() {
        in.expect("{");
        while (!in.eat("}")) {
            member();
            if (!in.eat(";") && !in.eat(",") && !in.at("}") && !in.current.onNewLine()) {
                throw in.expected(";");
            }
        }
    }

    private void member() {
        eatSign();
        while ((in.at("readonly") || in.at("get") || in.at("set")) && in.peek().startsKey()) {
            in.next();
        }
        if (atIndexSignature()) {
            in.next();
            in.listUntil("]", () -> {
                in.name();
                eraseAnnotation();
            });
        } else if (in.at("[") && in.peek().isName() && in.after(in.peek()).is("in")) {
            in.continueAt(in.after(in.peek()).end());
            type();
            eraseAfter("as", this::type);
            in.expect("]");
            eatSign();
        } else if (!in.at("(") && !in.at("<")) {
            pass.expressions.key();
        }
        in.eat("?");
        if (in.at("(") || in.at("<")) {
            signature();
        }
        eraseReturnType();
    }

    boolean atIndexSignature() {
        return at("[") && in.peek().isName() && in.after(in.peek()).is(":");
    }

    void indexSignature() {
        skip(this::member);
    }

    private void eatSign() {
        if (!in.eat("+")) {
            in.eat("-");
        }
    }
}
