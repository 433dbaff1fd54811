package predictorder.analyzer.explain.editor;

import java.util.ArrayList;
import java.util.List;
import predictorder.analyzer.explain.ExploredProgram;
import predictorder.analyzer.explain.Predictor;
import predictorder.analyzer.explain.causes.ScriptOutline;
import predictorder.analyzer.explain.causes.Silences;
import predictorder.analyzer.explain.findings.Findings;
import predictorder.analyzer.explain.tests.TestFindings;
import predictorder.analyzer.explain.tests.TestJudge;
import predictorder.analyzer.explore.Outcome;
import predictorder.analyzer.loop.ConsultedFiles;
import predictorder.analyzer.loop.Sources;
import predictorder.analyzer.report.Diagnostic;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Place;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.Stream;
import predictorder.analyzer.testing.project.RunnerChoice;
import predictorder.grammar.syntax.Expression;

/**
 * What an editor shows beside a file.
 *
 * @param reliableEntries for each order, how many entries it prints before a guess or a missing name may have a hand in it
 * @param silentCalls the file's printing calls that are proven never to run
 * @param isFragment whether the program fails for want of a name or a file
 * @param testFindings the tests of the file that fail, are flaky or are undecided
 * @param consulted the files on which the report depends
 */
public record EditorReport(
        Prediction prediction,
        List<Integer> reliableEntries,
        List<SilentCall> silentCalls,
        boolean isFragment,
        List<Diagnostic> testFindings,
        ConsultedFiles consulted) {
    /** Explaining a silent call costs a walk over its function, so only this many are explained. */
    private static final int MOST_SILENT_CALLS = 200;

    /** A call that never prints, and why. */
    public record SilentCall(Place at, String reason) {}

    static EditorReport of(Sources sources, Options options) {
        ExploredProgram explored = Predictor.explore(sources, options);
        Prediction prediction = Findings.addTo(explored);
        if (explored.isRejected()) {
            return new EditorReport(prediction, List.of(), List.of(), false, List.of(), sources.consulted());
        }
        List<SilentCall> silent = new ArrayList<>();
        for (ScriptOutline outline : explored.outlines()) {
            if (outline.program().source().name().equals(prediction.file()) && !isForImporting(explored)) {
                addSilentCalls(explored, outline, silent);
            }
        }
        List<Integer> reliable = explored.outcomes().stream()
                .map(outcome -> reliableEntries(outcome, explored.isFragment()))
                .toList();
        List<Diagnostic> tests = prediction.runtime().isNode() && RunnerChoice.of(sources) != null
                ? TestFindings.of(TestJudge.judge(sources, options), explored.wording())
                : List.of();
        return new EditorReport(prediction, reliable, silent, explored.isFragment(), tests, sources.consulted());
    }

    /** Even its top level can take another course when it is imported, as after {@code require.main === module}. */
    private static boolean isForImporting(ExploredProgram explored) {
        return explored.exploration().coverage().openings().stream()
                .anyMatch(opening -> opening.text().key().equals("modules.outside-importer"));
    }

    /** The errors of a fragment come from running it alone, as with a test file and no runner. */
    private static int reliableEntries(Outcome outcome, boolean isFragment) {
        int count = 0;
        while (count < outcome.output().size()
                && outcome.isKnownAt(count)
                && !(isFragment && outcome.output().get(count).stream() == Stream.STDERR)) {
            count++;
        }
        return count;
    }

    private static void addSilentCalls(ExploredProgram explored, ScriptOutline outline, List<SilentCall> silent) {
        List<Expression.Call> calls = explored.silentCalls(outline);
        if (calls.isEmpty()) {
            return;
        }
        Silences silences = new Silences(outline, explored.traced(0));
        for (Expression.Call call : calls.subList(0, Math.min(calls.size(), MOST_SILENT_CALLS))) {
            silent.add(new SilentCall(
                    outline.siteOf(call).place(),
                    explored.wording().text(silences.of(call).because())));
        }
    }
}
