package predictorder.analyzer.web.event;

import static predictorder.analyzer.run.state.NotCompared.Ground.REPORTS;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.run.state.NotCompared;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Value;

/** One entry in a target's list of listeners. */
public final class Listener {
    public static final int CAPTURE = 1;
    public static final int ONCE = 2;
    public static final int PASSIVE = 4;

    /** Added by Node's {@code on}, so it receives the value that the event carries. */
    public static final int NODE_STYLE = 8;

    /** The slot of a property such as {@code onclick}. */
    static final int HANDLER = 16;

    /** Added by the runtime itself, which {@code stopImmediatePropagation} does not hold back. */
    public static final int INTERNAL = 32;

    public final String type;

    /** Where it was added. */
    public final transient @Nullable Site site;

    private final int flags;
    Value callback;
    boolean removed;

    /** For a handler attribute that is not compiled yet: what gives its function, or null if it does not parse. */
    @Nullable
    Supplier<Value> compiler;

    @NotCompared(REPORTS)
    transient boolean called;

    Listener(String type, Value callback, int flags, @Nullable Site site) {
        this.type = type;
        this.callback = callback;
        this.flags = flags;
        this.site = site;
    }

    public Value callback() {
        return callback;
    }

    Value compiled() {
        Supplier<Value> pending = compiler;
        if (pending != null) {
            compiler = null;
            callback = Null.VALUE;
            callback = pending.get();
        }
        return callback;
    }

    /** Whether it is the slot of a property such as {@code onmessage} that holds no function. */
    public boolean isVacant() {
        return is(HANDLER) && !callback.isCallable();
    }

    public boolean wasCalled() {
        return called;
    }

    public boolean is(int flag) {
        return (flags & flag) != 0;
    }
}
