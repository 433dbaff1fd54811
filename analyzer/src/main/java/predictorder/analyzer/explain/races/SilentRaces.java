package predictorder.analyzer.explain.races;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import predictorder.analyzer.explain.ExploredProgram;
import predictorder.analyzer.explore.ObservedSearch;
import predictorder.analyzer.explore.ObservedSearch.Witness;
import predictorder.analyzer.explore.history.Deed;
import predictorder.analyzer.explore.history.SharedPlace;
import predictorder.analyzer.run.log.Site;

/** Looks through the likeliest runs of a program for lost updates, stale results, file races and hangs. */
public final class SilentRaces {
    /** If no tasks have met at a place or a file in this many runs, the search ends. */
    private static final int RUNS_TO_MEET = 6;

    /** How many pairs of stores from different jobs are judged in all, and how many of one place in one run. */
    private static final int MOST_PAIRS = 3_000;

    private static final int MOST_PAIRS_OF_A_PLACE = 40;

    private final SourceIndex index;
    private final Map<Site, Harm> lost = new LinkedHashMap<>();
    private final Map<Site, Harm> stale = new LinkedHashMap<>();
    private final FileRaces files = new FileRaces();
    private final Hangs hangs;
    private int pairs;

    private SilentRaces(ExploredProgram explored) {
        this.index = new SourceIndex(explored.outlines());
        this.hangs = new Hangs(index);
    }

    /** A wait that never ends in any run is left out if another finding has explained it. */
    public static List<Harm> in(ExploredProgram explored, boolean isWaitExplained) {
        boolean mayHang = explored.analysis().runtime().isNode()
                && explored.exploration().coverage().leavesWaiting()
                && explored.certainty().openings().isEmpty();
        SilentRaces races = new SilentRaces(explored);
        ObservedSearch search = new ObservedSearch(explored.analysis());
        while (search.hasMore()
                && (search.runs() < RUNS_TO_MEET || mayHang || races.pairs > 0 || races.files.hasCandidates())) {
            Witness run = search.next();
            if (run != null) {
                races.studyStores(run);
                races.files.study(run);
                if (mayHang) {
                    races.hangs.study(run);
                }
            }
        }
        races.stale.keySet().removeAll(races.lost.keySet());
        List<Harm> harms = new ArrayList<>(races.lost.values());
        harms.addAll(races.stale.values());
        harms.addAll(races.files.harms());
        harms.addAll(races.hangs.harms(!isWaitExplained));
        return harms;
    }

    private void studyStores(Witness run) {
        for (SharedPlace place : run.history().stored) {
            int limit = Math.min(MOST_PAIRS, pairs + MOST_PAIRS_OF_A_PLACE);
            for (int i = 0; i < place.stores.size() && pairs < limit; i++) {
                if (!lost.containsKey(place.stores.get(i).deed().at())) {
                    studyStore(place, i, run);
                }
            }
        }
    }

    private void studyStore(SharedPlace place, int position, Witness run) {
        SharedPlace.Store store = place.stores.get(position);
        Deed deed = store.deed();
        Deed previous = position == 0 ? deed : place.stores.get(position - 1).deed();
        if (deed.turn() > 0 && store.replacedLength() != null && store.after().isEmptyTally()) {
            pairs++;
            lost.computeIfAbsent(deed.at(), at -> LostUpdates.ofEmptying(place, position, run.outcome(), index));
        }
        if (deed.turn() != previous.turn() && deed.by() != previous.by()) {
            pairs++;
            lost.computeIfAbsent(deed.at(), at -> LostUpdates.of(place, position, run.outcome(), index));
            stale.computeIfAbsent(deed.at(), at -> StaleResults.of(place, position, run, index));
        }
    }
}
