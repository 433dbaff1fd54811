package predictorder.analyzer.run.budget;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.report.Phrase;

/** Ends a run at once. The program cannot catch it, and its {@code finally} blocks do not run. */
public final class Stop extends RuntimeException {
    private final @Nullable Ending ending;
    private final @Nullable Phrase reason;
    private final @Nullable Integer exitCode;

    private Stop(@Nullable Ending ending, @Nullable Phrase reason, @Nullable Integer exitCode) {
        super(null, null, false, false);
        this.ending = ending;
        this.reason = reason;
        this.exitCode = exitCode;
    }

    /** The program ends in an orderly way. A page has no exit code. */
    public static Stop finished(@Nullable Integer exitCode) {
        return new Stop(Ending.FINISHED, null, exitCode);
    }

    public static Stop crashed(int exitCode) {
        return new Stop(Ending.CRASHED, null, exitCode);
    }

    public static Stop endless(Phrase why) {
        return new Stop(Ending.ENDLESS, why, null);
    }

    public static Stop limit(Phrase which) {
        return new Stop(Ending.LIMIT, which, null);
    }

    /** The program uses something that has no model, named as the program spells it: {@code Intl}, {@code fs.watch}. */
    public static Stop unsupported(String api) {
        return unsupported(Phrase.of("run.unsupported", api));
    }

    public static Stop unsupported(Phrase why) {
        return new Stop(Ending.UNSUPPORTED, why, null);
    }

    /** A bug of the analyzer threw this. What was printed before it still stands. */
    public static Stop internalError(RuntimeException bug) {
        StackTraceElement[] frames = bug.getStackTrace();
        Phrase why = Phrase.of("explore.fault", bug + (frames.length > 0 ? " in " + frames[0] : ""));
        return new Stop(Ending.INTERNAL_ERROR, why, null);
    }

    /** Nothing new can come of this run: other runs cover whatever it could still do. */
    public static Stop dropped() {
        return new Stop(null, null, null);
    }

    /** Null for a dropped run. */
    public @Nullable Ending ending() {
        return ending;
    }

    public @Nullable Phrase reason() {
        return reason;
    }

    public @Nullable Integer exitCode() {
        return exitCode;
    }
}
