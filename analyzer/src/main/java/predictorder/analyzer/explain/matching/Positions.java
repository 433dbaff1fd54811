package predictorder.analyzer.explain.matching;

import java.util.List;
import predictorder.grammar.answer.Mark;
import predictorder.grammar.answer.Mark.Kind;

/** Lets a match step over a "first" or "last" only where it agrees with the order in which the lines are written. */
final class Positions {
    private Positions() {}

    static void settle(AnswerText answer, List<Mark> words) {
        int firstLine = answer.nextLine(0);
        int lastThen = -1;
        for (Mark word : words) {
            lastThen = word.kind() == Kind.THEN || word.kind() == Kind.LAST ? word.start() : lastThen;
        }
        boolean saidLast = false;
        for (Mark word : words) {
            if (word.kind() == Kind.FIRST || word.kind() == Kind.LAST) {
                boolean opens = word.start() <= firstLine;
                // "a first, b" and "a last, b" speak of the line before, and have another after.
                boolean closesEarlyLine =
                        !opens && closesLine(answer, word) && answer.nextLine(word.end()) < answer.text.length();
                boolean agrees = word.kind() == Kind.LAST
                        ? !closesEarlyLine
                        : !saidLast && (opens || closesEarlyLine || lastThen > word.start());
                saidLast |= word.kind() == Kind.LAST;
                answer.remove(word);
                answer.add(new Mark(agrees ? Kind.THEN : Kind.RELATION, word.start(), word.end()));
            }
        }
    }

    private static boolean closesLine(AnswerText answer, Mark word) {
        String text = answer.text;
        int before = word.start();
        while (before > 0 && (Gap.isSoft(text, before - 1) || text.charAt(before - 1) == '(')) {
            before--;
        }
        int after = Gap.skipSoft(text, word.end());
        boolean followsAnd = answer.markAt(Math.max(0, before - "and".length()), Kind.AND) != null;
        return !followsAnd
                && !Gap.of(text, before, word.start()).exceeds(Gap.QUOTES)
                && (Gap.of(text, word.end(), after).exceeds(Gap.QUOTES)
                        || text.startsWith(")", after)
                        || answer.markAt(after, Kind.SEPARATOR) != null);
    }
}
