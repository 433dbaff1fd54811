package predictorder.analyzer.explain.findings;

import predictorder.analyzer.explain.ExploredProgram;
import predictorder.analyzer.explain.races.Harm;
import predictorder.analyzer.explain.races.SilentRaces;
import predictorder.analyzer.explore.Coverage;
import predictorder.analyzer.explore.ObservedSearch;
import predictorder.analyzer.explore.Outcome;
import predictorder.analyzer.report.Diagnostic;
import predictorder.analyzer.report.Ending;

/** Reports the races that print nothing. Finding them takes further runs, which most programs are spared. */
final class UnseenRaces {
    private UnseenRaces() {}

    static void find(Findings findings) {
        ExploredProgram explored = findings.explored;
        Coverage coverage = explored.exploration().coverage();
        boolean mayRace = coverage.leavesWaiting() || coverage.changesLate();
        if (!mayRace || !ObservedSearch.canAfford(coverage) || explored.isFragment() || !someRunEnds(explored)) {
            return;
        }
        for (Harm harm : SilentRaces.in(explored, findings.hasFound("never-prints"))) {
            findings.add(
                    harm.code(),
                    Diagnostic.Severity.WARNING,
                    harm.message(),
                    harm.at().place(),
                    harm.related());
        }
    }

    private static boolean someRunEnds(ExploredProgram explored) {
        for (Outcome outcome : explored.outcomes()) {
            if (outcome.ending() == Ending.FINISHED || outcome.ending() == Ending.CRASHED) {
                return true;
            }
        }
        return false;
    }
}
