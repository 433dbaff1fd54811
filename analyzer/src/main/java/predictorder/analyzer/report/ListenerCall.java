package predictorder.analyzer.report;

import org.jspecify.annotations.Nullable;

/**
 * A call in progress of a listener for an event.
 *
 * @param serial tells it from the other calls of listeners in its run
 * @param addedAt the call that added the listener, if that is known
 * @param dispatchedAt the program's call that it runs inside, or null if the runtime calls it
 */
public record ListenerCall(
        int serial,
        String event,
        @Nullable Place addedAt,
        @Nullable Place dispatchedAt) {}
