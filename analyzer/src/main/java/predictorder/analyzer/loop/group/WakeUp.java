package predictorder.analyzer.loop.group;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.loop.Arrival;
import predictorder.analyzer.loop.Inlet;
import predictorder.analyzer.loop.TimeWindow;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.time.Moment;

/** Marks in the main loop the time of a side loop's next step, which a message might still get ahead of. */
final class WakeUp extends Arrival {
    private final SideLoop side;
    private final Inlet inlet;

    private WakeUp(SideLoop side, TimeWindow window) {
        super(side.run, "threads.label-step", side.site, window);
        this.side = side;
        this.inlet = Objects.requireNonNull(side.group.main.loop).openInlet();
    }

    /** Called on the side loop's own timeline. Null if it has no step to take. */
    static @Nullable WakeUp plan(SideLoop side) {
        Run run = side.run;
        Moment now = run.clock.read();
        List<TimeWindow> windows = side.loop == null ? List.of() : side.loop.outlook(now);
        WakeUp planned = null;
        if (!windows.isEmpty()) {
            // Which of two loops goes first then matters in a way that no record of accesses shows.
            run.endReduction();
            for (TimeWindow window : windows) {
                if (window.latest == null && windows.size() > 1) {
                    run.doubt(Phrase.of("threads.doubt-sleep", side.title()));
                }
            }
            planned = new WakeUp(side, TimeWindow.ofFirst(run.clock, windows));
            planned.inlet.admit(planned);
        }
        run.clock.release(now);
        return planned;
    }

    void cancel() {
        inlet.withdraw(this);
        window.release(side.run.clock);
    }

    @Override
    public Phrase label() {
        return Phrase.of("threads.label-step", side.title());
    }

    @Override
    public boolean isSilent() {
        return true;
    }

    @Override
    protected void execute() {
        window.release(side.run.clock);
        side.wake();
    }
}
