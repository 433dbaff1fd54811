package predictorder.analyzer.value;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.budget.Budget;

/** The object that wraps a primitive. A wrapped string also has its characters and length as properties. */
public final class Boxed extends ExoticObject {
    public final Value primitive;

    public Boxed(JsObject prototype, Value primitive) {
        super(prototype);
        this.primitive = primitive;
    }

    @Override
    protected void install() {
        if (primitive instanceof JsString string) {
            put(Names.LENGTH, JsNumber.of(string.length()), 0);
        }
    }

    @Override
    protected boolean isOrdinaryFor(Key key) {
        return true;
    }

    /** The character of a string that the key names, or null. */
    static @Nullable JsString characterAt(Value primitive, Key key) {
        long index = key.arrayIndex();
        if (primitive instanceof JsString string && index >= 0 && index < string.length()) {
            return string.characterAt((int) index);
        }
        return null;
    }

    @Override
    public @Nullable Property getOwn(Key key) {
        JsString character = characterAt(primitive, key);
        return character != null ? Property.data(character, Property.ENUMERABLE) : super.getOwn(key);
    }

    @Override
    public boolean define(Key key, Property change) {
        return characterAt(primitive, key) != null
                ? change.appliedTo(getOwn(key), false) != null
                : super.define(key, change);
    }

    @Override
    public boolean delete(Key key) {
        return characterAt(primitive, key) == null && super.delete(key);
    }

    @Override
    public List<Key> ownKeys() {
        Budget.refuseHuge(primitive instanceof JsString string ? 128L * string.length() : 0);
        List<Key> keys = new ArrayList<>();
        for (int index = 0; primitive instanceof JsString string && index < string.length(); index++) {
            keys.add(JsString.ofIndex(index));
        }
        keys.addAll(super.ownKeys());
        return keys;
    }
}
