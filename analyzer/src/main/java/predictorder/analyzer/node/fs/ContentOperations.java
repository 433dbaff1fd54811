package predictorder.analyzer.node.fs;

import predictorder.analyzer.node.buffer.Encoding;
import predictorder.analyzer.node.io.ArgumentChecks;
import predictorder.analyzer.node.io.Chunks;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoChange;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.data.Bytes;

/** The calls that read and write the contents of files. */
final class ContentOperations {

    private final FileCall call;
    private final FileSystem files;
    private final Io io;

    ContentOperations(FileCall call) {
        this.call = call;
        this.files = call.files();
        this.io = files.io;
    }

    /** Starts with opening the path, unless the call names a file that is open already. */
    private Operation onFile(boolean changes, String flags, int tripsWhenOpen, int tripsByPath) {
        OpenFile given = call.findFile();
        if (given != null) {
            return new Operation(changes, given.path).opening(() -> given).taking(tripsWhenOpen);
        }
        FilePath path = call.path(0);
        Operation operation = new Operation(changes, path).taking(tripsByPath);
        if (!path.isDevice()) {
            operation.needed = flags.startsWith("r") ? path : path.parent();
        }
        return operation.opening(() -> OpenFile.open(io, files.disk, path, flags));
    }

    Operation readFile() {
        Settings options = call.options(1);
        Value encoding = options.get("encoding");
        if (encoding.isTruthy()
                && !ArgumentChecks.isWord(encoding, "buffer")
                && Encoding.find(encoding.toStr()) == null) {
            throw NodeErrors.invalidArgValue(io.realm, "encoding", "is invalid encoding", encoding);
        }
        int stepwise = call.promised() && !io.has(IoChange.SHORTER_PROMISED_READ) ? 5 : 4;
        Operation operation = onFile(
                false, call.flags(options.get("flag"), "r"), 2, io.has(IoChange.WHOLE_FILE_IN_ONE_TRIP) ? 1 : stepwise);
        return operation.giving(
                () -> io.chunks.decode(operation.file().read(Long.MAX_VALUE, OpenFile.CURRENT), encoding));
    }

    Operation writeFile(String usualFlags) {
        Settings options = call.options(2);
        Bytes data = call.data(1, options.text("encoding", "utf8"));
        int stepwise = call.promised() && data.isEmpty() ? 2 : 3;
        Operation operation = onFile(
                true,
                call.flags(options.get("flag"), usualFlags),
                1,
                io.has(IoChange.WHOLE_FILE_IN_ONE_TRIP) ? 1 : stepwise);
        return operation.then(() -> operation.file().write(data, OpenFile.CURRENT));
    }

    Operation open() {
        FilePath path = call.path(0);
        String flags = call.flags(call.argument(1), "r");
        return new Operation(!flags.startsWith("r"), path).giving(() -> {
            OpenFile file = OpenFile.open(io, files.disk, path, flags);
            return call.promised() ? FileHandles.of(files).wrap(file) : files.describe(file);
        });
    }

    Operation truncate() {
        long length = call.argument(1).toLength();
        Operation operation = onFile(true, "r+", 1, 3);
        return operation.then(() -> operation.file().truncate(length));
    }

    Operation close(OpenFile file) {
        return new Operation(false, file.path).then(() -> {
            file.requireOpen("close");
            file.closed = true;
        });
    }

    Operation sync(OpenFile file) {
        return new Operation(false, file.path).then(() -> file.requireOpen(call.name()));
    }

    Operation stat(OpenFile file) {
        return new Operation(false, file.path)
                .then(() -> file.requireOpen("fstat"))
                .giving(() -> FileFacts.of(files).stats(file.path, file.entry));
    }

    private static long position(Value given) {
        return given.isNullish() || given.toNumber() < 0 ? OpenFile.CURRENT : given.toLength();
    }

    /** The buffer, offset, length or position, which is either the argument at the index or the option of that name. */
    private Value part(int index, String name) {
        boolean listed = Chunks.isBinary(call.argument(1));
        if (listed && (index == 1 || !(call.argument(2) instanceof JsObject))) {
            return call.argument(index);
        }
        return new Settings(call.argument(listed ? 2 : 1)).get(name);
    }

    Operation read(OpenFile file) {
        Value buffer = part(1, "buffer").isNullish() ? io.buffers().wrap(new byte[16_384]) : part(1, "buffer");
        long offset = part(2, "offset").toLength();
        long room = io.chunks.sizeOf(buffer) - offset;
        long most = part(3, "length").isNullish()
                ? room
                : Math.min(room, part(3, "length").toLength());
        long from = position(part(4, "position"));
        Operation operation = new Operation(false, file.path);
        return operation.then(() -> {
            Bytes data = file.read(Math.max(0, most), from);
            if (!data.isKnown()) {
                throw Stop.unsupported(Phrase.of("io.unknown-position", file.path.shown()));
            }
            io.realm.toObject(buffer).invoke("set", io.chunks.toBuffer(data), JsNumber.of(offset));
            report(operation, "bytesRead", io.chunks.lengthOf(data), buffer);
        });
    }

    Operation write(OpenFile file) {
        Value given = call.argument(1);
        boolean binary = Chunks.isBinary(given);
        Bytes data = binary
                ? slice(given)
                : call.data(1, call.argument(3).isTruthy() ? call.argument(3).toStr() : "utf8");
        long at = position(binary ? part(4, "position") : call.argument(2));
        Operation operation = new Operation(true, file.path);
        return operation.then(() -> {
            file.write(data, at);
            report(operation, "bytesWritten", io.chunks.lengthOf(data), given);
        });
    }

    private Bytes slice(Value buffer) {
        long offset = part(2, "offset").toLength();
        if (offset == 0 && part(3, "length").isNullish()) {
            return io.chunks.bytesOf(buffer, "utf8");
        }
        long end = part(3, "length").isNullish()
                ? Long.MAX_VALUE
                : offset + part(3, "length").toLength();
        return io.chunks.bytesOf(io.chunks.slice(buffer, offset, end), "utf8");
    }

    private void report(Operation operation, String name, Value count, Value buffer) {
        operation.results = call.promised()
                ? new Value[] {
                    new JsObject(io.has(IoChange.BARE_READ_RESULTS) ? null : io.realm.prototype(Intrinsic.OBJECT))
                            .put(name, count)
                            .put("buffer", buffer)
                }
                : new Value[] {count, buffer};
    }
}
