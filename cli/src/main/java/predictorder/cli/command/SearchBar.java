package predictorder.cli.command;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.LongSupplier;
import predictorder.analyzer.report.SearchProgress;
import predictorder.analyzer.report.Wording;

/** Shows the progress of a search once it has taken long enough for someone to wonder. */
final class SearchBar extends SearchProgress {
    private static final long NANOS_BEFORE_SHOWING = 700_000_000;
    private static final long NANOS_BETWEEN_DRAWINGS = 100_000_000;

    private final ProgressBar bar;
    private final Wording wording;
    private final LongSupplier clock;
    private long nextDrawing;
    private boolean isShown;

    SearchBar(ProgressBar bar, Wording wording, LongSupplier clock) {
        this.bar = bar;
        this.wording = wording;
        this.clock = clock;
        this.nextDrawing = clock.getAsLong() + NANOS_BEFORE_SHOWING;
    }

    @Override
    protected void advanced(int runs, long spent, long budget) {
        if (clock.getAsLong() - nextDrawing < 0) {
            return;
        }
        nextDrawing = clock.getAsLong() + NANOS_BETWEEN_DRAWINGS;
        ended();
        try {
            bar.show(Math.min(1, (double) spent / budget), wording.text("cli.searching", runs));
            isShown = true;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    protected void ended() {
        try {
            if (isShown) {
                bar.clear();
            }
            isShown = false;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
