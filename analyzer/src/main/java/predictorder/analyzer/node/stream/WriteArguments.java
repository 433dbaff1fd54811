package predictorder.analyzer.node.stream;

import java.util.ArrayList;
import java.util.List;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Iteration;
import predictorder.analyzer.value.JsFunction;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.data.Bytes;

/** The arguments of {@code write} and {@code end}, with undefined for those that were left out. */
public record WriteArguments(Value chunk, Value encoding, Value callback) {
    public static WriteArguments ofWrite(Call call) {
        return call.argument(1) instanceof JsFunction callback
                ? new WriteArguments(call.argument(0), Undefined.VALUE, callback)
                : new WriteArguments(call.argument(0), call.argument(1), call.argument(2));
    }

    /** All the data in the list of writes that {@code _writev} gets. */
    public static Bytes joined(Io io, Value writes) {
        List<Bytes> parts = new ArrayList<>();
        for (Value write : Iteration.toList(io.realm, writes)) {
            parts.add(io.chunks.bytesOf(
                    io.realm.get(write, "chunk"),
                    io.realm.get(write, "encoding").toStr()));
        }
        return Bytes.join(io.realm, parts);
    }

    public static WriteArguments ofEnd(Call call) {
        return call.argument(0) instanceof JsFunction callback
                ? new WriteArguments(Undefined.VALUE, Undefined.VALUE, callback)
                : ofWrite(call);
    }
}
