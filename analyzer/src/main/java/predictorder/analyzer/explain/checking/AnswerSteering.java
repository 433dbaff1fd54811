package predictorder.analyzer.explain.checking;

import java.util.ArrayList;
import java.util.List;
import predictorder.analyzer.explain.Narrator;
import predictorder.analyzer.explain.matching.AnswerMatch;
import predictorder.analyzer.explain.matching.AnswerText;
import predictorder.analyzer.explain.matching.ExpectedLine;
import predictorder.analyzer.explain.matching.Vocabulary;
import predictorder.analyzer.explore.Outcome;
import predictorder.analyzer.explore.Steering;
import predictorder.analyzer.report.Stream;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Printed;
import predictorder.grammar.answer.Answer;

/** Gives up a run as soon as its output leaves the answer. Runs share a start, so each line is matched only once. */
final class AnswerSteering implements Steering {
    /**
     * The readings of the answer that are still alive after one printed entry.
     *
     * @param unfinished the start of a line that has not ended yet
     */
    private record Progress(Printed printed, List<AnswerMatch> matches, String unfinished) {}

    private final Answer answer;
    private final List<AnswerText> readings;
    private final Vocabulary vocabulary;
    private final Narrator narrator;
    private final List<AnswerMatch> start = new ArrayList<>();
    private final List<Progress> path = new ArrayList<>();

    AnswerSteering(Answer answer, List<AnswerText> readings, Vocabulary vocabulary, Narrator narrator) {
        this.answer = answer;
        this.readings = readings;
        this.vocabulary = vocabulary;
        this.narrator = narrator;
        for (AnswerText reading : readings) {
            start.add(new AnswerMatch(reading));
        }
    }

    @Override
    public boolean mayLeadTo(List<Printed> outputSoFar) {
        if (answer.excerpt()) {
            // It may still start after any line.
            return true;
        }
        int index = outputSoFar.size() - 1;
        Printed printed = outputSoFar.get(index);
        if (index >= path.size() || !path.get(index).printed().printsTheSameAs(printed)) {
            path.subList(index, path.size()).clear();
            path.add(
                    index == 0
                            ? advance(start, "", printed)
                            : advance(
                                    path.get(index - 1).matches(),
                                    path.get(index - 1).unfinished(),
                                    printed));
        }
        return !path.get(index).matches().isEmpty();
    }

    private Progress advance(List<AnswerMatch> matches, String unfinished, Printed printed) {
        String text = unfinished + printed.text();
        if (!printed.endsLine()) {
            return new Progress(printed, matches, text);
        }
        String pattern = Transcript.pattern(text, Marks.unknownParts(text));
        ExpectedLine line = ExpectedLine.of(text, pattern, printed.stream() == Stream.STDERR, vocabulary);
        List<AnswerMatch> alive = new ArrayList<>();
        for (AnswerMatch match : matches) {
            // The exact form may be the start of an endless output, which only the end of the run can tell.
            boolean isUsedUp = answer.exact() && match.fit() == AnswerMatch.Fit.WHOLE;
            AnswerMatch next = isUsedUp ? match : match.after(line);
            if (next.isAlive()) {
                alive.add(next);
            }
        }
        return new Progress(printed, alive, "");
    }

    @Override
    public boolean accepts(Outcome outcome) {
        AnswerAttempt attempt =
                AnswerAttempt.of(0, narrator.order(outcome, outcome, false), answer, readings, vocabulary);
        return attempt.fits() || attempt.doubt() != null;
    }
}
