package predictorder.analyzer.builtins.binary;

import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Run;

/**
 * Node cuts a small Buffer out of a larger ArrayBuffer that many share, while here it has one of its own. Only a program
 * that uses the Buffer's {@code buffer} without its {@code byteOffset}, or asks for that one's size, can tell.
 */
final class PoolShare {
    private final Run run;
    boolean wasBufferRead;
    boolean wasOffsetRead;

    PoolShare(Run run) {
        this.run = run;
    }

    void usedAsAWhole() {
        if (wasBufferRead && !wasOffsetRead) {
            measured();
        }
    }

    void measured() {
        run.guess(Phrase.of("buffer.guess-unpooled"));
    }
}
