package predictorder.analyzer.browser.dom;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.value.ExoticObject;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Value;

/** An object whose properties are worked out on each access, as those of {@code dataset} are from attributes. */
public abstract class ComputedObject extends ExoticObject {
    protected ComputedObject(JsObject prototype) {
        super(prototype);
    }

    /** Null if there is no such property. */
    protected abstract @Nullable Value read(JsString name);

    /** False if the name is not one of the computed ones, so that an ordinary property is made. */
    protected boolean write(JsString name, Value value) {
        return false;
    }

    protected void erase(JsString name) {}

    /** The names that are listed. */
    protected abstract List<Key> names();

    /** "0", "1" and so on. */
    protected static List<Key> indexes(int count) {
        return IntStream.range(0, count).<Key>mapToObj(JsString::ofIndex).toList();
    }

    @Override
    public final @Nullable Property getOwn(Key key) {
        Value value = key instanceof JsString name ? read(name) : null;
        return value == null ? super.getOwn(key) : Property.data(value, Property.ALL);
    }

    @Override
    public final boolean set(Key key, Value value, Value receiver) {
        touchHost();
        return (receiver == this && key instanceof JsString name && write(name, value))
                || super.set(key, value, receiver);
    }

    @Override
    public final boolean delete(Key key) {
        touchHost();
        if (key instanceof JsString name) {
            erase(name);
        }
        return super.delete(key);
    }

    @Override
    public final List<Key> ownKeys() {
        List<Key> keys = new ArrayList<>(names());
        keys.addAll(super.ownKeys());
        return keys;
    }
}
