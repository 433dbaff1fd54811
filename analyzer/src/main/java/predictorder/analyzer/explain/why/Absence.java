package predictorder.analyzer.explain.why;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explain.ExploredProgram;
import predictorder.analyzer.explain.causes.ScriptOutline;
import predictorder.analyzer.explore.Outcome;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.OutputEntry;
import predictorder.analyzer.report.Place;
import predictorder.analyzer.run.log.Remark;
import predictorder.analyzer.run.log.Site;
import predictorder.grammar.syntax.Expression;

/** What follows from a line's absence from the output, which is less than that it never prints. */
final class Absence {
    /** A printing call, and the script that has it. */
    record PrintingCall(ScriptOutline outline, Expression.Call call) {
        Site site() {
            return outline.siteOf(call);
        }
    }

    private final ExploredProgram explored;
    private final NamedLine line;
    private final String file;

    Absence(ExploredProgram explored, NamedLine line) {
        this.explored = explored;
        this.line = line;
        this.file = explored.prediction().file();
    }

    /** The calls that would print the line, going by their place or their literal text. */
    List<PrintingCall> calls() {
        List<PrintingCall> calls = new ArrayList<>();
        for (ScriptOutline outline : explored.outlines()) {
            for (Expression.Call call : explored.printingCalls(outline)) {
                Place at = outline.siteOf(call).place();
                String start = outline.leadingText(call);
                if (line.matches(start, at, file) || line.matches(outline.literalText(call), at, file)) {
                    calls.add(new PrintingCall(outline, call));
                }
            }
        }
        return calls;
    }

    /** Whether the order goes on without the line for good, and not merely as far as it is shown. */
    boolean isProvenIn(Order order, Outcome outcome) {
        if (!outcome.isKnownAt(outcome.output().size())) {
            return false;
        }
        if (!order.printsOn()) {
            return true;
        }
        // What is not shown comes from calls that have printed, with the text of the repeat if there is one.
        int from = order.repeat() == null ? 0 : order.repeat().start();
        for (OutputEntry entry : order.output().subList(from, order.output().size())) {
            if (line.matches(entry, file)) {
                return false;
            }
        }
        return order.repeat() != null || !line.isText();
    }

    /** The ways in which something outside may yet make it print; of those, the ones that hold its call, if any do. */
    List<Remark> openings() {
        List<Remark> all = explored.exploration().coverage().openings();
        List<PrintingCall> calls = all.isEmpty() ? List.of() : calls();
        if (!calls.isEmpty() && calls.stream().allMatch(each -> each.outline().runsOnlyAtStart(each.call()))) {
            return List.of();
        }
        List<Remark> around = all.stream()
                .filter(opening -> calls.stream().anyMatch(call -> holds(opening.at(), call.site())))
                .toList();
        return around.isEmpty() ? all : around;
    }

    private static boolean holds(@Nullable Site outer, Site inner) {
        return outer != null
                && outer.file() == inner.file()
                && outer.start() <= inner.start()
                && inner.end() <= outer.end();
    }
}
