package predictorder.analyzer.node.child;

import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Value;

/** How a process has ended. For a program that is not followed, asking may be a choice. */
public interface ChildStatus {
    static ChildStatus of(int code) {
        return new Known(JsNumber.of(code), Null.VALUE);
    }

    static ChildStatus killedBy(String signal) {
        return new Known(Null.VALUE, JsString.of(signal));
    }

    /** The exit code, or null if a signal has ended it. */
    Value code();

    /** The name of that signal, or null. */
    Value signal();

    default boolean isSuccess() {
        return code() instanceof JsNumber number && number.value == 0;
    }

    record Known(Value code, Value signal) implements ChildStatus {}
}
