package predictorder.analyzer.value;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.state.Constant;

/**
 * The members that the real instances of a class have and the model lacks. They sit on the prototype, so an instance
 * pays nothing for them. {@code in} finds one, reading one stops the run, and writing one makes the run a guess.
 */
public final class Gaps extends Indirect {
    private static final PrivateName KEY = new PrivateName("#gaps");

    private final Realm realm;
    private final String owner;
    private final Fields fields;
    private final Function<Key, @Nullable Value> standIn;
    private final Map<Key, Value> standIns = new LinkedHashMap<>();

    /** The own properties of a real instance. */
    public record Fields(List<? extends Key> keys) implements Constant {}

    /**
     * @param owner the name of the class in reports
     * @param standIn makes what a member reads as, such as a function that stops the run when called; else gives null
     */
    public Gaps(Realm realm, String owner, Fields fields, Function<Key, @Nullable Value> standIn) {
        this.realm = realm;
        this.owner = owner;
        this.fields = fields;
        this.standIn = standIn;
    }

    /** Adds those of the real members that the prototype neither has nor inherits. */
    public void addTo(JsObject prototype, List<? extends Key> members) {
        prototype.put(KEY, this, 0);
        for (Key member : members) {
            if (!prototype.has(member)) {
                prototype.put(member, this, Property.CONFIGURABLE);
            }
        }
    }

    Value read(Key key) {
        Value value = standIns.computeIfAbsent(key, standIn);
        if (value == null) {
            throw Stop.unsupported(owner + "." + key.describe());
        }
        return value;
    }

    boolean write(Key key, Value value, Value receiver) {
        realm.run.guess(Phrase.of("run.unmodelled-write", owner + "." + key.describe()));
        if (!(receiver instanceof JsObject target)) {
            return false;
        }
        target.put(key, value, Property.ALL);
        return true;
    }

    /** Whether the real object has other own properties than its model. */
    public static boolean hideFieldsOf(JsObject object) {
        return missingField(object, null) != null;
    }

    /** Stops the run unless the object's own properties are the real ones. */
    public static JsObject requireAllFields(JsObject object) {
        return requireField(object, null);
    }

    /** Stops the run if the key, or any key if it is null, is an own property of the real object but not of this one. */
    public static JsObject requireField(JsObject object, @Nullable Key key) {
        String missing = missingField(object, key);
        if (missing != null) {
            throw Stop.unsupported(missing);
        }
        return object;
    }

    private static @Nullable String missingField(JsObject object, @Nullable Key wanted) {
        for (JsObject link = object; link != null && !(link instanceof ExoticObject); link = link.getPrototype()) {
            Gaps gaps = on(link);
            // The prototype of a subclass is no instance.
            if (gaps != null && (link == object || !object.hasOwn(Names.CONSTRUCTOR))) {
                for (Key field : gaps.fields.keys) {
                    int slot = object.shape().find(field);
                    if ((wanted == null || wanted.equals(field)) && (slot < 0 || object.slots[slot] instanceof Gaps)) {
                        return gaps.owner + "." + field.describe();
                    }
                }
            }
        }
        return null;
    }

    /**
     * The gaps of one link of a prototype chain. {@code Object.prototype} has none; skipping it leaves it uninstalled.
     */
    private static @Nullable Gaps on(JsObject link) {
        boolean isNative = link instanceof NativeClass.Prototype || link instanceof Namespace;
        int slot = isNative && link.getPrototype() != null ? link.shape().find(KEY) : -1;
        return slot < 0 ? null : (Gaps) link.slots[slot];
    }
}
