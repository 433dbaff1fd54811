package predictorder.analyzer.explain.causes;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Site;
import predictorder.grammar.scope.Binding;
import predictorder.grammar.scope.Scopes;
import predictorder.grammar.syntax.DeferredBody;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Expression.Call;
import predictorder.grammar.syntax.Expression.Identifier;
import predictorder.grammar.syntax.Expression.Member;
import predictorder.grammar.syntax.Goal;
import predictorder.grammar.syntax.Program;
import predictorder.grammar.syntax.Statement;
import predictorder.grammar.syntax.Syntax;
import predictorder.grammar.syntax.Tree;

/** One script of the program, for the questions that a trace cannot answer: those about code that did not run. */
public final class ScriptOutline {
    private final Program program;
    private final Scopes scopes;
    private @Nullable List<Syntax> nodes;
    private @Nullable Set<List<String>> assignedPaths;
    private final IdentityHashMap<Syntax, Syntax> parents = new IdentityHashMap<>();

    /** The functions with deferred bodies whose parts have no parents yet, by their starts. */
    private @Nullable TreeMap<Integer, Expression.FunctionLiteral> unwalked;

    public ScriptOutline(Program program, Scopes scopes) {
        this.program = program;
        this.scopes = scopes;
    }

    public Program program() {
        return program;
    }

    public List<Syntax> nodes() {
        if (nodes == null) {
            nodes = Tree.descendants(program);
        }
        return nodes;
    }

    public Site siteOf(Syntax node) {
        return new Site(program.source(), node.start(), node.end());
    }

    public @Nullable Syntax parentOf(Syntax node) {
        if (unwalked == null) {
            unwalked = new TreeMap<>();
            noteParents(program, unwalked);
        }
        var around = unwalked.floorEntry(node.start());
        while (around != null && node.start() < around.getValue().end()) {
            unwalked.remove(around.getKey());
            noteParents(around.getValue(), unwalked);
            around = unwalked.floorEntry(node.start());
        }
        return parents.get(node);
    }

    private void noteParents(Syntax parent, Map<Integer, Expression.FunctionLiteral> left) {
        for (Syntax child : Tree.children(parent)) {
            parents.put(child, parent);
            if (child instanceof Expression.FunctionLiteral function && function.body() instanceof DeferredBody) {
                left.put(function.start(), function);
            } else {
                noteParents(child, left);
            }
        }
    }

    /** The function around a node, or the script. */
    public Syntax ownerOf(Syntax node) {
        Syntax owner = parentOf(node);
        while (owner != null && !(owner instanceof Expression.FunctionLiteral)) {
            owner = parentOf(owner);
        }
        return owner == null ? program : owner;
    }

    /** Whether only the first pass over the script can run it, so that nothing which happens later does. */
    public boolean runsOnlyAtStart(Syntax node) {
        for (Syntax outer = parentOf(node); outer != null; outer = parentOf(outer)) {
            if (outer instanceof Expression.FunctionLiteral || outer instanceof Expression.ClassLiteral) {
                return false;
            }
        }
        // A module can be left waiting at a top-level await, its own or that of an import.
        return program.goal() != Goal.MODULE;
    }

    /** The names in {@code a.b.c}, where {@code a} is not the script's own variable; empty for anything else. */
    public List<String> globalPathOf(Syntax node) {
        List<String> path = new ArrayList<>();
        Syntax root = node;
        for (; root instanceof Member member; root = member.object()) {
            path.add(member.name());
        }
        if (!(root instanceof Identifier name) || scopes.bindingOf(name) != null) {
            return List.of();
        }
        path.add(name.name());
        Collections.reverse(path);
        return path;
    }

    /** Whether the script assigns to a global path or to a step on the way there. */
    public boolean mayReplace(List<String> path) {
        if (assignedPaths == null) {
            assignedPaths = new HashSet<>();
            for (Syntax node : nodes()) {
                if (node instanceof Expression.Assignment assignment) {
                    Syntax target = assignment.target();
                    List<String> assigned =
                            globalPathOf(target instanceof Expression.Index index ? index.object() : target);
                    assignedPaths.add(assigned);
                    // The first name may be the global object's, as in window.alert.
                    assignedPaths.add(assigned.subList(Math.min(1, assigned.size()), assigned.size()));
                }
            }
        }
        for (int length = 1; length <= path.size(); length++) {
            if (assignedPaths.contains(path.subList(0, length))) {
                return true;
            }
        }
        return false;
    }

    /** What stands for a variable: its binding, or its name if other scripts share it. */
    public Object variableOf(Identifier name) {
        Binding binding = scopes.bindingOf(name);
        return binding == null || binding.isGlobal() ? name.name() : binding;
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

    /** The text that a call is sure to start with, without the space at its ends. */
    public String leadingText(Call call) {
        Expression first = call.arguments().isEmpty() ? null : call.arguments().get(0);
        return (first instanceof Expression.Template template
                        ? template.strings().get(0)
                        : literalText(call))
                .strip();
    }

    /** How a sentence quotes a call that did not print: by its text if that is plain, else by its source. */
    public String describe(Call call) {
        String text = literalText(call);
        return Marks.excerpt(text.isBlank() ? siteOf(call).text() : text);
    }

    /** The strings that the program spells out. Names of properties are not among them. */
    public List<String> strings() {
        List<String> strings = new ArrayList<>();
        for (Syntax node : nodes()) {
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

    /** The calls that can only be of this function, as they name a variable that never holds anything else. */
    public List<Call> certainCallsOf(Expression.FunctionLiteral function) {
        Identifier name = declaredName(function);
        if (name == null) {
            return List.of();
        }
        boolean isConstant = parentOf(function) instanceof Statement.Declaration declaration
                && declaration.kind() == Statement.DeclarationKind.CONST;
        List<Call> calls = new ArrayList<>();
        for (Syntax node : nodes()) {
            if (node instanceof Identifier mention
                    && mention.start() != name.start()
                    && variableOf(mention).equals(variableOf(name))) {
                if (!(parentOf(mention) instanceof Call call)) {
                    if (!isConstant) {
                        return List.of();
                    }
                } else if (call.callee() == mention) {
                    calls.add(call);
                }
            }
        }
        return mayReplace(List.of(name.name())) ? List.of() : calls;
    }

    /** The variable that a function is declared as, or null. */
    @Nullable
    Identifier declaredName(Expression.FunctionLiteral function) {
        Syntax parent = parentOf(function);
        if (parent instanceof Statement.FunctionDeclaration declaration) {
            return declaration.name();
        }
        return parent instanceof Statement.Declaration declaration && declaration.target() instanceof Identifier name
                ? name
                : null;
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
