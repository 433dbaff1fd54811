package predictorder.analyzer.builtins.binary;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.value.Realm;

/**
 * Node cuts a small Buffer out of a larger ArrayBuffer that many share. Here each has one of its own, and an unknown
 * {@code byteOffset}. The two agree on a window that is counted from that offset and lies within the Buffer.
 */
final class BufferPool {
    final Realm realm;

    /** The ArrayBuffer that the program has read, and has not yet taken a window of. */
    private @Nullable JsArrayBuffer shown;

    private BufferPool(Realm realm) {
        this.realm = realm;
    }

    static BufferPool of(Realm realm) {
        return realm.part(BufferPool.class, BufferPool::new);
    }

    /** A program that holds two at once could compare them. */
    void show(JsArrayBuffer buffer) {
        guessUnless(shown == null || shown == buffer);
        shown = buffer;
    }

    void takeWindow(boolean isWithinBuffer) {
        guessUnless(isWithinBuffer);
        shown = null;
    }

    void guessUnless(boolean isSameOnNode) {
        if (!isSameOnNode) {
            realm.run.guess(Phrase.of("buffer.guess-unpooled"));
        }
    }
}
