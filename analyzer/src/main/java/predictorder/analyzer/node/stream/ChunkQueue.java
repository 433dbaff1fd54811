package predictorder.analyzer.node.stream;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/** The chunks that wait to be read from a stream. */
final class ChunkQueue {
    private final Io io;
    private final boolean objectMode;
    private final Deque<Value> chunks = new ArrayDeque<>();
    private long length;

    ChunkQueue(Io io, boolean objectMode) {
        this.io = io;
        this.objectMode = objectMode;
    }

    /** In objects, characters or bytes, as {@link Chunks#sizeOf} counts them. */
    long length() {
        return length;
    }

    /** The length as the program may know it. */
    Value reportedLength() {
        for (Value chunk : chunks) {
            if (!objectMode && io.realm.get(chunk, Names.LENGTH) instanceof Unknown) {
                return Unknown.integer(io.realm, "buffered length", 1, Integer.MAX_VALUE);
            }
        }
        return JsNumber.of(length);
    }

    int count() {
        return chunks.size();
    }

    long firstLength() {
        return sizeOf(chunks.element());
    }

    void add(Value chunk, boolean atFront) {
        io.realm.run.budget.allocateObject(32);
        length += sizeOf(chunk);
        if (atFront) {
            chunks.addFirst(chunk);
        } else {
            chunks.addLast(chunk);
        }
    }

    Value takeFirst() {
        length -= firstLength();
        return chunks.remove();
    }

    /** Removes that many units, which must be there, and joins them. */
    Value take(long amount, boolean asText) {
        List<Value> parts = new ArrayList<>();
        long missing = amount;
        while (missing > 0) {
            long size = firstLength();
            Value first = takeFirst();
            if (size > missing) {
                add(io.chunks.slice(first, missing, size), true);
                first = io.chunks.slice(first, 0, missing);
            }
            parts.add(first);
            missing -= size;
        }
        if (parts.size() == 1) {
            return parts.get(0);
        }
        return asText ? io.chunks.joinText(parts) : io.buffers().concat(parts);
    }

    private long sizeOf(Value chunk) {
        return objectMode ? 1 : io.chunks.sizeOf(chunk);
    }
}
