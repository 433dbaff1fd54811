package predictorder.analyzer.explain.findings;

import java.util.List;
import predictorder.analyzer.explain.Narrator;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.log.Fact;
import predictorder.analyzer.run.log.Site;

/** An IndexedDB transaction is used in a later task, as after an {@code await} of a timer or a {@code fetch}. */
final class InactiveTransaction {
    private InactiveTransaction() {}

    static void find(Findings findings) {
        // The transaction records the two facts together.
        List<Fact> uses = findings.explored.facts("transaction-inactive");
        List<Fact> origins = findings.explored.facts("transaction-made");
        for (int i = 0; i < Math.min(uses.size(), origins.size()); i++) {
            Fact use = uses.get(i);
            Fact origin = origins.get(i);
            Phrase message = Phrase.of(
                    "finding.inactive-transaction", origin.subject(), use.subject(), Site.lineOf(origin.at()));
            findings.warn("inactive-transaction", message, Narrator.place(use.at()), Narrator.place(origin.at()));
        }
    }
}
