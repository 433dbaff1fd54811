package predictorder.analyzer.explain.checking;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import predictorder.analyzer.explain.matching.AnswerText;
import predictorder.analyzer.explain.matching.Comparison.Agreement;
import predictorder.analyzer.report.Judgement.Verdict;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.OutputEntry;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Step;
import predictorder.analyzer.run.log.Queues;
import predictorder.grammar.answer.Mark;
import predictorder.grammar.answer.Mark.Kind;

/** Checks when, and from which queue, an answer says that its lines print. */
final class LineClaims {
    /** People round times, and call a few milliseconds "at once". */
    private static final int SLACK_MILLISECONDS = 10;

    private static final int SLACK_PERCENT = 10;
    private static final Set<String> QUEUES_ON_TIME =
            Set.of(Queues.SCRIPT, Queues.MICROTASK, Queues.NEXT_TICK, Queues.TIMERS, Queues.CHECK);

    private final CheckedProgram checked;
    private final AnswerAttempt attempt;
    private final AnswerText answer;
    private final List<Agreement> agreed;

    LineClaims(CheckedProgram checked, AnswerAttempt attempt) {
        this.checked = checked;
        this.attempt = attempt;
        this.answer = attempt.comparison().answer();
        this.agreed = attempt.comparison().agreed();
    }

    /** A false time makes the answer wrong. Names of queues vary between textbooks, so a false one gets a note. */
    Ruling judge(Ruling accepted, List<Mark> claims) {
        Ruling ruling = accepted;
        for (int i = 0; i < claims.size() && ruling.verdict().accepts(); i++) {
            Mark claim = claims.get(i);
            if (agreed.isEmpty()) {
                return ruling;
            } else if (claim.kind().isTime()) {
                ruling = judgeTime(ruling, claim);
            } else if (claim.kind().isQueue()) {
                ruling = judgeQueue(ruling, claim, claims.subList(i + 1, claims.size()));
            }
        }
        return ruling;
    }

    private int linesBefore(Mark claim) {
        int count = 0;
        while (count < agreed.size() && agreed.get(count).start() < claim.start()) {
            count++;
        }
        return count;
    }

    /** The line that stands closer to the claim, as an index into the agreed ones; both where that is not clear. */
    private List<Integer> subjectsOf(Mark claim) {
        int next = linesBefore(claim);
        if (next == 0 || next == agreed.size()) {
            return List.of(Math.max(0, next - 1));
        }
        int before = distance(agreed.get(next - 1).end(), claim.start());
        // In "a (1s) b", the time may be the pause between the two.
        boolean mayBePause = claim.kind().isTime() && answer.text().startsWith(")", claim.end());
        int after =
                distance(claim.end() + (mayBePause ? 1 : 0), agreed.get(next).start());
        return before == after ? List.of(next - 1, next) : List.of(before < after ? next - 1 : next);
    }

    /** A line break parts more than a comma, and that more than a space. An aside belongs to what it follows. */
    private int distance(int from, int to) {
        String between = answer.text().substring(from, Math.max(from, to));
        if (between.contains("\n")) {
            return 3;
        }
        int distance = 0;
        for (int at = 0; at < between.length(); at++) {
            char c = between.charAt(at);
            distance = Math.max(distance, ";。>→)".indexOf(c) >= 0 ? 2 : ",.、".indexOf(c) >= 0 ? 1 : 0);
        }
        return distance;
    }

    private Ruling judgeTime(Ruling ruling, Mark claim) {
        Order order = checked.explored().traced(attempt.index());
        List<Long> times = new ArrayList<>();
        for (OutputEntry entry : Transcript.of(order, checked.vocabulary(), 0).entries()) {
            if (entry.step() >= 0 && entry.step() < order.trace().size()) {
                times.add(order.trace().get(entry.step()).time());
            }
        }
        String words = Claims.quoted(answer, claim);
        int line = 0;
        for (int subject : subjectsOf(claim)) {
            line = agreed.get(subject).index();
            if (line < times.size()
                    && holds(claim, times, line, agreed.get(subject).start() > claim.start())) {
                return hasFixedTimes(order) ? ruling : ruling.noting(Phrase.of("check.time-may-hold", words));
            }
        }
        if (line >= times.size() || !hasFixedTimes(order)) {
            return ruling.withVerdict(Verdict.UNDECIDED, Phrase.of("check.time-unknown", words));
        }
        String text = attempt.transcript().lines().get(line).text();
        return ruling.withVerdict(Verdict.WRONG, Phrase.of("check.false-time", words, text, times.get(line)));
    }

    /** "Then at once b" counts from the line before, but "a b at once" from the start. */
    private static boolean holds(Mark claim, List<Long> times, int line, boolean leads) {
        long time = times.get(line);
        long sincePrevious = line == 0 ? time : time - times.get(line - 1);
        if (claim.kind() == Kind.TIME_EVERY) {
            boolean looksAhead = line + 1 < times.size() && (leads || line == 0);
            return looksAhead ? isAbout(claim, times.get(line + 1) - time) : isAbout(claim, sincePrevious);
        }
        if (isAbout(claim, time) || claim.kind() == Kind.TIME_AT) {
            return isAbout(claim, time);
        }
        int earlier = line;
        while (earlier > 0 && time - times.get(earlier) <= SLACK_MILLISECONDS) {
            earlier--;
        }
        return claim.count() == 0 ? leads && isAbout(claim, sincePrevious) : isAbout(claim, time - times.get(earlier));
    }

    private static boolean isAbout(Mark claim, long time) {
        return Math.abs(claim.count() - time) <= Math.max(SLACK_MILLISECONDS, time * SLACK_PERCENT / 100);
    }

    /** Not after I/O, or a timer whose delay is a range. */
    private static boolean hasFixedTimes(Order order) {
        for (Step step : order.trace()) {
            if ((step.kind() == Step.Kind.RUN && !QUEUES_ON_TIME.contains(step.queue()))
                    || (step.kind() == Step.Kind.QUEUE && step.reason().contains("–"))) {
                return false;
            }
        }
        return true;
    }

    /** As a heading, the name of a queue is about all lines up to the next one. */
    private Ruling judgeQueue(Ruling ruling, Mark claim, List<Mark> later) {
        int next = linesBefore(claim);
        boolean isHeading = next < agreed.size()
                && answer.text()
                        .substring(claim.end(), agreed.get(next).start())
                        .contains(":");
        if (!isHeading) {
            List<Integer> subjects = subjectsOf(claim);
            return isFrom(claim, subjects.get(subjects.size() - 1))
                    ? ruling
                    : noteUnlessFrom(ruling, claim, subjects.get(0));
        }
        int end = agreed.size();
        for (Mark other : later) {
            end = other.kind().isQueue() ? Math.min(end, linesBefore(other)) : end;
        }
        while (next < end && isFrom(claim, next)) {
            next++;
        }
        return next < end ? noteUnlessFrom(ruling, claim, next) : ruling;
    }

    private Ruling noteUnlessFrom(Ruling ruling, Mark claim, int subject) {
        if (isFrom(claim, subject)) {
            return ruling;
        }
        OutputEntry entry = entryOf(subject);
        Phrase actual = Phrase.of(
                switch (kindOf(entry)) {
                    case SYNC -> "check.from-script";
                    case MICROTASK -> "check.from-microtask";
                    default -> "check.from-macrotask";
                });
        return ruling.noting(Phrase.of("check.false-queue", Claims.quoted(answer, claim), entry.text(), actual));
    }

    /** The script is a macrotask too. */
    private boolean isFrom(Mark claim, int subject) {
        Kind actual = kindOf(entryOf(subject));
        return actual == claim.kind() || (actual == Kind.SYNC && claim.kind() == Kind.MACROTASK);
    }

    private OutputEntry entryOf(int subject) {
        return attempt.transcript().entries().get(agreed.get(subject).index());
    }

    private static Kind kindOf(OutputEntry entry) {
        return switch (entry.queue()) {
            case Queues.SCRIPT -> Kind.SYNC;
            case Queues.MICROTASK, Queues.NEXT_TICK -> Kind.MICROTASK;
            default -> Kind.MACROTASK;
        };
    }
}
