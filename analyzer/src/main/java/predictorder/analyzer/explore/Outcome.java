package predictorder.analyzer.explore;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explore.termination.Endless;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Choices;
import predictorder.analyzer.run.Guesses;
import predictorder.analyzer.run.log.Event;
import predictorder.analyzer.run.log.Fact;
import predictorder.analyzer.run.log.Printed;
import predictorder.analyzer.run.log.Remark;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.run.log.Ticket;

/**
 * What one run printed and how it ended, before any of it is put into words.
 *
 * @param reason why it ended so, unless it finished or crashed
 * @param endedAt the site that was running then
 * @param endless null unless it never ends
 * @param starved the jobs that an endless run never gets to
 * @param events empty unless the run was recorded
 */
public record Outcome(
        Choices choices,
        Ending ending,
        @Nullable Integer exitCode,
        @Nullable Phrase reason,
        @Nullable Site endedAt,
        List<Printed> output,
        List<Remark> conditions,
        List<Remark> assumptions,
        Guesses guesses,
        @Nullable Endless endless,
        List<Ticket> starved,
        List<Fact> facts,
        List<Event> events) {

    /** Whether the program would go on in a way that is not known. */
    public boolean isPartial() {
        return ending.isPartial();
    }

    /** The index of the first entry that differs, or the shorter length. */
    public int firstDifference(Outcome other) {
        int shorter = Math.min(output.size(), other.output.size());
        int index = 0;
        while (index < shorter && output.get(index).printsTheSameAs(other.output.get(index))) {
            index++;
        }
        return index;
    }

    /** Two endless runs that print on are cut at different lengths, so only their common length counts. */
    public boolean isSameOrderAs(Outcome other) {
        if (ending != other.ending || !Objects.equals(exitCode, other.exitCode)) {
            return false;
        }
        int shorter = Math.min(output.size(), other.output.size());
        boolean printOn = endless != null && endless.printsOn() && other.endless != null && other.endless.printsOn();
        return (printOn || output.size() == other.output.size()) && firstDifference(other) == shorter;
    }

    /** Whether it shows what the program can do at this index of the output: print that entry, or end. */
    public boolean isKnownAt(int entry) {
        return !guesses.mayHaveCaused(entry) && (entry < output.size() || !isPartial());
    }

    /** Whether the two differ for certain, whatever a partial one would go on to do and whatever was guessed. */
    public boolean surelyDiffersFrom(Outcome other) {
        int same = firstDifference(other);
        return isKnownAt(same) && other.isKnownAt(same) && !isSameOrderAs(other);
    }

    /** Its conditions other than timing. Only runs that agree in these show what timing does. */
    public List<String> circumstances() {
        List<String> untimed = new ArrayList<>();
        for (Remark condition : conditions) {
            if (condition.kind() != Condition.Kind.TIMING) {
                untimed.add(condition.text().key() + Site.lineOf(condition.at()));
            }
        }
        return untimed;
    }
}
