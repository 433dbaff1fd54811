package predictorder.analyzer.explore.termination;

import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.Chooser;
import predictorder.analyzer.run.log.Printed;
import predictorder.analyzer.run.time.Clock;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.value.unknown.Widening;

/**
 * How long a cycle goes on doing nothing but follow its {@link Trend}. The proof puts the run an unknown number of
 * periods ahead and follows one more. Each path must then end one period further ahead, and one that does not tells, by
 * what its branches have learnt of that number, the first period in which something else can happen.
 *
 * @param periods infinite if nothing else ever can
 * @param onlyLeaves whether nothing was seen to happen then but the end of the cycle
 * @param cost in steps
 */
record SilentRounds(Trend trend, double periods, boolean onlyLeaves, long cost) {
    /** So few periods are not worth skipping. */
    static final int FEWEST = 8;

    private static final int MOST_PATHS = 48;
    private static final int MOST_LOOSENINGS = 4;

    /** While {@code waiting}, the deadlines that the cycle waits for are taken not to come. */
    static SilentRounds of(Supervisor real, Round round, Trend trend, boolean waiting, long mostCost) {
        Chooser chooser = real.run.chooser;
        List<Object> key =
                List.of(chooser.choices().before(chooser.asked()), real.position(), real.run.log.isRecorded());
        SilentRounds known = real.prover.silentRounds.get(key);
        if (known == null) {
            known = new Attempt(real, round.cycle(), trend, waiting).prove(mostCost);
            real.prover.silentRounds.put(key, known);
        } else {
            real.account.charge(known.cost);
        }
        return known;
    }

    private static final class Attempt implements ProofPath.Visitor {
        private final Supervisor real;
        private final Round.Cycle cycle;
        private final Trend trend;
        private final boolean waiting;
        private final long costAtStart;
        private @Nullable Unknown ahead;
        private long progressAtStart;
        private boolean loosened;

        Attempt(Supervisor real, Round.Cycle cycle, Trend trend, boolean waiting) {
            this.real = real;
            this.cycle = cycle;
            this.trend = trend;
            this.waiting = waiting;
            this.costAtStart = real.account.cost();
        }

        SilentRounds prove(long mostCost) {
            long lastCost = real.account.limitFor(mostCost);
            Departures<Object> departures = new Departures<>(real.run);
            double periods = Double.POSITIVE_INFINITY;
            boolean onlyLeaves = true;
            int loosenings = 0;
            for (int paths = 0; departures.hasTextbookTiming() && (onlyLeaves || periods >= FEWEST); paths++) {
                // Once nothing can be skipped, the paths left only tell how the cycle ends, which is worth less.
                boolean isTooCostly = real.account.cost() > (periods < FEWEST ? costAtStart + mostCost : lastCost);
                if (paths == MOST_PATHS || loosenings > MOST_LOOSENINGS || isTooCostly) {
                    return new SilentRounds(trend, 0, onlyLeaves, real.account.cost() - costAtStart);
                }
                Departures.Departure<Object> departure = departures.next();
                ahead = null;
                loosened = false;
                // An operation on an unknown costs tens of steps.
                long steps = 100_000 + Math.min(64 * trend.workPerPeriod, lastCost - costAtStart);
                ProofPath path = new ProofPath(real, cycle, departure.choices(), steps, this);
                ProofPath.End end = path.follow();
                if (loosened) {
                    loosenings++;
                    departures = new Departures<>(real.run);
                    continue;
                }
                if (end != ProofPath.End.COVERED) {
                    periods = Math.min(periods, ahead == null ? 0 : ahead.least());
                    onlyLeaves &= end != ProofPath.End.REFUTED;
                }
                if (end == ProofPath.End.LOST && periods < FEWEST) {
                    break;
                }
                departures.addFrom(departure, path, this, waiting);
            }
            boolean complete = !departures.leftFailuresOut() && (waiting || !departures.hasOtherTiming());
            return new SilentRounds(trend, complete ? periods : 0, onlyLeaves, real.account.cost() - costAtStart);
        }

        @Override
        public ProofPath.@Nullable End atRound(ProofPath path, Round round) {
            if (ahead == null) {
                ahead = Widening.count(round.realm(), Widening.FAR);
                progressAtStart = round.progress();
                trend.advance(round, real.walker, ahead, "");
                if (!waiting) {
                    round.run().clock.allow(Clock.UNBOUNDED);
                }
                return null;
            }
            long progress = round.progress() - progressAtStart;
            Sketch next = progress == trend.period ? path.sketch(trend.newSketcher(real.walker), round) : null;
            if (next == null || next.shape() != trend.shape) {
                return progress > trend.period ? ProofPath.End.REFUTED : null;
            } else if (trend.holdsIn(next, ahead)) {
                return ProofPath.End.COVERED;
            } else if (ahead.least() < FEWEST) {
                trend.loosenFor(next, ahead);
                loosened = true;
            }
            return ProofPath.End.LEFT;
        }

        @Override
        public ProofPath.End printed(Printed line) {
            return ProofPath.End.REFUTED;
        }
    }
}
