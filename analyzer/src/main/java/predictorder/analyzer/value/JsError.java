package predictorder.analyzer.value;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.Marks;
import predictorder.analyzer.run.Site;

/** An error object. The frames of its stack are an unknown part. */
public class JsError extends JsObject {
    /** What follows the first line of every stack. */
    public static final String FRAMES = "\n    at " + Marks.unknown("stack trace");

    private final Realm realm;

    /** Where it was made. */
    public final transient @Nullable Site site;

    public JsError(Realm realm, JsObject prototype) {
        super(prototype);
        realm.run.budget.allocate(256);
        this.realm = realm;
        this.site = realm.run.site;
        put(Names.STACK, Undefined.VALUE, Property.HIDDEN);
    }

    /** Sets the message, unless it is undefined, and captures the stack. */
    public final void describeAs(Value message) {
        if (!message.isUndefined()) {
            put(Names.MESSAGE, realm.text(message.toText()), Property.HIDDEN);
        }
        captureStack(realm, this);
    }

    /** {@code Error.captureStackTrace}. */
    public static void captureStack(Realm realm, JsObject target) {
        Value limit = realm.intrinsic(Intrinsic.ERROR).constructor().peek(JsString.of("stackTraceLimit"));
        String frames = limit instanceof JsNumber most && most.value < 1 ? "" : FRAMES;
        target.define(Names.STACK, Property.data(realm.text(headline(target) + frames), Property.HIDDEN));
    }

    /** "Name: message", from data properties only. */
    public static String headline(JsObject error) {
        String name = inheritedText(error, Names.NAME, "Error");
        String message = inheritedText(error, Names.MESSAGE, "");
        return name.isEmpty() || message.isEmpty() ? name + message : name + ": " + message;
    }

    private static String inheritedText(JsObject error, Key key, String fallback) {
        for (JsObject link = error; link != null && !(link instanceof ExoticObject); link = link.getPrototype()) {
            Value found = link.peek(key);
            if (!found.isUndefined()) {
                return found.describe();
            }
        }
        return fallback;
    }

    @Override
    public String describe() {
        return headline(this);
    }
}
