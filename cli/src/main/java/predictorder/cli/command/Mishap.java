package predictorder.cli.command;

import java.io.PrintWriter;
import java.io.Writer;
import java.util.List;
import java.util.Objects;
import predictorder.analyzer.report.Certainty;
import predictorder.analyzer.report.Diagnostic;
import predictorder.analyzer.report.EntryKind;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.Wording;

/** Why one input got no answer, which never stops the others. */
public record Mishap(String file, String code, Phrase problem) {
    /** A bug's stack trace goes to {@code log} if the user has asked for that. */
    public static Mishap of(Input input, Throwable cause, Writer log) {
        String file = input.name();
        if (cause instanceof UnreadableException unreadable) {
            return new Mishap(file, "unreadable-file", unreadable.phrase());
        }
        if (cause instanceof OutOfMemoryError) {
            return new Mishap(file, "out-of-memory", Phrase.of("cli.out-of-memory", file));
        }
        if (System.getenv("PREDICT_ORDER_DEBUG") != null) {
            cause.printStackTrace(new PrintWriter(log));
        }
        return new Mishap(file, "internal-error", Phrase.of("cli.internal-error", file, cause.toString()));
    }

    public Prediction asPrediction(Options options) {
        Diagnostic diagnostic = new Diagnostic(
                code, Diagnostic.Severity.ERROR, Wording.of(options.language()).text(problem), null);
        return new Prediction(
                file,
                Objects.requireNonNullElse(options.runtime(), JsRuntime.NODE),
                EntryKind.SCRIPT,
                Prediction.Verdict.REJECTED,
                Certainty.NONE,
                List.of(),
                null,
                List.of(),
                List.of(diagnostic),
                List.of());
    }
}
