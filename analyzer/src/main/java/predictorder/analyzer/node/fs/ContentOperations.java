package predictorder.analyzer.node.fs;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.buffer.Encoding;
import predictorder.analyzer.node.io.Bytes;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Value;

/** The calls that read and write the contents of files. */
final class ContentOperations {
    static final String NAMES =
            "readFile writeFile appendFile open close read write fstat fsync fdatasync ftruncate truncate";

    /** From this major, reading or writing a whole file is one job for the thread pool. */
    private static final int ONE_ROUND_TRIP_SINCE = 26;

    private final FileCall call;
    private final FileSystem files;
    private final Io io;

    ContentOperations(FileCall call) {
        this.call = call;
        this.files = call.files();
        this.io = files.io;
    }

    /** Null if the call is none of these. */
    @Nullable
    Operation plan() {
        return switch (call.name()) {
            case "readFile" -> readFile();
            case "writeFile" -> writeFile("w");
            case "appendFile" -> writeFile("a");
            case "open" -> open();
            case "truncate", "ftruncate" -> truncate();
            case "read" -> read(call.file());
            case "write" -> write(call.file());
            case "close", "fsync", "fdatasync", "fstat" -> onDescriptor(call.file());
            default -> null;
        };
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

    private Operation readFile() {
        Settings options = call.options(1);
        Value encoding = options.get("encoding");
        if (encoding.isTruthy() && !Io.isWord(encoding, "buffer") && Encoding.find(encoding.toStr()) == null) {
            throw NodeErrors.invalidArgValue(io.realm, "encoding", "is invalid encoding", encoding);
        }
        int stepwise = call.promised() && io.major < 14 ? 5 : 4;
        Operation operation =
                onFile(false, call.flags(options.get("flag"), "r"), 2, io.major >= ONE_ROUND_TRIP_SINCE ? 1 : stepwise);
        return operation.giving(
                () -> operation.file().read(Long.MAX_VALUE, OpenFile.CURRENT).toValue(io, encoding));
    }

    private Operation writeFile(String usualFlags) {
        Settings options = call.options(2);
        Bytes data = call.data(1, options.text("encoding", "utf8"));
        int stepwise = call.promised() && data.isEmpty() ? 2 : 3;
        Operation operation = onFile(
                true, call.flags(options.get("flag"), usualFlags), 1, io.major >= ONE_ROUND_TRIP_SINCE ? 1 : stepwise);
        return operation.then(() -> operation.file().write(data, OpenFile.CURRENT));
    }

    private Operation open() {
        FilePath path = call.path(0);
        String flags = call.flags(call.argument(1), "r");
        return new Operation(!flags.startsWith("r"), path).giving(() -> {
            OpenFile file = OpenFile.open(io, files.disk, path, flags);
            return call.promised() ? FileHandles.of(files).wrap(file) : files.describe(file);
        });
    }

    private Operation truncate() {
        long length = call.argument(1).toLength();
        Operation operation = onFile(true, "r+", 1, 3);
        return operation.then(() -> operation.file().truncate(length));
    }

    private Operation onDescriptor(OpenFile file) {
        Operation operation = new Operation(false, file.path).then(() -> {
            file.requireOpen(call.name());
            file.closed = call.name().equals("close");
        });
        return call.name().equals("fstat")
                ? operation.giving(() -> FileFacts.of(files).stats(file.path, file.entry))
                : operation;
    }

    private static long position(Value given) {
        return given.isNullish() || given.toNumber() < 0 ? OpenFile.CURRENT : given.toLength();
    }

    /** The buffer, offset, length and position, whether they are listed or named among options. */
    private Value part(int index, String name) {
        boolean listed = io.isBinary(call.argument(1));
        if (listed && (index == 1 || !(call.argument(2) instanceof JsObject))) {
            return call.argument(index);
        }
        return new Settings(call.argument(listed ? 2 : 1)).get(name);
    }

    private Operation read(OpenFile file) {
        Value buffer = part(1, "buffer").isNullish() ? io.buffers().wrap(new byte[16_384]) : part(1, "buffer");
        long offset = part(2, "offset").toLength();
        long room = io.sizeOf(buffer) - offset;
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
            io.realm.toObject(buffer).invoke("set", data.toBuffer(io), JsNumber.of(offset));
            report(operation, "bytesRead", data.length(io), buffer);
        });
    }

    private Operation write(OpenFile file) {
        Value given = call.argument(1);
        boolean binary = io.isBinary(given);
        Bytes data = binary
                ? slice(given)
                : call.data(1, call.argument(3).isTruthy() ? call.argument(3).toStr() : "utf8");
        long at = position(binary ? part(4, "position") : call.argument(2));
        Operation operation = new Operation(true, file.path);
        return operation.then(() -> {
            file.write(data, at);
            report(operation, "bytesWritten", data.length(io), given);
        });
    }

    private Bytes slice(Value buffer) {
        long offset = part(2, "offset").toLength();
        if (offset == 0 && part(3, "length").isNullish()) {
            return Bytes.of(io, buffer, "utf8");
        }
        long end = part(3, "length").isNullish()
                ? Long.MAX_VALUE
                : offset + part(3, "length").toLength();
        return Bytes.of(io, io.slice(buffer, offset, end), "utf8");
    }

    private void report(Operation operation, String name, Value count, Value buffer) {
        operation.results = call.promised()
                ? new Value[] {
                    new JsObject(io.major >= 18 ? null : io.realm.prototype(Intrinsic.OBJECT))
                            .put(name, count)
                            .put("buffer", buffer)
                }
                : new Value[] {count, buffer};
    }
}
