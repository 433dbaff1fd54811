package predictorder.analyzer.builtins.iterator;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;

/** The iterator that a lazy helper such as {@code map} returns. It guards its work as a generator would. */
abstract class LazyHelper extends BuiltinIterator {
    private boolean running;
    private boolean finished;

    LazyHelper(Realm realm) {
        super(realm, IteratorKind.HELPER);
    }

    abstract @Nullable Value produce();

    abstract void closeSources();

    @Override
    public final @Nullable Value step() {
        touchHost();
        if (!enter()) {
            return null;
        }
        try {
            Value value = produce();
            finished = value == null;
            return value;
        } finally {
            running = false;
        }
    }

    @Override
    final Value returnResult() {
        if (enter()) {
            try {
                closeSources();
            } finally {
                running = false;
            }
        }
        return super.returnResult();
    }

    /** Whether there is work left. Until that work succeeds, the helper counts as finished. */
    private boolean enter() {
        if (running) {
            throw Thrown.typeError("Generator is already running");
        }
        running = !finished;
        finished = true;
        return running;
    }
}
