package predictorder.analyzer.node.io;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.loop.Latency;
import predictorder.analyzer.node.loop.NodeLoop;
import predictorder.analyzer.node.loop.Request;
import predictorder.analyzer.run.AsyncContext;
import predictorder.analyzer.run.Itinerary;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.log.Site;

/** Makes jobs out of native code, and queues them. A label is the wording key that names the job in a trace. */
public final class IoJobs {
    private final Run run;
    private final NodeLoop loop;

    IoJobs(Run run, NodeLoop loop) {
        this.run = run;
        this.loop = loop;
    }

    public Job create(String label, Runnable work) {
        return Job.of(run, label, work);
    }

    /** A job that runs in the context, and is traced to the line, in which its server or socket was set up. */
    public Job createIn(@Nullable AsyncContext context, @Nullable Site site, String label, Runnable work) {
        return new Job(run, label, site) {
            @Override
            protected void execute() {
                IoJobs.this.run.context = context;
                work.run();
            }
        };
    }

    /** {@code process.nextTick}. */
    public void tick(String label, Runnable work) {
        loop.nextTick(create(label, work));
    }

    /** Like {@link #submit}, for the one request behind a function of {@code crypto} or {@code zlib} with a callback. */
    public void submitForCallback(String label, Latency latency, Runnable work) {
        submit(label, latency, work);
        run.attribute(Itinerary.Api.IO);
    }

    /** Starts an operation of the host. The work runs in the poll phase that finds it complete. */
    public Request submit(String label, Latency latency, Runnable work) {
        return loop.poll().submit(create(label, work), latency);
    }
}
