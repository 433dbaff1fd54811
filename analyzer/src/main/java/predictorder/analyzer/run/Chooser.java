package predictorder.analyzer.run;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Remark;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.run.time.TimingChoices;

/**
 * The one source of nondeterminism. Option 0 is always the textbook one. Ask only when every option is possible and the
 * answer can matter, since each question multiplies the runs.
 */
public final class Chooser implements TimingChoices {
    /** A run that has asked this often follows the nominal clock from then on, so that it stays linear. */
    private static final int MOST_CHOICES = 2_000;

    private final Run run;
    private final List<Remark> conditions = new ArrayList<>();
    private final int firstFree;
    private Choices choices;
    private int[] optionCounts = new int[8];
    private int asked;
    private int valueChoices;
    private int timingChoices;
    private boolean optionsLeftOut;
    private @Nullable Phrase timingDoubt;

    Chooser(Run run, Choices choices) {
        this.run = run;
        this.choices = choices;
        this.firstFree = choices.firstFree();
    }

    /** Picks one of several options. Follow it with {@link #because}. */
    public int choose(int options) {
        if (options == 1) {
            return 0;
        }
        if (asked == optionCounts.length) {
            optionCounts = Arrays.copyOf(optionCounts, asked * 2);
        }
        optionCounts[asked] = options;
        int option = choices.optionAt(asked++);
        if (option >= options) {
            throw new IllegalStateException("a replay left the path of the run that it repeats");
        }
        return option;
    }

    /** Picks which job comes next, where null stands for none of them. A steered search can aim such a choice. */
    public int chooseAmong(List<? extends @Nullable Job> jobs) {
        int suggested = jobs.size() > 1 && asked >= firstFree ? run.watcher.suggest(jobs) : 0;
        if (suggested > 0) {
            choices = choices.then(asked, suggested);
        }
        return choose(jobs.size());
    }

    /** The position of the first choice that the run was not told how to make. */
    public int firstFree() {
        return firstFree;
    }

    /**
     * States what the option just taken means, as a clause that can follow "when". Textbook timing and success go
     * without saying, so they reach the trace but not the order's conditions.
     */
    public void because(int option, Condition.Kind kind, Phrase clause, @Nullable Site at) {
        run.log.chose(clause, at);
        run.watcher.chose(kind);
        if (kind != Condition.Kind.TIMING) {
            valueChoices++;
            run.relyOnUnknown();
        } else {
            timingChoices++;
            if (timingDoubt != null || (option != 0 && run.clock.hasLostBounds())) {
                run.doubt(timingDoubt != null ? timingDoubt : Phrase.of("unknown.doubt-readings"));
            }
        }
        if (option != 0 || kind == Condition.Kind.VALUE || kind == Condition.Kind.ASSUMED) {
            conditions.add(new Remark(kind, clause, at));
        }
    }

    /** A choice of two, with the clause for each. Returns whether the textbook one was taken. */
    public boolean either(Condition.Kind kind, Phrase textbook, Phrase otherwise, @Nullable Site at) {
        int option = choose(2);
        because(option, kind, option == 0 ? textbook : otherwise, at);
        return option == 0;
    }

    /** Answers a question, given its textbook answer and the clauses for yes and no. */
    public boolean decide(Condition.Kind kind, boolean textbook, Phrase yes, Phrase no, @Nullable Site at) {
        return either(kind, textbook ? yes : no, textbook ? no : yes, at) == textbook;
    }

    @Override
    public boolean decideTiming(boolean textbook, Phrase yes, Phrase no, @Nullable Site at) {
        return decide(Condition.Kind.TIMING, textbook, yes, no, at);
    }

    @Override
    public boolean mayAskAboutTime() {
        if (asked < MOST_CHOICES) {
            return true;
        }
        leaveOptionsOut();
        if (choices.departures() > 0) {
            // After a departure the nominal clock may contradict what the run has already seen.
            throw Stop.dropped();
        }
        return false;
    }

    /** Notes that some possible options were not offered, so that no search can claim to have listed every order. */
    public void leaveOptionsOut() {
        optionsLeftOut = true;
    }

    public boolean leftOptionsOut() {
        return optionsLeftOut;
    }

    public Choices choices() {
        return choices;
    }

    /** How many choices the run has made so far. */
    public int asked() {
        return asked;
    }

    /** How many of them were about anything but timing. */
    public int valueChoices() {
        return valueChoices;
    }

    public int timingChoices() {
        return timingChoices;
    }

    /** Notes that the clock lacks a bound, so that any choice of timing from here on may be an impossible one. */
    public void doubtFurtherTiming(Phrase reason) {
        timingDoubt = reason;
    }

    public int optionsAt(int position) {
        return optionCounts[position];
    }

    public List<Remark> conditions() {
        return conditions;
    }
}
