package predictorder.analyzer.node.fs;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import predictorder.analyzer.node.io.Awaiting;
import predictorder.analyzer.node.io.Chunks;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoChange;
import predictorder.analyzer.node.io.ResultSink;
import predictorder.analyzer.node.loop.Latency;
import predictorder.analyzer.node.support.CoreModule;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;

/** https://nodejs.org/api/fs.html#promises-api */
public final class FsPromises extends CoreModule {
    private final Io io;

    public FsPromises(Realm realm) {
        super(realm, "fs/promises");
        this.io = Io.of(realm);
    }

    @Override
    protected void defineExports(Members exports) {
        for (FileFunction function : FileFunction.values()) {
            if (!function.needsDescriptor()) {
                function.in(exports.queueing())
                        .method(
                                function.exportName,
                                2,
                                call -> start(FileSystem.of(io), function, List.of(call.arguments())));
            }
        }
        exports.lazy("constants", () -> io.module("fs").get("constants"));
    }

    static Value start(FileSystem files, FileFunction function, List<Value> arguments) {
        Io io = files.io;
        FileCall call = new FileCall(files, function.exportName, arguments, true);
        Value data = call.argument(1);
        if (function.writesWholeFile()
                && io.has(IoChange.WRITE_FILE_TAKES_ITERABLES)
                && data instanceof JsObject
                && !Chunks.isBinary(data)
                && Awaiting.isIterable(io, data)) {
            return Awaiting.promised(io, promise -> writePieces(function, call, promise));
        }
        return Awaiting.promised(io, promise -> FsModule.start(function, call, ResultSink.of(io, promise)));
    }

    /** Node writes each piece as it comes. Here they are gathered first, so the order is an approximation. */
    private static void writePieces(FileFunction function, FileCall call, JsPromise promise) {
        Io io = call.files().io;
        io.gaps.guessAbout("fs.promises." + call.name() + "(iterable)");
        String encoding = call.options(2).text("encoding", "utf8");
        Consumer<List<Value>> write = pieces -> {
            List<Value> buffers = new ArrayList<>();
            for (Value piece : pieces) {
                if (!Chunks.isTextOrBinary(piece)) {
                    throw io.chunks.invalid(piece);
                }
                buffers.add(io.chunks.toBuffer(piece, encoding));
            }
            List<Value> whole = List.of(call.argument(0), io.buffers().concat(buffers), call.argument(2));
            FsModule.start(function, new FileCall(call.files(), call.name(), whole, true), ResultSink.of(io, promise));
        };
        io.jobs.submit(
                "io.label-file-promise",
                Latency.pool(1),
                () -> Awaiting.collect(io, call.argument(1), write, promise::reject));
    }
}
