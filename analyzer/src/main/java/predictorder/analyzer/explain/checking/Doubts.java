package predictorder.analyzer.explain.checking;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explain.Narrator;
import predictorder.analyzer.explain.matching.AnswerMatch.Fit;
import predictorder.analyzer.explain.matching.AnswerText;
import predictorder.analyzer.explain.matching.Comparison;
import predictorder.analyzer.explain.matching.Leftovers;
import predictorder.analyzer.report.Phrase;
import predictorder.grammar.answer.Answer;
import predictorder.grammar.answer.Mark;

/** Why an answer that fits no order may still not be called wrong. */
final class Doubts {
    private static final int MOST_NAMED = 5;

    /** How many characters may part two copies of an answer. */
    private static final int WIDEST_GAP = 5;
    /** "7、" or "0." before a row whose entries are parted in another way. */
    private static final String ROW_NUMBER = "(?m)^\\d{1,3}([.、:])(?!(?<=\\.)\\d+$)(?!.*\\1.)";

    private Doubts() {}

    /** Null if all of the answer was understood, and it can be read in one way only. */
    static @Nullable Phrase about(CheckedProgram checked, AnswerAttempt closest, List<AnswerAttempt> all) {
        if (closest.doubt() != null) {
            return closest.doubt();
        }
        AnswerText answer = closest.comparison().answer();
        Leftovers leftovers = new Leftovers(closest.comparison());
        if (!leftovers.namesSomething()) {
            return Phrase.of(
                    "check.unreadable",
                    named(leftovers.words().isEmpty() ? List.of(answer.text()) : leftovers.words()));
        } else if (!leftovers.words().isEmpty()) {
            return Phrase.of("check.not-understood", named(leftovers.words()));
        } else if (leavesLineToReason(closest)) {
            return Phrase.of("check.line-in-reason");
        } else if (!leftovers.namesNewLine() && speaksOfLinesAgain(closest)) {
            return Phrase.of("check.named-again");
        } else if (endsInCount(closest.comparison())) {
            return Phrase.of("check.count-of-nothing");
        } else if (answer.isExact()) {
            return outside(checked, closest);
        } else if (Groupings.giveAnotherOrder(closest)) {
            return Phrase.of("check.grouped");
        } else if (fitsRewritten(checked, answer, ROW_NUMBER, "", all)) {
            return Phrase.of("check.numbering");
        } else if (givesPartOfLine(checked, closest)) {
            return Phrase.of(
                    "check.abbreviated",
                    closest.comparison().rest().get(0),
                    closest.unanswered().get(0));
        } else if (fitsRewritten(checked, answer, "(?<![\\d.])(\\d+) ?[xX×*] ?(\\d+)", "$2 x $1", all)) {
            return Phrase.of("check.count-first");
        } else if (fitsRewritten(checked, answer, "(?<=[\\s,;>→、])undefined\\W{0,3}$", "", all)) {
            return Phrase.of("check.echo");
        } else if (isPastedTwice(checked, closest, all)) {
            return Phrase.of("check.pasted-twice");
        } else if (showsRearranging(checked, answer.text(), all)) {
            return Phrase.of("check.before-and-after");
        } else if (opensWithStudentNumber(checked, answer.text(), all)) {
            return Phrase.of("check.student-number");
        }
        return outside(checked, closest);
    }

    private static @Nullable Phrase outside(CheckedProgram checked, AnswerAttempt closest) {
        return closest.addsLines() && !checked.openings().isEmpty()
                ? Phrase.of("check.outside", Narrator.anyOf(checked.openings()))
                : null;
    }

    private static String named(List<String> words) {
        List<String> quoted = new ArrayList<>();
        for (String word : words.subList(0, Math.min(words.size(), MOST_NAMED))) {
            quoted.add('"' + Claims.shortened(word) + '"');
        }
        return String.join(", ", quoted) + (words.size() > MOST_NAMED ? " …" : "");
    }

    /** In "a because it is a plain call, then b", the order goes on inside the reason. */
    private static boolean leavesLineToReason(AnswerAttempt attempt) {
        AnswerText answer = attempt.comparison().answer();
        List<Comparison.Agreement> agreed = attempt.comparison().agreed();
        int from = agreed.isEmpty() ? 0 : agreed.get(agreed.size() - 1).end();
        List<String> unanswered = attempt.unanswered();
        for (Mark reason : answer.reasons()) {
            if (reason.start() >= from
                    && !unanswered.isEmpty()
                    && !attempt.comparison().rest().contains(unanswered.get(0))
                    && answer.text().substring(reason.start(), reason.end()).contains(unanswered.get(0))) {
                return true;
            }
        }
        return false;
    }

    /** In "a b c, b and c in any order" or "a b. First a, then b", the lines that come again need not be further lines. */
    private static boolean speaksOfLinesAgain(AnswerAttempt attempt) {
        Comparison comparison = attempt.comparison();
        if (comparison.agreed().isEmpty() || !(comparison.outlasts() || attempt.addsLines())) {
            return false;
        }
        AnswerText answer = comparison.answer();
        int from = comparison.agreed().get(comparison.agreed().size() - 1).end();
        for (Mark mark : answer.marksIn(from, answer.text().length())) {
            boolean isProse = mark.kind() == Mark.Kind.FILLER || mark.kind() == Mark.Kind.THEN;
            if (mark.kind().isClaim() || (isProse && comparison.outlasts())) {
                return true;
            }
        }
        return false;
    }

    /** "a b c，共 3 个" may count the lines, or copies of the last. */
    private static boolean endsInCount(Comparison comparison) {
        AnswerText answer = comparison.answer();
        List<Comparison.Agreement> agreed = comparison.agreed();
        int from = agreed.isEmpty() ? 0 : agreed.get(agreed.size() - 1).end();
        for (Mark mark : answer.marksIn(from, answer.text().length())) {
            if (mark.kind() == Mark.Kind.REPEAT_BEFORE && comparison.rest().isEmpty()) {
                return true;
            }
        }
        return false;
    }

    /** "2" where "promise 2" is due. */
    private static boolean givesPartOfLine(CheckedProgram checked, AnswerAttempt attempt) {
        List<String> rest = attempt.comparison().rest();
        List<String> unanswered = attempt.unanswered();
        if (rest.isEmpty() || unanswered.isEmpty() || checked.vocabulary().isPrintedLine(rest.get(0))) {
            return false;
        }
        String due = unanswered.get(0);
        String words = " " + due.replaceAll("[:.,]|(?<=\\p{L})(?=\\d)", " ") + " ";
        return !due.equals(rest.get(0))
                && words.contains(" " + rest.get(0) + " ")
                && due.matches("[^\\[{]*\\p{L}[^\\[{]*");
    }

    /** To repeat only a line or two is a likely mistake about how often a callback runs. */
    private static boolean isPastedTwice(CheckedProgram checked, AnswerAttempt closest, List<AnswerAttempt> all) {
        String text = closest.comparison().answer().text();
        Set<String> lines = new HashSet<>();
        closest.transcript().lines().forEach(line -> lines.add(line.text()));
        for (int gap = text.length() % 2; gap <= Math.min(WIDEST_GAP, text.length()) && lines.size() > 2; gap += 2) {
            int half = (text.length() - gap) / 2;
            String copy = text.substring(0, half);
            if (text.endsWith(copy)
                    && signsOf(text.substring(half, half + gap)).isEmpty()
                    && fits(checked, copy, all)) {
                return true;
            }
        }
        return false;
    }

    /** "1 2 3 4 -> 1 4 3 2" gives the lines as they are written, and then as they print. */
    private static boolean showsRearranging(CheckedProgram checked, String text, List<AnswerAttempt> all) {
        String[] sides = text.split("-+>|=+>|[→⇒]", -1);
        return sides.length == 2
                && signsOf(sides[0]).length() > 1
                && signsOf(sides[0]).equals(signsOf(sides[1]))
                && fits(checked, sides[1], all);
    }

    /** The letters and digits of a text, sorted. */
    private static String signsOf(String text) {
        char[] signs = text.replaceAll("[^\\p{L}\\d]", "").toCharArray();
        Arrays.sort(signs);
        return new String(signs);
    }

    /** A long number, or one with a zero in front, that the program does not print. */
    private static boolean opensWithStudentNumber(CheckedProgram checked, String text, List<AnswerAttempt> all) {
        String[] parts = text.split("[\\s,;:、-]+", 2);
        return parts.length == 2
                && parts[0].matches("\\d{5,}|0\\d+")
                && !checked.vocabulary().isPrintedLine(parts[0])
                && fits(checked, parts[1], all);
    }

    private static boolean fitsRewritten(
            CheckedProgram checked, AnswerText answer, String pattern, String replacement, List<AnswerAttempt> all) {
        String text = answer.text().replaceAll(pattern, replacement);
        return !text.equals(answer.text()) && fits(checked, text, all);
    }

    private static boolean fits(CheckedProgram checked, String text, List<AnswerAttempt> all) {
        List<AnswerText> readings = AnswerText.readingsOf(Answer.read(text), checked.vocabulary());
        for (AnswerAttempt attempt : all) {
            if (Comparison.of(readings, attempt.transcript().lines()).fit().compareTo(Fit.OPEN_ENDED) >= 0) {
                return true;
            }
        }
        return false;
    }
}
