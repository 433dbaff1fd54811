package predictorder.analyzer.explain.findings;

import predictorder.analyzer.explain.Narrator;
import predictorder.analyzer.node.loop.LoopChange;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.log.Fact;
import predictorder.analyzer.run.log.Marks;

/** A promise is rejected and nothing handles it. */
final class UnhandledRejection {
    private UnhandledRejection() {}

    static void find(Findings findings) {
        if (findings.hasFound(UndeclaredNames.CODE)) {
            return;
        }
        JsRuntime runtime = findings.explored.prediction().runtime();
        boolean endsProcess = runtime.isNode() && runtime.has(LoopChange.FATAL_REJECTIONS);
        for (Fact fact : findings.explored.facts("unhandled-rejection")) {
            String key = endsProcess ? "finding.rejection-ends" : "finding.rejection-reported";
            findings.warn(
                    "unhandled-rejection",
                    Phrase.of(key, Marks.excerpt(fact.subject()), runtime.title()),
                    Narrator.place(fact.at()));
        }
    }
}
