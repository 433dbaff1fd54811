package predictorder.analyzer.builtins.regexp;

import predictorder.analyzer.value.JsObject;

/** A regular expression. */
public final class JsRegExp extends JsObject {
    /** The pattern, escaped as a literal would spell it. */
    public String source() {
        return "";
    }

    /** The flags in alphabetical order. */
    public String flags() {
        return "";
    }

    JsRegExp(JsObject prototype) {
        super(prototype);
    }
}
