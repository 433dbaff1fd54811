package predictorder.analyzer.explain.races;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explore.Outcome;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Place;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Remark;
import predictorder.analyzer.run.log.Site;

/**
 * A finding about a race that need not show in the output.
 *
 * @param message the steps of a run that shows the harm, what that run takes, and the usual remedy
 */
public record Harm(String code, Phrase message, Site at, List<Place> related) {
    private static final int MOST_CONDITIONS = 3;

    static Harm of(String code, Phrase steps, Outcome run, Site at, @Nullable Site... others) {
        List<Place> related = new ArrayList<>();
        for (Site other : others) {
            if (other != null && !other.equals(at) && !other.file().isInPackage() && !related.contains(other.place())) {
                related.add(other.place());
            }
        }
        // Two tasks can race at one and the same place.
        return new Harm(
                code,
                Phrase.of("harm.message", steps, conditions(run), Phrase.of("harm.remedy-" + code)),
                at,
                related.isEmpty() ? List.of(at.place()) : related);
    }

    private static Phrase conditions(Outcome run) {
        List<Remark> conditions = run.conditions();
        if (conditions.isEmpty()) {
            return Phrase.of("harm.usual-timing");
        }
        Phrase all = conditions.get(0).text();
        for (Remark next : conditions.subList(1, Math.min(conditions.size(), MOST_CONDITIONS))) {
            all = Phrase.of("harm.and", all, next.text());
        }
        return Phrase.of(conditions.size() > MOST_CONDITIONS ? "harm.when-and-more" : "harm.when", all);
    }

    static String fileName(String path) {
        return Marks.excerpt(path.substring(path.lastIndexOf('/') + 1));
    }
}
