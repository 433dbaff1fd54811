package predictorder.analyzer.explain.findings;

import java.util.List;
import java.util.Objects;
import predictorder.analyzer.explain.Narrator;
import predictorder.analyzer.explore.Outcome;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.run.log.Ticket;

/** Endless work keeps a queued job from ever running. */
final class Starvation {
    private Starvation() {}

    static void find(Findings findings) {
        for (Outcome outcome : findings.explored.outcomes()) {
            // Code that was not followed may put an end to the work.
            for (Ticket job : outcome.guesses().isEmpty() ? outcome.starved() : List.<Ticket>of()) {
                Phrase cause = Objects.requireNonNull(outcome.reason());
                findings.warn(
                        "starvation",
                        Phrase.of("finding.starved", job.label(), Site.lineOf(job.at()), cause),
                        Narrator.place(job.at()));
            }
        }
    }
}
