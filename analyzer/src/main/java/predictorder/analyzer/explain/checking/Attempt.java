package predictorder.analyzer.explain.checking;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explain.matching.AnswerText;
import predictorder.analyzer.explain.matching.Comparison;
import predictorder.analyzer.explain.matching.ExpectedLine;
import predictorder.analyzer.explain.matching.Match.Fit;
import predictorder.analyzer.explain.matching.Vocabulary;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.report.Judgement;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Place;
import predictorder.grammar.answer.Answer;

/**
 * An answer tried against one order.
 *
 * @param doubt why an answer that is not refuted cannot be accepted either
 */
record Attempt(
        int index,
        Transcript transcript,
        Comparison comparison,
        boolean fits,
        @Nullable Phrase doubt) {

    static Attempt of(int index, Order order, Answer answer, List<AnswerText> readings, Vocabulary vocabulary) {
        Transcript transcript =
                Transcript.of(order, vocabulary, answer.original().length() + 1);
        boolean printsOn = Transcript.printsOn(order);
        Comparison comparison = Comparison.of(readings, transcript.lines());
        List<Comparison.Agreement> agreed = comparison.agreed();
        boolean isPartial = order.end() == Ending.LIMIT || order.end() == Ending.UNSUPPORTED;
        // The answer agrees with the output until one of the two ends.
        boolean stopsShort = comparison.fit() == Fit.NONE && comparison.rest().isEmpty() && !agreed.isEmpty();
        boolean agrees = comparison.fit().compareTo(Fit.OPEN_ENDED) >= 0 || comparison.outlasts();

        boolean fits = false;
        String doubt = null;
        if (comparison.fit() == Fit.INCONSISTENT) {
            doubt = "check.inconsistent";
        } else if (comparison.fit() == Fit.ELIDED) {
            doubt = "check.elided";
        } else if (agreed.isEmpty() && abbreviates(comparison.rest(), transcript.lines())) {
            doubt = "check.abbreviated";
        } else if (isPartial) {
            doubt = agrees ? "check.partial" : null;
        } else if (printsOn) {
            boolean reachesCycle = !agreed.isEmpty()
                    && transcript.recurs(agreed.get(agreed.size() - 1).index());
            fits = reachesCycle
                    && (comparison.fit() == Fit.OPEN_ENDED
                            || (answer.exact() && (stopsShort || agrees) && !comparison.outlasts()));
            if (comparison.outlasts()) {
                doubt = "check.partial";
            } else if (comparison.fit() == Fit.OPEN_ENDED) {
                doubt = "check.elided";
            } else if ((stopsShort || agrees) && showsRepeat(agreed, transcript)) {
                doubt = "check.no-ellipsis";
            }
        } else {
            boolean namesAll = !agreed.isEmpty()
                    && agreed.get(agreed.size() - 1).index()
                            == transcript.lines().size() - 1;
            fits = comparison.fit() == Fit.WHOLE
                    || (comparison.fit() == Fit.OPEN_ENDED && order.end() == Ending.ENDLESS && namesAll);
            if (comparison.fit() == Fit.OPEN_ENDED) {
                doubt = namesAll ? "check.ends" : "check.elided";
            }
        }
        return new Attempt(index, transcript, comparison, fits, fits || doubt == null ? null : Phrase.of(doubt));
    }

    /** "1 2" for the lines "1: start" and "2: end". */
    private static boolean abbreviates(List<String> entries, List<ExpectedLine> lines) {
        for (int i = 0; i < lines.size(); i++) {
            String line = " " + lines.get(i).text().replace(':', ' ').replace('.', ' ') + " ";
            if (entries.size() != lines.size()
                    || !line.contains(" " + entries.get(i) + " ")
                    || line.strip().equals(entries.get(i))) {
                return false;
            }
        }
        return lines.size() > 1;
    }

    private static boolean showsRepeat(List<Comparison.Agreement> agreed, Transcript transcript) {
        Place last =
                transcript.entries().get(agreed.get(agreed.size() - 1).index()).at();
        for (Comparison.Agreement earlier : agreed.subList(0, agreed.size() - 1)) {
            if (Objects.equals(last, transcript.entries().get(earlier.index()).at())) {
                return true;
            }
        }
        return false;
    }

    boolean isBetterThan(Attempt other) {
        if (fits != other.fits) {
            return fits;
        }
        return (doubt == null) != (other.doubt == null) ? doubt != null : comparison.isCloserThan(other.comparison);
    }

    /** Whether the answer has the very lines that are printed, in another order. */
    boolean isRearrangement() {
        List<String> written = new ArrayList<>(comparison.rest());
        List<String> printed = new ArrayList<>();
        for (ExpectedLine line :
                transcript.lines().subList(comparison.due(), transcript.lines().size())) {
            printed.add(line.spellings().get(0));
        }
        Collections.sort(written);
        Collections.sort(printed);
        return written.equals(printed);
    }

    /** Whether the answer names an error that nothing caught. */
    boolean namesError() {
        for (Comparison.Agreement agreement : comparison.agreed()) {
            if (transcript.lines().get(agreement.index()).error()) {
                return true;
            }
        }
        return false;
    }

    List<String> unanswered() {
        List<String> texts = new ArrayList<>();
        for (int i = comparison.due(); i < transcript.lines().size(); i++) {
            texts.add(transcript.lines().get(i).text());
        }
        return texts;
    }

    List<Judgement.Entry> reading() {
        List<Judgement.Entry> entries = new ArrayList<>();
        for (Comparison.Agreement agreement : comparison.agreed()) {
            entries.add(new Judgement.Entry(
                    agreement.written(),
                    transcript.lines().get(agreement.index()).text()));
        }
        for (String written : comparison.rest()) {
            entries.add(new Judgement.Entry(written, null));
        }
        return entries;
    }
}
