package predictorder.analyzer.explain.telling;

import java.util.List;
import java.util.Objects;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.log.Event;
import predictorder.analyzer.run.log.Ticket;

/**
 * One operation of the specification stands behind several things that a program can write. The events around a step
 * tell which of them it is, and so which rule a reader needs.
 */
public final class ExactRules {
    private ExactRules() {}

    public static Phrase of(List<Event> events, int index) {
        Event event = events.get(index);
        String rule = event.reason().key();
        String exact = switch (rule) {
            case "promise.adopt" -> adoption(events, index);
            case "language.await-value", "language.await-settled" ->
                follows(events, index, "language.generator-awaits") ? "language.await-implied" : rule;
            case "language.await-pending" ->
                follows(events, index, "language.generator-awaits") ? "language.await-implied-pending" : rule;
            default -> rule;
        };
        return new Phrase(exact, event.reason().arguments());
    }

    private static String adoption(List<Event> events, int index) {
        Event event = events.get(index);
        if (follows(events, index, "language.async-returns-promise")) {
            return "language.async-adopts";
        } else if (follows(events, index, "language.await-wraps")) {
            return "language.await-adopts";
        }
        // A reaction resolves the next promise of its chain at the call that made it.
        Ticket running = event.cause() < 0 ? null : events.get(event.cause()).job();
        if (running == null || !Objects.equals(running.at(), event.at())) {
            return "promise.adopt";
        }
        return switch (running.label().key()) {
            case "library.label-finally" -> "library.finally-adopts";
            case "promise.label-then", "promise.label-catch", "promise.label-second" -> "promise.adopt-returned";
            default -> "promise.adopt";
        };
    }

    private static boolean follows(List<Event> events, int index, String rule) {
        return index > 0 && events.get(index - 1).reason().key().equals(rule);
    }
}
