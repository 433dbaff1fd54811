package predictorder.cli.command;

import predictorder.analyzer.report.Prediction;

/** How a command ends. Over several files, a constant wins over those declared before it. */
public enum ExitStatus {
    ANSWERED(0),
    /** The answer is partial, or a check is undecided. */
    PARTIAL(3),
    /** A wrong answer, or a race under {@code --fail-on-race}. */
    FAILED(1),
    /** Bad usage, an unreadable file or a syntax error. */
    BAD_INPUT(2);

    private final int code;

    ExitStatus(int code) {
        this.code = code;
    }

    public int code() {
        return code;
    }

    public ExitStatus and(ExitStatus other) {
        return compareTo(other) >= 0 ? this : other;
    }

    /** Answered, unless the program was rejected or could not be followed to its end without a guess. */
    public static ExitStatus of(Prediction prediction) {
        if (prediction.verdict() == Prediction.Verdict.REJECTED) {
            return BAD_INPUT;
        }
        boolean isPartial = prediction.verdict() == Prediction.Verdict.INCOMPLETE
                || prediction.certainty().isPartial();
        return isPartial ? PARTIAL : ANSWERED;
    }
}
