package predictorder.analyzer.value;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.state.Constant;

/** Makes plain objects that all have the same few keys, without adding them one by one. It serves one thread. */
public final class ObjectTemplate implements Constant {
    /** Objects with more keys than this do not share a shape. */
    public static final int MOST_KEYS = Shape.LARGEST_SHARED;

    private final Key[] keys;
    private @Nullable JsObject prototype;
    private @Nullable Shape shape;

    /** The keys are distinct, and none is an array index. */
    public ObjectTemplate(Key... keys) {
        this.keys = keys;
    }

    /** Takes over the values, which are in the order of the keys. */
    public JsObject create(Realm realm, Value[] values) {
        realm.run.budget.allocateObject(64 + 8 * values.length);
        JsObject inherited = realm.prototype(Intrinsic.OBJECT);
        if (shape == null || inherited != prototype) {
            prototype = inherited;
            shape = inherited.childShape();
            for (Key key : keys) {
                shape = shape.with(key, Property.ALL);
            }
        }
        return new JsObject(inherited, shape, values);
    }
}
