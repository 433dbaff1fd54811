package predictorder.analyzer.value.unknown;

import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.time.Clock;
import predictorder.analyzer.run.time.Moment;
import predictorder.analyzer.value.JsNumber;

/** The unknown at the root of a {@link Quantity}. */
sealed interface Variable permits Range, Variable.Elapsed {
    Interval bounds();

    /** Whether it takes whole values only, apart from NaN and the infinities. */
    boolean isWhole();

    /** The time from one reading of the clock to another. Comparing it asks the clock. */
    record Elapsed(Clock clock, Moment from, Moment to) implements Variable {
        @Override
        public Interval bounds() {
            return new Interval(0 - bound(clock.mostElapsed(to, from)), bound(clock.mostElapsed(from, to)), false);
        }

        private static double bound(long milliseconds) {
            return (double) Math.min(milliseconds, JsNumber.MAX_SAFE_INTEGER);
        }

        @Override
        public boolean isWhole() {
            return true;
        }

        /** Decides whether it is at least a point. The two phrases describe the answers to the user. */
        boolean isAtLeast(double point, Unknown subject, Phrase yes, Phrase no) {
            long threshold = (long) Math.ceil(point);
            // The later reading is passed as the present, so that the clock sees which deadline a loop waits for.
            return to.wasReadAfter(from)
                    ? hasCome(from.plus(threshold), to, subject, yes, no)
                    : !hasCome(to.plus(1 - threshold), from, subject, no, yes);
        }

        private boolean hasCome(Moment deadline, Moment now, Unknown subject, Phrase yes, Phrase no) {
            Run run = subject.realm.run;
            int asked = run.chooser.asked();
            boolean come = clock.hasCome(deadline, now, yes, no, subject.origin);
            if (run.itinerary != null) {
                Phrase answer = come ? yes : no;
                run.itinerary.compared(deadline, now, come, run.chooser.asked() > asked ? answer : null);
            }
            return come;
        }
    }
}
