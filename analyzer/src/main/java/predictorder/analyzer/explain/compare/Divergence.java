package predictorder.analyzer.explain.compare;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explore.Outcome;
import predictorder.analyzer.report.Step;
import predictorder.analyzer.run.log.Event;
import predictorder.analyzer.run.log.Printed;
import predictorder.analyzer.run.log.Ticket;

/**
 * Two runs in different settings that print the same up to an entry and then differ.
 *
 * @param own the run that is impossible in the other's setting
 */
record Divergence(Branch own, Branch other, int entry) {
    /** One of the two runs. */
    record Branch(SettingOrders setting, Outcome outcome) {
        Branch withEvents() {
            return new Branch(setting, setting.analysis().withEvents(outcome));
        }

        /** Null if the run ends first. */
        @Nullable
        Printed printedAt(int entry) {
            return Transcripts.printedAt(outcome, entry);
        }

        List<String> transcript() {
            return setting.transcript(outcome);
        }

        boolean isKnownAt(int entry) {
            return outcome.isKnownAt(entry) && setting.spelling().showsEntry(outcome, entry);
        }

        @Nullable
        Event firstEvent(String rule) {
            return outcome.events().stream()
                    .filter(event -> event.reason().key().equals(rule))
                    .findFirst()
                    .orElse(null);
        }

        boolean logs(String rule) {
            return firstEvent(rule) != null;
        }

        /** The callbacks that start before an entry prints, without the reading and starting of modules. */
        List<Event> callbacksUpTo(int entry) {
            Printed printed = printedAt(entry);
            return outcome.events().stream()
                    .limit(printed == null || printed.event() < 0 ? Long.MAX_VALUE : printed.event())
                    .filter(event -> event.kind() == Step.Kind.RUN && event.job() != null)
                    .filter(event -> !label(event).startsWith("modules."))
                    .toList();
        }

        /** Names that hold across runs: where each callback was queued, and how many had been queued there before. */
        List<String> identify(List<Event> callbacks) {
            Map<String, Integer> queuedAt = new HashMap<>();
            Map<Integer, String> names = new HashMap<>();
            for (Event event : outcome.events()) {
                Ticket job = event.job();
                if (event.kind() == Step.Kind.QUEUE && job != null) {
                    String start = job.at() == null
                            ? ""
                            : job.at().file().name() + job.at().start();
                    names.put(job.id(), job.queue() + " " + start + " " + queuedAt.merge(start, 1, Integer::sum));
                }
            }
            return callbacks.stream()
                    .map(event -> names.getOrDefault(
                            Objects.requireNonNull(event.job()).id(), ""))
                    .toList();
        }

        boolean isTextbook() {
            return outcome.choices().departures() == 0;
        }
    }

    static String label(Event callback) {
        return Objects.requireNonNull(callback.job()).label().key();
    }

    /** The first order of either setting that the other lacks, or null if only a partial answer sets them apart. */
    static @Nullable Divergence between(SettingOrders a, SettingOrders b) {
        Divergence divergence = oneWay(a, b);
        return divergence != null ? divergence : oneWay(b, a);
    }

    private static @Nullable Divergence oneWay(SettingOrders from, SettingOrders to) {
        for (Outcome outcome : from.exploration().outcomes()) {
            Divergence divergence = of(new Branch(from, outcome), to);
            if (divergence.entry < from.transcript(outcome).size() && divergence.isCertain()) {
                return divergence;
            }
        }
        return null;
    }

    /** Where the run leaves everything that the other setting can do. */
    static Divergence of(Branch own, SettingOrders other) {
        List<String> transcript = own.transcript();
        Outcome closest = other.closestTo(transcript);
        return new Divergence(
                own, new Branch(other, closest), SettingOrders.sharedLength(transcript, other.transcript(closest)));
    }

    /** An order that is missing from a list that was cut short may still be possible, unless both are order 1. */
    private boolean isCertain() {
        return own.isKnownAt(entry)
                && other.isKnownAt(entry)
                && (other.setting.exploration().complete() || (own.isTextbook() && other.isTextbook()));
    }

    /** The output up to and including the step that only {@link #own} takes. */
    List<String> witness() {
        return own.transcript().subList(0, entry + 1);
    }
}
