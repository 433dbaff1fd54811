package predictorder.analyzer.explore;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.log.Remark;
import predictorder.analyzer.run.log.Site;

/** What the runs of a search have covered between them, those that it dropped or found to add no order included. */
public final class Coverage {
    private final List<Remark> guesses = new ArrayList<>();
    private final List<Remark> openings = new ArrayList<>();
    private final Set<Site> printingCallers = new HashSet<>();
    private boolean leavesRunsOut;
    private boolean changesLate;
    private boolean leavesWaiting;
    private boolean looksAtClock;
    private long fewestSteps = Long.MAX_VALUE;
    private int runs;
    private int allDepartures;

    /** The outcome is null for a run that was dropped. */
    void add(Run run, @Nullable Outcome outcome) {
        addFindings(run);
        looksAtClock |= run.clock.looks() > 0;
        leavesWaiting |= outcome != null && run.log.hasWaitingReactions();
        leavesRunsOut |= run.chooser.leftOptionsOut() || (outcome != null && outcome.isPartial());
    }

    /** Takes in what the run has met, whatever options it left out. */
    void addFindings(Run run) {
        add(run.guesses.made(), run.openings(), run.output.callers());
        changesLate |= run.changesLate();
        fewestSteps = Math.min(fewestSteps, run.budget.spent() - run.budget.loadingSteps());
    }

    /** Takes in what another search has met, whatever runs it left out. */
    Coverage addFindings(Coverage other) {
        add(other.guesses, other.openings, other.printingCallers);
        changesLate |= other.changesLate;
        leavesWaiting |= other.leavesWaiting;
        fewestSteps = Math.min(fewestSteps, other.fewestSteps);
        runs += other.runs;
        return this;
    }

    void tried(int runs, int allDepartures) {
        this.runs = runs;
        this.allDepartures = allDepartures;
    }

    /** Says how far a search that was cut off has come. */
    public Phrase extent() {
        return allDepartures == 0
                ? Phrase.of("explore.search-cut", runs)
                : Phrase.of("explore.search-cut-departures", runs, allDepartures);
    }

    private void add(List<Remark> moreGuesses, List<Remark> moreOpenings, Set<Site> moreCallers) {
        for (Remark guess : moreGuesses) {
            guess.addIfNew(guesses);
        }
        for (Remark opening : moreOpenings) {
            opening.addIfNew(openings);
        }
        printingCallers.addAll(moreCallers);
    }

    /** Counts the doubts about these orders as guesses. One order alone needs no witness, since some run must happen. */
    Coverage doubting(List<Outcome> orders) {
        for (Outcome order : orders.size() > 1 ? orders : List.<Outcome>of()) {
            order.guesses().countDoubt();
            add(order.guesses().made(), List.of(), Set.of());
        }
        return this;
    }

    /** Notes that the search stopped with runs left to try. */
    Coverage cutShort() {
        leavesRunsOut = true;
        return this;
    }

    /** This together with a steered search, which lists no orders and so completes no list. */
    public Coverage with(Coverage steered) {
        Coverage both = new Coverage().addFindings(this).addFindings(steered);
        both.allDepartures = allDepartures;
        return both.cutShort();
    }

    /** Whether every run was followed to its end without a guess, or shown to add nothing. */
    public boolean isComplete() {
        return !leavesRunsOut && guesses.isEmpty();
    }

    /** Whether a job of some run may have overwritten a variable, or changed a map, an object or a file. */
    public boolean changesLate() {
        return changesLate;
    }

    /** Whether some run ended while something waited for a promise. */
    public boolean leavesWaiting() {
        return leavesWaiting;
    }

    /** Whether some run has compared a time that it read. */
    boolean looksAtClock() {
        return looksAtClock;
    }

    /** What the shortest run took of its limit. */
    public long fewestSteps() {
        return fewestSteps;
    }

    public List<Remark> guesses() {
        return guesses;
    }

    /** The ways in which something outside can start the program's code. */
    public List<Remark> openings() {
        return openings;
    }

    /** The sites that have called a function which prints. */
    public Set<Site> printingCallers() {
        return printingCallers;
    }
}
