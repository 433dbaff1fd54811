package predictorder.analyzer.explain;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import predictorder.analyzer.explore.Outcome;
import predictorder.analyzer.run.log.Printed;
import predictorder.analyzer.run.log.Relay;
import predictorder.analyzer.run.log.Site;
import predictorder.grammar.syntax.DeferredBody;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Program;
import predictorder.grammar.syntax.PropertyDefinition;
import predictorder.grammar.syntax.Syntax;
import predictorder.grammar.syntax.Tree;

/**
 * The functions that a program prints through, such as a {@code log()} of its own: each only forwards to a print, and
 * runs have called it from several places. They are the same for all orders, so that an entry has one place in all.
 */
public final class Helpers {
    public static final Helpers NONE = new Helpers(Set.of());

    private final Set<Site> functions;

    private Helpers(Set<Site> functions) {
        this.functions = functions;
    }

    public static Helpers of(List<Outcome> outcomes, Collection<Program> programs) {
        Map<Site, Site> firstCalls = new HashMap<>();
        Set<Site> functions = new HashSet<>();
        for (Outcome outcome : outcomes) {
            for (Printed printed : outcome.output()) {
                for (Relay relay = printed.relay(); relay != null; relay = relay.outer()) {
                    Site first = relay.direct() ? firstCalls.putIfAbsent(relay.function(), relay.call()) : null;
                    if (first != null && !first.equals(relay.call())) {
                        functions.add(relay.function());
                    }
                }
            }
        }
        for (Program program : programs) {
            if (!functions.isEmpty() && !program.source().isInPackage()) {
                removeCallbacks(program, functions);
            }
        }
        return new Helpers(functions);
    }

    /** A function that is written as an argument, as in {@code subscribe(v => console.log(v))}, is where one looks. */
    private static void removeCallbacks(Program program, Set<Site> functions) {
        for (Syntax node : Tree.descendants(program, body -> holdsAny(body, functions))) {
            if (node instanceof Expression.Call || node instanceof Expression.New) {
                List<Syntax> arguments = new ArrayList<>(Tree.children(node));
                for (int i = 0; i < arguments.size(); i++) {
                    Syntax part = arguments.get(i);
                    if (part instanceof Expression.ObjectLiteral || part instanceof PropertyDefinition) {
                        arguments.addAll(Tree.children(part));
                    } else if (part instanceof Expression.FunctionLiteral) {
                        functions.remove(new Site(program.source(), part.start(), part.end()));
                    }
                }
            }
        }
    }

    private static boolean holdsAny(DeferredBody body, Set<Site> functions) {
        for (Site function : functions) {
            if (body.start() <= function.start() && function.start() < body.end()) {
                return true;
            }
        }
        return false;
    }

    boolean includes(Site function) {
        return functions.contains(function);
    }

    /** The calls of helpers that lead to a print, outermost first; the first is the user's own. Often there are none. */
    List<Site> callsBehind(Printed printed) {
        if (functions.isEmpty() || printed.relay() == null) {
            return List.of();
        }
        List<Site> calls = new ArrayList<>();
        int upToHelper = 0;
        for (Relay relay = printed.relay(); relay != null; relay = relay.outer()) {
            calls.add(0, relay.call());
            upToHelper = functions.contains(relay.function()) ? calls.size() : upToHelper;
        }
        return calls.subList(calls.size() - upToHelper, calls.size());
    }
}
