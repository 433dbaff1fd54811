package predictorder.analyzer.builtins.collection;

import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Value;

/** A WeakRef. Its target is never collected. */
public final class JsWeakRef extends JsObject {
    public final Value target;

    JsWeakRef(JsObject prototype, Value target) {
        super(prototype);
        this.target = target;
    }
}
