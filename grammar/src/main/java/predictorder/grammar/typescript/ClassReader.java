package predictorder.grammar.typescript;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads classes, and blanks the members that exist only for the type checker. */
final class ClassReader {
    private final Pass pass;
    private final Tokens in;
    private final Deque<FieldRewriter> enclosing = new ArrayDeque<>();

    ClassReader(Pass pass) {
        this.pass = pass;
        this.in = pass.in;
    }

    static boolean isErasedModifier(Lexeme word) {
        return word.is("public")
                || word.is("private")
                || word.is("protected")
                || word.is("readonly")
                || word.is("override");
    }

    /** Gives the class's name if it has one. */
    @Nullable
    Lexeme read(boolean isDeclaration) {
        in.expect("class");
        boolean isNamed =
                in.current.isIdentifier() && !(in.at("implements") && in.peek().isIdentifier());
        Lexeme name = isNamed ? in.next() : null;
        if (name != null && isDeclaration) {
            pass.names.declare(name.text());
        }
        pass.names.enter(NameScope.Kind.FUNCTION);
        if (name != null) {
            pass.names.declare(name.text());
        }
        pass.types.eraseParameters();
        boolean isDerived = in.eat("extends");
        if (isDerived) {
            pass.expressions.leftHandSide();
            pass.types.eraseArguments();
        }
        pass.types.eraseAfter("implements", pass.types::heritage);
        body(new FieldRewriter(pass, in.expect("{").end(), isDerived));
        pass.names.leave();
        return name;
    }

    /** Notes that {@code super(…)} has just been read. */
    void superCalled() {
        if (!in.isQuiet() && !enclosing.isEmpty()) {
            enclosing.element().superCalledAt(in.end());
        }
    }

    private void body(FieldRewriter fields) {
        enclosing.push(fields);
        try {
            while (!in.eat("}")) {
                if (!in.eat(";")) {
                    member(fields);
                }
            }
        } finally {
            enclosing.pop();
        }
        fields.apply();
    }

    private void member(FieldRewriter fields) {
        pass.refuseDecorator();
        Lexeme first = in.current;
        boolean isStatic = false;
        boolean isAmbient = false;
        while (atModifier()) {
            Lexeme modifier = in.next();
            isStatic |= modifier.is("static");
            isAmbient |= modifier.is("declare") || modifier.is("abstract");
            if (modifier.is("accessor") && !isAmbient && !in.isQuiet()) {
                throw pass.unsupported("accessor", modifier.start(), modifier.end());
            } else if (isErasedModifier(modifier)) {
                pass.edits.blank(modifier);
            }
        }
        if (isStatic && in.at("{")) {
            pass.names.enter(NameScope.Kind.FUNCTION);
            pass.statements.braces();
            pass.names.leave();
        } else if (pass.types.atIndexSignature()) {
            pass.types.indexSignature();
            eraseMember(first);
        } else if (isAmbient) {
            in.quietly(() -> definition(new FieldRewriter(pass, 0, false), false));
            pass.statements.eraseFrom(first, true);
        } else {
            // After a field without a semicolon, "[" or "*" would continue its value once the modifier is gone.
            if (first.start() < in.start() && isErasedModifier(first) && pass.statements.followsOpenEnd(first)) {
                pass.edits.overwrite(first.start(), ';');
            }
            if (!definition(fields, isStatic)) {
                eraseMember(first);
            }
        }
    }

    private void eraseMember(Lexeme first) {
        if (!in.eat(",")) {
            in.quietly(pass.statements::semicolon);
        }
        pass.statements.eraseFrom(first, true);
    }

    private boolean atModifier() {
        boolean mayEndLine = in.at("static") || in.at("get") || in.at("set");
        boolean isTyped = pass.hasTypes && (isErasedModifier(in.current) || in.at("declare") || in.at("abstract"));
        if (!mayEndLine && !isTyped && !in.at("async") && !in.at("accessor")) {
            return false;
        }
        Lexeme next = in.peek();
        return (next.startsKey() || next.is("*") || (next.is("{") && in.at("static")))
                && (mayEndLine || !next.onNewLine());
    }

    /** Reads a method or a field from its name on. False for a method without a body. */
    private boolean definition(FieldRewriter fields, boolean isStatic) {
        in.eat("*");
        Lexeme key = pass.expressions.key();
        int keyEnd = in.end();
        pass.types.eraseToken("?");
        if (in.at("(") || pass.types.at("<")) {
            List<String> properties = new ArrayList<>();
            int bodyStart = pass.functions.signatureAndBody(properties);
            if (bodyStart >= 0 && !properties.isEmpty()) {
                fields.constructorAt(bodyStart, properties);
            }
            return bodyStart >= 0;
        }
        pass.types.eraseToken("!");
        pass.types.eraseAnnotation();
        Lexeme equals = in.at("=") ? in.next() : null;
        if (equals != null) {
            pass.expressions.assignment();
        } else if (keyEnd < in.end() && !in.at(";")) {
            // A field named "get" or "static" must not become a modifier of the next member.
            pass.edits.terminate();
        }
        fields.add(new FieldRewriter.Field(key, keyEnd, equals, in.end(), isStatic));
        if (!fields.assigns()) {
            pass.statements.semicolon();
        } else {
            in.quietly(pass.statements::semicolon);
        }
        return true;
    }
}
