package predictorder.analyzer.node.fs;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import predictorder.analyzer.node.io.Awaiting;
import predictorder.analyzer.node.io.Bytes;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.ResultSink;
import predictorder.analyzer.node.support.CoreModule;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.node.support.Unmodelled;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.NativeFunction;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** The callback and synchronous forms of https://nodejs.org/api/fs.html */
public final class FsModule extends CoreModule {
    private static final String SYNC = "Sync";

    private final Io io;
    private final FileSystem files;

    public FsModule(Realm realm) {
        super(realm, "fs");
        this.io = Io.of(realm);
        this.files = FileSystem.of(io);
    }

    @Override
    protected void defineExports(Members exports) {
        for (String name : (ContentOperations.NAMES + " " + PathOperations.NAMES).split(" ", -1)) {
            exports.method(name, 3, this::withCallback);
            exports.method(name + SYNC, 2, this::synchronously);
        }
        for (String name : List.of("read", "write")) {
            io.promisifyAs(realm.toObject(get(name)), call -> FsPromises.start(files, name, List.of(call.arguments())));
        }
        exports.method("existsSync", 1, call -> isPath(call.argument(0)) ? synchronously(call) : JsBoolean.FALSE);
        exports.value("exists", exists());
        exports.method(
                "createReadStream", 2, call -> FileStreams.of(files).reading.create(call.arguments()));
        exports.method(
                "createWriteStream", 2, call -> FileStreams.of(files).writing.create(call.arguments()));
        exports.lazy(this::member, "promises constants Stats Dirent ReadStream WriteStream F_OK R_OK W_OK X_OK");
    }

    private Value member(String name) {
        return switch (name) {
            case "promises" -> io.module("fs/promises");
            case "constants" -> constants();
            case "Stats" -> FileFacts.of(files).stats.constructor();
            case "Dirent" -> FileFacts.of(files).dirent.constructor();
            case "ReadStream" -> FileStreams.of(files).reading.constructor();
            case "WriteStream" -> FileStreams.of(files).writing.constructor();
            default -> realm.get(get("constants"), name);
        };
    }

    /** Asking for any other one stops the run. */
    private Value constants() {
        return new JsObject(Unmodelled.object(realm, "fs.constants"))
                .put("F_OK", JsNumber.of(0))
                .put("R_OK", JsNumber.of(4))
                .put("W_OK", JsNumber.of(2))
                .put("X_OK", JsNumber.of(1))
                .put("COPYFILE_EXCL", JsNumber.of(1));
    }

    private boolean isPath(Value value) {
        return Io.isText(value) || value instanceof JsObject;
    }

    /** Its callback has no parameter for an error, so it needs its own promise form. */
    private Value exists() {
        NativeFunction exists = io.function(call -> {
            Value callback = NodeErrors.requireCallback(realm, call.argument(1));
            exists(call, answer -> callback.call(Undefined.VALUE, answer));
        });
        io.promisifyAs(exists, call -> Awaiting.promised(io, promise -> exists(call, promise::resolve)));
        return exists;
    }

    private void exists(Call call, Consumer<Value> answer) {
        Operation operation = plan(new FileCall(files, "exists", List.of(call.argument(0)), false));
        files.start(operation, "io.label-file", ResultSink.of(answer, error -> answer.accept(JsBoolean.FALSE)));
    }

    static Operation plan(FileCall call) {
        Operation operation = new ContentOperations(call).plan();
        return operation != null ? operation : new PathOperations(call).plan();
    }

    /** Starts a call, which a signal among its options can abort. */
    static void start(FileCall call, ResultSink outcome) {
        Io io = call.files().io;
        Operation operation = plan(call);
        boolean whole = call.name().endsWith("File") && !call.name().equals("copyFile") && io.major >= 15;
        Value signal =
                whole ? call.options(call.name().equals("readFile") ? 1 : 2).get("signal") : Undefined.VALUE;
        String label = call.promised() ? "io.label-file-promise" : "io.label-file";
        if (io.isAborted(signal)) {
            outcome.fail(io.abortError(signal));
        } else if (signal.isNullish()) {
            call.files().start(operation, label, outcome);
        } else {
            // An abort is noticed between two round trips, so the call may end sooner than it otherwise could.
            call.files()
                    .start(
                            operation.taking(Math.min(2, operation.roundTrips)),
                            label,
                            ResultSink.of(
                                    result -> {
                                        if (io.isAborted(signal)) {
                                            outcome.fail(io.abortError(signal));
                                        } else {
                                            outcome.succeed(operation.results);
                                        }
                                    },
                                    outcome::fail));
        }
    }

    private Value withCallback(Call call) {
        List<Value> arguments = new ArrayList<>(List.of(call.arguments()));
        Value last = arguments.size() < 2 ? Undefined.VALUE : arguments.remove(arguments.size() - 1);
        boolean optional = call.name().equals("close") && last.isUndefined() && io.major >= 14;
        Value callback = optional ? io.function(ignored -> {}) : requireCallback(last);
        start(new FileCall(files, call.name(), arguments, false), ResultSink.of(callback));
        return Undefined.VALUE;
    }

    private Value requireCallback(Value given) {
        return io.major >= 18 ? io.requireFunction("cb", given) : NodeErrors.requireCallback(realm, given);
    }

    private Value synchronously(Call call) {
        String name = call.name().substring(0, call.name().length() - SYNC.length());
        if (name.startsWith("write")
                && call.argument(0) instanceof JsNumber stream
                && (stream.value == 1 || stream.value == 2)) {
            realm.toObject(io.module("process").get(stream.value == 1 ? "stdout" : "stderr"))
                    .invoke("write", call.argument(1));
            return name.equals("write") ? Bytes.of(io, call.argument(1), "utf8").length(io) : Undefined.VALUE;
        }
        return files.runNow(plan(new FileCall(files, name, List.of(call.arguments()), false)));
    }
}
