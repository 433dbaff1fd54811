package predictorder.analyzer.run;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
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
    private int omissions;
    private @Nullable Phrase timingDoubt;
    private @Nullable Phrase valueDoubt;
    private boolean timingsLeftOut;
    private boolean ignoresTime;
    private @Nullable Job timer;

    Chooser(Run run, Choices choices) {
        this.run = run;
        this.choices = choices;
        this.firstFree = choices.firstFree();
    }

    /** Picks one of several options. Follow it with {@link #because}. */
    public int choose(int options) {
        return take(options, options > 1 && asked >= firstFree ? run.watcher.answer(null, options, 0) : 0);
    }

    private int take(int options, int suggested) {
        if (suggested > 0) {
            choices = choices.then(asked, suggested);
        }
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
        return take(jobs.size(), jobs.size() > 1 && asked >= firstFree ? run.watcher.suggest(jobs) : 0);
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
            if (valueDoubt != null && kind == Condition.Kind.VALUE) {
                run.doubt(valueDoubt);
            }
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
        return decide(kind, true, textbook, otherwise, at);
    }

    /** Answers a question, given its textbook answer and the clauses for yes and no. */
    public boolean decide(Condition.Kind kind, boolean textbook, Phrase yes, Phrase no, @Nullable Site at) {
        boolean suggested = asked >= firstFree ? run.watcher.answer(yes, 2, textbook ? 1 : 0) == 1 : textbook;
        return answer(kind, textbook, suggested, yes, no, at);
    }

    private boolean answer(
            Condition.Kind kind, boolean textbook, boolean suggested, Phrase yes, Phrase no, @Nullable Site at) {
        int option = take(2, suggested == textbook ? 0 : 1);
        boolean answer = textbook == (option == 0);
        because(option, kind, answer ? yes : no, at);
        return answer;
    }

    /** Runs a question to the clock that decides nothing but whether the timer runs now or later. */
    public boolean askWhetherDue(Job job, BooleanSupplier question) {
        timer = job;
        try {
            return question.getAsBoolean();
        } finally {
            timer = null;
        }
    }

    @Override
    public boolean decideTiming(boolean textbook, Phrase yes, Phrase no, @Nullable Site at) {
        if (timer == null) {
            run.endReduction();
        }
        boolean suggested = (timer != null && asked >= firstFree) ? run.watcher.isDue(timer, textbook) : textbook;
        return answer(Condition.Kind.TIMING, textbook, suggested, yes, no, at);
    }

    /** Makes the run follow the nominal clock, for a watcher that picks the tasks itself. */
    public void ignoreTime() {
        ignoresTime = true;
    }

    @Override
    public boolean ignoresTime() {
        return ignoresTime;
    }

    @Override
    public boolean mayAskAboutTime() {
        if (ignoresTime) {
            return false;
        }
        if (asked < MOST_CHOICES) {
            return true;
        }
        leaveTimingsOut();
        if (choices.departures() > 0) {
            // The nominal clock describes the textbook run. In any other it may contradict earlier choices.
            throw Stop.dropped();
        }
        return false;
    }

    /** Notes that some possible options were not offered, so that no search can claim to have listed every order. */
    public void leaveOptionsOut() {
        optionsLeftOut = true;
        omissions++;
    }

    /** The same, for options that differ only in which job goes first. The reduced search does not need those. */
    public void leaveTimingsOut() {
        timingsLeftOut = true;
        omissions++;
    }

    /** How often it has left options of either kind out. */
    public int omissions() {
        return omissions;
    }

    public boolean leftOptionsOut() {
        return optionsLeftOut || timingsLeftOut;
    }

    public boolean leftOutMoreThanTimings() {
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

    /** The same for an unknown that stands for one value which was not worked out. */
    public void doubtFurtherValues(Phrase reason) {
        valueDoubt = reason;
    }

    public int optionsAt(int position) {
        return optionCounts[position];
    }

    public List<Remark> conditions() {
        return conditions;
    }
}
