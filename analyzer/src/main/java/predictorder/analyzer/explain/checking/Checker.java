package predictorder.analyzer.explain.checking;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explain.findings.Race;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.report.Judgement;
import predictorder.analyzer.report.Judgement.Verdict;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.Source;
import predictorder.analyzer.report.Wording;
import predictorder.grammar.answer.Answer;
import predictorder.grammar.quiz.CommentAnswers;
import predictorder.grammar.quiz.WrittenAnswer;

/** Judges any number of answers to one program, which it analyzes once for each runtime that it asks about. */
public final class Checker {
    /** A ruling, and the text that it is about. */
    record Found(Ruling ruling, String answer, @Nullable Integer line) {}

    private final Subject subject;

    Checker(Subject subject) {
        this.subject = subject;
    }

    /** With no answers, judges the one in the program's comments. */
    public static List<Judgement> check(Source source, Options options, List<String> answers) {
        Checker checker = new Checker(new Subject(source, options));
        List<Judgement> judgements = new ArrayList<>();
        for (String answer : answers) {
            judgements.add(checker.explain(new Found(Judge.rule(checker.subject, Answer.read(answer)), answer, null)));
        }
        return answers.isEmpty() ? List.of(checker.checkComments()) : judgements;
    }

    private Judgement checkComments() {
        Found found = findAnswer(List.of(), 0);
        String why = subject.study().isRejected() ? "check.rejected" : "check.no-comment";
        return explain(found != null ? found : new Found(Ruling.undecided(subject, Phrase.of(why)), "", null));
    }

    /**
     * Rules on the likeliest of the texts around the program, then of its comments.
     *
     * @param linesAbove the lines of the document before the program
     */
    @Nullable
    Found findAnswer(List<WrittenAnswer> around, int linesAbove) {
        List<WrittenAnswer> candidates = new ArrayList<>(around);
        CommentAnswers comments = subject.commentAnswers();
        for (WrittenAnswer comment : comments.whole()) {
            candidates.add(new WrittenAnswer(
                    comment.text(),
                    comment.shortened(),
                    comment.line() + linesAbove,
                    comment.firm() && around.isEmpty()));
        }
        Found chosen = choose(candidates);
        if ((chosen != null && chosen.ruling().verdict().accepts())
                || comments.beside().isEmpty()
                || subject.study().isRejected()) {
            return chosen;
        }
        Found annotated = ruleOnAnnotations(comments.beside(), linesAbove);
        boolean isStatedElsewhere = chosen != null
                && chosen.ruling().verdict() == Verdict.WRONG
                && !comments.beside().containsValue(chosen.answer());
        return annotated == null || isStatedElsewhere ? chosen : annotated;
    }

    private @Nullable Found ruleOnAnnotations(NavigableMap<Integer, String> beside, int linesAbove) {
        String text = String.join("\n", beside.values());
        int line = beside.firstKey() + linesAbove;
        Annotations annotations = new Annotations(subject, beside);
        Ruling ruling = annotations.saySomething() ? annotations.rule() : null;
        if (ruling == null || (ruling.verdict() == Verdict.WRONG && !annotations.hasRanks())) {
            // The comments may stand beside the calls that lead to the printing, and so list the output in order.
            Ruling inOrder = Judge.rule(subject, Answer.read(text));
            ruling = inOrder.verdict().accepts() && inOrder.namesALine() ? inOrder : ruling;
        }
        return ruling == null ? null : new Found(ruling, text, line);
    }

    private @Nullable Found choose(List<WrittenAnswer> candidates) {
        Found accepted = null;
        Found wrong = null;
        Found undecided = null;
        for (WrittenAnswer candidate : candidates) {
            Found found = ruleOn(candidate);
            Ruling ruling = found.ruling();
            if (ruling.verdict().accepts() && (candidate.firm() || ruling.namesALine())) {
                accepted = accepted == null
                        ? found
                        : new Found(Judge.together(accepted.ruling(), ruling), accepted.answer(), accepted.line());
                if (accepted.ruling().verdict() == Verdict.CORRECT) {
                    break;
                }
            } else if (accepted == null && ruling.verdict() == Verdict.WRONG) {
                wrong = wrong == null && (candidate.firm() || ruling.resemblesOutput()) ? found : wrong;
            } else if (undecided == null
                    && ruling.verdict() == Verdict.UNDECIDED
                    && candidate.firm()
                    && !ruling.reason().key().equals("check.unreadable")) {
                undecided = found;
            }
        }
        if (accepted != null && wrong != null && !wrong.ruling().isShort()) {
            Phrase reason = Phrase.of("check.conflict", Objects.requireNonNull(accepted.line()));
            return new Found(wrong.ruling().withVerdict(Verdict.UNDECIDED, reason), wrong.answer(), wrong.line());
        }
        return accepted != null ? accepted : wrong != null ? wrong : undecided;
    }

    Found ruleOn(WrittenAnswer candidate) {
        Ruling whole = Judge.rule(subject, Answer.read(candidate.text()));
        boolean mayBeExplanation =
                whole.verdict() == Verdict.UNDECIDED || (whole.verdict() == Verdict.WRONG && !whole.clear());
        if (mayBeExplanation && !candidate.shortened().equals(candidate.text())) {
            Ruling shortened = Judge.rule(subject, Answer.read(candidate.shortened()));
            if (shortened.verdict().accepts() || (shortened.verdict() == Verdict.WRONG && !shortened.isShort())) {
                return new Found(shortened, candidate.shortened(), candidate.line());
            }
        }
        return new Found(whole, candidate.text(), candidate.line());
    }

    Judgement explain(Found found) {
        Ruling ruling = found.ruling();
        Subject judged = ruling.subject();
        Attempt attempt = ruling.attempt();
        boolean isWrong = ruling.verdict() == Verdict.WRONG;
        List<Judgement.Entry> reading = attempt == null ? List.of() : attempt.reading();
        return new Judgement(
                ruling.verdict(),
                found.answer(),
                found.line(),
                subject.wording().text(ruling.reason()),
                reading,
                attempt == null || attempt.fits() ? List.of() : attempt.unanswered(),
                ruling.verdict().accepts() && isRespelled(reading, found.answer()),
                ruling.verdict() == Verdict.POSSIBLE && Race.isIn(judged.study()),
                isWrong && attempt != null ? new MistakeFinder(judged, attempt).find() : null,
                isWrong && attempt != null ? new OtherSettings(ruling, reading, found.answer()).find() : List.of(),
                notes(ruling),
                attempt == null ? -1 : attempt.index(),
                judged.prediction());
    }

    private static boolean isRespelled(List<Judgement.Entry> reading, String answer) {
        for (Judgement.Entry entry : reading) {
            String printed = Objects.requireNonNull(entry.printed());
            if (!printed.equals(entry.written()) && !answer.contains(printed) && printed.indexOf('‹') < 0) {
                return true;
            }
        }
        return false;
    }

    private List<String> notes(Ruling ruling) {
        List<String> notes = new ArrayList<>();
        Attempt attempt = ruling.attempt();
        Prediction judged = ruling.subject().prediction();
        if (!ruling.verdict().accepts() || attempt == null || attempt.index() < 0) {
            return notes;
        }
        Wording wording = subject.wording();
        if (ruling.subject() != subject
                && !judged.runtime().isNode()
                && subject.otherHost() != null
                && !ruling.reason().key().equals("check.each-runtime")) {
            notes.add(wording.text(
                    "check.other-host",
                    judged.runtime().title(),
                    subject.prediction().runtime().title()));
        }
        if (judged.orders().get(attempt.index()).end() == Ending.CRASHED && !attempt.namesError()) {
            notes.add(wording.text("check.crash-left-out"));
        }
        return notes;
    }
}
