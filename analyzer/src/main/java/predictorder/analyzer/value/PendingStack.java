package predictorder.analyzer.value;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.JsRuntime;

/**
 * A stack that nobody has read yet. Node takes the name and the message as they are at the first read, so a subclass
 * that sets its name after {@code super()} shows it. Chrome keeps an error's first message, and Firefox gives only
 * frames.
 */
final class PendingStack implements Supplier<Value> {
    static final JsString LIMIT = JsString.of("stackTraceLimit");
    static final JsString FORMATTER = JsString.of("prepareStackTrace");

    private final Realm realm;
    private final JsObject owner;
    private final Value firstMessage;
    private final String frames;
    private final @Nullable Value sites;

    PendingStack(Realm realm, JsObject owner, boolean startsHere) {
        this.sites = startsHere ? CallSites.here(realm) : null;
        this.realm = realm;
        this.owner = owner;
        this.firstMessage = owner.peek(Names.MESSAGE);
        this.frames = (startsHere ? CallSites.firstFrame(realm) : "") + frames(realm);
    }

    static String frames(Realm realm) {
        return setting(realm, LIMIT) instanceof JsNumber most && most.value < 1 ? "" : JsError.FRAMES;
    }

    static Value setting(Realm realm, Key name) {
        return realm.intrinsic(Intrinsic.ERROR).constructor().peek(name);
    }

    @Override
    public Value get() {
        JsRuntime.Family family = realm.run.runtime.family();
        if (family == JsRuntime.Family.FIREFOX) {
            return realm.unknown(UnknownType.STRING, "stack trace");
        }
        // A provisional stack, in case the program's code that runs below reads the stack again.
        owner.put(
                Names.STACK,
                realm.text(JsError.headline(owner) + frames),
                owner.shape.flagsAt(owner.shape.find(Names.STACK)));
        Value formatter = setting(realm, FORMATTER);
        if (formatter.isCallable()) {
            return formatter.call(
                    Undefined.VALUE, owner, sites != null ? sites : realm.unknown(UnknownType.OBJECT, "call sites"));
        }
        String headline = family == JsRuntime.Family.CHROME && owner instanceof JsError
                ? JsError.headline(JsError.textOr(owner.get(Names.NAME), "Error"), JsError.textOr(firstMessage, ""))
                : JsError.text(owner);
        return realm.text(headline + frames);
    }
}
