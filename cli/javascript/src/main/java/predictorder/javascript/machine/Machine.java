package predictorder.javascript.machine;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.typedarrays.Int8Array;

/** Implemented in {@code npm/lib/machine.cjs}. No method throws: null or -1 says that it failed. */
public interface Machine extends JSObject {
    /** A file as {@code stat} or {@code lstat} sees it. */
    interface Entry extends JSObject {
        /** "file", "folder", "link" or "other". */
        @JSProperty
        String getKind();

        @JSProperty
        double getSize();

        /** The device and the inode. */
        @JSProperty
        String getKey();

        /** In milliseconds since 1970. */
        @JSProperty
        double getModified();
    }

    @JSProperty("windows")
    boolean isWindows();

    String workingFolder();

    /** The user's, such as "zh_CN.UTF-8" or "en-US". */
    String language();

    @Nullable
    String variable(String name);

    @Nullable
    Entry entry(String path, boolean followLinks);

    String @Nullable [] list(String path);

    @Nullable
    String realPath(String path);

    @Nullable
    String linkTarget(String path);

    /** Opens a file for reading, and returns its descriptor. */
    int open(String path);

    /** The count of bytes read, which is 0 at the end. */
    int read(int descriptor, Int8Array into);

    void close(int descriptor);

    /** Null, or why the bytes could not be written. */
    @Nullable
    String write(int descriptor, Int8Array bytes);

    /** A hash, or with a key an HMAC. The algorithm is named as in Node, such as "sha256". */
    @Nullable
    Int8Array digest(String algorithm, @Nullable Int8Array key, Int8Array data);

    /** Calls this function of Node's {@code zlib}. */
    @Nullable
    Unpacked unpack(String method, Int8Array packed, int mostBytes);

    /** The bytes, or else the code and message of the error. */
    interface Unpacked extends JSObject {
        @JSProperty
        @Nullable
        Int8Array getBytes();

        @JSProperty
        String getCode();

        @JSProperty
        String getMessage();
    }
}
