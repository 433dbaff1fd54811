package predictorder.analyzer.node.fs;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.io.Attachment;
import predictorder.analyzer.node.io.Awaiting;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** The open file behind a FileHandle. It is closed once the handle and all its operations and streams let it go. */
final class SharedFile extends Attachment {
    final OpenFile file;
    private final FileSystem files;
    private final JsObject handle;
    private final List<JsObject> streams = new ArrayList<>();
    private Value descriptor;
    private int users = 1;
    private @Nullable JsPromise closed;

    SharedFile(FileSystem files, JsObject handle, OpenFile file) {
        super(handle);
        this.files = files;
        this.handle = handle;
        this.file = file;
        this.descriptor = files.describe(file);
    }

    Value descriptor() {
        return descriptor;
    }

    boolean isReleased() {
        return users == 0;
    }

    /** Keeps the file open until the promise settles, and gives a promise that settles in the same way. */
    Value keepOpenFor(Value operation) {
        users++;
        JsPromise result = new JsPromise(files.io.realm);
        Consumer<Value> succeed = value -> {
            release();
            result.resolve(value);
        };
        Awaiting.await(files.io, operation, succeed, error -> {
            release();
            result.reject(error);
        });
        return result;
    }

    /** The stream is closed with the handle, and calls {@link #release} in the end. */
    void keepOpenForStream(JsObject stream) {
        if (isReleased()) {
            throw Stop.unsupported("fs.createReadStream({ fd: -1 })");
        }
        users++;
        streams.add(stream);
    }

    void release() {
        if (--users == 0) {
            descriptor = JsNumber.of(-1);
            JsPromise waiting = Objects.requireNonNull(closed);
            Awaiting.await(
                    files.io,
                    FsPromises.start(files, FileFunction.CLOSE, List.of(handle)),
                    waiting::resolve,
                    waiting::reject);
        }
    }

    Value close() {
        if (isReleased() || file.closed) {
            return JsPromise.of(files.io.realm, Undefined.VALUE);
        }
        if (closed != null) {
            return closed;
        }
        JsPromise promise = new JsPromise(files.io.realm);
        closed = promise;
        release();
        for (JsObject stream : List.copyOf(streams)) {
            stream.invoke("close");
        }
        return promise;
    }
}
