package predictorder.analyzer.explain.compare;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import predictorder.analyzer.explore.Analysis;
import predictorder.analyzer.explore.Exploration;
import predictorder.analyzer.explore.Outcome;
import predictorder.analyzer.loop.Sources;
import predictorder.analyzer.report.EntryKind;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Options;

/** The orders of the program in one setting. */
record SettingOrders(Analysis analysis, Exploration exploration, Transcripts spelling) {
    /** Throws {@link SyntaxProblem}. */
    static SettingOrders take(Sources sources, Options options, JsRuntime runtime) {
        Analysis analysis = new Analysis(sources, options, runtime);
        Exploration exploration = analysis.explore();
        return new SettingOrders(analysis, exploration, Transcripts.covering(exploration.outcomes()));
    }

    /** Settings can only be compared if they spell their orders alike. */
    SettingOrders spelledBy(Transcripts shared) {
        return new SettingOrders(analysis, exploration, shared);
    }

    List<String> transcript(Outcome outcome) {
        return spelling.of(outcome);
    }

    JsRuntime runtime() {
        return analysis.runtime();
    }

    EntryKind entry() {
        return analysis.platform().entry();
    }

    /** The same way of loading on another major of Node. */
    SettingOrders onMajor(int major) {
        return take(analysis.sources(), analysis.options(), JsRuntime.node(major))
                .spelledBy(spelling);
    }

    boolean isPartial() {
        return !exploration.complete() || !spelling.showsAll();
    }

    /** Lists that were cut short cannot be compared as sets, so only their first orders are. */
    boolean agreesWith(SettingOrders other) {
        if (!exploration.complete() && !other.exploration.complete()) {
            return transcripts().get(0).equals(other.transcripts().get(0));
        }
        return new HashSet<>(transcripts()).equals(new HashSet<>(other.transcripts()));
    }

    private List<List<String>> transcripts() {
        return exploration.outcomes().stream().map(this::transcript).toList();
    }

    /** The order that follows the transcript furthest; the earliest of several. */
    Outcome closestTo(List<String> transcript) {
        Outcome closest = exploration.outcomes().get(0);
        int furthest = -1;
        for (Outcome outcome : exploration.outcomes()) {
            int shared = sharedLength(transcript(outcome), transcript);
            if (shared > furthest) {
                furthest = shared;
                closest = outcome;
            }
        }
        return closest;
    }

    boolean canStartWith(List<String> start) {
        return sharedLength(transcript(closestTo(start)), start) == start.size();
    }

    static int sharedLength(List<String> a, List<String> b) {
        int mismatch = Arrays.mismatch(a.toArray(), b.toArray());
        return mismatch < 0 ? a.size() : mismatch;
    }
}
