package predictorder.analyzer.explain;

import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import predictorder.analyzer.explain.causes.ScriptOutline;
import predictorder.analyzer.report.Stream;
import predictorder.analyzer.run.log.Printed;
import predictorder.grammar.syntax.DeferredBody;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Syntax;
import predictorder.grammar.syntax.Tree;

/**
 * Whether a program uses anything that Node and browsers order differently. The commonest quiz does not: it has
 * promises, and timers that are equal or far apart. Analyzing it on the other host too would double the time.
 * It only spares the search for a remark, so a miss makes no claim wrong.
 */
public final class HostDependence {
    /** Node has ticks of its own inside these, and browsers have tasks. The global object leads to all of them. */
    private static final Set<String> HOST_DEPENDENT = Set.of(
            "setInterval", "MessageChannel", "BroadcastChannel", "EventTarget", "AbortSignal", "fetch", "globalThis");
    /** From the fifth level of nesting, browsers make a timer wait this long, and Node does not. */
    private static final int LONGEST_CLAMPED_DELAY = 4;

    private HostDependence() {}

    public static boolean mayOrderDifferently(ExploredProgram explored) {
        if (explored.outcomes().size() > 1
                || reportsError(explored)
                || explored.outlines().isEmpty()) {
            return true;
        }
        ScriptOutline outline = explored.outlines().get(0);
        Set<Double> shortDelays = new HashSet<>();
        int timers = 0;
        for (Syntax node : Tree.descendants(outline.program(), HostDependence::mayMatter)) {
            String global = node instanceof Expression.Identifier name
                            && !outline.globalPathOf(name).isEmpty()
                    ? name.name()
                    : "";
            if (HOST_DEPENDENT.contains(global)) {
                return true;
            }
            if (global.equals("setTimeout")) {
                timers++;
                shortDelays.add(
                        outline.parentOf(node) instanceof Expression.Call call && call.callee() == node
                                ? shortDelayOf(call)
                                : Double.NaN);
            }
        }
        boolean hasShortDelay = shortDelays.size() > (shortDelays.contains(Double.POSITIVE_INFINITY) ? 1 : 0);
        boolean mixesShortDelays = shortDelays.size() > (shortDelays.contains(Double.POSITIVE_INFINITY) ? 2 : 1);
        return mixesShortDelays
                || shortDelays.contains(Double.NaN)
                || (hasShortDelay && timers > LONGEST_CLAMPED_DELAY + 1);
    }

    private static boolean mayMatter(DeferredBody body) {
        return body.outerNames().contains("setTimeout") || !Collections.disjoint(HOST_DEPENDENT, body.outerNames());
    }

    public static boolean reportsError(ExploredProgram explored) {
        for (Printed printed : explored.outcomes().get(0).output()) {
            if (printed.stream() == Stream.STDERR) {
                return true;
            }
        }
        return false;
    }

    /** Infinite for any long delay, and NaN for one that is computed. */
    private static double shortDelayOf(Expression.Call timer) {
        if (timer.arguments().size() < 2) {
            return 0;
        }
        if (timer.arguments().get(1) instanceof Expression.NumberLiteral delay) {
            return delay.value() <= LONGEST_CLAMPED_DELAY ? delay.value() : Double.POSITIVE_INFINITY;
        }
        return Double.NaN;
    }
}
