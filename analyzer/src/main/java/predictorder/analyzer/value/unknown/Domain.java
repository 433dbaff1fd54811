package predictorder.analyzer.value.unknown;

import java.util.function.BiPredicate;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Native;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.ValueNeeded;

/**
 * Declares that a pure native function throws, or gives no value of its type, for some inputs. An unknown input is
 * still taken to be a good one, but the run notes that, so that no proof rests on it.
 */
public final class Domain {
    private Domain() {}

    /** For a body that can fail on any input whose value it needs. */
    public static Native partial(Native body) {
        return noting(body, (call, needed) -> true);
    }

    /** For a body that can fail only if its first argument lies outside these bounds. */
    public static Native within(double least, double most, Native body) {
        return noting(
                body,
                (call, needed) ->
                        call.argument(0) instanceof Unknown given && (given.least() < least || given.most() > most));
    }

    /** For a body that fails on an invalid date. A count of time from our era is taken never to leave the calendar. */
    public static Native validDates(Native body) {
        return noting(
                body,
                (call, needed) -> !(needed instanceof Unknown time)
                        || time.mayBeNaN()
                        || Math.min(Math.abs(time.least()), Math.abs(time.most())) > 1e13);
    }

    private static Native noting(Native body, BiPredicate<Call, Value> mayFail) {
        return call -> {
            try {
                return body.call(call);
            } catch (ValueNeeded needed) {
                if (mayFail.test(call, needed.unknown())) {
                    call.realm().run.noteLaxStep();
                }
                throw needed;
            }
        };
    }
}
