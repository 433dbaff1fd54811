package predictorder.analyzer.explore.termination;

import java.util.List;
import predictorder.analyzer.explore.state.StateWalker;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.run.time.Clock;
import predictorder.analyzer.run.time.Moment;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Widening;

/** Puts a run where it would be after work that is not followed. */
final class SkippedWork {
    private SkippedWork() {}

    /** Jumps over so many periods of a loop, which are proven to do nothing but follow the trend. */
    static void jump(Supervisor real, Round round, Site loop, Trend trend, double periods) {
        double steps = periods * trend.workPerPeriod;
        real.intervene(round, at -> advance(at, real.walker, loop, trend, JsNumber.of(periods), steps));
        if (!trend.isExact()) {
            // Each result has one true value, so a branch on it has only one way that can happen.
            real.run.chooser.doubtFurtherValues(Phrase.of("language.doubt-loop-result", Site.lineOf(loop)));
        }
    }

    /** Nothing could be proven, so the rest of the output is shown on the guess that the loop ends as it began. */
    static void guessEnd(Supervisor real, Round round, Site loop, Trend trend, long steps) {
        real.run.guess(Phrase.of("language.assume-loop-ends"));
        real.endProofs();
        advance(round, real.walker, loop, trend, Widening.count(round.realm(), Widening.FAR), (double) steps);
    }

    private static void advance(Round round, StateWalker walker, Site loop, Trend trend, Value periods, double steps) {
        round.run().site = loop;
        List<String> lost = trend.advance(round, walker, periods, " after the long loop");
        if (!lost.isEmpty()) {
            round.run().assume(Phrase.of("language.assume-loop-skipped", String.join(", ", lost)));
        }
        passTime(round.run(), steps);
    }

    /** Lets the time pass that so many steps take. */
    static void passTime(Run run, double steps) {
        Clock clock = run.clock;
        run.endReduction();
        // No machine does more than five million steps in a millisecond, even in optimized code.
        long least = (long) Math.min(steps / 5e6, 1e9);
        long usual = (long) Math.min(steps / 1e6, 1e9);
        Moment now = clock.read();
        clock.waitBetween(now.plus(least), null, now.nominal() + usual);
        clock.release(now);
    }
}
