package predictorder.analyzer.explain.findings;

import java.util.List;
import predictorder.analyzer.explain.ExploredProgram;
import predictorder.analyzer.explain.Narrator;
import predictorder.analyzer.report.Diagnostic;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.log.Fact;

/** A page waits for a click that never comes. Nothing is wrong with it, but the prediction is not what was wanted. */
final class NeverClicked {
    static final String CODE = "never-clicked";

    private NeverClicked() {}

    static void find(Findings findings) {
        ExploredProgram explored = findings.explored;
        List<Fact> unused = explored.facts("click-listener");
        // When something is clicked, a silent listener is the point of the program, as with stopPropagation.
        if (!unused.isEmpty() && !explored.isFragment() && !explored.stages("click")) {
            Fact first = unused.get(0);
            Phrase message = Phrase.of("finding.never-clicked", first.subject());
            findings.add(CODE, Diagnostic.Severity.INFO, message, Narrator.place(first.at()));
        }
    }
}
