package predictorder.analyzer.value;

import java.util.Iterator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;

/**
 * Where the program runs in a sandbox, what the host makes descends from other built-in classes than the program's. The
 * model has one realm, so it marks those objects and makes a guess where the difference could show.
 */
public final class ForeignObjects {
    private static final String ROOT = "predictorder.analyzer.";

    private ForeignObjects() {}

    /** From here on, each object that the host makes with this prototype is foreign. */
    public static void watch(JsObject prototype) {
        prototype.hasForeignTwin = true;
    }

    /** Whether it reaches the built-in classes through an object that the host made. */
    public static boolean includes(Value value) {
        JsObject link = value instanceof JsObject object ? object : null;
        while (link != null && !link.isForeign && !(link instanceof ExoticObject)) {
            link = link.getPrototype();
        }
        return link != null && link.isForeign;
    }

    /** For a comparison of the classes of two objects. */
    public static void guessSameRealm(Realm realm, JsObject a, JsObject b) {
        if (a.isForeign != b.isForeign && realm.prototype(Intrinsic.OBJECT).hasForeignTwin) {
            guessOwn(realm);
        }
    }

    /** For a prototype of the object that the program gets to see, or tests for. Returns that prototype. */
    public static Value showPrototype(Realm realm, JsObject object, @Nullable JsObject prototype) {
        if (prototype != null
                && realm.prototype(Intrinsic.OBJECT).hasForeignTwin
                && (includes(object) || JsError.isOfHost(object))
                && !includes(prototype)) {
            guessOwn(realm);
        }
        return Null.or(prototype);
    }

    /** For a property that the program reads, which may be a built-in {@code constructor}. Returns the value. */
    public static Value showProperty(Realm realm, Value holder, Key key, Value value) {
        if (value instanceof NativeFunction type
                && Names.CONSTRUCTOR.equals(key)
                && holder instanceof JsObject object
                && realm.prototype(Intrinsic.OBJECT).hasForeignTwin
                && type.get(Names.PROTOTYPE) instanceof JsObject prototype) {
            showPrototype(realm, object, prototype);
        }
        return value;
    }

    public static void guessOwn(Realm realm) {
        realm.run.guess(Phrase.of("tests.guess-sandbox"));
    }

    /** The methods of a foreign array or promise, such as {@code map} and {@code then}, are those of its realm. */
    static void passOn(JsObject foreign, Value result) {
        if ((foreign instanceof JsArray || foreign instanceof JsPromise) && result.getClass() == foreign.getClass()) {
            ((JsObject) result).isForeign = true;
        }
    }

    /** A prototype is made on first use, so it belongs with its class and not with whoever asked. */
    static void notePrototype(NativeClass type, JsObject prototype) {
        prototype.isForeign = isOfHost(type.getClass().getName());
    }

    /** Read from the Java stack, so that no model of a host API has to remember to say so. */
    static boolean isHostAtWork() {
        return StackWalker.getInstance().walk(ForeignObjects::startsInHost);
    }

    private static boolean startsInHost(Stream<StackWalker.StackFrame> frames) {
        for (Iterator<StackWalker.StackFrame> each = frames.iterator(); each.hasNext(); ) {
            String caller = each.next().getClassName();
            if (!worksForCaller(caller)) {
                return isOfHost(caller);
            }
        }
        return false;
    }

    /** Values, builtins and libraries work for whoever called them. */
    public static boolean worksForCaller(String className) {
        return !className.startsWith(ROOT) || isIn(className, "value.") || isIn(className, "builtins.");
    }

    public static boolean isOfHost(String className) {
        return isIn(className, "node.") || isIn(className, "web.");
    }

    private static boolean isIn(String className, String part) {
        return className.startsWith(part, ROOT.length());
    }
}
