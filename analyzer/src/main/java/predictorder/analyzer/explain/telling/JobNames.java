package predictorder.analyzer.explain.telling;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Step;
import predictorder.analyzer.run.EventLog;
import predictorder.analyzer.run.log.Event;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.run.log.Ticket;

/**
 * Tells apart the jobs of one run that have the same label and line: by what each prints, else by the first print that
 * it leads to, else by a number.
 */
public final class JobNames {
    /** Past this, numbers would only keep a list of waiting jobs from being summed up. */
    private static final int MOST_NUMBERED = 9;

    private static final int LONGEST_QUOTE = 24;

    private static final class Named {
        final Ticket ticket;
        final Namesakes namesakes;
        final int number;
        int starts;

        /** The index of the first print that it leads to, or -1. */
        int print = -1;

        boolean printsItself;
        String quote = "";

        Named(Ticket ticket, Namesakes namesakes) {
            this.ticket = ticket;
            this.namesakes = namesakes;
            this.number = ++namesakes.count;
        }
    }

    private static final class Namesakes {
        int count;

        @Nullable
        Site firstSite;

        boolean haveSeveralSites;

        /** For each quote, the print that it stands for, or -1 if several prints read so. */
        final Map<String, Integer> prints = new HashMap<>();

        /** How many of them lead to each print without making it themselves. */
        final Map<Integer, Integer> leaders = new HashMap<>();
    }

    private final Map<Integer, Named> jobs = new HashMap<>();

    public JobNames(List<Event> events) {
        int[] firstPrints = firstPrints(events);
        Map<List<Object>, Namesakes> byLine = new HashMap<>();
        for (int i = 0; i < events.size(); i++) {
            Ticket ticket = events.get(i).job();
            if (ticket == null) {
                continue;
            }
            Named job = jobs.get(ticket.serial());
            if (job == null) {
                job = new Named(ticket, namesakesOf(ticket, byLine));
                jobs.put(ticket.serial(), job);
            }
            if (events.get(i).kind() == Step.Kind.RUN) {
                noteStart(job, i, firstPrints[i], events);
            }
        }
        for (Named job : jobs.values()) {
            if (job.print >= 0) {
                job.namesakes.prints.merge(job.quote, job.print, (a, b) -> a.equals(b) ? a : -1);
                job.namesakes.leaders.merge(job.print, job.printsItself ? 0 : 1, Integer::sum);
            }
        }
    }

    private static Namesakes namesakesOf(Ticket ticket, Map<List<Object>, Namesakes> byLine) {
        Site at = ticket.at() == null ? null : ticket.at().inUserCode();
        List<Object> key = at == null
                ? List.of(ticket.label())
                : List.of(ticket.label(), at.file().name(), at.line());
        Namesakes namesakes = byLine.computeIfAbsent(key, unused -> new Namesakes());
        if (namesakes.count == 0) {
            namesakes.firstSite = at;
        }
        namesakes.haveSeveralSites |= at != null && !at.equals(namesakes.firstSite);
        return namesakes;
    }

    /** An interval keeps one name, so it goes by a print only if every round starts with that. */
    private static void noteStart(Named job, int start, int print, List<Event> events) {
        String quote = print < 0 ? "" : quote(events.get(print));
        if (job.starts++ == 0) {
            job.print = print;
            job.quote = quote;
            job.printsItself = print >= 0 && events.get(print).cause() == start;
        } else if (!quote.equals(job.quote)) {
            job.print = -1;
        }
    }

    /** For each event, the first print among all that follows from it, or -1. */
    private static int[] firstPrints(List<Event> events) {
        int[] prints = new int[events.size()];
        Arrays.fill(prints, -1);
        for (int i = 0; i < prints.length; i++) {
            if (events.get(i).kind() == Step.Kind.PRINT) {
                for (int at = i; at >= 0 && prints[at] < 0; at = events.get(at).cause()) {
                    prints[at] = i;
                }
            }
        }
        return prints;
    }

    /** The start of what a step prints. */
    static String quote(Event print) {
        String text = (String) print.reason().arguments().get(0);
        int end = text.codePointCount(0, text.length()) > LONGEST_QUOTE
                ? text.offsetByCodePoints(0, LONGEST_QUOTE)
                : text.length();
        // The name of an unknown value stays whole.
        if (text.lastIndexOf('‹', end - 1) > text.lastIndexOf('›', end - 1)) {
            end = Math.max(end, text.indexOf('›', end) + 1);
        }
        return end == text.length() ? text : text.substring(0, end) + "…";
    }

    public Phrase of(Ticket ticket) {
        return inStep(ticket.label(), jobs.get(ticket.serial()));
    }

    /** The sentence of a step, with a name for each job that it mentions. */
    public Phrase inStep(Phrase sentence) {
        return filledIn(sentence, JobNames::inStep);
    }

    /**
     * The same for a condition, where jobs that lead one to the next need not be told apart, as they cannot race. Prints
     * name its jobs only if each has its own: of several that one print waits for, whichever is last leads to it.
     */
    public Phrase inCondition(Phrase clause) {
        boolean byPrints = allHaveOwnPrints(clause);
        return filledIn(clause, (label, job) -> inCondition(label, job, byPrints));
    }

    private boolean allHaveOwnPrints(Phrase phrase) {
        if (phrase.key().equals(EventLog.MENTION)) {
            Named job = jobs.get((Integer) phrase.arguments().get(1));
            return job == null
                    || job.namesakes.count == 1
                    || (hasOwnQuote(job) && (job.printsItself || job.namesakes.prints.size() > 1));
        }
        for (Object argument : phrase.arguments()) {
            if (argument instanceof Phrase part && !allHaveOwnPrints(part)) {
                return false;
            }
        }
        return true;
    }

    private Phrase filledIn(Phrase phrase, BiFunction<Phrase, @Nullable Named, Phrase> naming) {
        if (phrase.key().equals(EventLog.MENTION)) {
            return naming.apply((Phrase) phrase.arguments().get(0), jobs.get((Integer)
                    phrase.arguments().get(1)));
        }
        List<Object> arguments = new ArrayList<>(phrase.arguments().size());
        for (Object argument : phrase.arguments()) {
            arguments.add(argument instanceof Phrase part ? filledIn(part, naming) : argument);
        }
        return new Phrase(phrase.key(), arguments);
    }

    private static Phrase inStep(Phrase label, @Nullable Named job) {
        Site at = job == null ? null : job.ticket.at();
        if (job == null || job.namesakes.count == 1 || at == null || at.file().isInPackage()) {
            return label;
        }
        if (hasOwnQuote(job) && (job.printsItself || job.namesakes.leaders.getOrDefault(job.print, 0) == 1)) {
            return quoted(label, job);
        }
        return job.namesakes.count > MOST_NUMBERED ? label : Phrase.of("run.numbered", label, job.number);
    }

    private static Phrase inCondition(Phrase label, @Nullable Named job, boolean byPrints) {
        boolean isNumbered = label.key().equals("run.numbered");
        if (job == null || !(isNumbered || job.namesakes.haveSeveralSites)) {
            return label;
        }
        Phrase plain = isNumbered ? (Phrase) label.arguments().get(0) : label;
        if (byPrints && hasOwnQuote(job)) {
            return quoted(plain, job);
        }
        return job.namesakes.haveSeveralSites ? Phrase.of("run.numbered", plain, job.number) : label;
    }

    private static boolean hasOwnQuote(Named job) {
        return job.print >= 0 && job.namesakes.prints.getOrDefault(job.quote, -1) == job.print;
    }

    private static Phrase quoted(Phrase label, Named job) {
        return Phrase.of(job.printsItself ? "run.job-that-prints" : "run.job-that-leads", label, job.quote);
    }
}
