package predictorder.analyzer.node.fs;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import predictorder.analyzer.node.io.Aborting;
import predictorder.analyzer.node.io.Awaiting;
import predictorder.analyzer.node.io.Chunks;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoChange;
import predictorder.analyzer.node.io.ResultSink;
import predictorder.analyzer.node.support.ApiCatalog;
import predictorder.analyzer.node.support.CoreModule;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.run.Itinerary;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Equality;
import predictorder.analyzer.value.ExactKeyOrders;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.NativeFunction;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Unmodelled;
import predictorder.analyzer.value.Value;

/** The callback and synchronous forms of https://nodejs.org/api/fs.html */
public final class FsModule extends CoreModule {

    private final Io io;
    private final FileSystem files;

    public FsModule(Realm realm) {
        super(realm, "fs");
        this.io = Io.of(realm);
        this.files = FileSystem.of(io);
    }

    @Override
    protected void defineExports(Members exports) {
        // The list comes first, so that the models take its places: wrappers of fs copy it key by key.
        ApiCatalog.of("fs").complete(realm, exports, "fs.");
        if (io.has(IoChange.LISTED_FS_ORDER)) {
            ExactKeyOrders.declare(realm, this);
        }
        Members starting = exports.queueing();
        Members blocking = exports.blocking();
        for (FileFunction function : FileFunction.values()) {
            function.in(starting).procedure(function.exportName, 3, call -> withCallback(function, call));
            function.in(blocking).method(function.exportName + "Sync", 2, call -> synchronously(function, call));
        }
        for (FileFunction function : List.of(FileFunction.READ, FileFunction.WRITE)) {
            io.callbacks.promisifyAs(
                    realm.toObject(get(function.exportName)),
                    call -> FsPromises.start(files, function, List.of(call.arguments())));
        }
        for (String name : List.of("realpath", "realpathSync")) {
            JsObject plain = realm.toObject(get(name));
            plain.put("native", Unmodelled.function(realm, "fs." + name + ".native"));
        }
        blocking.method(
                "existsSync", 1, call -> isPath(call.argument(0)) ? files.runNow(planExists(call)) : JsBoolean.FALSE);
        exports.value("exists", exists(starting));
        starting.method(
                "createReadStream", 2, call -> FileStreams.of(files).reading.create(call.arguments()));
        starting.method(
                "createWriteStream", 2, call -> FileStreams.of(files).writing.create(call.arguments()));
        for (String name : List.of("lchmod", "lchmodSync")) {
            exports.lazy(name, () -> onlyOnMac(name));
        }
        exports.lazy("promises", () -> io.module("fs/promises"));
        exports.lazy("constants", this::constants);
        exports.lazy("Stats", () -> FileFacts.of(files).stats.constructor());
        exports.lazy("Dirent", () -> FileFacts.of(files).dirent.constructor());
        exports.lazy("ReadStream", () -> FileStreams.of(files).reading.constructor());
        exports.lazy("WriteStream", () -> FileStreams.of(files).writing.constructor());
        for (String mode : List.of("F_OK", "R_OK", "W_OK", "X_OK")) {
            exports.lazy(mode, () -> realm.get(get("constants"), mode));
        }
    }

    private Value onlyOnMac(String name) {
        boolean isMac = Equality.strict(io.module("process").get("platform"), JsString.of("darwin"));
        return isMac ? Unmodelled.function(realm, "fs." + name) : Undefined.VALUE;
    }

    /** Reading any other constant stops the run. */
    private Value constants() {
        return new JsObject(Unmodelled.object(realm, "fs.constants"))
                .put("F_OK", JsNumber.of(0))
                .put("R_OK", JsNumber.of(4))
                .put("W_OK", JsNumber.of(2))
                .put("X_OK", JsNumber.of(1))
                .put("COPYFILE_EXCL", JsNumber.of(1));
    }

    private boolean isPath(Value value) {
        return Chunks.isText(value) || value instanceof JsObject;
    }

    /** The callback of {@code exists} has no parameter for an error, so {@code promisify} needs a form of its own. */
    private Value exists(Members starting) {
        NativeFunction exists = starting.function("", 0, call -> {
            Value callback = NodeErrors.requireCallback(realm, call.argument(1));
            exists(call, answer -> callback.call(Undefined.VALUE, answer));
            return Undefined.VALUE;
        });
        io.callbacks.promisifyAs(exists, call -> Awaiting.promised(io, promise -> exists(call, promise::resolve)));
        return exists;
    }

    private void exists(Call call, Consumer<Value> answer) {
        files.start(planExists(call), "io.label-file", ResultSink.of(answer, error -> answer.accept(JsBoolean.FALSE)));
        io.realm.run.attribute(Itinerary.Api.IO);
    }

    private Operation planExists(Call call) {
        return new PathOperations(new FileCall(files, "exists", List.of(call.argument(0)), false)).exists();
    }

    /** Starts a call, which a signal among its options can abort. */
    static void start(FileFunction function, FileCall call, ResultSink sink) {
        FileSystem files = call.files();
        Io io = files.io;
        Operation operation = function.plan(call);
        Value signal = signalOf(function, call);
        String label = call.promised() ? "io.label-file-promise" : "io.label-file";
        if (Aborting.isAborted(io.realm, signal)) {
            sink.fail(Aborting.error(io.realm, signal));
        } else if (signal.isNullish()) {
            files.start(operation, label, sink);
            io.realm.run.attribute(Itinerary.Api.IO);
        } else {
            Consumer<Value> finish = result -> {
                if (Aborting.isAborted(io.realm, signal)) {
                    sink.fail(Aborting.error(io.realm, signal));
                } else {
                    sink.succeed(operation.results);
                }
            };
            // An abort is noticed between two round trips, so the call may end sooner than it otherwise could.
            files.start(operation.taking(Math.min(2, operation.roundTrips)), label, ResultSink.of(finish, sink::fail));
        }
    }

    /** Only reading or writing a whole file takes a signal. */
    private static Value signalOf(FileFunction function, FileCall call) {
        boolean reads = function == FileFunction.READ_FILE;
        boolean abortable =
                (reads || function.writesWholeFile()) && call.files().io.has(IoChange.ABORTABLE_FILE_CALLS);
        return abortable ? call.options(reads ? 1 : 2).get("signal") : Undefined.VALUE;
    }

    private void withCallback(FileFunction function, Call call) {
        List<Value> arguments = new ArrayList<>(List.of(call.arguments()));
        Value last = arguments.size() < 2 ? Undefined.VALUE : arguments.remove(arguments.size() - 1);
        boolean optional =
                function == FileFunction.CLOSE && last.isUndefined() && io.has(IoChange.OPTIONAL_CLOSE_CALLBACK);
        Value callback = optional ? io.callbacks.of(ignored -> {}) : requireCallback(last);
        start(function, new FileCall(files, function.exportName, arguments, false), ResultSink.of(callback));
    }

    private Value requireCallback(Value given) {
        return io.has(IoChange.CALLBACK_ERROR_NAMES_CB)
                ? NodeErrors.requireFunction(io.realm, "cb", given)
                : NodeErrors.requireCallback(realm, given);
    }

    private Value synchronously(FileFunction function, Call call) {
        if ((function == FileFunction.WRITE || function == FileFunction.WRITE_FILE)
                && call.argument(0) instanceof JsNumber stream
                && (stream.value == 1 || stream.value == 2)) {
            realm.toObject(io.module("process").get(stream.value == 1 ? "stdout" : "stderr"))
                    .invoke("write", call.argument(1));
            return function == FileFunction.WRITE
                    ? io.chunks.lengthOf(io.chunks.bytesOf(call.argument(1), "utf8"))
                    : Undefined.VALUE;
        }
        return files.runNow(function.plan(new FileCall(files, function.exportName, List.of(call.arguments()), false)));
    }
}
