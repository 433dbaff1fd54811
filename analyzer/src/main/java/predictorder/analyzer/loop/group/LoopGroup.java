package predictorder.analyzer.loop.group;

import static predictorder.analyzer.run.state.NotCompared.Ground.WITHIN_TASK;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.loop.EventLoop;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.OtherLoops;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Printed;
import predictorder.analyzer.run.state.NotCompared;
import predictorder.analyzer.run.time.Timeline;
import predictorder.analyzer.value.Realm;

/**
 * The loops of one run. The main loop drives it. Between its tasks, each {@link SideLoop} goes as far as it can on its
 * own, which takes no choice between loops. The main loop then chooses only among the things that arrive.
 */
final class LoopGroup implements OtherLoops {
    private static final int MOST_LOOPS = 64;
    private static final int STEPS_PER_LOOP = 1_000;

    final Participant main;
    final List<SideLoop> sides = new ArrayList<>();
    final List<Runnable> afterSettling = new ArrayList<>();
    final SharedConsole console;
    Participant running;

    @NotCompared(WITHIN_TASK)
    transient int lettersOpened;

    private final Run run;
    private final Map<String, Integer> counts = new LinkedHashMap<>();
    private int started;

    LoopGroup(Realm realm) {
        run = realm.run;
        main = new Participant(this, run, null);
        main.loop = (EventLoop) realm.host;
        running = main;
        console = new SharedConsole(this, run);
        realm.addPart(Participant.class, main);
        run.otherLoops = this;
        if (run.itinerary != null) {
            run.itinerary.needs(Phrase.of("threads.needs-timing"));
        }
    }

    SideLoop add(Participant parent, String kind) {
        if (sides.size() == MOST_LOOPS) {
            throw Stop.limit(Phrase.of("threads.limit-loops", MOST_LOOPS));
        }
        // A new realm costs the analyzer this much, and the parent nothing.
        run.budget.chargeOverhead(STEPS_PER_LOOP);
        int number = counts.merge(kind, 1, Integer::sum);
        SideLoop side = new SideLoop(parent, kind, number, new Timeline(run.clock, ++started));
        sides.add(side);
        return side;
    }

    @Override
    public void settle() {
        if (running != main) {
            return;
        }
        for (SideLoop side = firstStirred(); side != null; side = firstStirred()) {
            side.proceed();
        }
        afterSettling.forEach(Runnable::run);
        console.release(false);
    }

    private @Nullable SideLoop firstStirred() {
        for (SideLoop side : sides) {
            if (side.isStirred()) {
                return side;
            }
        }
        return null;
    }

    @Override
    public boolean maySendUnannounced() {
        return running instanceof SideLoop side ? side.isListening() : firstStirred() != null;
    }

    @Override
    public boolean isOneRunning() {
        return running != main;
    }

    @Override
    public boolean takes(Printed line) {
        if (running instanceof SideLoop side && side.output != null) {
            side.output.accept(line);
            return true;
        }
        return console.takes(line);
    }

    @Override
    public void finish(Ending ending) {
        boolean isOver = ending == Ending.FINISHED || ending == Ending.CRASHED;
        boolean goesOn = false;
        for (SideLoop side : sides) {
            goesOn |= side.isAtWork();
            if (isOver && side.outlivesMain && (side.isAtWork() || side.isListening())) {
                run.guess(Phrase.of("threads.guess-outlives", side.title()));
            }
        }
        console.release(ending != Ending.ENDLESS || !goesOn);
    }
}
