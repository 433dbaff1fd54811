package predictorder.cli.lsp;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.lsp4j.Diagnostic;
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
import predictorder.analyzer.report.Place;
import predictorder.cli.editor.BufferAnnotations;
import predictorder.cli.editor.BufferFinding;
import predictorder.cli.editor.CallNote;

/** A buffer's annotations as the protocol's hints, hovers and diagnostics. */
final class ProtocolForms {
    private ProtocolForms() {}

    static List<Diagnostic> diagnostics(BufferAnnotations annotations, String uri) {
        return annotations.findings().stream()
                .map(finding -> diagnostic(finding, uri))
                .toList();
    }

    private static Diagnostic diagnostic(BufferFinding finding, String uri) {
        DiagnosticSeverity severity = DiagnosticSeverity.forValue(finding.protocolSeverity());
        Diagnostic shown =
                new Diagnostic(rangeOf(finding.at()), finding.message(), severity, EditorServer.NAME, finding.code());
        if (!finding.related().isEmpty()) {
            shown.setRelatedInformation(finding.related().stream()
                    .map(other ->
                            new DiagnosticRelatedInformation(new Location(uri, rangeOf(other.at())), other.message()))
                    .toList());
        }
        return shown;
    }

    static List<InlayHint> hintsIn(BufferAnnotations annotations, Range visible) {
        List<InlayHint> hints = new ArrayList<>();
        for (CallNote note : annotations.notes()) {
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
    static @Nullable Hover hoverAt(BufferAnnotations annotations, Position position) {
        return annotations.notes().stream()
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
