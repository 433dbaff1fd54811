package predictorder.analyzer.builtins.binary;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.value.Realm;

/**
 * Node cuts a small Buffer out of a larger ArrayBuffer that many share, while here it has one of its own. The two agree
 * when a program reads {@code buffer}, then {@code byteOffset}, and takes a window of a given length. All else is a guess.
 */
final class BufferPool {
    private final Run run;

    /** The ArrayBuffer that the program has read, and has not yet taken a window of. */
    private @Nullable JsArrayBuffer shown;

    private boolean isOffsetShown;

    private BufferPool(Realm realm) {
        this.run = realm.run;
    }

    static BufferPool of(Realm realm) {
        return realm.part(BufferPool.class, BufferPool::new);
    }

    void showBuffer(JsArrayBuffer buffer) {
        guessUnless(shown == null || shown == buffer);
        shown = buffer;
    }

    void showOffset(JsArrayBuffer buffer) {
        guessUnless(shown == buffer);
        isOffsetShown = true;
    }

    void takeWindow(boolean hasLength) {
        guessUnless(isOffsetShown && hasLength);
        shown = null;
        isOffsetShown = false;
    }

    void guessUnless(boolean isSameOnNode) {
        if (!isSameOnNode) {
            run.guess(Phrase.of("buffer.guess-unpooled"));
        }
    }
}
