package predictorder.analyzer.explain.matching;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.grammar.answer.Mark;
import predictorder.grammar.answer.Mark.Kind;

/**
 * Finds the line that each "no", "is never printed" or "不输出" is about, and takes both out of the order. A denial
 * without a clear subject stays in the way of any match.
 */
final class Denials {
    private static final int LONGEST_SUBJECT = 120;

    private final AnswerText answer;
    private final String text;
    private final List<Mark> subjects = new ArrayList<>();
    private final BitSet covered = new BitSet();

    Denials(AnswerText answer, List<Mark> words) {
        this.answer = answer;
        this.text = answer.text;
        for (Mark word : words) {
            Kind kind = word.kind();
            if (kind == Kind.NOTHING && !namesSomethingBeside(word)) {
                continue;
            }
            if (kind == Kind.NOTHING) {
                answer.remove(word);
                word = new Mark(
                        Gap.isSpaced(text.charAt(word.start())) ? Kind.NEGATION : Kind.NOT_PRINTED,
                        word.start(),
                        word.end());
                answer.add(word);
            }
            if (word.kind() == Kind.NOT_PRINTED || word.kind() == Kind.WITHOUT) {
                resolve(word);
            }
        }
    }

    List<Mark> subjects() {
        return subjects;
    }

    boolean covers(int at) {
        return covered.get(at);
    }

    private boolean namesSomethingBeside(Mark word) {
        for (int at = 0; at < text.length() && answer.markAt(at, Kind.REASON) == null; at++) {
            if (!word.overlaps(at, at + 1) && (answer.named.get(at) || Character.isDigit(text.charAt(at)))) {
                return true;
            }
        }
        return false;
    }

    private void resolve(Mark denial) {
        Mark next = subjectAfter(denial.end());
        boolean isBracketed = text.startsWith("(", denial.start() - 1) && text.startsWith(")", denial.end());
        int start = isBracketed ? denial.start() - 1 : denial.start();
        Mark previous = denial.kind() == Kind.WITHOUT ? null : subjectBefore(start);
        boolean isTighterBefore =
                previous != null && next != null && start - previous.end() < next.start() - denial.end();
        if (next != null && !isTighterBefore && !text.startsWith("is ", start)) {
            denyFollowing(denial, next);
        } else if (previous != null) {
            denyPreceding(previous, isBracketed ? denial.end() + 1 : denial.end());
        }
    }

    /** The subjects have to end their clause: "no, 1 2 3" starts the answer again. */
    private void denyFollowing(Mark denial, Mark first) {
        List<Mark> found = new ArrayList<>(List.of(first));
        int end = first.end();
        for (Mark more = joinedAfter(end); more != null; more = joinedAfter(end)) {
            found.add(more);
            end = more.end();
        }
        int next = Gap.skipSoft(text, end);
        if (next == text.length()
                || Gap.of(text, end, next).exceeds(Gap.QUOTES)
                || text.charAt(next) == ')'
                || answer.stepFrom(next) > next) {
            deny(found, denial.start(), end);
        }
    }

    /** In "a and b never print", a line that does print may or may not belong to the subject. */
    private void denyPreceding(Mark last, int end) {
        List<Mark> found = new ArrayList<>(List.of(last));
        int start = last.start();
        for (Mark more = joinedBefore(start); more != null; more = joinedBefore(start)) {
            if (answer.vocabulary.isPrintedLine(text.substring(more.start(), more.end()))) {
                return;
            }
            found.add(more);
            start = more.start();
        }
        deny(found, start, end);
    }

    private void deny(List<Mark> found, int start, int end) {
        subjects.addAll(found);
        covered.set(start, end);
        answer.add(new Mark(Kind.FILLER, start, end));
    }

    private @Nullable Mark joinedAfter(int end) {
        int next = Gap.skipSoft(text, end);
        Mark and = answer.markAt(next, Kind.AND);
        return and != null ? subjectAfter(and.end()) : text.startsWith("、", end) ? subjectAfter(end + 1) : null;
    }

    private @Nullable Mark joinedBefore(int start) {
        int end = skipBack(start);
        for (int at = Math.max(0, end - "and".length()); at < end; at++) {
            Mark and = answer.markAt(at, Kind.AND);
            if (and != null && and.end() == end) {
                return subjectBefore(at);
            }
        }
        return text.startsWith("、", end - 1) ? subjectBefore(end - 1) : null;
    }

    private @Nullable Mark subjectAfter(int from) {
        int start = Gap.skipSoft(text, from);
        int end = Gap.of(text, from, start).exceeds(Gap.QUOTES) ? -1 : subjectEnd(start);
        return end < 0 ? null : new Mark(Kind.NOT_PRINTED, start, end);
    }

    private @Nullable Mark subjectBefore(int to) {
        int end = skipBack(to);
        for (int start = Math.max(0, end - LONGEST_SUBJECT); start < end; start++) {
            if (subjectEnd(start) == end) {
                return new Mark(Kind.NOT_PRINTED, start, end);
            }
        }
        return null;
    }

    private int skipBack(int from) {
        int at = from;
        while (at > 0 && " '\"`*:".indexOf(text.charAt(at - 1)) >= 0) {
            at--;
        }
        return at;
    }

    /** A subject is a string of the program, a printed line or a number. */
    private int subjectEnd(int start) {
        int end = start;
        while (end < text.length() && Character.isDigit(text.charAt(end))) {
            end++;
        }
        boolean isNumber = end > start && !Gap.splitsWord(text, start) && !Gap.splitsWord(text, end);
        return Math.max(answer.vocabulary.entryEnd(text, start), isNumber ? end : -1);
    }
}
