package predictorder.analyzer.value;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Site;

/** An error object. The frames of its stack are an unknown part. */
public class JsError extends JsObject {
    /** What follows the first line of every stack. */
    public static final String FRAMES = "\n    at " + Marks.unknown("stack trace");

    private final Realm realm;

    /** Where it was made. */
    public final transient @Nullable Site site;

    /** Whether the program or the language made it, and not an API of the host. */
    private boolean isOfLanguage;

    public JsError(Realm realm, JsObject prototype) {
        super(prototype);
        realm.run.budget.allocateObject(256);
        this.realm = realm;
        this.site = realm.run.here();
        put(Names.STACK, Undefined.VALUE, Property.HIDDEN);
    }

    public final JsError markOfLanguage() {
        isOfLanguage = true;
        return this;
    }

    /** Whether the value is an error that an API of the host made. */
    public static boolean isOfHost(Value value) {
        return value instanceof JsError error && !error.isOfLanguage;
    }

    /** Sets the message, unless it is undefined, and captures the stack. */
    public final void describeAs(Value message) {
        if (!message.isUndefined()) {
            put(Names.MESSAGE, realm.text(message.toText()), Property.HIDDEN);
        }
        captureStackLazily(realm, this);
    }

    /** {@code Error.captureStackTrace}. V8 words the first line only when the stack is first read. */
    public static void captureStackLazily(Realm realm, JsObject target) {
        captureStackLazily(realm, target, false);
    }

    /** A stack that starts at the program's innermost call has {@link CallSites} that can be known. */
    public static void captureStackLazily(Realm realm, JsObject target, boolean startsHere) {
        if (target instanceof ExoticObject || !target.isExtensible()) {
            captureStack(realm, target);
        } else {
            target.put(
                    Names.STACK, new Indirect.Deferred(new PendingStack(realm, target, startsHere)), Property.HIDDEN);
        }
    }

    /** Gives the object a stack that starts with its present name and message. */
    public static void captureStack(Realm realm, JsObject target) {
        Value stack = realm.text(headline(target) + PendingStack.frames(realm));
        target.define(Names.STACK, Property.data(stack, Property.HIDDEN));
    }

    /** "Name: message", or whichever of the two is not empty. */
    public static String headline(String name, String message) {
        return name.isEmpty() || message.isEmpty() ? name + message : name + ": " + message;
    }

    /** What {@code Error.prototype.toString} gives. It may run the program's getters. */
    public static String text(JsObject error) {
        return headline(textOr(error.get(Names.NAME), "Error"), textOr(error.get(Names.MESSAGE), ""));
    }

    static String textOr(Value value, String fallback) {
        return value.isUndefined() ? fallback : value.toText();
    }

    /** "Name: message", from data properties only. */
    public static String headline(JsObject error) {
        return headline(inheritedText(error, Names.NAME, "Error"), inheritedText(error, Names.MESSAGE, ""));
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
