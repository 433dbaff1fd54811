package predictorder.grammar.typescript;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.grammar.typescript.Tokens.Rule;

/** Reads declarations. Most of TypeScript's keywords are names too, so the token after one decides. */
final class DeclarationReader {
    private final Pass pass;
    private final Tokens in;

    DeclarationReader(Pass pass) {
        this.pass = pass;
        this.in = pass.in;
    }

    /** Null if no declaration starts here. */
    @Nullable
    Declared read(boolean isExported) {
        if (pass.types.at("enum") || (pass.types.at("const") && in.peek().is("enum"))) {
            return pass.containers.enumeration(isExported);
        } else if (atVariables()) {
            List<String> names = variables(Rule.ASSIGNMENT, isExported);
            pass.statements.semicolon();
            return new Declared(Declared.Kind.VARIABLES, true, names);
        } else if (pass.functions.atFunction()) {
            return function();
        } else if (atClass()) {
            pass.types.eraseToken("abstract");
            return new Declared(Declared.Kind.CLASS, true, nameOf(pass.classes.read(true)));
        }
        return pass.hasTypes ? typeScriptOnly(isExported) : null;
    }

    boolean atClass() {
        return in.at("class")
                || (pass.types.at("abstract")
                        && in.peek().is("class")
                        && !in.peek().onNewLine());
    }

    private static List<String> nameOf(@Nullable Lexeme name) {
        return name == null ? List.of() : List.of(name.text());
    }

    private Declared function() {
        Lexeme name = pass.functions.keywordAndName();
        if (pass.functions.signatureAndBody(new ArrayList<>()) < 0) {
            in.quietly(pass.statements::semicolon);
            return Declared.TYPE;
        }
        nameOf(name).forEach(pass.names::declare);
        return new Declared(Declared.Kind.FUNCTION, true, nameOf(name));
    }

    private @Nullable Declared typeScriptOnly(boolean isExported) {
        return switch (in.current.text()) {
            case "type" -> namesSomething() ? typeDeclaration(this::alias) : null;
            case "interface" -> namesSomething() ? typeDeclaration(this::interfaceBody) : null;
            case "namespace" -> namesSomething() ? pass.containers.namespace(isExported) : null;
            case "module" -> {
                if (in.isQuiet() && in.peek().isString()) {
                    in.next();
                    yield ambientBlock();
                }
                yield namesSomething() ? pass.containers.namespace(isExported) : null;
            }
            case "global" -> in.isQuiet() && in.peek().is("{") ? ambientBlock() : null;
            case "declare" -> in.peek().isNameOnSameLine() ? ambient() : null;
            default -> null;
        };
    }

    private boolean namesSomething() {
        Lexeme name = in.peek();
        boolean isAssertion =
                (name.is("as") || name.is("satisfies")) && in.after(name).isName();
        return name.isIdentifier() && !name.onNewLine() && !isAssertion;
    }

    private Declared typeDeclaration(Runnable rest) {
        in.next();
        pass.names.declareType(in.next().text());
        pass.types.skip(() -> {
            pass.types.eraseParameters();
            rest.run();
        });
        return Declared.TYPE;
    }

    private void alias() {
        in.expect("=");
        pass.types.type();
        pass.statements.semicolon();
    }

    private void interfaceBody() {
        pass.types.eraseAfter("extends", pass.types::heritage);
        pass.types.members();
    }

    private Declared ambientBlock() {
        in.next();
        if (in.at("{")) {
            pass.statements.braces();
        } else {
            pass.statements.semicolon();
        }
        return Declared.TYPE;
    }

    private @Nullable Declared ambient() {
        Lexeme keyword = in.next();
        List<Declared> found = new ArrayList<>();
        pass.types.skip(() -> {
            Declared declared = read(false);
            if (declared != null) {
                found.add(declared);
            }
        });
        if (found.isEmpty()) {
            in.current = keyword;
            return null;
        }
        return new Declared(found.get(0).kind(), false, found.get(0).names());
    }

    boolean atVariables() {
        return switch (in.current.text()) {
            case "var", "const" -> true;
            case "let" ->
                in.peek().isIdentifier() || in.peek().is("[") || in.peek().is("{");
            case "using" -> startsUsing(in.current);
            case "await" -> in.peek().is("using") && startsUsing(in.peek());
            default -> false;
        };
    }

    private boolean startsUsing(Lexeme keyword) {
        Lexeme name = in.after(keyword);
        return name.isIdentifier() && !name.onNewLine() && !name.is("of") && !name.is("as");
    }

    List<String> variables(Rule context, boolean isExported) {
        in.eat("await");
        boolean isVar = in.next().is("var");
        List<String> all = new ArrayList<>();
        do {
            int start = in.start();
            List<String> bound = new ArrayList<>();
            pass.functions.pattern(bound);
            int end = in.end();
            bound.forEach(isVar ? pass.names::declareVar : pass.names::declare);
            if (!in.current.onNewLine()) {
                pass.types.eraseToken("!");
            }
            pass.types.eraseAnnotation();
            boolean hasValue = in.eat("=");
            if (hasValue) {
                pass.expressions.assignment(context);
            }
            if (isExported) {
                pass.containers.exportVariables(bound, start, end, hasValue);
            }
            all.addAll(bound);
        } while (in.eat(","));
        return all;
    }
}
