package predictorder.analyzer.node.zlib;

import java.util.zip.Deflater;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoChange;
import predictorder.analyzer.node.io.IoClass;
import predictorder.analyzer.node.io.ResultSink;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.node.loop.Latency;
import predictorder.analyzer.node.support.ApiCatalog;
import predictorder.analyzer.node.support.CoreModule;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.time.Clock;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Unmodelled;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.data.Bytes;

/** https://nodejs.org/api/zlib.html */
public final class ZlibModule extends CoreModule {

    private final Io io;
    private final Archives archives;

    public ZlibModule(Realm realm) {
        super(realm, "zlib");
        this.io = Io.of(realm);
        this.archives = new Archives(io);
        io.warmUp();
    }

    @Override
    protected void defineExports(Members exports) {
        exports.lazy("constants", this::constants);
        for (Codec codec : Codec.values()) {
            IoClass streams = new ZlibStreamClass(io, codec, archives);
            exports.value(codec.className, streams.constructor());
            exports.method("create" + codec.className, 1, call -> streams.create(call.arguments()));
            exports.queueing().procedure(codec.functionName(), 3, call -> convertLater(codec, call));
            exports.blocking().method(codec.functionName() + "Sync", 2, call -> convertNow(codec, call));
        }
    }

    /** Only the compression levels and the kinds of flush. Reading any other constant stops the run. */
    private Value constants() {
        JsObject levels = new JsObject(Unmodelled.object(realm, "zlib.constants"));
        number(levels, "Z_", "NO_FLUSH", "PARTIAL_FLUSH", "SYNC_FLUSH", "FULL_FLUSH", "FINISH", "BLOCK");
        number(levels, "BROTLI_OPERATION_", "PROCESS", "FLUSH", "FINISH", "EMIT_METADATA");
        boolean hasZstd = ApiCatalog.of("zlib").has("ZstdCompress", realm.run.runtime);
        levels.put("ZSTD_e_flush", hasZstd ? JsNumber.of(1) : Undefined.VALUE);
        return levels.put("Z_NO_COMPRESSION", JsNumber.of(Deflater.NO_COMPRESSION))
                .put("Z_BEST_SPEED", JsNumber.of(Deflater.BEST_SPEED))
                .put("Z_BEST_COMPRESSION", JsNumber.of(Deflater.BEST_COMPRESSION))
                .put("Z_DEFAULT_COMPRESSION", JsNumber.of(Deflater.DEFAULT_COMPRESSION));
    }

    private static void number(JsObject constants, String prefix, String... names) {
        for (int i = 0; i < names.length; i++) {
            constants.put(prefix + names[i], JsNumber.of(i));
        }
    }

    private Bytes input(Call call) {
        Settings options = new Settings(call.argument(1));
        if (options.has("info") || options.has("maxOutputLength") || options.has("dictionary")) {
            throw Stop.unsupported("zlib." + call.name() + "(…, options)");
        }
        return io.chunks.requireBytes("buffer", call.argument(0), "utf8");
    }

    private Value convertNow(Codec codec, Call call) {
        Bytes input = input(call);
        realm.run.clock.allow(isSmall(input) ? Clock.IO : Clock.UNBOUNDED);
        return io.chunks.toBuffer(archives.convert(codec, input, true));
    }

    private void convertLater(Codec codec, Call call) {
        Bytes input = input(call);
        ResultSink sink = ResultSink.of(
                NodeErrors.requireFunction(realm, "callback", call.argument(Math.max(1, call.count() - 1))));
        Runnable report;
        int roundTrips = 1;
        boolean small = isSmall(input);
        try {
            Bytes output = archives.convert(codec, input, sink.isObserved());
            report = () -> sink.succeed(io.chunks.toBuffer(output));
            roundTrips = io.has(IoChange.ZLIB_IN_ONE_TRIP) ? 1 : 2;
            small &= isSmall(output);
        } catch (Thrown thrown) {
            Value error = thrown.value(realm);
            report = () -> sink.fail(error);
        }
        io.jobs.submitForCallback(
                "io.label-zlib", small ? Latency.pool(roundTrips) : Latency.unbounded(roundTrips), report);
    }

    private static boolean isSmall(Bytes data) {
        return data.raw().length() <= ZlibStreamClass.CHUNK_SIZE;
    }
}
