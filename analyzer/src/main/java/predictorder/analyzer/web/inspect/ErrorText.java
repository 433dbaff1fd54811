package predictorder.analyzer.web.inspect;

import java.util.List;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.value.JsError;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/** The stack with which an error's text begins, and the properties that follow it. */
final class ErrorText {
    private static final String FRAME = "\n    at";

    private ErrorText() {}

    /** The stack under the name of the error's class. One without frames goes in brackets. */
    static String stack(JsObject error, ClassLabel label, int indentation) {
        String stack = rawStack(error);
        if (label.runtime().has(InspectChange.ERROR_CLASS_IN_STACK)) {
            stack = underClassName(stack, error, label);
        }
        String message = error.get(Names.MESSAGE) instanceof JsString text ? text.toStr() : "";
        int messageEnd = stack.indexOf(message) > 0 ? stack.indexOf(message) + message.length() : 0;
        boolean bare = stack.indexOf(FRAME, messageEnd) < 0
                && (indentation == 0 || label.runtime().has(InspectChange.NESTED_ERROR_IN_BRACKETS));
        return (bare ? "[" + stack + "]" : stack).replace("\n", "\n" + " ".repeat(indentation));
    }

    static String rawStack(JsObject error) {
        Value stack = error.get(Names.STACK);
        if (stack instanceof Unknown || stack.isTruthy()) {
            return stack.toText();
        }
        return JsError.headline(textOf(error, Names.NAME, "Error"), textOf(error, Names.MESSAGE, ""));
    }

    private static String textOf(JsObject error, Key key, String fallback) {
        Value value = error.get(key);
        return value.isUndefined() ? fallback : value.describe();
    }

    /** A subclass that sets no name of its own has a stack that starts with its parent's. */
    private static String underClassName(String stack, JsObject error, ClassLabel label) {
        String name = textOf(error, Names.NAME, "Error");
        boolean leads = stack.equals(name) || stack.startsWith(name + ":") || stack.startsWith(name + "\n");
        if (!leads || !name.endsWith("Error")) {
            return stack;
        }
        String className = label.named(name, "");
        return (className.contains(name) ? className : className + " [" + name + "]") + stack.substring(name.length());
    }

    /** Drops the keys that the stack already shows, and adds those that hold other errors. */
    static void adjustKeys(List<Key> keys, JsObject error, JsRuntime runtime, boolean showHidden) {
        String stack = rawStack(error);
        for (Key key : List.of(Names.NAME, Names.MESSAGE, Names.STACK)) {
            if (!showHidden
                    && runtime.has(InspectChange.NO_REPEATED_ERROR_KEYS)
                    && keys.contains(key)
                    && repeats(stack, error.get(key), runtime)) {
                keys.remove(key);
            }
        }
        String nested = runtime.has(InspectChange.SUPPRESSED_ERRORS) ? "cause errors error suppressed" : "cause errors";
        for (String name : nested.split(" ", 0)) {
            Key key = JsString.of(name);
            boolean shown = runtime.has(InspectChange.NESTED_ERRORS)
                    && error.hasOwn(key)
                    && (!name.equals("errors") || (error.get(key) instanceof JsObject list && list.isArray()));
            if (shown && !keys.contains(key)) {
                keys.add(key);
            }
        }
    }

    private static boolean repeats(String stack, Value value, JsRuntime runtime) {
        boolean isText = value instanceof JsString || value instanceof Unknown;
        return (!isText && runtime.has(InspectChange.NON_TEXT_ERROR_KEYS_DROPPED)) || stack.contains(value.describe());
    }
}
