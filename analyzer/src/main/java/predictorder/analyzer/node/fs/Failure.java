package predictorder.analyzer.node.fs;

import java.util.List;
import java.util.StringJoiner;
import predictorder.analyzer.node.io.Errno;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.node.support.NodePaths;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsError;
import predictorder.analyzer.value.Value;

/** A system call on the modelled file system has failed. */
final class Failure extends RuntimeException {
    final Errno errno;
    private final String syscall;
    private final List<FilePath> paths;

    Failure(Errno errno, String syscall, FilePath... paths) {
        super(null, null, false, false);
        this.errno = errno;
        this.syscall = syscall;
        this.paths = List.of(paths);
    }

    /** The same error, blamed on a call that has other paths. */
    Failure of(String call, FilePath... named) {
        return new Failure(errno, call, named);
    }

    Value toError(Io io, boolean hasFrames) {
        StringJoiner quoted = new StringJoiner("' -> '", " '", "'").setEmptyValue("");
        paths.forEach(path -> quoted.add(path.given()));
        if (syscall.equals("rm")) {
            String message = "Path is a directory: rm returned EISDIR (is a directory) "
                    + paths.get(0).given();
            return NodeErrors.create(io.realm, Intrinsic.ERROR, "ERR_FS_EISDIR", message);
        }
        JsError error = errno.fileError(io, syscall, quoted.toString(), hasFrames);
        for (int i = 0; i < paths.size(); i++) {
            error.put(
                    i == 0 ? "path" : "dest",
                    NodePaths.value(io.realm, paths.get(i).given()));
        }
        return error;
    }
}
