package predictorder.analyzer.node.loop;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.Set;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Thrown;

/** Promises that were rejected without a handler, which Node looks at when a drain has run dry. */
final class Rejections {
    private final Set<JsPromise> unreported = new LinkedHashSet<>();
    private final Deque<JsPromise> handledLate = new ArrayDeque<>();

    void rejected(JsPromise promise) {
        unreported.add(promise);
    }

    void handled(JsPromise promise) {
        if (!unreported.remove(promise)) {
            handledLate.add(promise);
        }
    }

    boolean isEmpty() {
        return unreported.isEmpty() && handledLate.isEmpty();
    }

    /** Returns whether anything was reported, and so may have queued more ticks. */
    boolean report(NodeLoop loop) {
        if (isEmpty()) {
            return false;
        }
        try {
            while (!handledLate.isEmpty()) {
                loop.program().rejectionHandled(handledLate.remove());
            }
            for (JsPromise promise : new ArrayList<>(unreported)) {
                if (unreported.remove(promise) || loop.profile.reportsWholeBatchOfRejections()) {
                    loop.program().unhandledRejection(promise);
                }
            }
        } catch (Thrown thrown) {
            loop.reportUncaught(thrown);
        }
        return true;
    }
}
