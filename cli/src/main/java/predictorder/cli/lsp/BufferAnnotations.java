package predictorder.cli.lsp;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.lsp4j.DiagnosticRelatedInformation;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.InlayHint;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.util.Positions;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explain.editor.EditorReport;
import predictorder.analyzer.report.Diagnostic;
import predictorder.analyzer.report.Place;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.Wording;
import predictorder.cli.command.ExitStatus;

/** What an editor shows for one version of a buffer. It keeps nothing else of the prediction. */
record BufferAnnotations(List<CallNote> notes, List<org.eclipse.lsp4j.Diagnostic> diagnostics) {
    static final BufferAnnotations NONE = new BufferAnnotations(List.of(), List.of());
    private static final int MOST_DIAGNOSTICS = 20;

    /**
     * Most files of a project are not whole programs: they use packages, or globals that a tool provides, or another
     * dialect. Findings about those would be noise, so only a program that was followed to its end gets any.
     */
    static BufferAnnotations of(EditorReport report, String uri, Wording wording) {
        Prediction prediction = report.prediction();
        boolean whole = ExitStatus.of(prediction) == ExitStatus.ANSWERED && !report.isFragment();
        List<org.eclipse.lsp4j.Diagnostic> diagnostics = Stream.concat(
                        report.testFindings().stream().filter(Diagnostic::isFinding),
                        prediction.diagnostics().stream()
                                .filter(finding -> whole || finding.code().equals("syntax-error")))
                .filter(finding -> finding.at() != null && finding.at().file().equals(prediction.file()))
                .limit(MOST_DIAGNOSTICS)
                .map(finding -> translate(finding, uri, wording))
                .toList();
        // A library prints nothing by itself, and its functions are not dead for that.
        boolean isLibrary = diagnostics.isEmpty()
                && prediction.orders().stream().allMatch(order -> order.output().isEmpty());
        List<EditorReport.SilentCall> silent = whole && !isLibrary ? report.silentCalls() : List.of();
        return new BufferAnnotations(new CallNotes(report, wording).list(silent, whole), diagnostics);
    }

    private static org.eclipse.lsp4j.Diagnostic translate(Diagnostic finding, String uri, Wording wording) {
        DiagnosticSeverity severity = switch (finding.severity()) {
            case ERROR -> DiagnosticSeverity.Error;
            case WARNING -> DiagnosticSeverity.Warning;
            case INFO -> DiagnosticSeverity.Information;
        };
        Place at = Objects.requireNonNull(finding.at());
        org.eclipse.lsp4j.Diagnostic shown = new org.eclipse.lsp4j.Diagnostic(
                rangeOf(at), finding.message(), severity, EditorServer.NAME, finding.code());
        List<DiagnosticRelatedInformation> related = finding.related().stream()
                .filter(place -> place.file().equals(at.file()))
                .map(place -> new DiagnosticRelatedInformation(
                        new Location(uri, rangeOf(place)), wording.text("sarif.related")))
                .toList();
        if (!related.isEmpty()) {
            shown.setRelatedInformation(related);
        }
        return shown;
    }

    List<InlayHint> hintsIn(Range visible) {
        List<InlayHint> hints = new ArrayList<>();
        for (CallNote note : notes) {
            Position end = rangeOf(note.at()).getEnd();
            if (contains(visible, end)) {
                InlayHint hint = new InlayHint(end, Either.forLeft(note.label()));
                hint.setPaddingLeft(true);
                hint.setTooltip(note.explanation());
                hints.add(hint);
            }
        }
        return hints;
    }

    /** The innermost call wins. The text is plain, so that nothing a program prints can become a link or an image. */
    @Nullable
    Hover hoverAt(Position position) {
        return notes.stream()
                .filter(note -> contains(rangeOf(note.at()), position))
                .reduce((outer, inner) -> inner)
                .map(note -> new Hover(new MarkupContent(MarkupKind.PLAINTEXT, note.explanation()), rangeOf(note.at())))
                .orElse(null);
    }

    private static boolean contains(Range range, Position position) {
        return !Positions.isBefore(position, range.getStart()) && !Positions.isBefore(range.getEnd(), position);
    }

    private static Range rangeOf(Place at) {
        return new Range(
                new Position(at.line() - 1, at.column() - 1), new Position(at.endLine() - 1, at.endColumn() - 1));
    }
}
