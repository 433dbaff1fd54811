package predictorder.analyzer.explain.causes;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Site;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Expression.Call;
import predictorder.grammar.syntax.Expression.Identifier;
import predictorder.grammar.syntax.Expression.Member;
import predictorder.grammar.syntax.Program;
import predictorder.grammar.syntax.Statement;
import predictorder.grammar.syntax.Syntax;
import predictorder.grammar.syntax.Tree;

/** One script of the program, for the questions that a trace cannot answer: those about code that did not run. */
public final class ScriptOutline {
    private static final Set<String> PRINTING_METHODS = Set.of("log", "info", "debug", "warn", "error");

    private final Program program;
    private final List<Syntax> nodes;
    private @Nullable IdentityHashMap<Syntax, Syntax> parents;

    public ScriptOutline(Program program) {
        this.program = program;
        this.nodes = Tree.descendants(program);
    }

    public Program program() {
        return program;
    }

    public List<Syntax> nodes() {
        return nodes;
    }

    public Site siteOf(Syntax node) {
        return new Site(program.source(), node.start(), node.end());
    }

    public @Nullable Syntax parentOf(Syntax node) {
        if (parents == null) {
            parents = new IdentityHashMap<>();
            for (Syntax parent : nodes) {
                for (Syntax child : Tree.children(parent)) {
                    parents.put(child, parent);
                }
            }
        }
        return parents.get(node);
    }

    /** The calls of {@code console.log} and its like, in source order. */
    public List<Call> printingCalls() {
        List<Call> calls = new ArrayList<>();
        for (Syntax node : nodes) {
            if (node instanceof Call call && prints(call)) {
                calls.add(call);
            }
        }
        return calls;
    }

    public static boolean prints(Call call) {
        return call.callee() instanceof Member member
                ? PRINTING_METHODS.contains(member.name())
                        && nameOf(member.object()).equals("console")
                : nameOf(call.callee()).equals("alert");
    }

    /** The last name of {@code f} or {@code a.b.f}; empty for any other expression. */
    public static String nameOf(Syntax node) {
        if (node instanceof Identifier identifier) {
            return identifier.name();
        }
        return node instanceof Member member ? member.name() : "";
    }

    /** What a call prints if its arguments are all plain strings and whole numbers; else as far as they are. */
    public String literalText(Call call) {
        StringJoiner text = new StringJoiner(" ");
        for (Expression argument : call.arguments()) {
            if (argument instanceof Expression.StringLiteral string) {
                text.add(string.value());
            } else if (argument instanceof Expression.NumberLiteral) {
                text.add(siteOf(argument).text());
            } else {
                break;
            }
        }
        return text.toString();
    }

    /** How a sentence quotes a call that did not print: by its text if that is plain, else by its source. */
    public String describe(Call call) {
        String text = literalText(call);
        return Marks.excerpt(text.isBlank() ? siteOf(call).text() : text);
    }

    /** The strings that the program spells out. Names of properties are not among them. */
    public List<String> strings() {
        List<String> strings = new ArrayList<>();
        for (Syntax node : nodes) {
            if (node instanceof Expression.StringLiteral string && isQuoted(string)) {
                strings.add(string.value());
            } else if (node instanceof Expression.Template template) {
                strings.addAll(template.strings());
            }
        }
        return strings;
    }

    private boolean isQuoted(Expression.StringLiteral string) {
        return string.end() - string.start() > string.value().length();
    }

    /** The function that this name is declared as, or null. */
    public Expression.@Nullable FunctionLiteral functionNamed(String name) {
        for (Syntax node : nodes) {
            if (node instanceof Expression.FunctionLiteral function
                    && declaredName(function).equals(name)) {
                return function;
            }
        }
        return null;
    }

    /** The variable that a function is declared as; empty if it has none. */
    String declaredName(Expression.FunctionLiteral function) {
        Syntax parent = parentOf(function);
        if (parent instanceof Statement.FunctionDeclaration declaration) {
            return declaration.name().name();
        }
        return parent instanceof Statement.Declaration declaration ? nameOf(declaration.target()) : "";
    }

    /** The nodes that run as part of a function or script, so not those of the functions inside it. */
    public static List<Syntax> ownNodes(Syntax owner) {
        List<Syntax> own = new ArrayList<>(Tree.children(owner));
        for (int i = 0; i < own.size(); i++) {
            if (!(own.get(i) instanceof Expression.FunctionLiteral)) {
                own.addAll(Tree.children(own.get(i)));
            }
        }
        return own;
    }
}
