package predictorder.analyzer.web.stream;

import java.util.ArrayDeque;
import java.util.Deque;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** The chunks that wait in a stream, measured by its strategy: https://streams.spec.whatwg.org/#queue-with-sizes */
final class SizedQueue {
    private record Entry(Value chunk, double size) {}

    private final Realm realm;
    private final double highWaterMark;
    private final Deque<Entry> entries = new ArrayDeque<>();
    private final Value sizeFunction;
    private double total;

    /** Without a function, each chunk counts as one. */
    SizedQueue(Realm realm, double highWaterMark, Value sizeFunction) {
        this.realm = realm;
        this.highWaterMark = highWaterMark;
        this.sizeFunction = sizeFunction;
    }

    static SizedQueue of(Realm realm, String name, Value given, double defaultMark) {
        JsObject strategy = StreamArguments.options(realm, name, given);
        Value size = StreamArguments.callback(realm, strategy, "strategy", "size");
        Value mark = strategy.get("highWaterMark");
        double highWaterMark = mark.isUndefined() ? defaultMark : mark.toNumber();
        if (!(highWaterMark >= 0)) {
            throw StreamArguments.invalidValue(realm, Intrinsic.RANGE_ERROR, "strategy.highWaterMark", mark);
        }
        return new SizedQueue(realm, highWaterMark, size);
    }

    Value measure(Value chunk) {
        return sizeFunction.isUndefined() ? JsNumber.of(1) : sizeFunction.call(Undefined.VALUE, chunk);
    }

    void add(Value chunk, Value measured) {
        double size = measured.toNumber();
        if (!(size >= 0) || size == Double.POSITIVE_INFINITY) {
            throw StreamArguments.invalidValue(realm, Intrinsic.RANGE_ERROR, "size", measured);
        }
        realm.run.budget.allocateObject(32);
        entries.add(new Entry(chunk, size));
        total += size;
    }

    Value peek() {
        return entries.element().chunk;
    }

    Value remove() {
        Entry first = entries.remove();
        total = Math.max(0, total - first.size);
        return first.chunk;
    }

    boolean isEmpty() {
        return entries.isEmpty();
    }

    void clear() {
        entries.clear();
        total = 0;
    }

    double desiredSize() {
        return highWaterMark - total;
    }
}
