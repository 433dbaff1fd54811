package predictorder.analyzer.node.stream;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import predictorder.analyzer.node.io.Awaiting;
import predictorder.analyzer.node.io.Chunks;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.support.CoreModule;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.web.data.Blob;
import predictorder.analyzer.web.data.Bytes;

/** https://nodejs.org/api/webstreams.html#utility-consumers */
public final class StreamConsumers extends CoreModule {
    private final Io io;

    public StreamConsumers(Realm realm) {
        super(realm, "stream/consumers");
        this.io = Io.of(realm);
    }

    @Override
    protected void defineExports(Members exports) {
        exports.method("text", 1, call -> read(call, data -> realm.text(data.text())));
        exports.method("json", 1, call -> then(read(call, data -> realm.text(data.text())), this::parse));
        exports.method("blob", 1, this::blob);
        exports.method("arrayBuffer", 1, this::arrayBuffer);
        exports.method("buffer", 1, call -> then(arrayBuffer(call), whole -> io.chunks.toBuffer(bytes(whole))));
        exports.method(
                "bytes",
                1,
                call -> then(arrayBuffer(call), whole -> bytes(whole).toBinary(realm, true)));
    }

    private Bytes bytes(Value buffer) {
        return buffer instanceof Unknown unknown ? Bytes.unknown(unknown.what()) : Blob.bytesOf(realm, buffer);
    }

    private Value blob(Call call) {
        JsObject type = Blob.type(realm).constructor();
        return Awaiting.promised(io, promise -> {
            Consumer<List<Value>> done =
                    chunks -> promise.resolve(type.construct(new Value[] {realm.newArray(chunks)}, type));
            Awaiting.collect(io, call.argument(0), done, promise::reject);
        });
    }

    private Value arrayBuffer(Call call) {
        return then(blob(call), blob -> realm.toObject(blob).invoke("arrayBuffer"));
    }

    private Value read(Call call, Function<Bytes, Value> convert) {
        return Awaiting.promised(io, promise -> {
            Consumer<List<Value>> done = chunks -> promise.resolve(convert.apply(
                    Bytes.join(realm, chunks.stream().map(this::bytesOf).toList())));
            Awaiting.collect(io, call.argument(0), done, promise::reject);
        });
    }

    private Bytes bytesOf(Value chunk) {
        if (!Chunks.isTextOrBinary(chunk)) {
            throw io.chunks.invalid(chunk);
        }
        return io.chunks.bytesOf(chunk, "utf8");
    }

    private Value then(Value promised, UnaryOperator<Value> convert) {
        return Awaiting.promised(
                io,
                promise ->
                        Awaiting.await(io, promised, value -> promise.resolve(convert.apply(value)), promise::reject));
    }

    private Value parse(Value text) {
        return realm.toObject(realm.global.get("JSON")).invoke("parse", text);
    }
}
