package predictorder.analyzer.explain.checking;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.report.Judgement;
import predictorder.analyzer.report.Judgement.Verdict;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.Source;
import predictorder.analyzer.report.Wording;
import predictorder.grammar.answer.Answer;

/** Judges any number of answers to one program, which it analyzes once for each runtime that it asks about. */
public final class Checker {
    private final CheckedProgram checked;

    Checker(CheckedProgram checked) {
        this.checked = checked;
    }

    /** With no answers, judges the one in the program's comments. */
    public static List<Judgement> check(Source source, Options options, List<String> answers) {
        Checker checker = new Checker(new CheckedProgram(source, options));
        List<Judgement> judgements = new ArrayList<>();
        for (String answer : answers) {
            judgements.add(checker.judge(answer));
        }
        return answers.isEmpty() ? List.of(checker.checkComments()) : judgements;
    }

    /** Judges texts that are each a stretch of the output, such as a part of a log. */
    public static List<Judgement> checkExcerpts(Source source, Options options, List<String> excerpts) {
        Checker checker = new Checker(new CheckedProgram(source, options));
        List<Judgement> judgements = new ArrayList<>();
        for (String excerpt : excerpts) {
            Ruling ruling = Judge.rule(checker.checked, Answer.read(excerpt).asExcerpt());
            judgements.add(checker.explain(new LocatedRuling(ruling, excerpt, null)));
        }
        return judgements;
    }

    private Judgement judge(String text) {
        CheckedProgram annotated = checked.annotatedAs(text);
        if (annotated != null) {
            return new Checker(annotated).checkComments();
        }
        Answer answer = Answer.read(text);
        Ruling ruling = Judge.rule(checked, answer);
        return explain(new LocatedRuling(Stretches.reconsider(checked, answer, ruling), text, null));
    }

    private Judgement checkComments() {
        LocatedRuling found = new AnswerSearch(checked).findAnswer(List.of());
        String why = checked.explored().isRejected() ? "check.rejected" : "check.no-comment";
        return explain(found != null ? found : new LocatedRuling(Ruling.undecided(checked, Phrase.of(why)), "", null));
    }

    Judgement explain(LocatedRuling found) {
        Ruling ruling = found.ruling();
        CheckedProgram judged = ruling.checked();
        AnswerAttempt attempt = ruling.attempt();
        boolean isWrong = ruling.verdict() == Verdict.WRONG && attempt != null && !attempt.fits();
        List<Judgement.Entry> reading = attempt == null ? List.of() : attempt.reading();
        return new Judgement(
                ruling.verdict(),
                found.answer(),
                found.line(),
                checked.wording().text(ruling.reason()),
                reading,
                attempt == null || attempt.fits() ? List.of() : attempt.unanswered(),
                ruling.verdict().accepts() && isRespelled(reading, found.answer()),
                ruling.verdict() == Verdict.POSSIBLE && judged.certainty().race(),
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
        AnswerAttempt attempt = ruling.attempt();
        Prediction judged = ruling.checked().prediction();
        for (Phrase note : ruling.notes()) {
            notes.add(checked.wording().text(note));
        }
        if (!ruling.verdict().accepts() || attempt == null || attempt.index() < 0) {
            return notes;
        }
        Wording wording = checked.wording();
        if (ruling.checked() != checked
                && !judged.runtime().isNode()
                && checked.otherHost() != null
                && !ruling.reason().key().equals("check.each-runtime")) {
            notes.add(wording.text(
                    "check.other-host",
                    judged.runtime().title(),
                    checked.prediction().runtime().title()));
        }
        if (judged.orders().get(attempt.index()).end() == Ending.CRASHED && !attempt.namesError()) {
            notes.add(wording.text("check.crash-left-out"));
        }
        return notes;
    }
}
