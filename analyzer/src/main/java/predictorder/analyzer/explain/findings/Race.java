package predictorder.analyzer.explain.findings;

import java.util.List;
import java.util.Objects;
import predictorder.analyzer.explore.Outcome;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Printed;

/** Timing can change the output. */
final class Race {
    private Race() {}

    static void find(Findings findings) {
        List<Outcome> pair =
                findings.ignored.reportedRace(findings.explored.exploration(), findings.explored.narrator());
        if (!pair.isEmpty()) {
            report(findings, pair.get(0), pair.get(1));
        }
    }

    private static void report(Findings findings, Outcome usual, Outcome other) {
        int index = usual.firstDifference(other);
        Printed a = index < usual.output().size() ? usual.output().get(index) : null;
        Printed b = index < other.output().size() ? other.output().get(index) : null;
        if (a != null && b != null) {
            Phrase message = Phrase.of("finding.race", Marks.excerpt(a.text()), Marks.excerpt(b.text()), index + 1);
            findings.warn(
                    "race",
                    message,
                    findings.explored.narrator().placeOf(a),
                    findings.explored.narrator().placeOf(b));
        } else if (a != null || b != null) {
            Printed extra = Objects.requireNonNull(a != null ? a : b);
            findings.warn(
                    "race",
                    Phrase.of("finding.race-extra", Marks.excerpt(extra.text())),
                    findings.explored.narrator().placeOf(extra));
        } else {
            findings.warn("race", Phrase.of("finding.race-ending"), null);
        }
    }
}
