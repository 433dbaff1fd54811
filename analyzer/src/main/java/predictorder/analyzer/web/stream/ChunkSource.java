package predictorder.analyzer.web.stream;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Value;

/** Where a readable stream gets its chunks. */
public interface ChunkSource {
    /**
     * Asks for more. The stream does not ask again before the promise has settled. A source that returns null calls
     * {@link ReadableStream#pulled} itself, if it wants to be asked again.
     */
    @Nullable
    JsPromise pull(ReadableStream stream);

    JsPromise cancel(Value reason);
}
