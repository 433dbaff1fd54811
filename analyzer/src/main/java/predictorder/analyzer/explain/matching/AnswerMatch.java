package predictorder.analyzer.explain.matching;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explain.matching.Interpretation.Elision;
import predictorder.analyzer.explain.matching.Interpretation.Entry;
import predictorder.grammar.answer.Mark;
import predictorder.grammar.answer.Mark.Kind;

/**
 * An answer read against the lines printed so far. It keeps every offset that the lines can have reached, as a
 * nondeterministic automaton does, so the work is at most lines times answer. It is immutable, so runs can share it.
 */
public final class AnswerMatch {
    /** How an answer stands to a whole output, worst first. */
    public enum Fit {
        NONE,
        /** Only if lines are parted in different ways in different places. */
        INCONSISTENT,
        /** Only with lines left out for "…". */
        ELIDED,
        /** It ends in "…", and agrees up to there. */
        OPEN_ENDED,
        WHOLE
    }

    /** Beyond this many readings at once, those that are furthest behind are dropped. */
    private static final int MOST_READINGS = 2000;

    final AnswerText answer;
    private final Collection<Interpretation> readings;
    private final int lineCount;

    public AnswerMatch(AnswerText answer) {
        this(answer, 0);
    }

    /** A match that starts at the line with this index. */
    AnswerMatch(AnswerText answer, int firstLine) {
        this(answer, withMarks(answer, Map.of("", Interpretation.START)), firstLine);
    }

    private AnswerMatch(AnswerText answer, Collection<Interpretation> readings, int lineCount) {
        this.answer = answer;
        this.readings = readings;
        this.lineCount = lineCount;
    }

    public boolean isAlive() {
        return !readings.isEmpty();
    }

    /** Matches with equal states have the same future. */
    public List<String> state() {
        List<String> keys = new ArrayList<>();
        for (Interpretation reading : readings) {
            keys.add(reading.key());
        }
        return keys;
    }

    public AnswerMatch after(ExpectedLine line) {
        Map<String, Interpretation> next = new LinkedHashMap<>();
        for (Interpretation reading : readings) {
            if (reading.owed() > 0) {
                payCopy(reading, line, next);
            } else if (!line.spellings().get(0).isEmpty()) {
                for (AnswerText.Start start : answer.startsFrom(reading.at())) {
                    read(reading, line, start, next);
                }
            }
            if (line.optional() || reading.elision() == Elision.OPEN) {
                keep(next, reading);
            }
        }
        return new AnswerMatch(answer, withMarks(answer, next), lineCount + 1);
    }

    private void payCopy(Interpretation reading, ExpectedLine line, Map<String, Interpretation> next) {
        Entry last = Objects.requireNonNull(reading.last());
        if (last.line().text().equals(line.text())) {
            Entry copy = new Entry(line, lineCount, last.start(), last.end(), last);
            keep(next, reading.owing(reading.owed() - 1, reading.at(), copy));
        }
    }

    private void read(
            Interpretation reading, ExpectedLine line, AnswerText.Start start, Map<String, Interpretation> next) {
        String text = answer.text;
        String full = line.spellings().get(0);
        if (start.copies() < 1
                || answer.isDenied(start.at())
                || (answer.onePerLine && reading.last() != null && start.gap() != Gap.LINE)) {
            return;
        }
        if (text.startsWith(full, start.at())) {
            Entry entry = new Entry(line, lineCount, start.at(), start.at() + full.length(), reading.last());
            keep(next, reading.after(entry, start.gap(), Gap.NONE, start.copies(), true));
        }
        for (String spelling : line.spellings()) {
            for (LineMatcher.End end : LineMatcher.ends(answer, spelling, start.at())) {
                String written = text.substring(start.at(), end.at());
                boolean isAnotherLine = !written.equals(spelling) && answer.vocabulary.isPrintedLine(written);
                if (!isAnotherLine && !(answer.onePerLine && end.inner() == Gap.LINE)) {
                    Entry entry = new Entry(line, lineCount, start.at(), end.at(), reading.last());
                    keep(next, reading.after(entry, start.gap(), end.inner(), start.copies(), false));
                }
            }
        }
        Mark throwing = line.error() ? answer.markAt(start.at(), Kind.THROWS) : null;
        if (throwing != null) {
            Entry entry = new Entry(line, lineCount, start.at(), throwing.end(), reading.last());
            keep(next, reading.after(entry, start.gap().max(Gap.SPACE), Gap.NONE, 1, false));
        }
    }

    /** Adds the readings that go on over a repeat count or an ellipsis. */
    private static Collection<Interpretation> withMarks(AnswerText answer, Map<String, Interpretation> readings) {
        Map<String, Interpretation> all = new LinkedHashMap<>(readings);
        Deque<Interpretation> pending = new ArrayDeque<>();
        if (!answer.onePerLine) {
            readings.values().forEach(pending::add);
        }
        while (!pending.isEmpty()) {
            Interpretation reading = pending.remove();
            if (reading.owed() > 0) {
                continue;
            }
            Entry last = reading.last();
            for (AnswerText.Start start : answer.startsFrom(reading.at())) {
                Mark repeat = answer.markAt(start.at(), Kind.REPEAT_AFTER);
                if (repeat != null && repeat.count() > 0 && last != null && last.end() == reading.at()) {
                    keep(all, reading.owing(repeat.count() - 1, repeat.end(), last));
                }
                Mark ellipsis = answer.markAt(start.at(), Kind.ELLIPSIS);
                if (ellipsis != null && last != null && keep(all, reading.eliding(ellipsis.end()))) {
                    pending.add(reading.eliding(ellipsis.end()));
                }
            }
        }
        if (all.size() <= MOST_READINGS) {
            return all.values();
        }
        List<Interpretation> furthestFirst = new ArrayList<>(all.values());
        furthestFirst.sort(Comparator.comparingInt(Interpretation::at).reversed());
        return furthestFirst.subList(0, MOST_READINGS);
    }

    private static boolean keep(Map<String, Interpretation> readings, Interpretation reading) {
        String key = reading.key();
        Interpretation known = readings.get(key);
        if (reading.isImpossible() || (known != null && known.respelled() <= reading.respelled())) {
            return false;
        }
        readings.put(key, reading);
        return true;
    }

    /** How the answer fits if the output ends here. */
    public Fit fit() {
        Interpretation best = best();
        return best == null ? Fit.NONE : fitOf(best);
    }

    private @Nullable Interpretation best() {
        Interpretation best = null;
        Fit bestFit = Fit.NONE;
        for (Interpretation reading : readings) {
            Fit fit = fitOf(reading);
            boolean isCloser = best != null && fit == bestFit && reading.respelled() < best.respelled();
            if (fit.compareTo(bestFit) > 0 || isCloser) {
                best = reading;
                bestFit = fit;
            }
        }
        return best;
    }

    private Fit fitOf(Interpretation reading) {
        if (reading.owed() > 0 || nextEntry(reading.at()) < answer.text.length()) {
            return Fit.NONE;
        }
        for (AnswerText.Start start : answer.startsFrom(reading.at())) {
            // A count that stands before no line.
            if (start.at() == answer.text.length() && start.copies() != 1) {
                return Fit.NONE;
            }
        }
        if (!reading.isConsistent()) {
            return Fit.INCONSISTENT;
        }
        if (reading.elision() == Elision.NONE) {
            return Fit.WHOLE;
        }
        return reading.elision() == Elision.OPEN && hasNoHoles(reading) ? Fit.OPEN_ENDED : Fit.ELIDED;
    }

    private boolean hasNoHoles(Interpretation reading) {
        int lastStart = Objects.requireNonNull(reading.last()).start();
        for (Entry entry = reading.last(); entry != null; entry = entry.previous()) {
            for (AnswerText.Start start : answer.startsFrom(entry.end())) {
                if (start.at() < lastStart && answer.markAt(start.at(), Kind.ELLIPSIS) != null) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The first offset from here on that has to be a printed line, or the end of the text. */
    int nextEntry(int from) {
        int furthest = from;
        for (AnswerText.Start start : answer.startsFrom(from)) {
            furthest = start.at();
        }
        return furthest;
    }

    /** The lines that the answer names, in order: of the reading that fits, or else of the one that got furthest. */
    List<Entry> entries() {
        Interpretation chosen = chosen();
        List<Entry> entries = new ArrayList<>();
        for (Entry entry = chosen == null ? null : chosen.last(); entry != null; entry = entry.previous()) {
            entries.add(entry);
        }
        Collections.reverse(entries);
        return entries;
    }

    @Nullable
    Interpretation chosen() {
        Interpretation best = best();
        if (best != null) {
            return best;
        }
        for (Interpretation reading : readings) {
            if (best == null || reading.at() > best.at()) {
                best = reading;
            }
        }
        return best;
    }
}
