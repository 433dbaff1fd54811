package predictorder.analyzer.node.fs;

import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.io.ArgumentChecks;
import predictorder.analyzer.node.io.Attachment;
import predictorder.analyzer.node.io.Awaiting;
import predictorder.analyzer.node.io.Chunks;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoChange;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.data.Bytes;

/**
 * The arguments of a call of {@code fs}, without its callback.
 *
 * @param name of the function, for messages
 */
record FileCall(FileSystem files, String name, List<Value> arguments, boolean promised) {
    private static final int OWNER_READS_AND_WRITES = 0b110_000_000;

    Value argument(int index) {
        return index < arguments.size() ? arguments.get(index) : Undefined.VALUE;
    }

    /** A string in place of the options is the encoding. */
    Settings options(int index) {
        Value given = argument(index);
        if (given instanceof JsObject options) {
            withMode(options.get("mode"));
        }
        return new Settings(
                given instanceof JsString ? files.io.realm.newObject().put("encoding", given) : given);
    }

    /** Permissions have no model, so a mode that keeps the owner from reading or writing makes the run a guess. */
    FileCall withMode(Value mode) {
        if (mode instanceof JsNumber bits && ((int) bits.value & OWNER_READS_AND_WRITES) != OWNER_READS_AND_WRITES) {
            files.io.realm.run.guess(Phrase.of("io.guess-permitted", Integer.toOctalString((int) bits.value)));
        }
        return this;
    }

    FilePath path(int index) {
        return files.names.identify(argument(index), locate(files.io, argument(index)));
    }

    static FilePath locate(Io io, Value path) {
        if (Chunks.isText(path) || io.buffers().isBuffer(path)) {
            return FilePath.of(path.toText());
        }
        if (path instanceof JsObject url && ArgumentChecks.isWord(url.get("protocol"), "file:")) {
            return FilePath.of(io.module("url").invoke("fileURLToPath", url).toText());
        }
        throw ArgumentChecks.wrongType(io.realm, "path", "of type string or an instance of Buffer or URL", path);
    }

    /** The open file that the first argument stands for, or null if it is not a descriptor or a FileHandle. */
    @Nullable
    OpenFile findFile() {
        Value first = argument(0);
        SharedFile handle = Attachment.find(first, SharedFile.class);
        if (handle != null) {
            return handle.file;
        }
        if (first instanceof JsNumber number && number.value == 0) {
            return StandardInput.of(files.io).descriptor();
        }
        if (first instanceof JsNumber) {
            throw Stop.unsupported("fs." + name + "(" + first.toStr() + ")");
        }
        return files.fileOf(first);
    }

    OpenFile file() {
        OpenFile file = findFile();
        if (file == null) {
            throw ArgumentChecks.wrongType(files.io.realm, "fd", "of type number", argument(0));
        }
        return file;
    }

    /** The data to write. */
    Bytes data(int index, String encoding) {
        Io io = files.io;
        Value data = argument(index);
        boolean plain = Chunks.isTextOrBinary(data);
        if (!plain && !io.has(IoChange.STRICT_FILE_DATA)) {
            return io.chunks.bytesOf(io.realm.text(data.toText()), encoding);
        }
        if (!plain && promised && Awaiting.isIterable(io, data)) {
            throw Stop.unsupported("fs.promises." + name + "(iterable)");
        }
        return io.chunks.requireBytes("data", data, encoding);
    }

    String flags(Value given, String fallback) {
        if (given instanceof JsNumber) {
            throw Stop.unsupported("fs." + name + "(…, " + given.toStr() + ")");
        }
        String flags = given.isNullish() ? fallback : given.toStr();
        if (!flags.matches("(rs?|sr|wx?|xw|a[xs]?|[xs]a)\\+?")) {
            throw NodeErrors.invalidArgValue(files.io.realm, "flags", "is invalid", given);
        }
        return flags;
    }
}
