package predictorder.analyzer.builtins.array;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.iterator.BuiltinIterator;
import predictorder.analyzer.run.access.AccessLog;
import predictorder.analyzer.run.access.Use;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;

/** https://tc39.es/ecma262/#sec-array-iterator-objects */
public class ArrayIterator extends BuiltinIterator {
    public final JsObject target;
    public final Yields yields;
    private long index;
    private boolean finished;

    public ArrayIterator(Realm realm, JsObject target, Yields yields) {
        super(realm, "Array Iterator");
        this.target = target;
        this.yields = yields;
    }

    protected long currentLength() {
        return target.length();
    }

    @Override
    public final @Nullable Value step() {
        note(AccessLog.INNER, Use.WRITE);
        if (finished || index >= currentLength()) {
            finished = true;
            return null;
        }
        long current = index++;
        if (yields == Yields.VALUES) {
            return target.getIndex(current);
        }
        Value key = JsNumber.of(current);
        return yields == Yields.KEYS ? key : realm.newArray(key, target.getIndex(current));
    }
}
