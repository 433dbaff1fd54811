package predictorder.analyzer.node.fs;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import predictorder.analyzer.node.io.Awaiting;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.ResultSink;
import predictorder.analyzer.node.loop.Latency;
import predictorder.analyzer.node.support.CoreModule;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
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
        for (String name : ("readFile writeFile appendFile open truncate " + PathOperations.NAMES).split(" ", -1)) {
            exports.method(name, 2, call -> start(FileSystem.of(io), name, List.of(call.arguments())));
        }
        exports.lazy(name -> io.module("fs").get(name), "constants");
    }

    static Value start(FileSystem files, String name, List<Value> arguments) {
        Io io = files.io;
        Value data = arguments.size() > 1 ? arguments.get(1) : Undefined.VALUE;
        boolean writes = name.equals("writeFile") || name.equals("appendFile");
        if (writes
                && io.major >= 16
                && data instanceof JsObject
                && !io.isBinary(data)
                && Awaiting.isIterable(io, data)) {
            return Awaiting.promised(io, promise -> writePieces(new FileCall(files, name, arguments, true), promise));
        }
        return Awaiting.promised(
                files.io,
                promise ->
                        FsModule.start(new FileCall(files, name, arguments, true), ResultSink.of(files.io, promise)));
    }

    /** Node writes each piece as it comes. Here they are gathered first, so the order is an approximation. */
    private static void writePieces(FileCall call, JsPromise promise) {
        Io io = call.files().io;
        io.guessAbout("fs.promises." + call.name() + "(iterable)");
        String encoding = call.options(2).text("encoding", "utf8");
        Consumer<List<Value>> write = pieces -> {
            List<Value> buffers = new ArrayList<>();
            for (Value piece : pieces) {
                if (!Io.isText(piece) && !io.isBinary(piece)) {
                    throw io.invalidChunk(piece);
                }
                buffers.add(io.toBuffer(piece, encoding));
            }
            List<Value> whole = List.of(call.argument(0), io.joinBuffers(buffers), call.argument(2));
            FsModule.start(new FileCall(call.files(), call.name(), whole, true), ResultSink.of(io, promise));
        };
        io.submit(
                "io.label-file-promise",
                Latency.pool(1),
                () -> Awaiting.collect(io, call.argument(1), write, promise::reject));
    }
}
