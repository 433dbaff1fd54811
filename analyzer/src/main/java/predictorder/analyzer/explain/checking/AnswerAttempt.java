package predictorder.analyzer.explain.checking;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explain.matching.AnswerMatch.Fit;
import predictorder.analyzer.explain.matching.AnswerText;
import predictorder.analyzer.explain.matching.Comparison;
import predictorder.analyzer.explain.matching.ExpectedLine;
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
record AnswerAttempt(
        int index,
        Transcript transcript,
        Comparison comparison,
        boolean fits,
        @Nullable Phrase doubt) {

    static AnswerAttempt of(int index, Order order, Answer answer, List<AnswerText> readings, Vocabulary vocabulary) {
        Transcript transcript = Transcript.of(
                order,
                vocabulary,
                answer.original().length()
                        + 1
                        + (answer.excerpt() ? order.output().size() : 0));
        Comparison comparison = answer.excerpt()
                ? Comparison.ofExcerpt(readings, transcript.lines())
                : Comparison.of(readings, transcript.lines());
        AnswerAttempt refuted = new AnswerAttempt(index, transcript, comparison, false, null);
        if (comparison.fit() == Fit.INCONSISTENT) {
            return refuted.doubted("check.inconsistent");
        } else if (comparison.fit() == Fit.ELIDED) {
            return refuted.doubted("check.elided");
        } else if (answer.excerpt()
                && comparison.fit() != Fit.NONE
                && !comparison.agreed().isEmpty()) {
            return refuted.fitting();
        } else if (answer.excerpt() && (order.end().isPartial() || (order.printsOn() && order.repeat() == null))) {
            return refuted.doubted("check.excerpt-beyond");
        } else if (order.end().isPartial()) {
            return comparison.fit() != Fit.NONE || comparison.outlasts() ? refuted.doubted("check.partial") : refuted;
        }
        return order.printsOn() ? refuted.againstEndless(answer.exact()) : refuted.againstFinite(order.end());
    }

    private AnswerAttempt againstEndless(boolean isExact) {
        if (comparison.outlasts()) {
            return doubted("check.partial");
        }
        if (comparison.agreed().isEmpty() || !comparison.rest().isEmpty()) {
            return this;
        }
        boolean saysItGoesOn = comparison.fit() == Fit.OPEN_ENDED;
        if ((saysItGoesOn || isExact) && transcript.recurs(lastAgreed())) {
            return fitting();
        }
        return saysItGoesOn ? doubted("check.elided") : showsRepeat() ? doubted("check.no-ellipsis") : this;
    }

    /** A program may hang without printing, and then "…" after its last line is right. */
    private AnswerAttempt againstFinite(Ending end) {
        if (comparison.fit() != Fit.OPEN_ENDED) {
            return comparison.fit() == Fit.WHOLE ? fitting() : this;
        }
        if (lastAgreed() < transcript.lines().size() - 1) {
            return doubted("check.elided");
        }
        return end == Ending.ENDLESS ? fitting() : doubted("check.ends");
    }

    private AnswerAttempt fitting() {
        return new AnswerAttempt(index, transcript, comparison, true, null);
    }

    AnswerAttempt doubted(String key) {
        return new AnswerAttempt(index, transcript, comparison, false, Phrase.of(key));
    }

    private int lastAgreed() {
        return comparison.agreed().get(comparison.agreed().size() - 1).index();
    }

    private boolean showsRepeat() {
        List<Comparison.Agreement> agreed = comparison.agreed();
        Place last = transcript.entries().get(lastAgreed()).at();
        for (Comparison.Agreement earlier : agreed.subList(0, agreed.size() - 1)) {
            if (Objects.equals(last, transcript.entries().get(earlier.index()).at())) {
                return true;
            }
        }
        return false;
    }

    boolean isBetterThan(AnswerAttempt other) {
        if (fits != other.fits) {
            return fits;
        }
        return (doubt == null) != (other.doubt == null) ? doubt != null : comparison.isCloserThan(other.comparison);
    }

    /** Whether the answer has the very lines that are printed, in another order. */
    boolean isRearrangement() {
        List<String> written = new ArrayList<>(comparison.rest());
        List<String> printed = unansweredSpellings();
        Collections.sort(written);
        Collections.sort(printed);
        return written.equals(printed);
    }

    /** Whether the answer has an entry that no printed line accounts for. */
    boolean addsLines() {
        List<String> printed = unansweredSpellings();
        for (String written : comparison.rest()) {
            if (!printed.remove(written)) {
                return true;
            }
        }
        return false;
    }

    private List<String> unansweredSpellings() {
        List<String> spellings = new ArrayList<>();
        for (ExpectedLine line :
                transcript.lines().subList(comparison.due(), transcript.lines().size())) {
            spellings.add(line.spellings().get(0));
        }
        return spellings;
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
