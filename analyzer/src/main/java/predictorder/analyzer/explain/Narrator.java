package predictorder.analyzer.explain;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explore.Outcome;
import predictorder.analyzer.explore.termination.Endless;
import predictorder.analyzer.explore.termination.EndlessOutput;
import predictorder.analyzer.report.Assumption;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.report.Language;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.OutputEntry;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Place;
import predictorder.analyzer.report.QueuedJob;
import predictorder.analyzer.report.Step;
import predictorder.analyzer.report.Wording;
import predictorder.analyzer.run.log.Event;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Printed;
import predictorder.analyzer.run.log.Remark;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.run.log.Ticket;

/** Puts outcomes into the words of one language. */
public final class Narrator {
    /** Of a run that was cut off, this much is plenty. */
    private static final int MOST_ENTRIES_AT_LIMIT = 10_000;

    private static final int MOST_NAMED = 3;

    private final Wording wording;

    public Narrator(Language language) {
        this.wording = Wording.of(language);
    }

    /**
     * The order is traced if the outcome has events and {@code traced} is set. An endless one shows its difference from
     * the first.
     */
    public Order order(Outcome outcome, Outcome first, boolean traced) {
        List<Printed> printed = outcome.output();
        Endless endless = outcome.endless();
        int length = outcome.ending() == Ending.LIMIT ? MOST_ENTRIES_AT_LIMIT : printed.size();
        boolean printsOn = endless != null && endless.printsOn();
        if (printsOn) {
            length = Math.max(
                    EndlessOutput.lengthToShow(printed), outcome == first ? 0 : outcome.firstDifference(first) + 1);
        }
        length = Math.min(length, printed.size());
        List<Step> trace = traced
                ? trace(outcome.events(), length < printed.size() ? endOfShown(outcome, length) : -1)
                : List.of();
        List<OutputEntry> output = new ArrayList<>(length);
        for (Printed entry : printed.subList(0, length)) {
            output.add(entry(entry, traced));
        }
        List<QueuedJob> starved = new ArrayList<>();
        for (Ticket ticket : outcome.starved()) {
            starved.add(job(ticket));
        }
        Order.Repeat repeat = endless == null ? null : endless.repeat();
        return new Order(
                conditions(outcome), outcome.ending(), outcome.exitCode(), output, printsOn, repeat, starved, trace);
    }

    /**
     * The first event that is left out: the start of the job that prints the first hidden line, if no shown one is in
     * it.
     */
    private static int endOfShown(Outcome outcome, int shown) {
        int hidden = outcome.output().get(shown).event();
        int start = hidden < 0 ? hidden : outcome.events().get(hidden).cause();
        return shown > 0 && start > outcome.output().get(shown - 1).event() ? start : hidden;
    }

    private List<Condition> conditions(Outcome outcome) {
        List<Condition> conditions = new ArrayList<>();
        Set<String> stated = new HashSet<>();
        for (Remark remark : outcome.conditions()) {
            String text = text(remark.text());
            if (stated.add(text)) {
                conditions.add(new Condition(remark.kind(), text, place(remark.at())));
            }
        }
        return conditions;
    }

    /** Each distinct sentence once. */
    List<Assumption> assumptions(List<Remark> remarks) {
        List<Assumption> assumptions = new ArrayList<>();
        Set<String> stated = new HashSet<>();
        for (Remark remark : remarks) {
            String text = text(remark.text());
            if (stated.add(text)) {
                assumptions.add(new Assumption(text, place(remark.at())));
            }
        }
        return assumptions;
    }

    /** A guess or an opening with its line, to name in a sentence. */
    public static Phrase placed(Remark remark) {
        return remark.at() == null
                ? remark.text()
                : Phrase.of("explore.placed", remark.text(), remark.at().line());
    }

    /** "a, or b", of the first few. */
    public static Phrase anyOf(List<Remark> remarks) {
        Phrase all = placed(remarks.get(0));
        for (Remark remark : remarks.subList(1, Math.min(remarks.size(), MOST_NAMED))) {
            all = Phrase.of("explore.either", all, placed(remark));
        }
        return all;
    }

    public static OutputEntry entry(Printed printed, boolean traced) {
        return new OutputEntry(
                Marks.shown(printed.text()),
                printed.endsLine(),
                printed.stream(),
                place(printed.at()),
                Marks.unknownParts(printed.text()),
                printed.queue(),
                traced ? printed.event() : -1);
    }

    /** Steps from the first print that is not shown are left out, but for the last one, which says how the run ends. */
    private List<Step> trace(List<Event> events, int firstHidden) {
        List<Step> steps = new ArrayList<>();
        for (int i = 0; i < events.size(); i++) {
            if (firstHidden < 0 || i < firstHidden || i == events.size() - 1) {
                steps.add(step(events.get(i)));
            }
        }
        return steps;
    }

    private Step step(Event event) {
        Ticket job = event.job();
        boolean adds = event.kind() == Step.Kind.QUEUE;
        return new Step(
                event.kind(),
                event.reason().key(),
                text(event.reason()),
                place(event.at()),
                event.queue(),
                event.phase(),
                event.cause(),
                event.time(),
                event.stack(),
                adds && job != null ? job(job) : null,
                !adds && job != null ? job.id() : -1);
    }

    private QueuedJob job(Ticket ticket) {
        return new QueuedJob(ticket.id(), ticket.queue(), text(ticket.label()), place(ticket.at()));
    }

    public String text(Phrase phrase) {
        return Marks.shown(wording.text(phrase));
    }

    public static @Nullable Place place(@Nullable Site site) {
        return site == null ? null : site.place();
    }
}
