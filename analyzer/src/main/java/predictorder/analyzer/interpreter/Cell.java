package predictorder.analyzer.interpreter;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.access.AccessLog;
import predictorder.analyzer.run.access.ReportsUses;
import predictorder.analyzer.value.Value;

/** A variable that outlives or is shared beyond its frame. It is null until it is initialized. */
public final class Cell implements ReportsUses {
    static final Cell[] NONE = {};

    public @Nullable Value value;

    public Cell(@Nullable Value value) {
        this.value = value;
    }

    /** Its value as the program reads it. */
    public @Nullable Value read(Frame frame) {
        if (frame.interpreter.accesses != null) {
            frame.interpreter.accesses.read(this, AccessLog.INNER);
        }
        return value;
    }

    /** Whether an assignment has to fail. One that succeeds counts as a store only, so that it commutes with its like. */
    public boolean isUninitialized(Frame frame) {
        return value == null && read(frame) == null;
    }

    public void write(Frame frame, Value next) {
        if (frame.interpreter.accesses != null && value == null) {
            frame.interpreter.accesses.write(this, AccessLog.INNER);
        } else if (frame.interpreter.accesses != null) {
            frame.interpreter.accesses.store(this, AccessLog.INNER, next);
        }
        value = next;
    }
}
