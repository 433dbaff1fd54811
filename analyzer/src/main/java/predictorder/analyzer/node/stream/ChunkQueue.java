package predictorder.analyzer.node.stream;

import java.util.ArrayList;
import java.util.List;
import predictorder.analyzer.node.io.Chunks;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.run.budget.Budget;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Value;

/** The chunks that wait to be read from a stream. They lie in an array as in Node, since the program may look at it. */
final class ChunkQueue {
    /** Node drops the places of the chunks that were read once there are more than this. */
    private static final int MOST_EMPTY_PLACES = 1024;

    private final Side side;
    private final Io io;
    private final JsArray chunks;
    private int first;
    private int count;
    private long length;

    ChunkQueue(Side side) {
        this.side = side;
        this.io = side.io;
        this.chunks = io.realm.newArray();
    }

    /** In objects, characters or bytes, as {@link Side#sizeOf} counts them. */
    long length() {
        return length;
    }

    /** The length as the program may know it. */
    Value reportedLength() {
        for (int i = 0; i < count && !side.objectMode; i++) {
            if (side.hasUnknownSize(intactArray().getIndex(first + i))) {
                return side.unknownLength();
            }
        }
        return JsNumber.of(length);
    }

    JsArray array() {
        return chunks;
    }

    private JsArray intactArray() {
        if (!chunks.isPlain() || chunks.length() != first + count) {
            throw Stop.unsupported("readable.readableBuffer");
        }
        return chunks;
    }

    int firstIndex() {
        return first;
    }

    int count() {
        return count;
    }

    long firstLength() {
        return side.sizeOf(intactArray().getIndex(first));
    }

    void add(Value chunk, boolean atFront) {
        io.realm.run.budget.allocateObject(32);
        length += side.sizeOf(chunk);
        if (!atFront) {
            intactArray().add(chunk);
        } else if (first > 0) {
            intactArray().setIndex(--first, chunk);
        } else {
            io.realm.run.budget.charge(intactArray().replace(0, 0, new Value[] {chunk}) / Budget.BYTES_PER_STEP);
        }
        count++;
    }

    Value takeFirst() {
        length -= firstLength();
        Value chunk = chunks.getIndex(first);
        chunks.setIndex(first++, Null.VALUE);
        if (--count == 0 || first > MOST_EMPTY_PLACES) {
            chunks.replace(0, first, Value.NONE);
            first = 0;
        }
        return chunk;
    }

    /** Removes that many units, which must be there, and joins them. */
    Value take(long amount, boolean asText) {
        List<Value> parts = new ArrayList<>();
        long missing = amount;
        while (missing > 0) {
            long size = firstLength();
            parts.add(size > missing ? cutFirst(missing, size) : takeFirst());
            missing -= size;
        }
        // A Buffer that was put back into a stream of text becomes text too, unless more is left behind it.
        if (parts.size() == 1 && (!asText || count > 0 || Chunks.isText(parts.get(0)))) {
            return parts.get(0);
        }
        return asText ? io.chunks.joinText(parts) : io.buffers().concat(parts);
    }

    private Value cutFirst(long amount, long size) {
        Value chunk = chunks.getIndex(first);
        chunks.setIndex(first, io.chunks.slice(chunk, amount, size));
        length -= amount;
        return io.chunks.slice(chunk, 0, amount);
    }
}
