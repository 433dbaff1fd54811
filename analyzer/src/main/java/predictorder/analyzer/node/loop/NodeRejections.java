package predictorder.analyzer.node.loop;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.AsyncContext;
import predictorder.analyzer.run.access.AccessLog;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Thrown;

/** Promises that were rejected without a handler, which Node looks at when no tick or microtask is left. */
final class NodeRejections {
    private final Map<JsPromise, Rejection> unreported = new LinkedHashMap<>();
    private final Deque<JsPromise> handledLate = new ArrayDeque<>();

    private record Rejection(JsPromise promise, @Nullable AsyncContext context) {}

    void rejected(JsPromise promise, @Nullable AsyncContext context) {
        unreported.put(promise, new Rejection(promise, context));
    }

    void handled(JsPromise promise) {
        if (unreported.remove(promise) == null) {
            handledLate.add(promise);
        }
    }

    boolean isEmpty() {
        return unreported.isEmpty() && handledLate.isEmpty();
    }

    /** Returns whether the drain goes on: something was reported, and no listener threw. */
    boolean report(NodeLoop loop) {
        if (isEmpty()) {
            return false;
        }
        AccessLog accesses = loop.realm().run.accesses;
        if (accesses != null
                && handledLate.isEmpty()
                && unreported.keySet().stream().allMatch(JsPromise::settledLast)) {
            accesses.afterEverything();
        } else {
            loop.realm().run.endReduction();
        }
        try {
            while (!handledLate.isEmpty()) {
                loop.program().rejectionHandled(handledLate.remove());
            }
            reportBatch(loop);
        } catch (Thrown thrown) {
            loop.reportUncaught(thrown);
            return false;
        }
        return true;
    }

    /** Where Node takes the whole batch at once, a listener that throws loses the rest of it. */
    private void reportBatch(NodeLoop loop) {
        List<Rejection> batch = new ArrayList<>(unreported.values());
        boolean takenAtOnce = loop.has(LoopChange.WHOLE_BATCH_OF_REJECTIONS);
        try {
            for (Rejection rejection : batch) {
                if (unreported.remove(rejection.promise) != null || takenAtOnce) {
                    loop.realm().run.context = rejection.context;
                    loop.program().unhandledRejection(rejection.promise);
                }
            }
        } finally {
            if (takenAtOnce) {
                for (Rejection rejection : batch) {
                    unreported.remove(rejection.promise);
                }
            }
        }
    }
}
