package predictorder.analyzer.explain.checking;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import predictorder.analyzer.explain.matching.AnswerText;
import predictorder.analyzer.explain.matching.ExpectedLine;
import predictorder.grammar.answer.Mark;
import predictorder.grammar.answer.Mark.Kind;

/**
 * An answer may sort its lines under queues, times or ranks. Where those do not run in the order in which they are
 * written, it gives two orders, and refuting the written one does not refute it.
 */
final class Groupings {
    private static final List<Kind> QUEUES = List.of(Kind.SYNC, Kind.MICROTASK, Kind.MACROTASK);

    private Groupings() {}

    static boolean giveAnotherOrder(AnswerAttempt attempt) {
        AnswerText answer = attempt.comparison().answer();
        String text = answer.text();
        StringBuilder bare = new StringBuilder(text);
        List<Integer> queues = new ArrayList<>();
        List<Integer> times = new ArrayList<>();
        for (Mark mark : answer.marksIn(0, text.length())) {
            if (mark.kind() == Kind.FILLER || mark.kind().isTime()) {
                // The numbers of "quiz.js:2" and "2 ms" are accounted for.
                bare.replace(mark.start(), mark.end(), " ".repeat(mark.end() - mark.start()));
            }
            if (mark.kind() == Kind.THEN) {
                // "Then" and "first" say that the order as written is meant.
                return false;
            } else if (mark.kind().isQueue() && isHeading(text, mark)) {
                queues.add(QUEUES.indexOf(mark.kind()));
            } else if (mark.kind() == Kind.TIME_AT || mark.kind() == Kind.TIME_AFTER) {
                times.add(mark.count());
            }
        }
        // A queue that is named again follows the turns of the loop.
        boolean sortsByQueue = queues.stream().distinct().count() == queues.size();
        return (sortsByQueue && falls(queues))
                || falls(times)
                || falls(numbers(text, "(?m)^(?:\\| )?(\\d{1,3})(?:[.)] | \\|) *\\S"))
                || numbersEveryLine(bare.toString(), attempt.transcript().lines());
    }

    private static boolean isHeading(String text, Mark queue) {
        return text.substring(queue.end()).matches("(?s)s?[ *]*[:\\[].*")
                || queue.start() == 0
                || text.charAt(queue.start() - 1) == '\n';
    }

    /** In "b: 2, a: 1", the numbers are ranks or times if the program prints none. */
    private static boolean numbersEveryLine(String text, List<ExpectedLine> lines) {
        List<Integer> numbers = numbers(text, "(\\d{1,6})");
        for (ExpectedLine expected : lines) {
            String line = expected.text();
            if (!text.contains(line) || line.chars().anyMatch(Character::isDigit)) {
                return false;
            }
        }
        return lines.size() > 1 && numbers.size() == lines.size();
    }

    private static List<Integer> numbers(String text, String pattern) {
        List<Integer> numbers = new ArrayList<>();
        for (Matcher found = Pattern.compile(pattern).matcher(text); found.find(); ) {
            numbers.add(Integer.parseInt(found.group(1)));
        }
        return numbers;
    }

    private static boolean falls(List<Integer> values) {
        for (int i = 1; i < values.size(); i++) {
            if (values.get(i) < values.get(i - 1)) {
                return true;
            }
        }
        return false;
    }
}
