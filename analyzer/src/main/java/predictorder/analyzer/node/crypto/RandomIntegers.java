package predictorder.analyzer.node.crypto;

import java.util.ArrayList;
import java.util.List;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoChange;
import predictorder.analyzer.node.io.ResultSink;
import predictorder.analyzer.node.loop.Latency;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsFunction;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Chance;

/** {@code crypto.randomInt}. It calls back from a tick while its cache lasts, and else after the pool refills that. */
final class RandomIntegers {
    private static final int CACHED_NUMBERS = 1024;
    private static final String LABEL = "io.label-crypto";

    private final Io io;
    private final List<Runnable> waiting = new ArrayList<>();
    private int left;

    RandomIntegers(Io io) {
        this.io = io;
    }

    Value randomInt(Call call) {
        Realm realm = io.realm;
        boolean hasLeast = !call.argument(1).isUndefined() && !(call.argument(1) instanceof JsFunction);
        long limit = JsNumber.MAX_SAFE_INTEGER;
        long least = hasLeast ? NodeErrors.requireInteger(realm, "min", call.argument(0), -limit, limit) : 0;
        long end = NodeErrors.requireInteger(realm, "max", call.argument(hasLeast ? 1 : 0), least + 1, limit);
        Value number = Chance.integer(realm, (double) least, (double) (end - 1));
        Value callback = call.argument(hasLeast ? 2 : 1);
        if (callback.isUndefined()) {
            left = (left == 0 ? CACHED_NUMBERS : left) - 1;
            return number;
        }
        ResultSink sink = ResultSink.of(NodeErrors.requireCallback(realm, callback));
        if (!io.has(IoChange.RANDOM_INT_CACHE)) {
            io.jobs.submit(LABEL, Latency.pool(1), () -> sink.succeed(number));
        } else {
            io.gaps.guessBefore(IoChange.RANDOM_INT_AS_MODELLED, "crypto.randomInt");
            draw(() -> callback.call(Undefined.VALUE, Undefined.VALUE, number));
        }
        return Undefined.VALUE;
    }

    private void draw(Runnable answer) {
        if (left > 0) {
            left--;
            io.jobs.tick(LABEL, answer);
            return;
        }
        if (waiting.isEmpty()) {
            io.jobs.submit(LABEL, Latency.pool(1), this::refill);
        }
        waiting.add(answer);
    }

    private void refill() {
        left = CACHED_NUMBERS;
        List<Runnable> answers = List.copyOf(waiting);
        waiting.clear();
        answers.forEach(this::draw);
    }
}
