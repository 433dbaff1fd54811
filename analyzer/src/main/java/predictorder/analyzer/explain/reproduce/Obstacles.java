package predictorder.analyzer.explain.reproduce;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explore.Outcome;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Itinerary;
import predictorder.analyzer.run.Itinerary.Api;
import predictorder.analyzer.run.Itinerary.Errand;
import predictorder.analyzer.run.Itinerary.Leg;
import predictorder.analyzer.run.Itinerary.Stage;
import predictorder.analyzer.run.log.Remark;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.unknown.DrawSample;
import predictorder.analyzer.value.unknown.Unknown;

/** Finds what a run needs beyond held callbacks and chosen random numbers. */
final class Obstacles {
    private static final int MOST_STEPS = 50_000;

    private Obstacles() {}

    /** The first reason why no script can be trusted to repeat the run; null if there is none. */
    static @Nullable Phrase firstIn(Outcome outcome, Itinerary itinerary, DrawSample sample, boolean isTest) {
        if (!outcome.guesses().isEmpty()) {
            return Phrase.of("reproduce.guess", outcome.guesses().made().get(0).text());
        } else if (!itinerary.needs().isEmpty()) {
            return Phrase.of("reproduce.needs", itinerary.needs().get(0));
        } else if (itinerary.skipsDrain() && !isTest) {
            // In a test, the exception is the failure, and what runs after it does not matter.
            return Phrase.of("reproduce.skipped-drain");
        } else if (itinerary.legs().stream().filter(PreloadScript::follows).count() > MOST_STEPS) {
            return Phrase.of("reproduce.too-long", MOST_STEPS);
        }
        for (Remark condition : outcome.conditions()) {
            boolean isProbe = condition.at() != null && condition.at().file().isInPackage();
            if (condition.kind() != Condition.Kind.TIMING
                    && !isProbe
                    && !sample.decides(itinerary.subjectOf(condition))) {
                return Phrase.of("reproduce.needs", condition.text());
            }
        }
        for (Leg leg : itinerary.legs()) {
            if (leg.errand().isContested && leg.errand().api == null) {
                return Phrase.of("reproduce.loose-file", leg.errand().label, Site.lineOf(leg.errand().site));
            }
            if (leg.errand().api == Api.RANDOM
                    && leg.amount() instanceof Unknown draw
                    && sample.conflictsOf(draw) > 0) {
                return Phrase.of("reproduce.no-numbers", Site.lineOf(leg.errand().site));
            }
        }
        return raceOutOfReach(itinerary.legs(), isTest);
    }

    /** Looks for two jobs that wait at the same time and both run, of which the script cannot hold one. */
    private static @Nullable Phrase raceOutOfReach(List<Leg> legs, boolean isTest) {
        Map<Errand, Integer> waitsFrom = new HashMap<>();
        Errand previous = null;
        int previousRun = -1;
        Errand loose = null;
        int looseRun = -1;
        for (int i = 0; i < legs.size(); i++) {
            Errand errand = legs.get(i).errand();
            Stage stage = legs.get(i).stage();
            boolean isRunners = isTest && errand.api == null && !errand.isPolled;
            if (stage == Stage.CALL) {
                waitsFrom.put(errand, i);
            } else if (stage == Stage.RUN && !isRunners) {
                int from = waitsFrom.getOrDefault(errand, i);
                if (loose != null && looseRun > from) {
                    return outOfReach(loose, errand);
                } else if (!PreloadScript.follows(legs.get(i))) {
                    if (previous != null && previousRun > from) {
                        return outOfReach(errand, previous);
                    }
                    loose = errand;
                    looseRun = i;
                }
                previous = errand;
                previousRun = i;
                waitsFrom.put(errand, i);
            }
        }
        return null;
    }

    private static Phrase outOfReach(Errand loose, Errand rival) {
        return Phrase.of(
                "reproduce.out-of-reach", loose.label, Site.lineOf(loose.site), rival.label, Site.lineOf(rival.site));
    }
}
