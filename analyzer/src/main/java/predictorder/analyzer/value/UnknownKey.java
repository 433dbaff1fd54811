package predictorder.analyzer.value;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;

/** A property key whose text is unknown, such as a random id. Whether it is the same as another key may be a choice. */
public final class UnknownKey extends Key {
    /** The names that the language looks up on any object. An unknown key is taken to be none of them. */
    private static final Set<String> RESERVED = Set.of(
            "constructor",
            "hasOwnProperty",
            "isPrototypeOf",
            "propertyIsEnumerable",
            "toLocaleString",
            "toString",
            "valueOf",
            "__proto__",
            "__defineGetter__",
            "__defineSetter__",
            "__lookupGetter__",
            "__lookupSetter__",
            "then",
            "toJSON");

    private final Realm realm;
    private final AbstractValue text;
    private final Object identity;
    private final boolean mayBeIndex;

    /** @param identity equal for two keys that are surely the same */
    public UnknownKey(Realm realm, AbstractValue text, Object identity, boolean mayBeIndex) {
        this.realm = realm;
        this.text = text;
        this.identity = identity;
        this.mayBeIndex = mayBeIndex;
    }

    /** Whether the value is an object that keeps all its properties by their keys, as do those that it inherits from. */
    public static boolean fits(Value holder) {
        JsObject link = holder instanceof JsObject object ? object : null;
        while (link != null && !(link instanceof ExoticObject || link instanceof JsArray)) {
            link = link.getPrototype();
        }
        return link == null && holder instanceof JsObject;
    }

    /** Whether two keys that are not surely the same, of which one is unknown, turn out to be. */
    static boolean coincide(Key one, Key other) {
        return isComparable(one) && isComparable(other) && Equality.strict(one.asValue(), other.asValue());
    }

    private static boolean isComparable(Key key) {
        return key instanceof UnknownKey || (key instanceof JsString && !RESERVED.contains(key.toStr()));
    }

    /** Listing keys is a guess if this one may be an array index, since those come first and in ascending order. */
    void noteListed() {
        if (mayBeIndex) {
            realm.run.guess(Phrase.of("unknown.guess-key-order", text.what()));
        }
    }

    @Override
    public Value asValue() {
        return text.settled();
    }

    @Override
    public Key toKeyOf(Value holder) {
        return fits(holder) ? this : text.toKey();
    }

    /** Needs the exact text. Only exotic objects such as arrays call this; those that {@link #fits fit} do not. */
    @Override
    public long arrayIndex() {
        return text.toKey().arrayIndex();
    }

    @Override
    public String functionName() {
        return text.toText();
    }

    @Override
    public String typeOf() {
        return "string";
    }

    @Override
    public boolean isTruthy() {
        return text.isTruthy();
    }

    @Override
    public double toNumber() {
        return text.toNumber();
    }

    @Override
    public String toStr() {
        return text.toStr();
    }

    @Override
    public String toText() {
        return text.toText();
    }

    @Override
    public Value toPrimitive(String hint) {
        return asValue();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof UnknownKey key && identity.equals(key.identity);
    }

    @Override
    public int hashCode() {
        return identity.hashCode();
    }
}
