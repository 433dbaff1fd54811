package predictorder.analyzer.explain.telling;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import predictorder.analyzer.explore.Outcome;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Step;
import predictorder.analyzer.run.log.Event;
import predictorder.analyzer.run.log.Remark;
import predictorder.analyzer.run.log.Site;

/**
 * Words the conditions of a program's orders so that no two orders read the same. A question can come up many times in
 * a run, so where the bare clauses agree, each also says at which point it was answered so.
 */
public final class DistinctConditions {
    /** Names cost one more run for each order, so later orders keep their numbers unless those read the same. */
    private static final int MOST_NAMED = 100;

    /** How much a clause says, in the order tried. */
    private enum Detail {
        BARE,
        NAMES,
        LAST_PRINT,
        OCCASION
    }

    private final UnaryOperator<Outcome> withEvents;
    private final Function<Phrase, String> words;

    public DistinctConditions(UnaryOperator<Outcome> withEvents, Function<Phrase, String> words) {
        this.withEvents = withEvents;
        this.words = words;
    }

    /** The conditions of each outcome. Only those that need more than their bare clauses are run again. */
    public List<List<Condition>> of(List<Outcome> outcomes) {
        List<Outcome> runs = new ArrayList<>(outcomes);
        List<List<Condition>> all = new ArrayList<>();
        for (int i = 0; i < runs.size(); i++) {
            all.add(conditions(runs, i, (i < MOST_NAMED && needsNames(runs.get(i))) ? Detail.NAMES : Detail.BARE));
        }
        for (Detail detail : List.of(Detail.NAMES, Detail.LAST_PRINT, Detail.OCCASION)) {
            for (int i : readingTheSame(all)) {
                all.set(i, conditions(runs, i, detail));
            }
        }
        return all;
    }

    /** The conditions of an outcome on its own, with names for its jobs if it has events. */
    public static List<Condition> named(Outcome outcome, Function<Phrase, String> words) {
        return stated(outcome, outcome.events().isEmpty() ? Detail.BARE : Detail.NAMES, words);
    }

    private List<Condition> conditions(List<Outcome> runs, int index, Detail detail) {
        if (detail != Detail.BARE && !runs.get(index).conditions().isEmpty()) {
            Outcome recorded = withEvents.apply(runs.get(index));
            if (recorded.isSameOrderAs(runs.get(index))) {
                runs.set(index, recorded);
            }
        }
        return stated(runs.get(index), detail, words);
    }

    private static List<Condition> stated(Outcome outcome, Detail detail, Function<Phrase, String> words) {
        List<Condition> conditions = new ArrayList<>();
        if (outcome.conditions().isEmpty()) {
            return conditions;
        }
        JobNames names = detail == Detail.BARE ? null : new JobNames(outcome.events());
        Set<String> stated = new HashSet<>();
        for (Remark remark : outcome.conditions()) {
            Phrase clause = detail.compareTo(Detail.LAST_PRINT) >= 0
                    ? dated(remark.text(), outcome.events(), detail)
                    : remark.text();
            String text = words.apply(names == null ? clause : names.inCondition(clause));
            if (stated.add(text)) {
                Site at = remark.at();
                conditions.add(new Condition(remark.kind(), text, at == null ? null : at.place()));
            }
        }
        return conditions;
    }

    @SuppressWarnings("ReferenceEquality") // Equal clauses of different choices are what has to be told apart.
    private static Phrase dated(Phrase clause, List<Event> events, Detail detail) {
        Event lastPrint = null;
        Map<Site, Integer> occasions = new HashMap<>();
        for (Event event : events) {
            if (event.kind() == Step.Kind.PRINT) {
                lastPrint = event;
            } else if (event.kind() == Step.Kind.CHOICE) {
                int occasion = occasions.merge(event.at(), 1, Integer::sum);
                if (event.reason().arguments().get(0) != clause) {
                    continue;
                }
                Phrase dated = lastPrint == null
                        ? Phrase.of("run.before-prints", clause)
                        : Phrase.of("run.after-print", clause, JobNames.quote(lastPrint));
                return detail == Detail.OCCASION ? Phrase.of("run.on-occasion", dated, occasion) : dated;
            }
        }
        return clause;
    }

    private static List<Integer> readingTheSame(List<List<Condition>> all) {
        Map<Set<String>, List<Integer>> byTexts = new HashMap<>();
        for (int i = 0; i < all.size(); i++) {
            Set<String> texts = new HashSet<>();
            for (Condition condition : all.get(i)) {
                texts.add(condition.text());
            }
            byTexts.computeIfAbsent(texts, unused -> new ArrayList<>()).add(i);
        }
        List<Integer> same = new ArrayList<>();
        for (List<Integer> orders : byTexts.values()) {
            if (orders.size() > 1) {
                same.addAll(orders);
            }
        }
        return same;
    }

    private static boolean needsNames(Outcome outcome) {
        for (Remark remark : outcome.conditions()) {
            if (remark.kind() == Condition.Kind.TIMING && (hasNumber(remark.text()) || repeatsItself(remark.text()))) {
                return true;
            }
        }
        return false;
    }

    private static boolean hasNumber(Phrase phrase) {
        for (Object argument : phrase.arguments()) {
            if (argument instanceof Phrase part && hasNumber(part)) {
                return true;
            }
        }
        return phrase.key().equals("run.numbered");
    }

    /** Whether it sets two things against each other that read the same. */
    private static boolean repeatsItself(Phrase clause) {
        List<Object> parts = clause.arguments();
        int half = parts.size() / 2;
        return half > 0 && parts.subList(0, half).equals(parts.subList(half, 2 * half));
    }
}
