package predictorder.analyzer.value;

import predictorder.analyzer.run.Job;

/** What the language needs from an event loop. */
public interface Host {
    /** Queues the job, and logs that with the rule. */
    void enqueueMicrotask(Job job, String rule);

    void rejectedWithoutHandler(JsPromise promise);

    /** A promise that was rejected without a handler has got its first one. */
    void handledAfterRejection(JsPromise promise);

    /** Runs the job as a task of its own, later, at any time. The loop stays alive for it. */
    void expectAnswer(Job job);
}
