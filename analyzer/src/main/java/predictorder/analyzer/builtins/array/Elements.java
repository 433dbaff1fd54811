package predictorder.analyzer.builtins.array;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.budget.Budget;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Refusals;
import predictorder.analyzer.value.Value;

/** The receiver of an array method, with the length that it had at the start. Every access is paid for. */
public final class Elements {
    public final Realm realm;
    public final JsObject object;
    public final long length;
    private final boolean mayHaveHoles;
    private final transient Budget budget;

    public Elements(Realm realm, JsObject object, long length, boolean mayHaveHoles) {
        this.realm = realm;
        this.object = object;
        this.length = length;
        this.mayHaveHoles = mayHaveHoles;
        this.budget = realm.run.budget;
    }

    public static Elements of(Realm realm, JsObject object) {
        return new Elements(realm, object, object.length(), true);
    }

    public Value get(long index) {
        budget.charge(1);
        return object.getIndex(index);
    }

    /** The element, or null for a hole. */
    public @Nullable Value find(long index) {
        budget.charge(1);
        return !mayHaveHoles || object.hasIndex(index) ? object.getIndex(index) : null;
    }

    /** Assigns the value, or makes a hole for null. */
    public void set(long index, @Nullable Value value) {
        budget.charge(1);
        if (value == null) {
            object.deleteOrThrow(JsString.ofIndex(index));
        } else if (!object.setIndex(index, value)) {
            throw Refusals.assignment(object, JsString.ofIndex(index));
        }
    }

    /** Copies elements, holes included, from the far end if the copy would otherwise overwrite its source. */
    void move(long from, long to, long count) {
        boolean backwards = from < to;
        for (long done = 0; done < count; done++) {
            long offset = backwards ? count - 1 - done : done;
            set(to + offset, find(from + offset));
        }
    }

    void setLength(long next) {
        object.setOrThrow(Names.LENGTH, JsNumber.of(next));
    }

    /** The elements from start to end, with undefined for holes. */
    public Value[] copy(long start, long end) {
        budget.allocate(4 * (end - start));
        Value[] values = new Value[(int) (end - start)];
        for (int i = 0; i < values.length; i++) {
            values[i] = get(start + i);
        }
        return values;
    }

    /** Calls the callback of a method such as {@code map} for one element. */
    public Value visit(Call call, Value element, long index) {
        return call.argument(0).call(call.argument(1), element, JsNumber.of(index), object);
    }
}
