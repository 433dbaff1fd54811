package predictorder.analyzer.explain.races;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explain.causes.ScriptOutline;
import predictorder.analyzer.explain.races.SourceIndex.Located;
import predictorder.analyzer.explore.history.Deed;
import predictorder.analyzer.explore.history.FunctionRun;
import predictorder.analyzer.run.log.Site;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Operator;
import predictorder.grammar.syntax.Pattern;
import predictorder.grammar.syntax.PropertyDefinition;
import predictorder.grammar.syntax.Statement;
import predictorder.grammar.syntax.Syntax;
import predictorder.grammar.syntax.Tree;

/**
 * Whether a store rests on some sources, such as an earlier read. It follows variables and arguments through the source
 * of the functions that were really on the way from an operation to the store.
 */
final class Dependence {
    /** How a value comes from the sources, the weakest first. */
    enum Degree {
        NONE,
        /** It is a source, or holds one. To store it twice is the same as once. */
        COPIED,
        /** It adds to a source, as a sum or a longer list does. */
        BUILT_ON
    }

    private static final int MOST_VARIABLES_FOLLOWED = 5_000;

    private static final Set<Operator> ARITHMETIC =
            Set.of(Operator.ADD, Operator.SUBTRACT, Operator.MULTIPLY, Operator.DIVIDE);

    /** A function on the way, and the site in it that leads on to the store. */
    private record Leg(FunctionRun call, Located function, Site onward) {}

    /** A node that gives a variable its value, or changes what that holds. */
    private record Definition(Located by, boolean isParameter) {}

    private final SourceIndex index;
    private final Deed store;
    private final List<Leg> legs = new ArrayList<>();
    private final Set<Syntax> sources = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Map<Object, List<Definition>> definitions = new HashMap<>();
    private final Set<Object> resultVariables = new HashSet<>();
    private final Set<Object> followed = new HashSet<>();
    private int variablesFollowed;

    Dependence(SourceIndex index, Deed store, FunctionRun operation) {
        this.index = index;
        this.store = store;
        Set<Site> seen = new HashSet<>();
        Site onward = store.at();
        for (FunctionRun call = store.by(); call != null; call = call == operation ? null : call.caller) {
            Located function = index.at(call.code);
            if (function != null && onward != null && seen.add(onward)) {
                legs.add(new Leg(call, function, onward));
                collectDefinitions(function, call == operation ? null : index.at(call.calledAt));
            }
            onward = call.calledAt;
        }
    }

    private void collectDefinitions(Located function, @Nullable Located calledAt) {
        ScriptOutline script = function.script();
        for (Syntax node : Tree.descendants(function.node())) {
            Located here = new Located(script, node);
            if (node instanceof Statement.Declaration declaration) {
                define(script, declaration.target(), new Definition(here, false));
            } else if (node instanceof Expression.Assignment assignment) {
                define(script, assignment.target(), new Definition(here, false));
            } else if (node instanceof Expression.Update update) {
                define(script, update.target(), new Definition(here, false));
            } else if (node instanceof Statement.ForEach loop) {
                define(script, loop.target(), new Definition(new Located(script, loop.subject()), false));
            } else if (node instanceof Expression.Call call) {
                for (Expression argument : call.arguments()) {
                    defineParameters(script, argument, here);
                }
            }
        }
        if (calledAt != null) {
            defineParameters(script, function.node(), calledAt);
        }
    }

    private void defineParameters(ScriptOutline script, Syntax function, Located call) {
        if (function instanceof Expression.FunctionLiteral literal) {
            for (Pattern parameter : literal.parameters()) {
                define(script, parameter, new Definition(call, true));
            }
        }
    }

    private void define(ScriptOutline script, Pattern target, Definition definition) {
        Syntax root = target;
        while (root instanceof Expression.Member || root instanceof Expression.Index) {
            root = root instanceof Expression.Member member ? member.object() : ((Expression.Index) root).object();
        }
        // The store itself is not what its value is made from.
        if (root instanceof Pattern pattern && (definition.isParameter || !isStore(script, target))) {
            for (Expression.Identifier name : Tree.boundNames(pattern)) {
                definitions
                        .computeIfAbsent(script.variableOf(name), unused -> new ArrayList<>())
                        .add(definition);
            }
        }
    }

    private boolean isStore(ScriptOutline script, Syntax target) {
        return script.program().source() == store.at().file() && SourceIndex.covers(target, store.at());
    }

    /** Makes a source of the read, and of each call through which the operation made it. */
    Dependence on(Deed read, FunctionRun operation) {
        addSource(read.at());
        for (FunctionRun call = read.by(); call != null && call != operation; call = call.caller) {
            // A call that is still on its way to the store has not given its result yet.
            if (!store.by().isPartOf(call)) {
                addSource(call.calledAt);
            }
        }
        return this;
    }

    private void addSource(@Nullable Site site) {
        Located source = index.at(site);
        if (source != null) {
            sources.add(source.node());
        }
    }

    /** Makes sources of what waiting delivers: the value of an await, and the arguments of a later callback. */
    Dependence onResults() {
        for (Leg leg : legs) {
            for (Syntax node : ScriptOutline.ownNodes(leg.function.node())) {
                if (node instanceof Expression.Await) {
                    sources.add(node);
                } else if (node instanceof Statement.ForEach loop
                        && loop.iteration() == Statement.Iteration.AWAITED_VALUES) {
                    sources.add(loop.subject());
                }
            }
            if (leg.call.startsJob && leg.function.node() instanceof Expression.FunctionLiteral callback) {
                for (Pattern parameter : callback.parameters()) {
                    for (Expression.Identifier name : Tree.boundNames(parameter)) {
                        resultVariables.add(leg.function.script().variableOf(name));
                    }
                }
            }
        }
        return this;
    }

    /** How the stored value comes from the sources. */
    Degree ofValue() {
        Located target = index.at(store.at());
        if (target == null) {
            return Degree.NONE;
        }
        if (target.node() instanceof Expression.Call call) {
            // The first argument is the key or the path.
            List<Expression> arguments = call.arguments();
            return ofAll(target.script(), arguments.subList(Math.min(1, arguments.size()), arguments.size()));
        }
        Syntax whole = target.node();
        while (whole != null && !(whole instanceof Expression.Assignment || whole instanceof Statement)) {
            whole = target.script().parentOf(whole);
        }
        return whole instanceof Expression.Assignment ? of(target.script(), whole) : Degree.NONE;
    }

    /** For a store such as {@code state = { ...state, a }}, how each member that it names comes from the sources. */
    Map<String, Degree> ofReplacedMembers() {
        Located target = index.at(store.at());
        Syntax whole = target == null ? null : target.node();
        while (target != null
                && whole != null
                && !(whole instanceof Expression.Assignment || whole instanceof Statement)) {
            whole = target.script().parentOf(whole);
        }
        if (target == null
                || !(whole instanceof Expression.Assignment assignment)
                || assignment.operator() != null
                || !(assignment.value() instanceof Expression.ObjectLiteral literal)) {
            return Map.of();
        }
        Map<String, Degree> members = new HashMap<>();
        for (PropertyDefinition property : literal.properties()) {
            if (property.key() instanceof Expression.StringLiteral name && property.value() != null) {
                members.put(name.value(), of(target.script(), property.value()));
            } else if (property.kind() != PropertyDefinition.Kind.SPREAD || !members.isEmpty()) {
                return Map.of();
            }
        }
        return members;
    }

    /** Whether a test of the sources decides if the store happens. */
    boolean isGuarded() {
        for (Leg leg : legs) {
            for (Syntax node : ScriptOutline.ownNodes(leg.function.node())) {
                Syntax test = guardOf(node, leg.onward);
                if (test != null && of(leg.function.script(), test) != Degree.NONE) {
                    return true;
                }
            }
        }
        return false;
    }

    private static @Nullable Syntax guardOf(Syntax node, Site guarded) {
        boolean encloses = SourceIndex.covers(node, guarded);
        if (node instanceof Statement.If branch && branch.test().end() <= guarded.start()) {
            return encloses || leaves(branch) ? branch.test() : null;
        } else if (encloses && node instanceof Expression.Conditional choice) {
            return choice.test();
        } else if (encloses
                && node instanceof Expression.Binary both
                && both.operator().shortCircuits()) {
            return both.left();
        } else if (encloses && node instanceof Expression.Assignment assignment) {
            Operator operator = assignment.operator();
            return operator != null && operator.shortCircuits() ? assignment.target() : null;
        }
        return null;
    }

    private static boolean leaves(Statement.If branch) {
        for (Syntax node : ScriptOutline.ownNodes(branch)) {
            if (node instanceof Statement.Return
                    || node instanceof Statement.Throw
                    || node instanceof Statement.Continue
                    || node instanceof Statement.Break) {
                return true;
            }
        }
        return false;
    }

    private Degree of(ScriptOutline script, Syntax node) {
        Degree own = sources.contains(node) ? Degree.COPIED : Degree.NONE;
        if (node instanceof Expression.Identifier name) {
            return max(own, ofVariable(script.variableOf(name)));
        }
        if (node instanceof Expression.FunctionLiteral) {
            List<Syntax> returns = ScriptOutline.ownNodes(node);
            returns.removeIf(each -> !(each instanceof Statement.Return));
            return ofAll(script, returns);
        }
        if (node instanceof Expression.Assignment plain && plain.operator() == null) {
            return max(of(script, plain.value()), destructures(plain.target()));
        }
        if (node instanceof Statement.Declaration declaration) {
            Expression value = declaration.value();
            return max(value == null ? Degree.NONE : of(script, value), destructures(declaration.target()));
        }
        Degree parts = ofAll(script, Tree.children(node));
        return parts != Degree.NONE && buildsOnItsParts(node) ? Degree.BUILT_ON : max(own, parts);
    }

    private Degree destructures(Pattern target) {
        boolean reads = !(target instanceof Expression) && !Collections.disjoint(sources, Tree.descendants(target));
        return reads ? Degree.COPIED : Degree.NONE;
    }

    private static boolean buildsOnItsParts(Syntax node) {
        if (node instanceof Expression.ArrayLiteral list) {
            return list.elements().size() > 1 && list.elements().stream().anyMatch(Expression.Spread.class::isInstance);
        }
        Operator operator = node instanceof Expression.Binary binary
                ? binary.operator()
                : node instanceof Expression.Assignment compound ? compound.operator() : null;
        return node instanceof Expression.Update
                || node instanceof Expression.Template
                || (operator != null && ARITHMETIC.contains(operator));
    }

    private Degree ofVariable(Object variable) {
        Degree degree = resultVariables.contains(variable) ? Degree.COPIED : Degree.NONE;
        // The limit keeps variables that are all made from each other from taking exponential time.
        if (++variablesFollowed < MOST_VARIABLES_FOLLOWED && followed.add(variable)) {
            for (Definition definition : definitions.getOrDefault(variable, List.of())) {
                degree = max(degree, of(definition.by.script(), definition.by.node()));
            }
            followed.remove(variable);
        }
        return degree;
    }

    private Degree ofAll(ScriptOutline script, List<? extends Syntax> nodes) {
        Degree degree = Degree.NONE;
        for (Syntax node : nodes) {
            degree = max(degree, of(script, node));
        }
        return degree;
    }

    private static Degree max(Degree left, Degree right) {
        return left.compareTo(right) >= 0 ? left : right;
    }
}
