package predictorder.analyzer.node.fs;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.value.Value;

/**
 * One call of {@code fs}, as the system calls that touch the disk. Other calls can come between those.
 */
final class Operation {
    final List<FilePath> paths;
    final boolean changes;

    /** The least number of polls until its callback runs. */
    int roundTrips = 1;

    /** A file that the first step needs. If it is not there, the call is over after one round trip. */
    @Nullable
    FilePath needed;

    Value[] results = Value.NONE;

    private final Deque<Runnable> steps = new ArrayDeque<>();
    private @Nullable OpenFile file;
    private int stepsDone;
    private @Nullable Failure failure;

    Operation(boolean changes, FilePath... paths) {
        // A read of standard input takes the data away from other readers.
        this.changes = changes || (paths.length > 0 && paths[0].key().equals(StandardInput.PATH));
        this.paths = List.of(paths);
    }

    Operation then(Runnable step) {
        steps.add(step);
        return this;
    }

    /** A step that gives the result. */
    Operation giving(Supplier<Value> step) {
        return then(() -> results = new Value[] {step.get()});
    }

    /** A step that opens the file which later steps get from {@link #file()}. */
    Operation opening(Supplier<OpenFile> step) {
        return then(() -> file = step.get());
    }

    Operation taking(int trips) {
        roundTrips = trips;
        return this;
    }

    OpenFile file() {
        return Objects.requireNonNull(file);
    }

    boolean isDone() {
        return steps.isEmpty();
    }

    int stepsDone() {
        return stepsDone;
    }

    @Nullable
    Failure failure() {
        return failure;
    }

    void step() {
        stepsDone++;
        try {
            steps.remove().run();
        } catch (Failure failed) {
            failure = failed;
            steps.clear();
        }
    }
}
