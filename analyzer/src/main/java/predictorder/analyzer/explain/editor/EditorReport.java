package predictorder.analyzer.explain.editor;

import java.util.ArrayList;
import java.util.List;
import predictorder.analyzer.explain.ExploredProgram;
import predictorder.analyzer.explain.Predictor;
import predictorder.analyzer.explain.causes.ScriptOutline;
import predictorder.analyzer.explain.causes.Silences;
import predictorder.analyzer.explain.findings.Findings;
import predictorder.analyzer.loop.ConsultedFiles;
import predictorder.analyzer.loop.Sources;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Place;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.Source;
import predictorder.grammar.syntax.Expression;

/**
 * What an editor shows beside a file.
 *
 * @param silentCalls the file's printing calls that are proven never to run
 * @param isFragment whether the program fails for want of a name or a file
 * @param consulted the files on which the report depends
 */
public record EditorReport(
        Prediction prediction, List<SilentCall> silentCalls, boolean isFragment, ConsultedFiles consulted) {
    /** Explaining a silent call costs a walk over its function, so only this many are explained. */
    private static final int MOST_SILENT_CALLS = 200;

    /** A call that never prints, and why. */
    public record SilentCall(Place at, String reason) {}

    public static EditorReport of(Source source, Options options) {
        Sources sources = new Sources(source, options);
        ExploredProgram explored = Predictor.explore(sources, options);
        Prediction prediction = Findings.addTo(explored);
        if (explored.isRejected()) {
            return new EditorReport(prediction, List.of(), false, sources.consulted());
        }
        List<SilentCall> silent = new ArrayList<>();
        for (ScriptOutline outline : explored.outlines()) {
            if (outline.program().source().name().equals(prediction.file())) {
                addSilentCalls(explored, outline, silent);
            }
        }
        return new EditorReport(prediction, silent, explored.isFragment(), sources.consulted());
    }

    private static void addSilentCalls(ExploredProgram explored, ScriptOutline outline, List<SilentCall> silent) {
        List<Expression.Call> calls = explored.silentCalls(outline);
        if (calls.isEmpty()) {
            return;
        }
        Silences silences = new Silences(outline, explored.traced(0), explored.wording());
        for (Expression.Call call : calls.subList(0, Math.min(calls.size(), MOST_SILENT_CALLS))) {
            silent.add(new SilentCall(
                    outline.siteOf(call).place(),
                    explored.wording().text(silences.of(call).because())));
        }
    }
}
