package predictorder.analyzer.node.crypto;

import java.util.ArrayList;
import java.util.List;
import predictorder.analyzer.builtins.binary.JsTypedArray;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.ResultSink;
import predictorder.analyzer.node.loop.Latency;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/** {@code crypto.randomFill} and {@code randomFillSync}, which make elements of an array unknown. */
final class RandomFill {
    private final Io io;

    RandomFill(Io io) {
        this.io = io;
    }

    Value fillNow(Call call) {
        return fill(call.name(), call.argument(0), call.argument(1), call.argument(2));
    }

    /** The thread pool may write at any time, so the elements are unknown from the start. */
    void fillLater(Call call) {
        int last = Math.max(1, call.count() - 1);
        ResultSink sink = ResultSink.of(NodeErrors.requireCallback(io.realm, call.argument(last)));
        Value array = fill(
                call.name(),
                call.argument(0),
                last > 1 ? call.argument(1) : Undefined.VALUE,
                last > 2 ? call.argument(2) : Undefined.VALUE);
        io.jobs.submitForCallback("io.label-crypto", Latency.pool(1), () -> sink.succeed(array));
    }

    private Value fill(String function, Value target, Value offset, Value size) {
        // Unknown elements exist only for an array of small integers that has its buffer to itself.
        if (!(target instanceof JsTypedArray array)
                || array.span.byteLength() != array.span.buffer().size()
                || !(array.type.title.startsWith("Int") || array.type.title.startsWith("Uint"))) {
            throw Stop.unsupported("crypto." + function);
        }
        long from = within(function, offset, 0, array.size());
        long to = from + within(function, size, array.size() - from, array.size() - from);
        double range = Math.pow(256, array.type.size);
        double least = array.type.title.startsWith("Int") ? -range / 2 : 0;
        io.realm.run.budget.allocate(128L * array.size());
        List<Value> elements = new ArrayList<>();
        for (int i = 0; i < array.size(); i++) {
            elements.add(
                    i < from || i >= to
                            ? array.getIndex(i)
                            : Unknown.integer(io.realm, "random number", least, least + range - 1));
        }
        array.fillWithUnknowns(elements);
        return array;
    }

    private static long within(String function, Value given, long fallback, long most) {
        if (given.isUndefined()) {
            return fallback;
        }
        if (given instanceof JsNumber number && number.value >= 0 && number.value <= most && number.value % 1 == 0) {
            return (long) number.value;
        }
        throw Stop.unsupported("crypto." + function + "(…, " + given.describe() + ")");
    }
}
