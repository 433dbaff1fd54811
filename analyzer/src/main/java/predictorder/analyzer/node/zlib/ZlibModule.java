package predictorder.analyzer.node.zlib;

import java.util.zip.Deflater;
import predictorder.analyzer.node.io.Bytes;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoClass;
import predictorder.analyzer.node.io.ResultSink;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.node.loop.Latency;
import predictorder.analyzer.node.support.CoreModule;
import predictorder.analyzer.node.support.Unmodelled;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.time.Clock;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;

/** https://nodejs.org/api/zlib.html */
public final class ZlibModule extends CoreModule {
    /** From this major, the data and the final flush share a round trip. */
    private static final int ONE_ROUND_TRIP_SINCE = 26;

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
        exports.lazy(name -> constants(), "constants");
        for (Codec codec : Codec.values()) {
            IoClass streams = new ZlibStreamClass(io, codec, archives);
            exports.value(codec.className, streams.constructor());
            exports.method("create" + codec.className, 1, call -> streams.create(call.arguments()));
            exports.procedure(codec.functionName(), 3, call -> convertLater(codec, call));
            exports.method(codec.functionName() + "Sync", 2, call -> convertNow(codec, call));
        }
    }

    /** The levels, which make no difference to the order. Any other constant would steer what has no model. */
    private Value constants() {
        JsObject levels = new JsObject(Unmodelled.object(realm, "zlib.constants"));
        return levels.put("Z_NO_COMPRESSION", JsNumber.of(Deflater.NO_COMPRESSION))
                .put("Z_BEST_SPEED", JsNumber.of(Deflater.BEST_SPEED))
                .put("Z_BEST_COMPRESSION", JsNumber.of(Deflater.BEST_COMPRESSION))
                .put("Z_DEFAULT_COMPRESSION", JsNumber.of(Deflater.DEFAULT_COMPRESSION));
    }

    private Bytes input(Call call) {
        Settings options = new Settings(call.argument(1));
        if (options.has("info") || options.has("maxOutputLength") || options.has("dictionary")) {
            throw Stop.unsupported("zlib." + call.name() + "(…, options)");
        }
        return Bytes.ofArgument(io, "buffer", call.argument(0), "utf8");
    }

    private Value convertNow(Codec codec, Call call) {
        Bytes input = input(call);
        realm.run.clock.allow(isSmall(input) ? Clock.IO : Clock.UNBOUNDED);
        return archives.convert(codec, input, true).toBuffer(io);
    }

    private void convertLater(Codec codec, Call call) {
        Bytes input = input(call);
        ResultSink outcome =
                ResultSink.of(io.requireFunction("callback", call.argument(Math.max(1, call.count() - 1))));
        Runnable report;
        int roundTrips = 1;
        boolean small = isSmall(input);
        try {
            Bytes output = archives.convert(codec, input, outcome.isObserved());
            report = () -> outcome.succeed(output.toBuffer(io));
            roundTrips = io.major >= ONE_ROUND_TRIP_SINCE ? 1 : 2;
            small &= isSmall(output);
        } catch (Thrown thrown) {
            Value error = thrown.value(realm);
            report = () -> outcome.fail(error);
        }
        io.submit("io.label-zlib", small ? Latency.pool(roundTrips) : Latency.unbounded(roundTrips), report);
    }

    private static boolean isSmall(Bytes data) {
        return data.raw().length() <= ZlibStreamClass.CHUNK_SIZE;
    }
}
