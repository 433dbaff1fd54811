package predictorder.analyzer.explain.findings;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explain.ExploredProgram;
import predictorder.analyzer.explain.Narrator;
import predictorder.analyzer.explore.Outcome;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Printed;
import predictorder.analyzer.run.log.Remark;
import predictorder.analyzer.run.log.Site;

/** Timing can change the output. Orders that only an unknown value or a failure brings about are no race. */
public final class Race {
    private Race() {}

    public static boolean isIn(ExploredProgram explored) {
        return !racingPair(explored.outcomes()).isEmpty();
    }

    static void find(Findings findings) {
        List<Outcome> pair = racingPair(findings.explored.outcomes());
        if (!pair.isEmpty()) {
            report(findings, pair.get(0), pair.get(1));
        }
    }

    private static List<Outcome> racingPair(List<Outcome> outcomes) {
        for (int i = 1; i < outcomes.size(); i++) {
            Outcome other = outcomes.get(i);
            Outcome usual = sameButForTiming(other, outcomes.subList(0, i));
            if (usual != null && usual.surelyDiffersFrom(other)) {
                return List.of(usual, other);
            }
        }
        return List.of();
    }

    /** An earlier order under the same values and failures, if this one depends on timing at all. */
    private static @Nullable Outcome sameButForTiming(Outcome outcome, List<Outcome> earlier) {
        if (untimed(outcome).size() == outcome.conditions().size()) {
            return null;
        }
        for (Outcome candidate : earlier) {
            if (untimed(candidate).equals(untimed(outcome))) {
                return candidate;
            }
        }
        return earlier.get(0);
    }

    private static List<String> untimed(Outcome outcome) {
        List<String> conditions = new ArrayList<>();
        for (Remark condition : outcome.conditions()) {
            if (condition.kind() != Condition.Kind.TIMING) {
                conditions.add(condition.text().key() + Site.lineOf(condition.at()));
            }
        }
        return conditions;
    }

    private static void report(Findings findings, Outcome usual, Outcome other) {
        int index = usual.firstDifference(other);
        Printed a = index < usual.output().size() ? usual.output().get(index) : null;
        Printed b = index < other.output().size() ? other.output().get(index) : null;
        if (a != null && b != null) {
            Phrase message = Phrase.of("finding.race", Marks.excerpt(a.text()), Marks.excerpt(b.text()), index + 1);
            findings.warn("race", message, Narrator.place(a.at()));
        } else if (a != null || b != null) {
            Printed extra = Objects.requireNonNull(a != null ? a : b);
            findings.warn(
                    "race", Phrase.of("finding.race-extra", Marks.excerpt(extra.text())), Narrator.place(extra.at()));
        } else {
            findings.warn("race", Phrase.of("finding.race-ending"), null);
        }
    }
}
