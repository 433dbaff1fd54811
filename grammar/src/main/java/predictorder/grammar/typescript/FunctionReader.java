package predictorder.grammar.typescript;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads functions, their parameters, and the patterns that declare names. */
final class FunctionReader {
    private final Pass pass;
    private final Tokens in;

    FunctionReader(Pass pass) {
        this.pass = pass;
        this.in = pass.in;
    }

    boolean atFunction() {
        return in.at("function")
                || (in.at("async") && in.peek().is("function") && !in.peek().onNewLine());
    }

    /** Reads up to the signature, and gives the name if there is one. */
    @Nullable
    Lexeme keywordAndName() {
        in.eat("async");
        in.expect("function");
        in.eat("*");
        return in.current.isName() ? in.identifier() : null;
    }

    void expression() {
        Lexeme name = keywordAndName();
        pass.names.enter(NameScope.Kind.BLOCK);
        if (name != null) {
            pass.names.declare(name.text());
        }
        requireBody(signatureAndBody(new ArrayList<>()));
        pass.names.leave();
    }

    void requireBody(int bodyStart) {
        if (bodyStart < 0) {
            throw in.expected("{");
        }
    }

    /** Gives the offset after the body's opening brace, or -1 for an overload, which has no body. */
    int signatureAndBody(List<String> parameterProperties) {
        pass.names.enter(NameScope.Kind.FUNCTION);
        pass.types.eraseParameters();
        parameters(parameterProperties);
        pass.types.eraseReturnType();
        int bodyStart = -1;
        if (in.at("{") || !pass.hasTypes) {
            bodyStart = in.current.end();
            pass.statements.braces();
        }
        pass.names.leave();
        return bodyStart;
    }

    /** Adds the names of those with a modifier, such as {@code private}, to the list. */
    void parameters(List<String> properties) {
        in.expect("(");
        if (pass.types.at("this")) {
            pass.types.erase(() -> {
                in.next();
                pass.types.eraseAnnotation();
                if (!in.at(")")) {
                    in.expect(",");
                }
            });
        }
        in.listUntil(")", () -> parameter(properties));
    }

    private void parameter(List<String> properties) {
        pass.refuseDecorator();
        Lexeme first = in.current;
        while (pass.hasTypes
                && ClassReader.isErasedModifier(in.current)
                && in.peek().isName()) {
            pass.edits.blank(in.next());
        }
        if (in.start() > first.start()) {
            pass.needsCompiler("constructor(" + first.text() + " …)", first.start(), in.current.end());
            properties.add(in.current.text());
        }
        in.eat("...");
        declaredPattern();
        pass.types.eraseToken("?");
        pass.types.eraseAnnotation();
        defaultValue();
    }

    void declaredPattern() {
        List<String> bound = new ArrayList<>();
        pattern(bound);
        bound.forEach(pass.names::declare);
    }

    /** Adds the names that it binds to the list. */
    void pattern(List<String> bound) {
        if (in.eat("[")) {
            in.listUntil("]", () -> {
                if (!in.at(",")) {
                    element(bound);
                }
            });
        } else if (in.eat("{")) {
            in.listUntil("}", () -> {
                if (!in.at("...") && (!in.current.isName() || in.peek().is(":"))) {
                    pass.expressions.key();
                    in.expect(":");
                }
                element(bound);
            });
        } else {
            bound.add(in.identifier().text());
        }
    }

    private void element(List<String> bound) {
        in.eat("...");
        pattern(bound);
        defaultValue();
    }

    private void defaultValue() {
        if (in.eat("=")) {
            pass.expressions.assignment();
        }
    }
}
