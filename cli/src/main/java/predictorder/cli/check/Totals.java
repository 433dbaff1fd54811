package predictorder.cli.check;

import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Judgement;
import predictorder.analyzer.report.Judgement.Verdict;

/** How many answers got each verdict. */
final class Totals {
    private final Map<Verdict, Integer> counts = new EnumMap<>(Verdict.class);
    private int skipped;
    private int all;

    /** Null counts as skipped. */
    void add(@Nullable Judgement judgement) {
        all++;
        if (judgement == null) {
            skipped++;
        } else {
            counts.put(judgement.verdict(), of(judgement.verdict()) + 1);
        }
    }

    int of(Verdict verdict) {
        return counts.getOrDefault(verdict, 0);
    }

    int skipped() {
        return skipped;
    }

    int all() {
        return all;
    }
}
