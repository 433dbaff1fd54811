package predictorder.analyzer.value;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.Run;

/** A job that waits for a promise. */
public abstract class Reaction extends Job {
    @Nullable
    Reaction following;

    /** The promise, once it has settled. */
    @Nullable
    JsPromise source;

    protected Reaction(Run run, String label) {
        super(run, label);
    }

    protected abstract void react(Value value, boolean rejected);

    /** The rule that is logged when the promise is still pending. Its sentence gets this job's label as {0}. */
    protected String waitingRule() {
        return "promise.waits";
    }

    /** The rule that queues it when the promise has already settled. */
    protected String settledRule() {
        return "promise.already-settled";
    }

    @Override
    protected final @Nullable Phrase awaited() {
        return source == null ? null : source.titleFor(this);
    }

    @Override
    protected final void execute() {
        JsPromise settled = Objects.requireNonNull(source);
        react(settled.result(), settled.wasRejected());
    }

    @Override
    protected final boolean mayWaitForEver() {
        return true;
    }
}
