package predictorder.analyzer.value;

import java.util.List;
import predictorder.analyzer.run.log.Marks;

/** The library words its errors as V8 does. On Firefox a message is kept only if it is known to be the same there. */
final class FirefoxErrors {
    private static final String OVERFLOW = "Maximum call stack size exceeded";
    private static final String UNINITIALIZED = "Cannot access ";
    private static final List<String> SHARED_ENDINGS =
            List.of(" is not defined", " is not a function", " is not a constructor", " is not iterable");

    /** The beginnings of messages that the library has already worded as Firefox does. */
    private static final List<String> OWN_BEGINNINGS = List.of("No Promise in ", "assignment to undeclared ");

    private FirefoxErrors() {}

    static JsError create(Realm realm, Intrinsic type, String message) {
        boolean overflow = message.equals(OVERFLOW);
        JsError error = new JsError(realm, realm.prototype(overflow ? Intrinsic.ERROR : type));
        if (overflow) {
            error.put(Names.NAME, JsString.of("InternalError"), Property.HIDDEN);
        }
        error.describeAs(realm.text(overflow ? "too much recursion" : translate(message)));
        return error;
    }

    private static String translate(String message) {
        if (message.startsWith(UNINITIALIZED) && message.endsWith(" before initialization")) {
            return "can't access lexical declaration " + message.substring(UNINITIALIZED.length());
        }
        String subject = message.substring(0, Math.max(0, message.indexOf(' ')));
        boolean same = !subject.isEmpty()
                && SHARED_ENDINGS.contains(message.substring(subject.length()))
                && !subject.contains("(")
                && !subject.contains("#");
        return same || OWN_BEGINNINGS.stream().anyMatch(message::startsWith)
                ? message
                : Marks.unknown("Firefox's message");
    }
}
