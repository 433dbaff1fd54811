package predictorder.analyzer.value.unknown;

import static predictorder.analyzer.run.state.NotCompared.Ground.COMPARED_APART;
import static predictorder.analyzer.run.state.NotCompared.Ground.TEXTBOOK;

import java.util.ArrayList;
import java.util.List;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.state.NotCompared;
import predictorder.analyzer.run.time.Clock;
import predictorder.analyzer.run.time.Moment;
import predictorder.analyzer.value.JsNumber;

/** The unknown at the root of a {@link Quantity}. */
sealed interface Variable {
    double least();

    double most();

    /** Whether it takes whole values only. */
    boolean isWhole();

    /** Decides whether it is at least a point within its range. The two phrases describe the answers to the user. */
    boolean isAtLeast(double point, Unknown subject, Phrase yes, Phrase no);

    /** A number in a range, which choices narrow. */
    public final class Range implements Variable {
        /** The latest timers whose delays come from it. Their due times are state of the loop. */
        @NotCompared(COMPARED_APART)
        final transient List<TimerDelay> timers = new ArrayList<>(0);

        private final boolean whole;

        @NotCompared(TEXTBOOK)
        private final transient double sample;

        private double least;
        private double most;

        Range(double least, double most, boolean whole, double sample) {
            this.least = least;
            this.most = most;
            this.whole = whole;
            this.sample = Double.isFinite(most - least) ? least + sample * (most - least) : 1;
        }

        @Override
        public double least() {
            return least;
        }

        @Override
        public double most() {
            return most;
        }

        @Override
        public boolean isWhole() {
            return whole;
        }

        @Override
        public boolean isAtLeast(double point, Unknown subject, Phrase yes, Phrase no) {
            boolean atLeast =
                    subject.realm.run.chooser.decide(Condition.Kind.VALUE, sample >= point, yes, no, subject.origin);
            if (atLeast) {
                least = whole ? Math.ceil(point) : point;
            } else {
                most = whole ? Math.floor(Math.nextDown(point)) : Math.nextDown(point);
            }
            return atLeast;
        }
    }

    /** The time from one reading of the clock to another. Comparing it asks the clock. */
    record Elapsed(Clock clock, Moment from, Moment to) implements Variable {
        @Override
        public double least() {
            return -bound(clock.mostBetween(to, from));
        }

        @Override
        public double most() {
            return bound(clock.mostBetween(from, to));
        }

        private static double bound(long milliseconds) {
            return (double) Math.min(milliseconds, JsNumber.MAX_SAFE_INTEGER);
        }

        @Override
        public boolean isWhole() {
            return true;
        }

        @Override
        public boolean isAtLeast(double point, Unknown subject, Phrase yes, Phrase no) {
            long threshold = (long) Math.ceil(point);
            // The later reading is passed as the present, so that the clock sees which deadline a loop waits for.
            return to.wasReadAfter(from)
                    ? clock.hasCome(from.plus(threshold), to, yes, no, subject.origin)
                    : !clock.hasCome(to.plus(1 - threshold), from, no, yes, subject.origin);
        }
    }
}
