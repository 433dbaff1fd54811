package predictorder.analyzer.loop.group;

import static predictorder.analyzer.run.state.NotCompared.Ground.REPORTS;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.EventLog;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Printed;
import predictorder.analyzer.run.state.NotCompared;
import predictorder.analyzer.run.time.Moment;

/**
 * The console, while several loops write to it directly. Each line waits here with its time until no loop can still
 * print an earlier one. Where the times and the messages leave two lines unordered, either can come first.
 */
final class SharedConsole {
    private final LoopGroup group;
    private final Run run;

    /** The waiting lines of each loop that has any. */
    private final Map<Participant, Deque<Line>> waiting = new LinkedHashMap<>();

    /** A line that has been printed and has no place on the console yet. */
    final class Line implements InTransit {
        private final Participant author;
        private final Moment time = run.clock.read();
        private final List<Line> after;

        /** What fingerprints compare of it. */
        final List<Object> state;

        private boolean gone;

        @NotCompared(REPORTS)
        private final transient Printed printed;

        @NotCompared(REPORTS)
        private final transient EventLog.Standpoint standpoint = run.log.standpoint();

        private Line(Participant author, Printed printed) {
            this.author = author;
            this.after = new ArrayList<>(author.precedingLines);
            this.state = List.of(printed.written(), printed.stream());
            // The line of a loop that runs ahead may be taken back, so it enters the trace only with its place.
            this.printed = author == group.main ? printed.withEvent(run.log.printed(printed)) : printed;
        }

        private boolean isFree() {
            after.removeIf(line -> line.gone);
            return after.isEmpty();
        }

        @Override
        public Moment sentAt() {
            return time;
        }

        @Override
        public Phrase describe() {
            return Phrase.of("threads.line", Marks.excerpt(printed.text()), author.title());
        }

        @Override
        public void retract() {
            gone = true;
            after.clear();
            author.inTransit.remove(this);
            author.precedingLines.remove(this);
            Deque<Line> lines = Objects.requireNonNull(waiting.get(author));
            lines.remove(this);
            if (lines.isEmpty()) {
                waiting.remove(author);
            }
            run.clock.release(time);
        }

        private void show() {
            author.noteArrival(this);
            retract();
            if (author == group.main) {
                run.output.append(printed);
                return;
            }
            EventLog.Standpoint left = run.log.moveTo(standpoint);
            int event = run.log.printed(printed);
            run.log.moveTo(left);
            run.output.append(printed.withEvent(event));
        }
    }

    SharedConsole(LoopGroup group, Run run) {
        this.group = group;
        this.run = run;
    }

    /** Adds to the lines that precede a loop's present. */
    static void addAll(List<Line> lines, List<Line> known) {
        for (Line line : lines) {
            if (!known.contains(line)) {
                known.add(line);
            }
        }
        known.removeIf(line -> line.gone);
    }

    /** False if the line can go straight to the console. */
    boolean takes(Printed printed) {
        Participant author = group.running;
        if (author == group.main && waiting.isEmpty() && !isAnyAtWork()) {
            return false;
        }
        Line line = new Line(author, printed);
        waiting.computeIfAbsent(author, unused -> new ArrayDeque<>()).add(line);
        author.precedingLines.clear();
        author.precedingLines.add(line);
        if (author != group.main) {
            author.inTransit.put(line, false);
        }
        // The line is shown when another strand runs. Only a proof of confluence counts that one as part of this task.
        if (author != group.main || run.listener() == null) {
            run.endReduction();
        }
        return true;
    }

    private boolean isAnyAtWork() {
        boolean atWork = false;
        boolean prints = false;
        for (SideLoop side : group.sides) {
            atWork |= side.isAtWork();
            prints |= side.writesToConsole();
        }
        return atWork && prints;
    }

    /** Shows the lines whose turn has come, or all of them. */
    void release(boolean all) {
        while (!waiting.isEmpty()) {
            List<Line> heads = new ArrayList<>();
            for (Deque<Line> lines : waiting.values()) {
                if (lines.element().isFree()) {
                    heads.add(lines.element());
                }
            }
            if (!all && !holdsNextLine(heads)) {
                return;
            }
            chooseAmong(heads).show();
        }
    }

    /** Whether one of them surely precedes every line that is yet to be printed. */
    private boolean holdsNextLine(List<Line> heads) {
        Moment now = run.clock.read();
        boolean found = false;
        for (Line head : heads) {
            boolean precedes =
                    waiting.containsKey(group.main) || isKnownToMain(head) || !run.clock.canBeNotAfter(now, head.time);
            for (SideLoop side : group.sides) {
                Moment next = side.nextStep();
                precedes &= next == null || waiting.containsKey(side) || !run.clock.canBeNotAfter(next, head.time);
            }
            found |= precedes;
        }
        run.clock.release(now);
        return found;
    }

    private boolean isKnownToMain(Line head) {
        for (Line line : group.main.precedingLines) {
            if (!line.gone && line.author == head.author) {
                return true;
            }
        }
        return false;
    }

    private Line chooseAmong(List<Line> heads) {
        List<Line> possible = new ArrayList<>();
        for (Line line : heads) {
            boolean canBeFirst = true;
            for (Line other : heads) {
                canBeFirst &= run.clock.canBeNotAfter(line.time, other.time);
            }
            if (canBeFirst) {
                boolean textbook = !possible.isEmpty()
                        && line.time.nominal() < possible.get(0).time.nominal();
                possible.add(textbook ? 0 : possible.size(), line);
            }
        }
        if (possible.size() < 2) {
            return possible.isEmpty() ? heads.get(0) : possible.get(0);
        }
        int option = run.chooser.choose(possible.size());
        Line chosen = possible.get(option);
        Phrase clause = Phrase.of(
                "threads.when-line-first",
                chosen.describe(),
                possible.get(option == 0 ? 1 : 0).describe());
        run.chooser.because(option, Condition.Kind.TIMING, clause, chosen.printed.at());
        for (Line other : heads) {
            run.clock.requireNotAfter(chosen.time, other.time);
        }
        return chosen;
    }
}
