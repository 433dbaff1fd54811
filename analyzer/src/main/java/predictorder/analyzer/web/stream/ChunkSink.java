package predictorder.analyzer.web.stream;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Value;

/** Where a writable stream puts its chunks. */
interface ChunkSink {
    /** A sink that returns null passes its promise to {@link WritableStream#followWrite} later. */
    @Nullable
    JsPromise write(Value chunk);

    JsPromise close();

    JsPromise abort(Value reason);
}
