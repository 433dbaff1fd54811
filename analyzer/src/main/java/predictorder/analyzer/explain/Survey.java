package predictorder.analyzer.explain;

import java.util.ArrayList;
import java.util.List;
import predictorder.analyzer.explain.causes.Outline;
import predictorder.analyzer.explain.causes.Silences;
import predictorder.analyzer.explain.findings.Findings;
import predictorder.analyzer.report.Place;
import predictorder.analyzer.report.Prediction;
import predictorder.grammar.syntax.Expression;

/**
 * What an editor shows beside a file.
 *
 * @param silentCalls the file's printing calls that print in no order; empty unless every order is known
 * @param isFragment whether the program fails for want of a name or a file
 */
public record Survey(Prediction prediction, List<SilentCall> silentCalls, boolean isFragment) {
    /** Each costs a walk over its function. */
    private static final int MOST_SILENT_CALLS = 200;

    /** A call that never prints, and why. */
    public record SilentCall(Place at, String reason) {}

    public static Survey of(Study study) {
        Prediction prediction = Findings.addTo(study);
        if (study.isRejected()) {
            return new Survey(prediction, List.of(), false);
        }
        List<SilentCall> silent = new ArrayList<>();
        for (Outline outline : study.outlines()) {
            if (prediction.allOrdersListed()
                    && outline.program().source().name().equals(prediction.file())) {
                addSilentCalls(study, outline, silent);
            }
        }
        return new Survey(prediction, silent, study.isFragment());
    }

    private static void addSilentCalls(Study study, Outline outline, List<SilentCall> silent) {
        List<Expression.Call> calls = study.silentCalls(outline);
        if (calls.isEmpty()) {
            return;
        }
        Silences silences = new Silences(outline, study.traced(0), study.wording());
        for (Expression.Call call : calls.subList(0, Math.min(calls.size(), MOST_SILENT_CALLS))) {
            silent.add(new SilentCall(
                    outline.siteOf(call).place(),
                    study.wording().text(silences.of(call).because())));
        }
    }
}
