package predictorder.analyzer.builtins.binary;

import predictorder.analyzer.value.JsObject;

/** A DataView. */
public final class JsDataView extends JsObject {
    public final Span span;

    public JsDataView(JsObject prototype, Span span) {
        super(prototype);
        this.span = span;
    }
}
