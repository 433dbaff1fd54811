package predictorder.analyzer.explain.checking;

import predictorder.analyzer.report.Judgement.Verdict;
import predictorder.analyzer.report.Phrase;
import predictorder.grammar.answer.Answer;

/** A text that is given as the whole output, but may be a stretch of a log. It is never accepted for the whole. */
final class Stretches {
    /** Someone who pastes rows and leaves out this many has not just forgotten them. */
    private static final int LEFT_OUT_OF_A_LOG = 10;

    private static final int FEWEST_ROWS_OF_A_LOG = 3;

    private Stretches() {}

    static Ruling reconsider(CheckedProgram checked, Answer answer, Ruling whole) {
        if (whole.verdict().accepts() || whole.attempt() == null || !whole.isShort()) {
            return whole;
        }
        boolean isLog = whole.linesMissing() >= LEFT_OUT_OF_A_LOG
                && answer.original().strip().lines().count() >= FEWEST_ROWS_OF_A_LOG;
        if (!isLog && whole.verdict() != Verdict.WRONG) {
            return whole;
        }
        Ruling excerpt = Judge.rule(checked, answer.asExcerpt());
        if (excerpt.holds()) {
            return isLog
                    ? excerpt.withVerdict(Verdict.UNDECIDED, Phrase.of("check.only-excerpt", excerpt.reason()))
                    : whole.noting(Phrase.of("check.try-excerpt", excerpt.reason()));
        }
        boolean isOpen = excerpt.verdict() != Verdict.WRONG;
        if (isOpen && isLog && whole.verdict() == Verdict.WRONG) {
            return whole.withVerdict(Verdict.UNDECIDED, Phrase.of("check.maybe-excerpt", excerpt.reason()));
        }
        return isOpen || isLog ? whole.noting(Phrase.of("check.judged-as-whole")) : whole;
    }
}
