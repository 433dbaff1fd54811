package predictorder.cli.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import predictorder.analyzer.explain.editor.EditorReport;
import predictorder.analyzer.report.Diagnostic;
import predictorder.analyzer.report.Place;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.Wording;
import predictorder.cli.command.ExitStatus;

/**
 * What an editor shows for one version of a buffer. It keeps nothing else of the prediction.
 *
 * @param notes in source order, so a call comes before the calls in its arguments
 */
public record BufferAnnotations(List<CallNote> notes, List<BufferFinding> findings) {
    public static final BufferAnnotations NONE = new BufferAnnotations(List.of(), List.of());
    private static final int MOST_FINDINGS = 20;

    /**
     * Most files of a project are not whole programs: they use packages, or globals that a tool provides, or another
     * dialect. Findings about those would be noise, so only a program that was followed to its end gets any.
     */
    public static BufferAnnotations of(EditorReport report, Wording wording) {
        Prediction prediction = report.prediction();
        boolean whole = ExitStatus.of(prediction) == ExitStatus.ANSWERED && !report.isFragment();
        List<Diagnostic> wanted = Stream.concat(
                        report.testFindings().stream().filter(Diagnostic::isFinding),
                        prediction.diagnostics().stream()
                                .filter(finding -> whole || finding.code().equals("syntax-error")))
                .toList();
        List<BufferFinding> findings = new ArrayList<>();
        for (Diagnostic finding : wanted) {
            Place at = finding.at();
            if (at != null && at.file().equals(prediction.file()) && findings.size() < MOST_FINDINGS) {
                findings.add(BufferFinding.of(finding, at, wording));
            }
        }
        // A library prints nothing by itself, and its functions are not dead for that.
        boolean isLibrary = findings.isEmpty()
                && prediction.orders().stream().allMatch(order -> order.output().isEmpty());
        List<EditorReport.SilentCall> silent = whole && !isLibrary ? report.silentCalls() : List.of();
        return new BufferAnnotations(new CallNotes(report, wording).list(silent, whole), findings);
    }
}
