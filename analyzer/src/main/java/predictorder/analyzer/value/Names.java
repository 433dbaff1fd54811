package predictorder.analyzer.value;

/** Property keys that many algorithms use. */
public final class Names {
    public static final JsString CONSTRUCTOR = JsString.of("constructor");
    public static final JsString DONE = JsString.of("done");
    public static final JsString LENGTH = JsString.of("length");
    public static final JsString MESSAGE = JsString.of("message");
    public static final JsString NAME = JsString.of("name");
    public static final JsString NEXT = JsString.of("next");
    public static final JsString PROTOTYPE = JsString.of("prototype");
    public static final JsString RETURN = JsString.of("return");
    public static final JsString STACK = JsString.of("stack");
    public static final JsString THEN = JsString.of("then");
    public static final JsString TO_STRING = JsString.of("toString");
    public static final JsString VALUE = JsString.of("value");
    public static final JsString VALUE_OF = JsString.of("valueOf");

    private Names() {}
}
