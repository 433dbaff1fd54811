package predictorder.analyzer.explain.reproduce;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import predictorder.analyzer.run.Itinerary.Api;
import predictorder.analyzer.run.Itinerary.Errand;
import predictorder.analyzer.run.Itinerary.Leg;
import predictorder.analyzer.run.Itinerary.Stage;
import predictorder.analyzer.value.unknown.DrawSample;
import predictorder.analyzer.value.unknown.Unknown;

/**
 * Looks for random numbers that take the branches of a run, and that make its timers fall due in their order, so that
 * they are held back as little as possible. It moves one number at a time, and keeps a move that does no harm.
 */
final class DrawSearch {
    private static final int MOST_MOVES = 20_000;
    private static final int MOST_LEGS_VISITED = 4_000_000;

    /** A wrong branch outweighs any lateness, in milliseconds. */
    private static final double COST_OF_CONFLICT = 1e12;

    /** Now and then a worse move is kept, to get out of a dead end. */
    private static final int MOVES_PER_LEAP = 200;

    private final List<Leg> legs;
    private final List<Unknown> draws = new ArrayList<>();
    private final DrawSample sample = new DrawSample();

    private DrawSearch(List<Leg> legs) {
        this.legs = legs;
        for (Leg leg : legs) {
            if (leg.errand().api == Api.RANDOM && leg.amount() instanceof Unknown draw) {
                draws.add(draw);
            }
        }
    }

    /** The best values found. They may still have conflicts. */
    static DrawSample bestFor(List<Leg> legs) {
        return new DrawSearch(legs).search();
    }

    private DrawSample search() {
        Random random = new Random(0);
        double[] shares = random.doubles(draws.size()).toArray();
        placeAll(shares);
        double cost = cost();
        double[] best = shares.clone();
        double leastCost = cost;
        int moves = draws.isEmpty() ? 0 : Math.min(MOST_MOVES, MOST_LEGS_VISITED / legs.size());
        for (int move = 1; move <= moves && leastCost > 0; move++) {
            // The JavaScript target draws the same doubles, but other integers.
            int index = (int) (random.nextDouble() * shares.length);
            double share = random.nextDouble();
            sample.place(draws.get(index), share);
            double next = cost();
            if (next <= cost || move % MOVES_PER_LEAP == 0) {
                shares[index] = share;
                cost = next;
            } else {
                sample.place(draws.get(index), shares[index]);
            }
            if (cost < leastCost) {
                leastCost = cost;
                best = shares.clone();
            }
        }
        placeAll(best);
        return sample;
    }

    private void placeAll(double[] shares) {
        for (int i = 0; i < shares.length; i++) {
            sample.place(draws.get(i), shares[i]);
        }
    }

    private double cost() {
        return COST_OF_CONFLICT * draws.stream().mapToInt(sample::conflictsOf).sum() + lateness();
    }

    /** How long timers are overdue in all, on a machine where nothing else takes time. */
    private double lateness() {
        Map<Errand, Double> dueTimes = new LinkedHashMap<>();
        double now = 0;
        double lateness = 0;
        for (Leg leg : legs) {
            switch (leg.stage()) {
                case COUNT -> dueTimes.put(leg.errand(), now + delayOf(leg));
                case RUN, CANCEL -> {
                    Double due = dueTimes.remove(leg.errand());
                    if (due != null) {
                        lateness += Math.max(0, now - due);
                        now = leg.stage() == Stage.RUN ? Math.max(now, due) : now;
                    }
                }
                default -> {}
            }
        }
        for (double due : dueTimes.values()) {
            lateness += Math.max(0, now - due);
        }
        return lateness;
    }

    private double delayOf(Leg leg) {
        double delay = leg.amount() instanceof Unknown number
                ? sample.valueOf(number)
                : leg.amount() instanceof Long exact ? exact.doubleValue() : 1;
        return delay >= 1 && delay <= Integer.MAX_VALUE ? Math.floor(delay) : 1;
    }
}
