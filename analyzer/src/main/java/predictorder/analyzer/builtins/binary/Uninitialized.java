package predictorder.analyzer.builtins.binary;

import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Run;

/** The bytes of a buffer that nothing has written yet. They hold zeros here, and anything on a real runtime. */
final class Uninitialized {
    private final Run run;
    private final byte[] written;
    private int left;

    Uninitialized(Run run, int size) {
        this.run = run;
        this.written = new byte[size];
        this.left = size;
    }

    void read(int start, int count) {
        for (int i = start; i < Math.min(start + count, written.length); i++) {
            if (written[i] == 0) {
                run.guess(Phrase.of("buffer.guess-zeroed"));
                return;
            }
        }
    }

    /** Returns whether all bytes have been written. */
    boolean write(int start, int count) {
        for (int i = start; i < Math.min(start + count, written.length); i++) {
            left -= 1 - written[i];
            written[i] = 1;
        }
        return left == 0;
    }
}
