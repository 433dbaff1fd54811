package predictorder.analyzer.explain.checking;

import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explain.causes.Causes;
import predictorder.analyzer.explain.causes.Reason;
import predictorder.analyzer.explain.causes.ScriptOutline;
import predictorder.analyzer.explain.causes.Silence;
import predictorder.analyzer.explain.causes.Silences;
import predictorder.analyzer.explain.matching.AnswerMatch;
import predictorder.analyzer.explain.matching.AnswerText;
import predictorder.analyzer.explain.matching.Comparison;
import predictorder.analyzer.explain.matching.ExpectedLine;
import predictorder.analyzer.report.Judgement.Mistake;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.OutputEntry;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.log.Site;
import predictorder.grammar.answer.Answer;
import predictorder.grammar.syntax.Expression;

/** Says where a wrong answer first leaves the closest order, and which rule it misses there. */
final class MistakeFinder {
    private final CheckedProgram checked;
    private final AnswerAttempt attempt;
    private final Order order;
    private final Transcript transcript;

    MistakeFinder(CheckedProgram checked, AnswerAttempt attempt) {
        this.checked = checked;
        this.attempt = attempt;
        this.order = checked.explored().traced(attempt.index());
        this.transcript = Transcript.of(
                order, checked.vocabulary(), attempt.transcript().lines().size());
    }

    Mistake find() {
        Comparison comparison = attempt.comparison();
        int due = comparison.due();
        OutputEntry expected =
                due < transcript.entries().size() ? transcript.entries().get(due) : null;
        String found = comparison.rest().isEmpty() ? null : comparison.rest().get(0);
        Reason reason = found == null ? whyMore(expected) : whyNot(found, due, expected);
        return new Mistake(
                comparison.agreed().size(),
                expected == null ? null : transcript.lines().get(due).text(),
                found,
                expected == null ? null : expected.at(),
                reason.rule(),
                reason.inWords(checked.wording()));
    }

    private Reason whyMore(@Nullable OutputEntry expected) {
        if (order.printsOn()) {
            return Reason.of(null, Phrase.of("check.goes-on"));
        }
        return expected == null ? Reason.of(null, Phrase.of("check.too-many-copies")) : whyPrinted(expected);
    }

    private Reason whyNot(String found, int due, @Nullable OutputEntry expected) {
        Answer entry = Answer.ofLines(List.of(found));
        List<AnswerText> readings = List.of(new AnswerText(entry.readings().get(0), checked.vocabulary()));
        int earlier = 0;
        for (int i = 0; i < transcript.lines().size(); i++) {
            if (spells(readings, transcript.lines().get(i))) {
                if (i > due && expected != null) {
                    return new Causes(order)
                            .whyBefore(expected, transcript.entries().get(i));
                }
                earlier++;
            }
        }
        if (!showsAllText()) {
            return expected == null ? Reason.of(null) : whyPrinted(expected);
        }
        if (earlier > 0) {
            return Reason.of(null, Phrase.of(earlier == 1 ? "check.once" : "check.no-more", found, earlier));
        }
        for (ScriptOutline outline : checked.explored().outlines()) {
            for (Expression.Call call : checked.explored().silentCalls(outline)) {
                String text = outline.literalText(call);
                if (!text.isBlank() && startsWith(found, text)) {
                    Silence silence = new Silences(outline, order).of(call);
                    return Reason.of(
                            null,
                            Phrase.of("why.never-prints", found, Site.lineOf(outline.siteOf(call)), silence.because()));
                }
            }
        }
        Phrase never = Phrase.of("check.never-printed", found);
        return expected == null ? Reason.of(null, never) : Reason.of(null, never, printedBy(expected));
    }

    /** Whether a line that the order lacks is one that it never prints. */
    private boolean showsAllText() {
        return !checked.certainty().isPartial() && (order.repeat() != null || !order.printsOn());
    }

    private static boolean startsWith(String found, String literal) {
        return found.regionMatches(true, 0, literal.strip(), 0, literal.strip().length());
    }

    private static boolean spells(List<AnswerText> readings, ExpectedLine line) {
        return Comparison.of(readings, List.of(line)).fit() == AnswerMatch.Fit.WHOLE;
    }

    private Reason whyPrinted(OutputEntry entry) {
        int job = entry.step() < 0 ? -1 : order.trace().get(entry.step()).cause();
        return Reason.of(job < 0 ? null : order.trace().get(job).rule(), printedBy(entry));
    }

    private Phrase printedBy(OutputEntry entry) {
        return new Causes(order).printedBy(entry);
    }
}
