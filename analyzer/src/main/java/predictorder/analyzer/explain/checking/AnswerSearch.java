package predictorder.analyzer.explain.checking;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Judgement.Verdict;
import predictorder.analyzer.report.Phrase;
import predictorder.grammar.answer.Answer;
import predictorder.grammar.quiz.CommentAnswers;
import predictorder.grammar.quiz.WrittenAnswer;
import predictorder.grammar.quiz.WrittenAnswer.Standing;

/** Tells which of the texts written around a program is its answer, by trying each against the output. */
final class AnswerSearch {
    private final CheckedProgram checked;

    AnswerSearch(CheckedProgram checked) {
        this.checked = checked;
    }

    /** Rules on the likeliest of the texts around the program, then of its comments. */
    @Nullable
    LocatedRuling findAnswer(List<WrittenAnswer> around) {
        List<WrittenAnswer> candidates = new ArrayList<>(around);
        CommentAnswers comments = checked.commentAnswers();
        for (WrittenAnswer comment : comments.whole()) {
            candidates.add(comment.atMost(around.isEmpty() ? Standing.FIRM : Standing.FENCED));
        }
        LocatedRuling chosen = choose(candidates);
        if ((chosen != null && chosen.verdict().accepts())
                || comments.beside().isEmpty()
                || checked.explored().isRejected()) {
            return chosen;
        }
        LocatedRuling annotated = ruleOnAnnotations(comments.beside());
        boolean isStatedElsewhere = chosen != null
                && chosen.verdict() == Verdict.WRONG
                && !comments.beside().containsValue(chosen.answer())
                && (chosen.ruling().linesMissing() >= 0 || isFirm(chosen, candidates));
        return annotated == null || isStatedElsewhere ? chosen : annotated;
    }

    private static boolean isFirm(LocatedRuling found, List<WrittenAnswer> candidates) {
        return candidates.stream()
                .anyMatch(text -> text.standing() == Standing.FIRM && Objects.equals(text.line(), found.line()));
    }

    private @Nullable LocatedRuling ruleOnAnnotations(NavigableMap<Integer, String> beside) {
        String text = String.join("\n", beside.values());
        int line = beside.firstKey();
        OutputComments annotations = new OutputComments(checked, beside);
        Ruling ruling = annotations.saySomething() ? annotations.rule() : null;
        if (ruling == null || (ruling.verdict() == Verdict.WRONG && !annotations.hasRanks())) {
            // The comments may stand beside the calls that lead to the printing, and so list the output in order.
            Ruling inOrder = Judge.rule(checked, Answer.read(text));
            ruling = inOrder.verdict().accepts() && inOrder.namesALine() ? inOrder : ruling;
        }
        return ruling == null ? null : new LocatedRuling(ruling, text, line);
    }

    /** The first right answer, unless a wrong one precedes it; else the first wrong one, or unclear one. */
    private @Nullable LocatedRuling choose(List<WrittenAnswer> candidates) {
        LocatedRuling accepted = null;
        LocatedRuling wrong = null;
        LocatedRuling undecided = null;
        for (WrittenAnswer candidate : candidates) {
            LocatedRuling found = ruleOn(candidate);
            if (!isMeantAsAnswer(found.ruling(), candidate.standing())) {
                continue;
            }
            if (found.verdict().accepts()) {
                accepted = accepted == null ? found : accepted.with(Judge.together(accepted.ruling(), found.ruling()));
                if (accepted.verdict() == Verdict.CORRECT) {
                    break;
                }
            } else if (found.verdict() == Verdict.WRONG) {
                wrong = wrong == null && accepted == null ? found : wrong;
            } else if (undecided == null) {
                undecided = found;
            }
        }
        if (accepted != null && wrong != null && !wrong.ruling().isShort()) {
            Phrase reason = Phrase.of("check.conflict", Objects.requireNonNull(accepted.line()));
            return wrong.with(wrong.ruling().withVerdict(Verdict.UNDECIDED, reason));
        }
        return accepted != null ? accepted : wrong != null ? wrong : undecided;
    }

    /** The less a text is marked as the answer, the more it has to look like the output. */
    private static boolean isMeantAsAnswer(Ruling ruling, Standing standing) {
        boolean isFirm = standing == Standing.FIRM;
        return switch (ruling.verdict()) {
            case CORRECT, POSSIBLE -> isFirm || ruling.namesALine();
            case WRONG ->
                isFirm || (ruling.resemblesOutput() && ruling.linesMissing() <= (standing == Standing.FENCED ? 1 : 0));
            case UNDECIDED ->
                isFirm
                        ? !ruling.reason().key().equals("check.unreadable")
                        : standing == Standing.FENCED && ruling.resemblesOutput() && ruling.linesMissing() == 0;
        };
    }

    LocatedRuling ruleOn(WrittenAnswer candidate) {
        Ruling whole = Judge.rule(checked, Answer.read(candidate.text()));
        if (whole.verdict() == Verdict.UNDECIDED && !candidate.shortened().equals(candidate.text())) {
            Ruling shortened = Judge.rule(checked, Answer.read(candidate.shortened()));
            if (shortened.verdict().accepts() || (shortened.verdict() == Verdict.WRONG && !shortened.isShort())) {
                return new LocatedRuling(shortened, candidate.shortened(), candidate.line());
            }
        }
        if (whole.verdict() == Verdict.WRONG && candidate.text().matches("(?s).*(['\"])[^'\"]*\\\\n.*\\1.*")) {
            // A key that is written as a string literal spells a line break with a backslash.
            Ruling unescaped = Judge.rule(checked, Answer.read(candidate.text().replace("\\n", "\n")));
            whole = unescaped.verdict().accepts() ? unescaped : whole;
        }
        if (whole.verdict() == Verdict.WRONG && candidate.text().contains("Window {")) {
            whole = whole.withVerdict(Verdict.UNDECIDED, Phrase.of("check.window"));
        }
        return new LocatedRuling(whole, candidate.text(), candidate.line());
    }
}
