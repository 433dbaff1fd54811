package predictorder.analyzer.explore.reduction;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explore.reduction.Decision.Answer;
import predictorder.analyzer.explore.reduction.Decision.Precedence;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.access.AccessLog;
import predictorder.analyzer.run.access.Strand;
import predictorder.analyzer.run.log.Printed;

/**
 * One finished run, as it stands for all runs that order its conflicts alike and get the same answers about values.
 *
 * <p>Any other run that keeps the same plan must go against one of this run's own decisions. The plans that follow from
 * it therefore each keep the decisions up to one of them, and turn that one round. Between them they cover every other
 * run, and no two cover the same, so each class of equivalent runs is tried once.
 */
public final class Trace {
    private final Plan plan;
    private final List<Strand> strands;
    private final List<Printed> output;
    private final Conflicts conflicts;
    private final BitSet[] planned;
    private final HappensBefore order;
    private final long busy;
    private final boolean coversItsPlan;

    /** Those that the plan had left open, each with the index of the strand at which it fell. */
    private final List<Fork> forks = new ArrayList<>();

    private record Fork(int at, Decision decision, HappensBefore.@Nullable Race race) {}

    public Trace(Pilot pilot, Run run, boolean finished) {
        AccessLog log = pilot.log();
        int ran = log.close();
        plan = pilot.plan();
        strands = log.strands();
        output = run.output.entries();
        busy = run.clock.busy();
        conflicts = new Conflicts(log, output);
        Map<Long, Strand> byId = new HashMap<>();
        strands.forEach(strand -> byId.put(strand.id, strand));
        planned = plannedOrder(byId);
        order = new HappensBefore(strands, conflicts, planned, busy, true);
        coversItsPlan = finished
                && log.isFaithful()
                && run.clock.looks() == 0
                && conflicts.areBetweenWholeStrands
                && !(pilot.hasAskedTwice() && !(order.races.isEmpty() && plan.precedences.isEmpty()))
                && plan.isKeptBy(byId, ran, pilot.asked());
        for (HappensBefore.Race race : order.races) {
            forks.add(new Fork(
                    race.then(), new Precedence(strands.get(race.first()).id, strands.get(race.then()).id), race));
        }
        for (Pilot.Asked asked : pilot.asked()) {
            if (!plan.answers.containsKey(asked.answer().question())) {
                forks.add(new Fork(asked.strand().index, asked.answer(), null));
            }
        }
        // The sort is stable, so a strand's races stay before its questions, whose answers they can bear on.
        forks.sort(Comparator.comparingInt(Fork::at));
    }

    private BitSet[] plannedOrder(Map<Long, Strand> byId) {
        BitSet[] sets = new BitSet[strands.size()];
        Arrays.setAll(sets, unused -> new BitSet(0));
        for (Precedence wanted : plan.precedences) {
            Strand first = byId.get(wanted.first());
            Strand then = byId.get(wanted.then());
            if (first != null && then != null && first.index < then.index) {
                sets[then.index].set(first.index);
            }
        }
        return sets;
    }

    /** Whether this run and those of {@link #nextPlans} are sure to stand for every run that keeps its plan. */
    public boolean coversItsPlan() {
        return coversItsPlan;
    }

    /** The plans that follow, made when they are asked for. Races on data and on values come before those of prints. */
    public List<Supplier<Plan>> nextPlans(boolean onlyDataRaces) {
        Outline outline = new Outline(plan, strands, order, forks);
        List<Supplier<Plan>> plans = new ArrayList<>();
        List<Supplier<Plan>> printing = new ArrayList<>();
        for (int i = 0; i < forks.size(); i++) {
            int position = i;
            HappensBefore.Race race = forks.get(i).race;
            if (forks.get(i).decision instanceof Answer given && !onlyDataRaces) {
                for (int option = 1; option < given.options(); option++) {
                    Answer other =
                            new Answer(given.question(), (given.answer() + option) % given.options(), given.options());
                    plans.add(() -> outline.turning(position, List.of(other), new BitSet()));
                }
            } else if (race != null && isOnlyAboutBeingLast(race.then())) {
                int start = firstForkAt(race.then());
                plans.add(() -> outline.turning(start, outline.makingLast(race), outline.heldBackFor(race)));
            } else if (race != null && (race.isOnData() || !onlyDataRaces)) {
                List<Decision> turned =
                        List.of(new Precedence(strands.get(race.then()).id, strands.get(race.first()).id));
                (race.isOnData() ? plans : printing)
                        .add(() -> outline.turning(position, turned, outline.heldBackFor(race)));
            }
        }
        plans.addAll(printing);
        return plans;
    }

    /**
     * Whether all races of the strand are with others that stepped its count. Those commute, so it only matters which of
     * them all is last, and that gives n plans where turning pairs round would give 2^n.
     */
    private boolean isOnlyAboutBeingLast(int strand) {
        BitSet counted = conflicts.countedBefore[strand];
        return !counted.isEmpty()
                && order.races.stream().allMatch(race -> race.then() != strand || counted.get(race.first()));
    }

    private int firstForkAt(int strand) {
        int position = 0;
        while (forks.get(position).at != strand) {
            position++;
        }
        return position;
    }

    /** The pattern of the output, if this is the textbook run and nothing races but lines that can come in any order. */
    public @Nullable LinePattern pattern() {
        boolean onlyPrintsRace = !forks.isEmpty();
        for (Fork fork : forks) {
            onlyPrintsRace &= fork.race != null && !fork.race.isOnData();
        }
        if (!coversItsPlan || plan.depth > 0 || !onlyPrintsRace) {
            return null;
        }
        HappensBefore forced = new HappensBefore(strands, conflicts, planned, busy, false);
        boolean hidesDataRace = forced.races.stream().anyMatch(HappensBefore.Race::isOnData);
        return hidesDataRace ? null : LinePattern.of(strands, conflicts, forced, output);
    }

    /** What the plans that follow need of a run, without its heap. */
    private record Outline(Plan plan, List<Strand> strands, HappensBefore order, List<Fork> forks) {
        /** The first of the race with all that follows it, and what leads only to it, so that it can come late. */
        BitSet heldBackFor(HappensBefore.Race race) {
            BitSet late = (BitSet) strands.get(race.first()).ancestors.clone();
            BitSet needed = new BitSet();
            for (int i = order.before(race.then()).nextSetBit(0);
                    i >= 0;
                    i = order.before(race.then()).nextSetBit(i + 1)) {
                if (i != race.first() && !order.holds(i, race.first())) {
                    needed.or(order.before(i));
                }
            }
            needed.or(strands.get(race.then()).ancestors);
            late.andNot(needed);
            late.set(race.first());
            for (int i = late.nextSetBit(0) + 1; i < strands.size(); i++) {
                if (i != race.then() && !needed.get(i) && order.before(i).intersects(late)) {
                    late.set(i);
                }
            }
            return late;
        }

        /** Puts the first of the race behind the second and behind all others that race with the second. */
        List<Decision> makingLast(HappensBefore.Race race) {
            long last = strands.get(race.first()).id;
            List<Decision> decisions = new ArrayList<>();
            for (HappensBefore.Race other : order.races) {
                if (other.then() == race.then()) {
                    decisions.add(
                            new Precedence(strands.get(other.equals(race) ? race.then() : other.first()).id, last));
                }
            }
            return decisions;
        }

        Plan turning(int position, List<Decision> turned, BitSet late) {
            List<Decision> decisions = new ArrayList<>(plan.precedences);
            plan.answers.forEach((question, answer) -> decisions.add(new Answer(question, answer, 0)));
            forks.subList(0, position).forEach(fork -> decisions.add(fork.decision));
            decisions.addAll(turned);
            Map<Long, Integer> ranks = new HashMap<>();
            for (Strand strand : strands) {
                ranks.put(strand.id, late.get(strand.index) ? strands.size() + 1 + strand.index : strand.index);
            }
            return new Plan(decisions, plan.depth + 1, ranks, strands.size());
        }
    }
}
