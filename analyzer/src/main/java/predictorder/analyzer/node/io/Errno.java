package predictorder.analyzer.node.io;

import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsError;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Property;

/** The errors of Linux system calls, in libuv's words. */
public enum Errno {
    ENOENT(2, "no such file or directory"),
    EBADF(9, "bad file descriptor"),
    EACCES(13, "permission denied"),
    EEXIST(17, "file already exists"),
    ENOTDIR(20, "not a directory"),
    EISDIR(21, "illegal operation on a directory"),
    EPIPE(32, "broken pipe"),
    ENOTEMPTY(39, "directory not empty"),
    EADDRINUSE(98, "address already in use"),
    ECONNRESET(104, "connection reset by peer"),
    ETIMEDOUT(110, "connection timed out"),
    ECONNREFUSED(111, "connection refused"),
    ENOTFOUND(3008, "unknown node or service");

    public final String description;
    public final int number;

    Errno(int number, String description) {
        this.number = number;
        this.description = description;
    }

    /** An error that a callback gets was made outside JavaScript, so its stack has no frames. */
    public JsError fileError(Io io, String syscall, String paths, boolean hasFrames) {
        JsError error = io.realm.newError(Intrinsic.ERROR, name() + ": " + description + ", " + syscall + paths);
        if (!hasFrames) {
            error.put(Names.STACK, io.realm.text(JsError.headline(error)), Property.HIDDEN);
        }
        error.put("errno", JsNumber.of(-number));
        if (hasFrames && !io.has(IoChange.CODE_BEFORE_SYSCALL)) {
            error.put("syscall", JsString.of(syscall));
        }
        error.put("code", JsString.of(name())).put("syscall", JsString.of(syscall));
        return error;
    }

    /** The subject, such as an address, may be empty. */
    public JsError networkError(Io io, String syscall, String subject) {
        String explained = this == EADDRINUSE ? name() + ": " + description : name();
        JsError error = io.realm.newError(Intrinsic.ERROR, (syscall + " " + explained + " " + subject).strip());
        error.put("errno", io.has(IoChange.NUMERIC_ERRNO) ? JsNumber.of(-number) : JsString.of(name()));
        error.put("code", JsString.of(name())).put("syscall", JsString.of(syscall));
        return error;
    }
}
