package predictorder.analyzer.explain.findings;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.log.Fact;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Site;
import predictorder.grammar.syntax.Expression.Call;

/** A function is called where it should have been passed, as in {@code setTimeout(console.log("a"))}. */
final class CalledNotPassed {
    /** The natives that take a callback, by their own names, with its place among the arguments. */
    private static final Map<String, Integer> CALLBACK_INDEX = Map.ofEntries(
            Map.entry("setTimeout", 0),
            Map.entry("setInterval", 0),
            Map.entry("setImmediate", 0),
            Map.entry("queueMicrotask", 0),
            Map.entry("requestAnimationFrame", 0),
            Map.entry("nextTick", 0),
            Map.entry("then", 0),
            Map.entry("catch", 0),
            Map.entry("finally", 0),
            Map.entry("addEventListener", 1),
            Map.entry("addListener", 1),
            Map.entry("on", 1),
            Map.entry("once", 1));

    private CalledNotPassed() {}

    static void find(Findings findings) {
        Set<@Nullable Site> seen = new HashSet<>();
        for (Fact fact : findings.explored.facts("no-callback")) {
            Integer index = CALLBACK_INDEX.get(fact.subject());
            Site at = fact.at();
            Call taker = index != null && seen.add(at) ? findings.explored.callAt(at) : null;
            if (at != null
                    && index != null
                    && taker != null
                    && index < taker.arguments().size()
                    && taker.arguments().get(index) instanceof Call callback) {
                Site site = new Site(at.file(), callback.start(), callback.end());
                Phrase message = Phrase.of("finding.called-not-passed", Marks.excerpt(site.text()), fact.subject());
                findings.warn("called-not-passed", message, site.place());
            }
        }
    }
}
