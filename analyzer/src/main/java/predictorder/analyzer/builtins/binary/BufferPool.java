package predictorder.analyzer.builtins.binary;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;

/**
 * Node cuts a small Buffer out of a larger ArrayBuffer that many share, while here it has one of its own. The two agree
 * when a program reads {@code buffer}, then {@code byteOffset}, and from there takes a window within the Buffer. Other
 * uses are guesses.
 */
final class BufferPool {
    /** Where each Buffer is said to start. It is beyond any Buffer's length, so a position without it stands out. */
    static final int START = 1 << 16;

    private static final Phrase UNPOOLED = Phrase.of("buffer.guess-unpooled");

    private final Run run;

    /** The ArrayBuffer that the program has read, and has not yet taken a window of. */
    private @Nullable JsArrayBuffer shown;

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
        run.lend(UNPOOLED);
    }

    /** A position that the program gives, counted from the Buffer's start instead of the pool's. */
    Value ownPosition(Value position) {
        shown = null;
        run.settleLoan();
        if (position instanceof JsNumber number && number.value >= START) {
            return JsNumber.of(number.value - START);
        }
        guessUnless(false);
        return position;
    }

    void guessUnless(boolean isSameOnNode) {
        if (!isSameOnNode) {
            run.guess(UNPOOLED);
        }
    }
}
