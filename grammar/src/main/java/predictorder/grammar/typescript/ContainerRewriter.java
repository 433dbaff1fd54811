package predictorder.grammar.typescript;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Rewrites enums and namespaces. Each declaration becomes a function that fills an object, which later declarations of
 * the name share: {@code var E; ((E$4) => { … })(E ||= {});}
 */
final class ContainerRewriter {
    private final Pass pass;
    private final Tokens in;
    private final Edits edits;
    private final NameUses names;

    ContainerRewriter(Pass pass) {
        this.pass = pass;
        this.in = pass.in;
        this.edits = pass.edits;
        this.names = pass.names;
    }

    Declared enumeration(boolean isExported) {
        int start = in.start();
        in.eat("const");
        in.expect("enum");
        Lexeme name = in.identifier();
        pass.needsCompiler("enum", start, name.end());
        Lexeme open = in.expect("{");
        if (in.isQuiet()) {
            in.listUntil("}", () -> {
                pass.expressions.key();
                if (in.eat("=")) {
                    pass.expressions.assignment();
                }
            });
            return Declared.TYPE;
        }
        Container container = containerFor(name, isExported);
        Declared declared = wrap(name, container, isExported, start, open.end());
        enter(name, container);
        Object previous = -1.0;
        while (!in.at("}")) {
            previous = member(container, previous);
            if (!in.at("}")) {
                edits.blank(in.expect(","));
            }
        }
        Lexeme close = in.next();
        names.leave();
        edits.replace(close, closing(name, isExported));
        return declared;
    }

    /** Gives its value, if that is constant. */
    private @Nullable Object member(Container container, @Nullable Object previous) {
        Lexeme key = in.current.isString() ? in.next() : in.name();
        String name = ConstantText.textOf(key);
        String object = names.scope().ownerName;
        String entry = object + "[" + ConstantText.of(name) + "] ";
        Object value = previous instanceof Double number ? (Object) (number + 1) : null;
        boolean isString = false;
        if (in.eat("=")) {
            value = EnumConstants.ahead(in, names.scope());
            isString = value instanceof String
                    || in.current.isTemplate()
                    || (in.current.isString() && in.peek().is("+"));
            pass.expressions.assignment();
        } else {
            entry += "= " + (value == null ? "void 0" : ConstantText.of(value));
        }
        edits.replace(key, isString ? entry : object + "[" + entry);
        edits.append(in.end(), isString ? ";" : "] = " + ConstantText.of(name) + ";");
        names.addMember(container, name);
        if (value != null) {
            container.constants.put(name, value);
        }
        return value;
    }

    Declared namespace(boolean isExported) {
        Lexeme keyword = in.next();
        if (keyword.is("module")) {
            pass.needsCompiler("module", keyword.start(), keyword.end());
        }
        return namespaceFrom(keyword.start(), isExported);
    }

    /** {@code namespace A.B {}} is a namespace A that exports a namespace B. */
    private Declared namespaceFrom(int start, boolean isExported) {
        Lexeme name = in.identifier();
        if (in.isQuiet()) {
            while (in.eat(".")) {
                in.name();
            }
            pass.statements.braces();
            return Declared.TYPE;
        }
        Container container = containerFor(name, isExported);
        enter(name, container);
        boolean isDotted = in.at(".");
        int headEnd = isDotted ? in.start() : in.expect("{").end();
        boolean runs = isDotted ? namespaceFrom(in.next().start(), true).runs() : pass.statements.list();
        Lexeme close = isDotted ? null : in.expect("}");
        names.leave();
        if (!runs && container.members.isEmpty()) {
            names.declareType(name.text());
            return Declared.TYPE;
        }
        pass.needsCompiler("namespace", start, name.end());
        if (close == null) {
            edits.append(in.end(), closing(name, isExported));
        } else {
            edits.replace(close, closing(name, isExported));
        }
        return wrap(name, container, isExported, start, headEnd);
    }

    private Container containerFor(Lexeme name, boolean isExported) {
        NameScope outer = names.scope();
        Map<String, Container> siblings = isExported && outer.owner != null ? outer.owner.nested : outer.containers;
        return siblings.computeIfAbsent(name.text(), unused -> new Container());
    }

    private void enter(Lexeme name, Container container) {
        names.enter(NameScope.Kind.ARROW);
        names.scope().owner = container;
        names.scope().ownerName = parameterFor(name);
    }

    private static String parameterFor(Lexeme name) {
        return name.text() + "$" + name.start();
    }

    private Declared wrap(Lexeme name, Container container, boolean isExported, int start, int headEnd) {
        NameScope scope = names.scope();
        boolean isFirst = scope.declared.add(name.text());
        names.addContainer(name.text(), container);
        if (isExported && scope.owner != null) {
            names.addMember(scope.owner, name.text());
        }
        String variable = isFirst ? (scope == names.file ? "var " : "let ") + name.text() : "";
        edits.replace(start, headEnd, variable + "; ((" + parameterFor(name) + ") => {");
        return new Declared(Declared.Kind.CONTAINER, true, isFirst ? List.of(name.text()) : List.of());
    }

    private String closing(Lexeme name, boolean isExported) {
        NameScope scope = names.scope();
        String property = isExported && scope.owner != null ? scope.ownerName + "." + name.text() : null;
        return "})(" + (property == null ? name.text() + " ||= {}" : name.text() + " = " + property + " ||= {}") + ");";
    }

    /** For a declarator that has just been read: copies its variables into the namespace, if it is in one. */
    void exportVariables(List<String> bound, int patternStart, int patternEnd, boolean hasValue) {
        NameScope scope = names.scope();
        if (scope.owner == null || in.isQuiet()) {
            return;
        }
        for (String name : bound) {
            scope.exportedVariables.put(name, new NameScope.Declarator(patternStart, patternEnd));
            if (hasValue) {
                edits.append(in.end(), ", {} = [" + scope.ownerName + "." + name + " = " + name + "]");
            }
        }
    }

    /** For a declaration in a namespace that has just been read. */
    void export(Container owner, Declared declared) {
        for (String name : declared.names()) {
            if (declared.runs() || declared.kind() == Declared.Kind.VARIABLES) {
                names.addMember(owner, name);
            }
            if (declared.runs()
                    && (declared.kind() == Declared.Kind.FUNCTION || declared.kind() == Declared.Kind.CLASS)) {
                edits.append(in.end(), names.scope().ownerName + "." + name + " = " + name + ";");
            }
        }
    }
}
