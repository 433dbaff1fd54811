package predictorder.analyzer.explain.checking;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Judgement;

/** A ruling, the text that it is about, and the line on which that stands. */
record Found(Ruling ruling, String answer, @Nullable Integer line) {
    Found with(Ruling other) {
        return new Found(other, answer, line);
    }

    Judgement.Verdict verdict() {
        return ruling.verdict();
    }
}
