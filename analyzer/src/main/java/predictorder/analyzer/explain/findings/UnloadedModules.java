package predictorder.analyzer.explain.findings;

import predictorder.analyzer.explain.Narrator;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.log.Fact;
import predictorder.analyzer.run.log.Marks;

/** A file of the program cannot be loaded: it is not there, or this Node does not take it for an ES module. */
final class UnloadedModules {
    private UnloadedModules() {}

    static void find(Findings findings) {
        for (Fact fact : findings.explored.facts("module-not-found")) {
            Phrase message = Phrase.of("modules.finding-missing", Marks.excerpt(fact.subject()));
            findings.warn("module-not-found", message, Narrator.place(fact.at()));
        }
        for (Fact fact : findings.explored.facts("module-not-detected")) {
            Phrase message = Phrase.of(
                    "modules.finding-not-detected",
                    findings.explored.prediction().runtime().title());
            findings.warn("module-not-detected", message, Narrator.place(fact.at()));
        }
    }
}
