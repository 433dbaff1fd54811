package predictorder.analyzer.node.stream;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.NativeFunction;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Value;

/** The full destinations that a piped stream waits for. Programs see them as {@code awaitDrainWriters}. */
final class AwaitedDrains {
    private final Io io;

    /** Null or the one destination, for as long as there is no set. */
    private Value single = Null.VALUE;

    private @Nullable JsObject set;

    AwaitedDrains(Io io) {
        this.io = io;
    }

    Value writers() {
        return set != null ? set : single;
    }

    boolean isSet() {
        return set != null;
    }

    boolean isEmpty() {
        return set != null ? !set.get("size").isTruthy() : single == Null.VALUE;
    }

    void allowSeveral() {
        if (set == null) {
            NativeFunction sets = io.realm.intrinsic(Intrinsic.SET).constructor();
            Value first = single == Null.VALUE ? io.realm.newArray() : io.realm.newArray(single);
            set = io.realm.toObject(sets.construct(new Value[] {first}, sets));
            single = Null.VALUE;
        }
    }

    void add(JsObject destination, boolean isOnlyOne) {
        if (isOnlyOne || set == null) {
            set = null;
            single = destination;
        } else {
            set.invoke("add", destination);
        }
    }

    void remove(JsObject destination) {
        if (set != null) {
            set.invoke("delete", destination);
        } else if (single == destination) {
            single = Null.VALUE;
        }
    }

    void clear() {
        single = Null.VALUE;
        if (set != null) {
            set.invoke("clear");
        }
    }
}
