package predictorder.cli.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.DisplayWidth;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.QueuedJob;
import predictorder.analyzer.report.Step;
import predictorder.analyzer.run.log.Queues;
import predictorder.cli.terminal.Color;
import predictorder.cli.terminal.Screen;

/**
 * The steps of one order, a job at a time, with what waits in the queues after each job. A trace whose packages are
 * folded is a summary, and is set tighter: it explains each rule once, and lists a queue only as that grows.
 */
final class TraceReport {
    private static final int COMFORTABLE_JOBS = 30;
    private static final int MOST_JOBS = 80;
    private static final int COMFORTABLE_STEPS = 30;
    private static final int MOST_STEPS = 60;
    private static final int DEEPEST_CALLS = 3;

    private final Screen screen;

    private final List<Step> steps;
    private final boolean endless;
    private final Backlog backlog = new Backlog();
    private final Retelling retelling;
    private final int gutterWidth;
    private final boolean isSummary;

    /** The rules and notes that a summary has spelled out. */
    private final Set<String> explained = new HashSet<>();

    private int jobNumber;
    private long time;

    TraceReport(Screen screen, Order order) {
        this.screen = screen;
        this.retelling = new Retelling(screen);
        this.steps = order.trace();
        this.endless = order.end() == Ending.ENDLESS;
        int widest = 0;
        boolean folded = false;
        for (Step step : steps) {
            widest = Math.max(widest, DisplayWidth.of(screen.gutter(step)));
            folded |= step.folded() != null || (step.at() != null && step.at().inner() != null);
        }
        isSummary = folded;
        gutterWidth = 5 + widest;
    }

    void write() {
        boolean ends = steps.get(steps.size() - 1).kind() == Step.Kind.END;
        List<List<Step>> jobs = splitIntoJobs(steps.subList(0, steps.size() - (ends ? 1 : 0)));
        BitSet hidden = fold(jobs);
        for (int i = 0; i < jobs.size(); i++) {
            if (!hidden.get(i)) {
                writeJob(jobs.get(i));
                continue;
            }
            if (!hidden.get(i - 1)) {
                int next = hidden.nextClearBit(i);
                screen.blankLine();
                screen.paragraph(
                        "  ⋮  ",
                        Color.DIM,
                        screen.words(next == jobs.size() ? "text.and-so-on" : "text.more-turns", next - i));
            }
            for (Step step : jobs.get(i)) {
                follow(step);
            }
        }
        if (ends) {
            screen.blankLine();
            screen.paragraph(
                    "  ",
                    Color.PLAIN,
                    screen.words("text.the-end", steps.get(steps.size() - 1).reason()));
        }
        if (isSummary) {
            screen.paragraph("  ", Color.DIM, screen.words("text.packages-folded"));
        }
    }

    private BitSet fold(List<List<Step>> jobs) {
        int[] kinds = new int[jobs.size()];
        for (int i = 0; i < kinds.length; i++) {
            kinds[i] = Arrays.hashCode(kindsOf(jobs.get(i)));
        }
        BitSet hidden = Folds.of(kinds, endless ? 0 : COMFORTABLE_JOBS, MOST_JOBS);
        // The trace of an endless run breaks off anywhere, so its last round says nothing new.
        if (endless && !hidden.isEmpty() && jobs.size() - hidden.length() <= Folds.LONGEST_ROUND + 1) {
            hidden.set(hidden.length(), jobs.size());
        }
        return hidden;
    }

    /** Waits and choices between two jobs go with the later one, since they decide that it is next. */
    private static List<List<Step>> splitIntoJobs(List<Step> steps) {
        List<List<Step>> jobs = new ArrayList<>();
        int start = 0;
        for (int i = 1; i < steps.size(); i++) {
            if (steps.get(i).kind() == Step.Kind.RUN) {
                int end = i;
                while (end > start && isBetweenJobs(steps.get(end - 1))) {
                    end--;
                }
                if (end > start) {
                    jobs.add(steps.subList(start, end));
                    start = end;
                }
            }
        }
        jobs.add(steps.subList(start, steps.size()));
        return jobs;
    }

    private static boolean isBetweenJobs(Step step) {
        return step.kind() == Step.Kind.WAIT
                || (step.kind() == Step.Kind.CHOICE && step.stack().isEmpty());
    }

    private static int[] kindsOf(List<Step> steps) {
        int[] kinds = new int[steps.size()];
        for (int i = 0; i < kinds.length; i++) {
            kinds[i] = steps.get(i).rule().hashCode() * 31
                    + Folds.kindOf(steps.get(i).at());
        }
        return kinds;
    }

    private void writeJob(List<Step> job) {
        if (!isSummary || jobNumber == 0 || !continuesTask(job.get(0))) {
            screen.blankLine();
        }
        Set<String> grown = new HashSet<>();
        BitSet hidden = Folds.of(kindsOf(job), endless ? 0 : COMFORTABLE_STEPS, MOST_STEPS);
        boolean started = false;
        for (int i = 0; i < job.size(); i++) {
            Step step = job.get(i);
            QueuedJob leaving = backlog.find(step.removed());
            follow(step);
            if (step.added() != null) {
                grown.add(step.added().queue());
            }
            if (step.kind() == Step.Kind.RUN) {
                started = true;
                writeStart(step, leaving);
            } else if (hidden.get(i)) {
                if (!hidden.get(i - 1)) {
                    writeRow("⋮", Color.DIM, screen.words("text.more-steps", hidden.nextClearBit(i) - i));
                }
            } else if (started) {
                if (!isSummary || hidden.get(i - 1) || !readsTheSame(step, job.get(i - 1))) {
                    writeStep(step, isSummary ? timesInRow(job, i, hidden) : 1);
                }
            } else {
                screen.paragraph("  ~ ", colorOf(step), step.reason());
            }
        }
        String margin = " ".repeat(gutterWidth);
        List<String> queues = isSummary ? backlog.describe(screen, grown, 2) : backlog.describe(screen);
        for (int i = 0; i < queues.size(); i++) {
            boolean last = i == queues.size() - 1;
            screen.paragraph(
                    margin + (last ? " └ " : " ├ "),
                    margin + (last ? "     " : " │   "),
                    Color.DIM,
                    Color.CYAN,
                    queues.get(i));
        }
    }

    private static boolean continuesTask(Step first) {
        return first.kind() == Step.Kind.RUN
                && (first.queue().equals(Queues.MICROTASK) || first.queue().equals(Queues.NEXT_TICK));
    }

    private static boolean readsTheSame(Step a, Step b) {
        return a.kind() == Step.Kind.QUEUE && a.reason().equals(b.reason()) && Objects.equals(a.at(), b.at());
    }

    private static int timesInRow(List<Step> job, int start, BitSet hidden) {
        int end = start + 1;
        while (end < job.size() && !hidden.get(end) && readsTheSame(job.get(end), job.get(start))) {
            end++;
        }
        return end - start;
    }

    private void writeStep(Step step, int times) {
        String gutter = screen.gutter(step);
        boolean tellsOnce =
                step.kind() == Step.Kind.NOTE || (step.kind() == Step.Kind.CHOICE && step.packageName() != null);
        if (!isSummary || !tellsOnce || explained.add(gutter + step.reason())) {
            writeRow(gutter, colorOf(step), withCaller(step) + (times > 1 ? " (×" + times + ")" : ""));
        }
    }

    private void follow(Step step) {
        backlog.apply(step);
        if (step.kind() == Step.Kind.RUN && step.folded() == null) {
            jobNumber++;
        }
    }

    private void writeStart(Step step, @Nullable QueuedJob job) {
        if (step.folded() != null) {
            screen.paragraph("  ⋯  ", Color.DIM, step.reason());
            return;
        }
        String title = screen.words("text.job-" + kindOfQueue(step.queue()), Phrase.of("queue." + step.queue()));
        if (step.loop() != null) {
            title = screen.words("text.labelled", step.loop(), title);
        }
        if (step.time() != time) {
            time = step.time();
            title = screen.words("text.at-time", title, time);
        }
        String number = DisplayWidth.padLeft(jobNumber + ". ", 5);
        if (isSummary) {
            boolean tellsMore = step.packageName() != null
                    && (step.enters() != null || step.queue().equals(Queues.MICROTASK));
            String what = job == null || tellsMore || explained.add(step.rule())
                    ? step.reason()
                    : Backlog.describe(screen, job);
            screen.paragraph(number, Color.BOLD, screen.words("text.labelled", title, what));
            return;
        }
        screen.paragraph(number, Color.BOLD, title);
        screen.paragraph("     ", Color.PLAIN, retelling.of(step, job));
    }

    /** Shows that a function's body runs as part of the job that calls it, which is where async functions surprise. */
    private String withCaller(Step step) {
        List<String> named = new ArrayList<>(step.stack());
        named.removeIf(name -> name.startsWith("("));
        if (step.kind() != Step.Kind.PRINT || named.isEmpty()) {
            return isSummary ? step.reason() : retelling.of(step, null);
        }
        return screen.words(
                "text.inside",
                step.reason(),
                String.join("() → ", named.subList(Math.max(0, named.size() - DEEPEST_CALLS), named.size())));
    }

    private static String kindOfQueue(String queue) {
        return switch (queue) {
            case Queues.MICROTASK -> "microtask";
            case Queues.SCRIPT, Queues.NEXT_TICK, Queues.PROCESS, Queues.FRAME, Queues.TASK -> "other";
            default -> "macrotask";
        };
    }

    private void writeRow(String gutter, Color color, String text) {
        screen.paragraph(
                DisplayWidth.padLeft(gutter, gutterWidth) + " │ ",
                " ".repeat(gutterWidth) + " │   ",
                Color.DIM,
                color,
                text);
    }

    private static Color colorOf(Step step) {
        return switch (step.kind()) {
            case PRINT -> Color.GREEN;
            case CHOICE -> Color.YELLOW;
            case WAIT -> Color.DIM;
            case RUN, QUEUE, CANCEL, NOTE, END -> Color.PLAIN;
        };
    }
}
