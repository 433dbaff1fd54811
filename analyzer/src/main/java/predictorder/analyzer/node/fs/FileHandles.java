package predictorder.analyzer.node.fs;

import java.util.ArrayList;
import java.util.List;
import predictorder.analyzer.node.io.Attachment;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoChange;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.node.support.CoreClass;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** https://nodejs.org/api/fs.html#class-filehandle */
final class FileHandles extends CoreClass {
    private final FileSystem files;
    private final Io io;

    private FileHandles(FileSystem files) {
        super(files.io.realm, "FileHandle", 1, null);
        this.files = files;
        this.io = files.io;
    }

    static FileHandles of(FileSystem files) {
        return files.io.realm.part(FileHandles.class, realm -> new FileHandles(files));
    }

    Value wrap(OpenFile file) {
        JsObject handle = new JsObject(prototype());
        new SharedFile(files, handle, file);
        return handle;
    }

    @Override
    protected Value construct(Call call) {
        throw Stop.unsupported("new FileHandle");
    }

    @Override
    protected void definePrototype(Members members) {
        Members starting = members.queueing();
        starting.method("readFile", 1, call -> start(FileFunction.READ_FILE, call));
        starting.method("writeFile", 2, call -> start(FileFunction.WRITE_FILE, call));
        starting.method("appendFile", 2, call -> start(FileFunction.APPEND_FILE, call));
        starting.method("read", 4, call -> start(FileFunction.READ, call));
        starting.method("write", 4, call -> start(FileFunction.WRITE, call));
        starting.method("stat", 1, call -> start(FileFunction.FSTAT, call));
        starting.method("truncate", 1, call -> start(FileFunction.FTRUNCATE, call));
        starting.method("sync", 0, call -> start(FileFunction.FSYNC, call));
        starting.method("datasync", 0, call -> start(FileFunction.FDATASYNC, call));
        starting.method("close", 0, this::close);
        starting.method(JsSymbol.ASYNC_DISPOSE, 0, this::close);
        members.getter("fd", call -> Attachment.of(call, SharedFile.class).descriptor());
        members.unmodelled(
                "filehandle.",
                "chmod chown utimes readv writev on once off emit addListener removeListener readableWebStream");
        if (io.has(IoChange.HANDLE_STREAMS)) {
            starting.method(
                    "createReadStream",
                    1,
                    call -> FileStreams.of(files).reading.create(Undefined.VALUE, streamOptions(call)));
            starting.method(
                    "createWriteStream",
                    1,
                    call -> FileStreams.of(files).writing.create(Undefined.VALUE, streamOptions(call)));
            starting.method("readLines", 1, this::readLines);
        }
        io.gaps.hideDetails(members);
    }

    private Value streamOptions(Call call) {
        return new Settings(call.argument(0)).copyInto(realm.newObject()).put("fd", call.self());
    }

    private Value readLines(Call call) {
        JsObject options = realm.newObject()
                .put("input", io.self(call).invoke("createReadStream", call.argument(0)))
                .put("crlfDelay", JsNumber.of(Double.POSITIVE_INFINITY));
        return io.module("readline").invoke("createInterface", options);
    }

    private Value close(Call call) {
        return Attachment.of(call, SharedFile.class).close();
    }

    private Value start(FileFunction function, Call call) {
        SharedFile shared = Attachment.of(call, SharedFile.class);
        if (shared.isReleased() && io.has(IoChange.CLOSED_HANDLE_REJECTS)) {
            JsObject error = realm.newError(Intrinsic.ERROR, "file closed").put("code", JsString.of("EBADF"));
            return JsPromise.rejected(realm, error.put("syscall", JsString.of(function.exportName)));
        }
        List<Value> arguments = new ArrayList<>(List.of(call.arguments()));
        arguments.add(0, call.self());
        Value operation = FsPromises.start(files, function, arguments);
        return io.has(IoChange.CLOSED_HANDLE_REJECTS) ? shared.keepOpenFor(operation) : operation;
    }
}
