package predictorder.analyzer.explain.checking;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explain.matching.AnswerText;
import predictorder.analyzer.explain.matching.Comparison.Agreement;
import predictorder.analyzer.explain.matching.ExpectedLine;
import predictorder.analyzer.report.Judgement.Verdict;
import predictorder.analyzer.report.Phrase;
import predictorder.grammar.answer.Mark;
import predictorder.grammar.answer.Spelling;

/** Follows up all that an answer says beside its order, once the order fits. */
final class Claims {
    private static final int LONGEST_QUOTATION = 60;

    private final AnswerAttempt attempt;
    private final AnswerText answer;
    private final List<Agreement> agreed;
    private final List<Mark> claims = new ArrayList<>();

    private Claims(AnswerAttempt attempt) {
        this.attempt = attempt;
        this.answer = attempt.comparison().answer();
        this.agreed = attempt.comparison().agreed();
        BitSet taken = new BitSet();
        for (Agreement agreement : agreed) {
            taken.set(agreement.start(), agreement.end());
        }
        for (Mark reason : reasons()) {
            taken.set(reason.start(), reason.end());
        }
        for (Mark mark : answer.marksIn(0, answer.text().length())) {
            if (mark.kind().isClaim() && taken.get(mark.start(), mark.end()).isEmpty()) {
                claims.add(mark);
            }
        }
    }

    /** The ruling on an answer whose order is accepted. */
    static Ruling judge(Ruling accepted, AnswerAttempt attempt) {
        Claims claims = new Claims(attempt);
        String prose = claims.proseForUnknownLine();
        if (prose != null) {
            return accepted.withVerdict(Verdict.UNDECIDED, Phrase.of("check.describes-unknown", shortened(prose)));
        }
        Ruling ruling = claims.judgeDenials(accepted);
        if (ruling.verdict().accepts() && !claims.claims.isEmpty()) {
            ruling = new AnyOrder(accepted.checked(), attempt).judge(ruling, claims.claims);
            ruling = ruling.verdict().accepts()
                    ? new LineClaims(accepted.checked(), attempt).judge(ruling, claims.claims)
                    : ruling;
        }
        List<Mark> reasons = claims.reasons();
        return reasons.isEmpty() || !ruling.verdict().accepts()
                ? ruling
                : ruling.noting(Phrase.of("check.reason-unchecked", quoted(claims.answer, reasons.get(0))));
    }

    static String quoted(AnswerText answer, Mark mark) {
        return shortened(answer.text().substring(mark.start(), mark.end()));
    }

    static String shortened(String words) {
        String line = words.replace('\n', ' ');
        return line.length() <= LONGEST_QUOTATION
                ? line
                : line.substring(0, line.offsetByCodePoints(0, LONGEST_QUOTATION / 2)) + "…";
    }

    private List<Mark> reasons() {
        List<Mark> reasons = new ArrayList<>(answer.reasons());
        reasons.removeIf(this::isPrinted);
        return reasons;
    }

    private boolean isPrinted(Mark mark) {
        for (Agreement agreement : agreed) {
            if (mark.overlaps(agreement.start(), agreement.end())) {
                return true;
            }
        }
        return false;
    }

    /** A line that is unknown as a whole matches any text, and so also a sentence about it. */
    private @Nullable String proseForUnknownLine() {
        for (Agreement agreement : agreed) {
            String line = attempt.transcript()
                    .lines()
                    .get(agreement.index())
                    .spellings()
                    .get(0);
            if (line.equals(String.valueOf(ExpectedLine.UNKNOWN))) {
                for (Mark mark : answer.marksIn(agreement.start(), agreement.end())) {
                    if (mark.kind().denies()
                            || (mark.kind() == Mark.Kind.FILLER
                                    && agreement.written().contains(" "))) {
                        return agreement.written();
                    }
                }
            }
        }
        return null;
    }

    private Ruling judgeDenials(Ruling ruling) {
        for (Mark subject : answer.denied()) {
            String denied = answer.text().substring(subject.start(), subject.end());
            for (ExpectedLine line : isPrinted(subject)
                    ? List.<ExpectedLine>of()
                    : attempt.transcript().lines()) {
                String printed = Spelling.plain(line.text()).strip();
                if (printed.equalsIgnoreCase(denied)) {
                    return ruling.withVerdict(Verdict.WRONG, Phrase.of("check.does-print", line.text()));
                } else if (printed.startsWith(denied)) {
                    return ruling.withVerdict(Verdict.UNDECIDED, Phrase.of("check.denies-start", denied, line.text()));
                }
            }
        }
        return ruling;
    }
}
