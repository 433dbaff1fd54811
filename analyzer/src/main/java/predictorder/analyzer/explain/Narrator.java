package predictorder.analyzer.explain;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explain.telling.DistinctConditions;
import predictorder.analyzer.explain.telling.ExactRules;
import predictorder.analyzer.explain.telling.JobNames;
import predictorder.analyzer.explain.telling.LoaderFreeTrace;
import predictorder.analyzer.explain.telling.ReachedTrace;
import predictorder.analyzer.explore.Outcome;
import predictorder.analyzer.explore.termination.Endless;
import predictorder.analyzer.explore.termination.EndlessOutput;
import predictorder.analyzer.interpreter.Code;
import predictorder.analyzer.loop.Delay;
import predictorder.analyzer.report.Assumption;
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
import predictorder.analyzer.run.log.Queues;
import predictorder.analyzer.run.log.Remark;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.run.log.Ticket;

/** Puts outcomes into the words of one language. */
public final class Narrator {
    /** Of a run that was cut off, this much is plenty. */
    private static final int MOST_ENTRIES_AT_LIMIT = 10_000;

    private static final int MOST_NAMED = 3;

    private final Language language;
    private final Wording wording;
    private final Helpers helpers;

    /** Whether steps are placed inside packages, and not at the user's calls of them. */
    private final boolean showsPackages;

    public Narrator(Language language, Helpers helpers) {
        this(language, helpers, false);
    }

    private Narrator(Language language, Helpers helpers, boolean showsPackages) {
        this.language = language;
        this.wording = Wording.of(language);
        this.helpers = helpers;
        this.showsPackages = showsPackages;
    }

    Helpers helpers() {
        return helpers;
    }

    /** An order as a report shows it: the steps inside packages and loaders are folded, or else placed there. */
    Order shownOrder(Outcome outcome, Outcome first, boolean traced, boolean showPackages) {
        Order order = new Narrator(language, helpers, showPackages).order(outcome, first, traced);
        if (hasSideLoop(order.trace())) {
            ReachedTrace reached = new ReachedTrace(order, outcome.events());
            order = order.withTrace(reached.steps(), reached::indexOf);
        }
        if (!showPackages && LoaderFreeTrace.isNeededFor(order.trace())) {
            LoaderFreeTrace shorter = new LoaderFreeTrace(order.trace());
            order = order.withTrace(shorter.steps(), shorter::indexOf);
        }
        if (!showPackages && passesThroughPackage(order.trace())) {
            FoldedTrace folded = new FoldedTrace(order.trace(), wording);
            order = order.withTrace(folded.renumbered(), folded::indexOf);
        }
        return order;
    }

    /** Some steps of a trace that lead one to the next, with those inside packages and loaders folded. */
    public List<Step> foldedChain(List<Step> chain) {
        List<Step> steps = LoaderFreeTrace.ofChain(chain);
        return passesThroughPackage(steps) ? new FoldedTrace(steps, wording).steps() : steps;
    }

    private static boolean hasSideLoop(List<Step> steps) {
        for (Step step : steps) {
            if (step.loop() != null) {
                return true;
            }
        }
        return false;
    }

    private static boolean passesThroughPackage(List<Step> steps) {
        for (Step step : steps) {
            if (step.packageName() != null) {
                return true;
            }
        }
        return false;
    }

    /**
     * The order has every step if the outcome has events and {@code traced} is set. An endless one shows its difference from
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
        List<Step> trace =
                traced ? trace(outcome, length < printed.size() ? endOfShown(outcome, length) : -1) : List.of();
        List<OutputEntry> output = new ArrayList<>(length);
        for (Printed entry : printed.subList(0, length)) {
            output.add(entry(entry, traced));
        }
        List<QueuedJob> starved = new ArrayList<>();
        for (Ticket ticket : outcome.starved()) {
            starved.add(job(ticket, ticket.label(), -1));
        }
        Order.Repeat repeat = endless == null ? null : endless.repeat();
        return new Order(
                DistinctConditions.named(outcome, this::text),
                outcome.ending(),
                outcome.exitCode(),
                output,
                printsOn,
                repeat,
                starved,
                trace);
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
                : Phrase.of("explore.placed", remark.text(), Site.lineOf(remark.at()));
    }

    /** "a, or b", of the first few. */
    public static Phrase anyOf(List<Remark> remarks) {
        Phrase all = placed(remarks.get(0));
        for (Remark remark : remarks.subList(1, Math.min(remarks.size(), MOST_NAMED))) {
            all = Phrase.of("explore.either", all, placed(remark));
        }
        return all;
    }

    /** The user's own call that prints it. */
    public @Nullable Place placeOf(Printed printed) {
        List<Site> calls = helpers.callsBehind(printed);
        return place(calls.isEmpty() ? printed.at() : calls.get(0));
    }

    public OutputEntry entry(Printed printed, boolean traced) {
        List<Site> calls = helpers.callsBehind(printed);
        return new OutputEntry(
                Marks.shown(printed.text()),
                printed.endsLine(),
                printed.stream(),
                place(calls.isEmpty() ? printed.at() : calls.get(0)),
                calls.isEmpty() ? List.of() : insideHelpers(calls, printed),
                Marks.unknownParts(printed.text()),
                printed.queue(),
                traced ? printed.event() : -1);
    }

    private static List<Place> insideHelpers(List<Site> calls, Printed printed) {
        List<Place> places = new ArrayList<>(calls.size());
        for (Site call : calls.subList(1, calls.size())) {
            places.add(call.place());
        }
        places.add(Objects.requireNonNull(printed.at()).place());
        return places;
    }

    /** Steps from the first print that is not shown are left out, but for the last one, which says how the run ends. */
    private List<Step> trace(Outcome outcome, int firstHidden) {
        List<Event> events = outcome.events();
        Map<Integer, Site> helperCalls = new HashMap<>();
        for (Printed printed : outcome.output()) {
            List<Site> calls = printed.event() < 0 ? List.of() : helpers.callsBehind(printed);
            if (!calls.isEmpty()) {
                helperCalls.put(printed.event(), calls.get(0));
            }
        }
        JobNames names = new JobNames(events);
        int shown = firstHidden < 0 ? events.size() : firstHidden;
        while (firstHidden > 0 && events.get(shown - 1).kind() == Step.Kind.WAIT) {
            shown--;
        }
        List<Step> steps = new ArrayList<>();
        for (int i = 0; i < shown; i++) {
            Event event = events.get(i);
            steps.add(step(event, ExactRules.of(events, i), names, helperCalls.getOrDefault(i, event.at())));
        }
        if (shown < events.size()) {
            int last = events.size() - 1;
            Event end = shown == 0 ? events.get(last) : events.get(last).rightAfter(events.get(shown - 1));
            steps.add(step(end, ExactRules.of(events, last), names, end.at()));
        }
        return steps;
    }

    private Step step(Event event, Phrase rule, JobNames names, @Nullable Site at) {
        Phrase reason = event.kind() == Step.Kind.CHOICE ? names.inCondition(rule) : names.inStep(rule);
        Ticket job = event.job();
        boolean adds = event.kind() == Step.Kind.QUEUE;
        return new Step(
                event.kind(),
                reason.key(),
                text(showsPackages ? insidePackages(reason) : reason),
                placeOfStep(at),
                event.queue(),
                event.phase(),
                event.cause(),
                event.time(),
                stackInWords(event.stack()),
                adds && job != null ? job(job, names.of(job), delayOf(event)) : null,
                !adds && job != null ? job.id() : -1,
                place(event.enters()),
                event.listener(),
                null,
                event.loop());
    }

    private List<String> stackInWords(List<String> stack) {
        if (language == Language.EN || !stack.contains(Code.ANONYMOUS)) {
            return stack;
        }
        List<String> names = new ArrayList<>(stack);
        Collections.replaceAll(names, Code.ANONYMOUS, wording.text("run.anonymous"));
        return names;
    }

    /** The sentence that starts a timer has its delay after the label and the line: a number, or else a range. */
    private static long delayOf(Event event) {
        List<Object> arguments = event.reason().arguments();
        Ticket job = event.job();
        boolean isTimer = job != null && job.queue().equals(Queues.TIMERS) && arguments.size() > 2;
        return isTimer && arguments.get(2) instanceof String delay && !delay.contains(Delay.RANGE)
                ? Long.parseLong(delay)
                : -1;
    }

    private QueuedJob job(Ticket ticket, Phrase name, long delay) {
        Place at = placeOfStep(ticket.at());
        // A label such as "rest of run()" means nothing to someone who has not read the package.
        boolean isInner = !showsPackages
                && at != null
                && at.packageName() != null
                && ticket.queue().equals(Queues.MICROTASK);
        Phrase kind = isInner ? Phrase.of("package.label-microtask") : ticket.label();
        return new QueuedJob(
                ticket.id(), ticket.queue(), text(isInner ? kind : name), kind, at, delay, ticket.due(), ticket.loop());
    }

    private @Nullable Place placeOfStep(@Nullable Site site) {
        return site == null ? null : showsPackages ? site.place().innermost() : site.place();
    }

    private static Phrase insidePackages(Phrase phrase) {
        List<Object> arguments = new ArrayList<>();
        for (Object argument : phrase.arguments()) {
            arguments.add(
                    argument instanceof Place place
                            ? place.innermost()
                            : argument instanceof Phrase part ? insidePackages(part) : argument);
        }
        return new Phrase(phrase.key(), arguments);
    }

    public String text(Phrase phrase) {
        return wording.withUnknownsNamed(Marks.shown(wording.text(phrase)));
    }

    public static @Nullable Place place(@Nullable Site site) {
        return site == null ? null : site.place();
    }
}
