package predictorder.cli.editor;

import java.util.List;
import predictorder.analyzer.report.Diagnostic;
import predictorder.analyzer.report.Place;
import predictorder.analyzer.report.Wording;

/** A diagnostic whose places all lie in the buffer. */
public record BufferFinding(
        Place at, Diagnostic.Severity severity, String code, String message, List<RelatedPlace> related) {
    /** Another place that takes part. */
    public record RelatedPlace(Place at, String message) {}

    /** The number that the Language Server Protocol gives the severity. */
    public int protocolSeverity() {
        return switch (severity) {
            case ERROR -> 1;
            case WARNING -> 2;
            case INFO -> 3;
        };
    }

    static BufferFinding of(Diagnostic finding, Place at, Wording wording) {
        List<RelatedPlace> related = finding.related().stream()
                .filter(place -> place.file().equals(at.file()))
                .map(place -> new RelatedPlace(place, wording.text("sarif.related")))
                .toList();
        return new BufferFinding(at, finding.severity(), finding.code(), finding.message(), related);
    }
}
