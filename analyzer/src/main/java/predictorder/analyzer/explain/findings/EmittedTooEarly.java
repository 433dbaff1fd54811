package predictorder.analyzer.explain.findings;

import java.util.List;
import predictorder.analyzer.explain.Narrator;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.log.Fact;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Site;
import predictorder.grammar.syntax.Expression;

/** An event is emitted, and only afterwards does the emitter get a listener for it. */
final class EmittedTooEarly {
    private EmittedTooEarly() {}

    static void find(Findings findings) {
        // The emitter records the two facts together.
        List<Fact> emits = findings.explored.facts("emit-unheard");
        List<Fact> listeners = findings.explored.facts("listener-too-late");
        for (int i = 0; i < Math.min(emits.size(), listeners.size()); i++) {
            Fact emit = emits.get(i);
            Site added = listeners.get(i).at();
            Expression.Call call = findings.explored.callAt(emit.at());
            // When Node itself emits, the site is that of whatever call led to it, and there is no emit to defer.
            boolean isOwnEmit = call != null
                    && call.callee() instanceof Expression.Member method
                    && method.name().equals("emit");
            Phrase message = Phrase.of(
                    isOwnEmit ? "finding.emitted-too-early" : "finding.listened-too-late",
                    Marks.excerpt(emit.subject()),
                    Site.lineOf(added));
            findings.warn(
                    "emitted-too-early",
                    message,
                    Narrator.place(isOwnEmit ? emit.at() : added),
                    Narrator.place(isOwnEmit ? added : emit.at()));
        }
    }
}
