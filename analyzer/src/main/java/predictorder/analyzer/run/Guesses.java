package predictorder.analyzer.run;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.log.Remark;

/**
 * What one run took on trust about code that it did not follow, and from which line of its output on.
 *
 * <p>A guess <em>steers</em> the run if what follows may be an artifact of it, as when a package is taken to call back
 * at any time. One that only leaves something out, such as what a package prints while it loads, does not steer until
 * the run goes on to depend on an unknown.
 */
public final class Guesses {
    private static final int NEVER = Integer.MAX_VALUE;

    private final List<Remark> made = new ArrayList<>();
    private int printedBeforeAny = NEVER;
    private int printedBeforeSteering = NEVER;

    /** The first reason why the run may be impossible. It is no guess until {@link #countDoubt} makes it one. */
    private @Nullable Remark doubt;

    private int printedBeforeDoubt;

    void doubt(Remark reason, int printed) {
        if (doubt == null) {
            doubt = reason;
            printedBeforeDoubt = printed;
        }
    }

    public boolean isInDoubt() {
        return doubt != null;
    }

    /** Forgets the doubt, because another run has shown that the same output is possible. */
    public void dismissDoubt() {
        doubt = null;
    }

    /** Makes the doubt a guess. Call it when this run is the only evidence that its order can happen. */
    public void countDoubt() {
        if (doubt != null) {
            add(doubt, printedBeforeDoubt);
            steer(printedBeforeDoubt);
        }
    }

    void add(Remark guess, int printed) {
        printedBeforeAny = Math.min(printedBeforeAny, printed);
        guess.addIfNew(made);
    }

    /** Notes that the output after this many entries may be an artifact of the guesses so far, if there are any. */
    void steer(int printed) {
        if (!made.isEmpty()) {
            printedBeforeSteering = Math.min(printedBeforeSteering, printed);
        }
    }

    public List<Remark> made() {
        return made;
    }

    public boolean isEmpty() {
        return made.isEmpty();
    }

    public boolean hasSteered() {
        return printedBeforeSteering != NEVER;
    }

    /** Whether the output entry with this index, or the end of the run in its place, came before every guess. */
    public boolean allFollow(int entry) {
        return entry < printedBeforeAny;
    }

    /** Whether that entry, or the end of the run in its place, may be an artifact of a guess. */
    public boolean mayHaveCaused(int entry) {
        return entry >= printedBeforeSteering;
    }
}
