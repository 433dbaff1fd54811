package predictorder.analyzer.explore.termination;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explore.termination.WidenedStates.Precision;
import predictorder.analyzer.loop.Waiting;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.log.Printed;
import predictorder.analyzer.run.state.Hashes;
import predictorder.analyzer.run.time.Clock;
import predictorder.analyzer.run.time.Zone;
import predictorder.analyzer.value.unknown.Unknown;

/**
 * Proves that a cycle never ends and prints nothing new. It follows the cycle on every path, and widens each value that
 * has changed when a shape comes back. The proof is complete when each path has come to a state that an earlier covers.
 */
final class EndlessProof {
    private static final int MOST_PATHS = 200;

    /** Where requests can pile up without end, timing has no last path, so only a few are tried. */
    private static final int MOST_PATHS_OF_OTHER_TIMING = 12;

    static final int MOST_ROUNDS_PER_PATH = 400;

    /** The most jobs or rounds between two lines of a cycle that repeats. */
    private static final int LONGEST_PAUSE = 64;

    private final Supervisor real;
    private final Round start;
    private final Sketch.Tally before;
    private final long since;
    private final long stepsBeyond;
    private final int longestPause;
    private final WidenedStates states;
    private final FamiliarLines familiar;

    /** If set, the proof also has to show that exactly these lines print again and again. */
    private final Order.@Nullable Repeat repeat;

    /** Which kind of line was seen to follow which. */
    private final Map<Long, Long> successors = new HashMap<>();

    private boolean prints;
    private boolean printsInSeveralOrders;
    private boolean dependsOnChance;
    private boolean passesThreshold;
    private boolean leavesJobWaiting;
    private boolean grows;
    private boolean exhausted;

    EndlessProof(Supervisor real, Round start, long since, Precision precision, Order.@Nullable Repeat repeat) {
        this.real = real;
        this.start = start;
        this.before = Sketch.Tally.of(start);
        this.since = since;
        this.stepsBeyond = 200_000 + 64L * precision.patience() * (before.work() - since);
        this.longestPause = Math.max(LONGEST_PAUSE, precision.patience());
        this.states = new WidenedStates(precision);
        this.familiar = new FamiliarLines(real.run.output.entries());
        this.repeat = repeat;
    }

    /**
     * What a proof has shown.
     *
     * @param grows whether a chain of promises gets ever longer
     * @param willChange whether the output depends on the size of a counter, so that later lines may tell more
     */
    record Result(Endless endless, boolean grows, boolean willChange) {}

    /** Whether it failed only because it had too many paths to follow. */
    boolean wasExhausted() {
        return exhausted;
    }

    /** Null if it fails, or if the account passes the given cost. */
    @Nullable
    Result prove(long lastCost) {
        Departures<List<WidenedStates.State>> departures = new Departures<>(real.run);
        int paths = 0;
        int timingPaths = 0;
        boolean allTimings = true;
        while (departures.hasTextbookTiming() || departures.hasOtherTiming()) {
            // If every job has its turn under textbook timing, that alone shows that the cycle can go on for ever.
            boolean mayLeaveTimingOut = !departures.hasTextbookTiming() && !leavesJobWaiting;
            exhausted = ++paths > MOST_PATHS || real.account.cost() > lastCost;
            if (mayLeaveTimingOut && (exhausted || ++timingPaths > MOST_PATHS_OF_OTHER_TIMING)) {
                allTimings = false;
                break;
            }
            Departures.Departure<List<WidenedStates.State>> departure = departures.next();
            Visit visit = new Visit(departure);
            ProofPath path = new ProofPath(real, start.cycle(), departure.choices(), stepsBeyond, visit);
            if (exhausted || path.follow() != ProofPath.End.COVERED) {
                return null;
            }
            allTimings &= !path.run.chooser.leftOptionsOut();
            dependsOnChance |= departure.dependsOnTiming()
                    || (path.run.chooser.asked() > before.choices() && path.run.variedCalls() > before.variedCalls());
            departures.addFrom(departure, path, visit.taken, false);
        }
        boolean allOrders = allTimings && !departures.leftFailuresOut() && !(printsInSeveralOrders && dependsOnChance);
        return new Result(new Endless(repeat, prints, !allOrders), grows, passesThreshold && prints && repeat == null);
    }

    /** The proof's view of one path. */
    private final class Visit implements ProofPath.Visitor {
        /** The state that the path went on from at each round, for the paths that depart from it. */
        final List<WidenedStates.State> taken = new ArrayList<>();

        private final Departures.Departure<List<WidenedStates.State>> departure;
        private final Sketcher sketcher = new Sketcher(real.walker, since, start.cycle() != Round.Cycle.LOOP);
        private final IdentityHashMap<Unknown, SlotRange.Numbers> counters = new IdentityHashMap<>();
        private int printed = before.printed();
        private int printedAtLastRound = -1;
        private long progressAtLastLine;
        private long lastKind;

        Visit(Departures.Departure<List<WidenedStates.State>> departure) {
            this.departure = departure;
        }

        @Override
        public ProofPath.@Nullable End atRound(ProofPath path, Round round) {
            Run run = round.run();
            run.hideSerials();
            if (round.cycle() != Round.Cycle.TASKS) {
                run.clock.allow(Clock.UNBOUNDED);
            }
            progressAtLastLine = printed == printedAtLastRound ? progressAtLastLine : round.progress();
            printedAtLastRound = printed;
            long pause = repeat == null ? 0 : round.progress() - progressAtLastLine;
            Sketch sketch = taken.size() == MOST_ROUNDS_PER_PATH ? null : path.sketch(sketcher, round);
            Zone zone = sketch == null ? null : sketch.zone();
            if (sketch == null || zone == null || pause > longestPause || states.diverges()) {
                return ProofPath.End.LOST;
            }
            grows |= sketch.isCut();
            noteThresholds();
            // With the place in the output as part of the key, no path can end in a cycle that prints nothing.
            long place = repeat == null
                    ? lastKind
                    : Hashes.mix(printed == before.printed() ? -1 - pause : pause, printed % repeat.length());
            WidenedStates.State state = run.chooser.asked() <= departure.shared()
                    ? Objects.requireNonNull(departure.parent()).get(taken.size())
                    : states.visit(Hashes.mix(sketch.shape(), place), sketch.ranges(), zone);
            if (state == null) {
                noteWaitingJobs(round);
                return ProofPath.End.COVERED;
            }
            taken.add(state);
            state.imposeOn(round, sketch);
            noteCounters(state, sketch);
            return null;
        }

        private void noteCounters(WidenedStates.State state, Sketch sketch) {
            for (int i = 0; i < state.ranges().size(); i++) {
                if (state.ranges().get(i) instanceof SlotRange.Numbers range
                        && range.isOneSided()
                        && sketch.slots().get(i).get() instanceof Unknown counter) {
                    counters.put(counter, range);
                }
            }
        }

        private void noteThresholds() {
            counters.forEach((counter, range) ->
                    passesThreshold |= counter.least() > range.least() || counter.most() < range.most());
            counters.clear();
        }

        private void noteWaitingJobs(Round round) {
            if (!departure.dependsOnTiming()) {
                for (Waiting waiting : round.loop().waiting()) {
                    leavesJobWaiting |= waiting.job().hasWaitedSince(real.run.jobsPerformed());
                }
            }
        }

        @Override
        public ProofPath.@Nullable End printed(Printed line) {
            prints = true;
            int index = printed++;
            if (repeat != null) {
                int place = repeat.start() + (index - repeat.start()) % repeat.length();
                return line.printsTheSameAs(real.run.output.entries().get(place)) ? null : ProofPath.End.REFUTED;
            }
            long kind = FamiliarLines.kindOf(line);
            printsInSeveralOrders |= successors.computeIfAbsent(lastKind, unused -> kind) != kind;
            lastKind = kind;
            return familiar.include(line) ? null : ProofPath.End.REFUTED;
        }
    }
}
