package predictorder.analyzer.explain.matching;

import java.util.ArrayList;
import java.util.List;
import predictorder.grammar.answer.Mark;
import predictorder.grammar.answer.Mark.Kind;

/**
 * Tells what stands in parentheses or after a dash: claims and fillers, a group of lines in any order, or a reason. An
 * aside that is none of these gets no mark, so no match steps over it.
 */
final class Asides {
    /** A longer stretch is no aside, and reading each to its end would take quadratic time. */
    private static final int LONGEST = 600;

    private final AnswerText answer;
    private final String text;
    private final List<Mark> reasons = new ArrayList<>();

    Asides(AnswerText answer) {
        this.answer = answer;
        this.text = answer.text;
    }

    /** Marks the asides that are understood, and returns the reasons. */
    List<Mark> read(List<Mark> marks) {
        int reasonEnd = 0;
        for (Mark mark : marks) {
            if (mark.start() < reasonEnd) {
                continue;
            }
            if (mark.kind() == Kind.REASON && answer.markAt(mark.start(), Kind.REASON) != null) {
                reasons.add(mark);
            } else if (mark.kind() == Kind.ASIDE && mark.end() - mark.start() <= LONGEST) {
                read(mark);
            }
            reasonEnd = reasons.isEmpty() ? 0 : reasons.get(reasons.size() - 1).end();
        }
        return reasons;
    }

    private void read(Mark aside) {
        boolean isBracketed = text.charAt(aside.start()) == '(';
        int from = aside.start() + 1;
        int to = isBracketed ? aside.end() - 1 : aside.end();
        while (!isBracketed && from < to && "-–—/*#".indexOf(text.charAt(from)) >= 0) {
            from++;
        }
        List<Mark> inside = answer.marksIn(from, to);
        if (!inside.isEmpty() && isAllMarked(from, to)) {
            answer.add(asWhole(aside, inside));
        } else if (isBracketed && (has(inside, Kind.ANY_ORDER) || isFollowedByAnyOrder(aside))) {
            answer.add(new Mark(Kind.THEN, aside.start(), from));
            answer.add(new Mark(Kind.THEN, to, aside.end()));
        } else if (isReason(aside, inside)) {
            Mark reason = new Mark(Kind.REASON, aside.start(), aside.end());
            answer.add(reason);
            reasons.add(reason);
        }
    }

    private boolean isAllMarked(int from, int to) {
        boolean hasWord = false;
        for (int at = Gap.skipSoft(text, from); at < to; ) {
            int end = answer.stepFrom(at);
            for (Mark mark : answer.marksAt(at)) {
                Kind kind = mark.kind();
                hasWord |= kind != Kind.SEPARATOR && kind != Kind.GLOSS;
                if (kind == Kind.GLOSS || kind == Kind.REPEAT_AFTER || kind == Kind.ELLIPSIS) {
                    end = Math.max(end, mark.end());
                }
            }
            if (end == at) {
                return false;
            }
            at = Gap.skipSoft(text, end);
        }
        return hasWord;
    }

    /** "(prints 3 times)" is a repeat as a whole. */
    private static Mark asWhole(Mark aside, List<Mark> inside) {
        for (Mark mark : inside) {
            if (mark.kind() == Kind.REPEAT_AFTER || mark.kind() == Kind.REPEAT_BEFORE) {
                return new Mark(Kind.REPEAT_AFTER, aside.start(), aside.end(), mark.count());
            } else if (mark.kind() == Kind.ELLIPSIS) {
                return new Mark(Kind.ELLIPSIS, aside.start(), aside.end());
            }
        }
        return aside;
    }

    private boolean isFollowedByAnyOrder(Mark aside) {
        int at = Gap.skipSoft(text, aside.end());
        Mark filler = answer.markAt(at, Kind.FILLER);
        return answer.markAt(filler == null ? at : Gap.skipSoft(text, filler.end()), Kind.ANY_ORDER) != null;
    }

    /** A reason is about how the program works. It denies and counts nothing, and brings in no line. */
    private boolean isReason(Mark aside, List<Mark> inside) {
        boolean explains = false;
        for (Mark mark : inside) {
            Kind kind = mark.kind();
            if (kind.denies() || kind == Kind.ANY_ORDER || kind == Kind.REPEAT_AFTER || kind == Kind.ELLIPSIS) {
                return false;
            }
            explains |= kind == Kind.TERM || kind.isQueue();
        }
        String before = text.substring(text.lastIndexOf('\n', aside.start()) + 1, aside.start());
        for (int at = aside.start(); explains && at < aside.end(); ) {
            int end = answer.vocabulary.entryEnd(text, at);
            String name = text.substring(at, Math.max(at, end));
            boolean isArticle = name.equals("a") && text.startsWith(" ", end);
            explains = !answer.vocabulary.isPrintedLine(name) || name.isEmpty() || isArticle || before.contains(name);
            at = Math.max(at + 1, end);
        }
        return explains;
    }

    private static boolean has(List<Mark> marks, Kind kind) {
        for (Mark mark : marks) {
            if (mark.kind() == kind) {
                return true;
            }
        }
        return false;
    }
}
