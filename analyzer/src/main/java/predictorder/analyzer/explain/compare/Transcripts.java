package predictorder.analyzer.explain.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explore.Outcome;
import predictorder.analyzer.explore.termination.EndlessOutput;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.Stream;
import predictorder.analyzer.run.log.Printed;
import predictorder.analyzer.run.log.Site;

/**
 * Spells outcomes out so that they can be compared. Runs that print for ever were followed to different lengths, so all
 * of them are cut, or continued by what they repeat, to one horizon.
 *
 * @param showsAll whether everything that happens only once lies within the horizon
 */
record Transcripts(int horizon, boolean showsAll) {
    static Transcripts covering(List<Outcome> outcomes) {
        int known = Integer.MAX_VALUE;
        int needed = 0;
        int latestStart = 0;
        int longestPeriod = 0;
        int longestFinite = 0;
        for (Outcome outcome : outcomes) {
            Order.Repeat repeat = repeatOf(outcome);
            if (repeat != null) {
                latestStart = Math.max(latestStart, repeat.start());
                longestPeriod = Math.max(longestPeriod, repeat.length());
            } else if (printsOn(outcome)) {
                known = Math.min(known, outcome.output().size());
                needed = Math.max(
                        needed, Math.min(outcome.output().size(), EndlessOutput.lengthToShow(outcome.output())));
            } else {
                longestFinite = Math.max(longestFinite, outcome.output().size());
            }
        }
        // Two cycles that agree for both their lengths together agree for ever.
        needed = Math.max(needed, latestStart + 2 * longestPeriod);
        return new Transcripts(
                known == Integer.MAX_VALUE ? Math.max(needed, longestFinite + 1) : known, known >= needed);
    }

    private static boolean printsOn(Outcome outcome) {
        return outcome.endless() != null && outcome.endless().printsOn();
    }

    private static Order.@Nullable Repeat repeatOf(Outcome outcome) {
        return outcome.endless() == null ? null : outcome.endless().repeat();
    }

    /** Null if the output ends first, or is not known so far. */
    static @Nullable Printed printedAt(Outcome outcome, int entry) {
        Order.Repeat repeat = repeatOf(outcome);
        if (entry < outcome.output().size()) {
            return outcome.output().get(entry);
        }
        return repeat == null
                ? null
                : outcome.output().get(repeat.start() + (entry - repeat.start()) % repeat.length());
    }

    /** Whether the transcript shows what the run does at this entry, and not just where it was cut. */
    boolean showsEntry(Outcome outcome, int entry) {
        return !printsOn(outcome) || (entry < horizon && printedAt(outcome, entry) != null);
    }

    /** Each entry, then the ending. Runtimes word errors differently, so stderr counts by its line. */
    List<String> of(Outcome outcome) {
        List<String> transcript = new ArrayList<>();
        int length = printsOn(outcome) ? horizon : outcome.output().size();
        for (int i = 0; i < length && printedAt(outcome, i) != null; i++) {
            Printed printed = Objects.requireNonNull(printedAt(outcome, i));
            transcript.add(printed.stream() + " "
                    + (printed.stream() == Stream.STDERR ? Site.lineOf(printed.at()) : printed.text()));
        }
        transcript.add(
                printsOn(outcome)
                        ? "prints on"
                        : outcome.ending() + " " + Objects.requireNonNullElse(outcome.exitCode(), 0));
        return transcript;
    }
}
