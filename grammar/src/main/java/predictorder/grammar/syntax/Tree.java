package predictorder.grammar.syntax;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Walks over the tree, for code that cares about a few kinds of node only. */
public final class Tree {
    private Tree() {}

    /** A node and everything inside it, nested functions included, parents first and in source order. */
    public static List<Syntax> descendants(Syntax root) {
        return descendants(root, body -> true);
    }

    /** The same, but a function's {@link DeferredBody} is parsed and walked only if it passes the test. */
    public static List<Syntax> descendants(Syntax root, Predicate<DeferredBody> mayMatter) {
        List<Syntax> found = new ArrayList<>();
        Deque<Syntax> pending = new ArrayDeque<>();
        pending.push(root);
        while (!pending.isEmpty()) {
            Syntax node = pending.pop();
            found.add(node);
            List<Syntax> children = node instanceof Expression.FunctionLiteral function
                            && function.body() instanceof DeferredBody body
                            && !mayMatter.test(body)
                    ? listOfParts(function.name(), function.parameters())
                    : children(node);
            for (int i = children.size() - 1; i >= 0; i--) {
                pending.push(children.get(i));
            }
        }
        return found;
    }

    /** The same, for code that looks for a word: of the deferred bodies it walks only those whose text has it. */
    public static List<Syntax> descendantsNear(Program program, String word) {
        BitSet places = new BitSet();
        String text = program.source().text();
        for (int at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) {
            places.set(at);
        }
        return descendants(program, body -> {
            int next = places.nextSetBit(body.start());
            return next >= 0 && next < body.end();
        });
    }

    /** The nodes directly inside a node, in source order, except that a class's constructor precedes its members. */
    public static List<Syntax> children(Syntax node) {
        if (node instanceof Expression expression) {
            return ofExpression(expression);
        } else if (node instanceof Statement statement) {
            return ofStatement(statement);
        } else if (node instanceof PropertyDefinition n) {
            return listOf(n.key(), n.value());
        } else if (node instanceof Program n) {
            return List.copyOf(n.body());
        } else if (node instanceof Statement.Case n) {
            return listOfParts(n.test(), n.body());
        } else if (node instanceof Pattern.ArrayPattern n) {
            return List.copyOf(n.elements());
        } else if (node instanceof Pattern.ObjectPattern n) {
            return listOfParts(n.properties(), n.rest());
        } else if (node instanceof Pattern.Keyed n) {
            return listOf(n.key(), n.target());
        } else if (node instanceof Pattern.Defaulted n) {
            return listOf(n.target(), n.fallback());
        }
        return listOf(((Pattern.Rest) node).target());
    }

    /** The variables that a pattern declares or assigns. */
    public static List<Expression.Identifier> boundNames(Pattern pattern) {
        if (pattern instanceof Expression.Identifier name) {
            return List.of(name);
        } else if (pattern instanceof Pattern.Keyed keyed) {
            return boundNames(keyed.target());
        } else if (pattern instanceof Pattern.Defaulted defaulted) {
            return boundNames(defaulted.target());
        } else if (pattern instanceof Expression) {
            return List.of();
        }
        List<Expression.Identifier> names = new ArrayList<>();
        for (Syntax part : children(pattern)) {
            names.addAll(boundNames((Pattern) part));
        }
        return names;
    }

    private static List<Syntax> ofExpression(Expression node) {
        if (node instanceof Expression.Identifier || node instanceof Expression.StringLiteral) {
            return List.of();
        } else if (node instanceof Expression.Call n) {
            return listOf(n.callee(), n.arguments());
        } else if (node instanceof Expression.Member n) {
            return listOf(n.object());
        } else if (node instanceof Expression.FunctionLiteral n) {
            return listOfParts(n.name(), n.parameters(), n.body());
        } else if (node instanceof Expression.Binary n) {
            return List.of(n.left(), n.right());
        } else if (node instanceof Expression.Assignment n) {
            return List.of(n.target(), n.value());
        } else if (node instanceof Expression.New n) {
            return listOf(n.callee(), n.arguments());
        } else if (node instanceof Expression.Await n) {
            return listOf(n.value());
        } else if (node instanceof Expression.Index n) {
            return List.of(n.object(), n.key());
        } else if (node instanceof Expression.Template n) {
            return List.copyOf(n.values());
        } else if (node instanceof Expression.TaggedTemplate n) {
            return listOf(n.tag(), n.values());
        } else if (node instanceof Expression.ArrayLiteral n) {
            return List.copyOf(n.elements());
        } else if (node instanceof Expression.Spread n) {
            return listOf(n.value());
        } else if (node instanceof Expression.ObjectLiteral n) {
            return List.copyOf(n.properties());
        } else if (node instanceof Expression.ClassLiteral n) {
            return listOfParts(n.name(), n.parent(), n.constructor(), n.members());
        } else if (node instanceof Expression.OptionalChain n) {
            return listOf(n.chain());
        } else if (node instanceof Expression.ImportCall n) {
            return listOf(n.specifier(), n.options());
        } else if (node instanceof Expression.Unary n) {
            return listOf(n.operand());
        } else if (node instanceof Expression.Update n) {
            return listOf(n.target());
        } else if (node instanceof Expression.Conditional n) {
            return List.of(n.test(), n.then(), n.otherwise());
        } else if (node instanceof Expression.Yield n) {
            return listOf(n.value());
        }
        return List.of();
    }

    private static List<Syntax> ofStatement(Statement node) {
        if (node instanceof Statement.ExpressionStatement n) {
            return listOf(n.expression());
        } else if (node instanceof Statement.Declaration n) {
            return listOf(n.target(), n.value());
        } else if (node instanceof Statement.FunctionDeclaration n) {
            return listOf(n.name(), n.function());
        } else if (node instanceof Statement.Return n) {
            return listOf(n.value());
        } else if (node instanceof Statement.Block n) {
            return List.copyOf(n.body());
        } else if (node instanceof Statement.If n) {
            return listOfParts(n.test(), n.then(), n.otherwise());
        } else if (node instanceof Statement.Loop n) {
            return n.testsFirst() ? listOfParts(n.setup(), n.test(), n.update(), n.body()) : listOf(n.body(), n.test());
        } else if (node instanceof Statement.ForEach n) {
            return List.of(n.target(), n.subject(), n.body());
        } else if (node instanceof Statement.Switch n) {
            return listOf(n.subject(), n.cases());
        } else if (node instanceof Statement.Try n) {
            return listOfParts(n.body(), n.parameter(), n.handler(), n.finalizer());
        } else if (node instanceof Statement.Labelled n) {
            return listOf(n.body());
        } else if (node instanceof Statement.With n) {
            return listOf(n.object(), n.body());
        } else if (node instanceof Statement.Throw n) {
            return listOf(n.value());
        }
        return List.of();
    }

    private static List<Syntax> listOf(@Nullable Syntax only) {
        return only == null ? List.of() : List.of(only);
    }

    private static List<Syntax> listOf(@Nullable Syntax first, @Nullable Syntax second) {
        return first == null ? listOf(second) : second == null ? List.of(first) : List.of(first, second);
    }

    private static List<Syntax> listOf(Syntax first, List<? extends Syntax> rest) {
        int count = rest.size();
        return count < 2 ? listOf(first, count == 0 ? null : rest.get(0)) : listOfParts(first, rest);
    }

    /** Each part is a node, a list of nodes, or absent. */
    private static List<Syntax> listOfParts(@Nullable Object... parts) {
        List<Syntax> nodes = new ArrayList<>(parts.length);
        for (Object part : parts) {
            if (part instanceof Syntax node) {
                nodes.add(node);
            } else if (part instanceof List<?> list) {
                for (Object node : list) {
                    nodes.add((Syntax) node);
                }
            }
        }
        return nodes;
    }
}
