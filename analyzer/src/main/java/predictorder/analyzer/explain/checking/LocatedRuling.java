package predictorder.analyzer.explain.checking;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Judgement;

/** A ruling, the text that it is about, and the line on which that stands. */
record LocatedRuling(Ruling ruling, String answer, @Nullable Integer line) {
    LocatedRuling with(Ruling other) {
        return new LocatedRuling(other, answer, line);
    }

    Judgement.Verdict verdict() {
        return ruling.verdict();
    }
}
