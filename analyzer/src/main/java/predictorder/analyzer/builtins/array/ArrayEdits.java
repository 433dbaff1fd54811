package predictorder.analyzer.builtins.array;

import java.util.ArrayList;
import java.util.List;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** The methods that change an array in place. */
public final class ArrayEdits {
    private static final int ELEMENTS_MOVED_PER_STEP = 128;

    private ArrayEdits() {}

    static Value push(Elements elements, Value[] items) {
        long next = checkedLength(elements.length + items.length);
        replace(elements, elements.length, 0, items);
        return JsNumber.of(next);
    }

    static Value unshift(Elements elements, Value[] items) {
        long next = checkedLength(elements.length + items.length);
        replace(elements, 0, 0, items);
        return JsNumber.of(next);
    }

    static Value pop(Elements elements) {
        return remove(elements, elements.length - 1);
    }

    static Value shift(Elements elements) {
        return remove(elements, 0);
    }

    private static Value remove(Elements elements, long index) {
        if (elements.length == 0) {
            elements.setLength(0);
            return Undefined.VALUE;
        }
        Value removed = elements.get(index);
        replace(elements, index, 1, Value.NONE);
        return removed;
    }

    static Value splice(Call call, Elements elements) {
        long start = Arguments.position(call.argument(0), elements.length, 0);
        long count = spliceCount(call, elements.length - start);
        Value[] items = call.argumentsFrom(2);
        checkedLength(elements.length - count + items.length);
        Value removed = ArrayCopies.slice(elements, start, count);
        replace(elements, start, count, items);
        return removed;
    }

    /** How many elements {@code splice} takes out, of those that are available. */
    static long spliceCount(Call call, long available) {
        if (call.count() < 2) {
            return call.count() == 0 ? 0 : available;
        }
        return Math.max(0, Math.min((long) Arguments.integer(call.argument(1)), available));
    }

    static long checkedLength(long length) {
        if (length > JsNumber.MAX_SAFE_INTEGER) {
            throw Thrown.typeError("Invalid array length");
        }
        return length;
    }

    /** Puts the items in place of {@code count} elements, and moves the rest to fit. */
    private static void replace(Elements elements, long start, long count, Value[] items) {
        if (elements.object instanceof JsArray array && array.length() == elements.length && array.isPlain()) {
            int moved = array.replace((int) start, (int) count, items);
            elements.realm.run.budget.charge(items.length + moved / ELEMENTS_MOVED_PER_STEP);
            return;
        }
        long next = elements.length - count + items.length;
        if (items.length != count) {
            elements.move(start + count, start + items.length, elements.length - start - count);
        }
        for (long index = elements.length - 1; index >= next; index--) {
            elements.set(index, null);
        }
        for (int i = 0; i < items.length; i++) {
            elements.set(start + i, items[i]);
        }
        elements.setLength(next);
    }

    public static Value reverse(Elements elements) {
        for (long low = 0; low < elements.length / 2; low++) {
            long high = elements.length - 1 - low;
            Value lower = elements.find(low);
            Value upper = elements.find(high);
            if (lower != null || upper != null) {
                elements.set(low, upper);
                elements.set(high, lower);
            }
        }
        return elements.object;
    }

    public static Value fill(Call call, Elements elements, Value value) {
        long start = Arguments.position(call.argument(1), elements.length, 0);
        long end = Arguments.position(call.argument(2), elements.length, elements.length);
        elements.realm.run.budget.allocate(4 * Math.max(0, end - start));
        for (long index = start; index < end; index++) {
            elements.set(index, value);
        }
        return elements.object;
    }

    public static Value copyWithin(Call call, Elements elements) {
        long to = Arguments.position(call.argument(0), elements.length, 0);
        long from = Arguments.position(call.argument(1), elements.length, 0);
        long end = Arguments.position(call.argument(2), elements.length, elements.length);
        elements.move(from, to, Math.min(end - from, elements.length - to));
        return elements.object;
    }

    /** Sorts in place, and moves the holes to the end. */
    static Value sort(Elements elements, Value comparator) {
        List<Value> present = new ArrayList<>();
        for (long index = 0; index < elements.length; index++) {
            Value element = elements.find(index);
            if (element != null) {
                present.add(element);
            }
        }
        Value[] sorted = Sorter.sorted(elements.realm, present.toArray(new Value[0]), comparator);
        for (long index = 0; index < elements.length; index++) {
            elements.set(index, index < sorted.length ? sorted[(int) index] : null);
        }
        return elements.object;
    }
}
