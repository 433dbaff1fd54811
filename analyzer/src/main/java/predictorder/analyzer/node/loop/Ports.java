package predictorder.analyzer.node.loop;

import static predictorder.analyzer.run.state.NotCompared.Ground.SERIAL;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import predictorder.analyzer.loop.JobQueue;
import predictorder.analyzer.loop.Waiting;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.log.Queues;
import predictorder.analyzer.run.state.NotCompared;
import predictorder.analyzer.run.state.Numbering;

/** Messages between ports. No thread is involved, so their order is fixed: port by port, in order of creation. */
public final class Ports implements Numbering {
    /** A port runs this many messages in one visit, or as many as it had at the start if that is more. */
    private static final int MESSAGES_PER_VISIT = 1000;

    private final NodeLoop loop;
    private final Run run;
    private final NavigableMap<Integer, JobQueue> inboxes = new TreeMap<>();
    private int opened;
    private int visiting = -1;

    @NotCompared(SERIAL)
    private transient int leftInVisit;

    Ports(NodeLoop loop, Run run) {
        this.loop = loop;
        this.run = run;
    }

    /** The number of a new port. A port that listens also needs {@link NodeLoop#countHandle}. */
    public int open() {
        return opened++;
    }

    public void post(int port, Job message) {
        inboxes.computeIfAbsent(port, key -> new JobQueue(run, Queues.POLL)).add(message, "nodeloop.message-queued");
    }

    public boolean isVisiting(int port) {
        return visiting == port;
    }

    boolean isEmpty() {
        return inboxes.isEmpty();
    }

    List<Job> jobs() {
        List<Waiting> waiting = new ArrayList<>();
        for (JobQueue inbox : inboxes.values()) {
            inbox.listInto(waiting);
        }
        List<Job> jobs = new ArrayList<>();
        for (Waiting each : waiting) {
            jobs.add(each.job());
        }
        return jobs;
    }

    /** A message to a port that this phase has already visited waits a turn, as do those after an exception. */
    void deliver() {
        for (var next = inboxes.higherEntry(visiting); next != null; next = inboxes.higherEntry(visiting)) {
            visiting = next.getKey();
            JobQueue inbox = next.getValue();
            leftInVisit = Math.max(MESSAGES_PER_VISIT, inbox.size());
            boolean goesOn = !inbox.isEmpty();
            while (goesOn) {
                goesOn = loop.runCallback(inbox.start("nodeloop.message-runs")) && !inbox.isEmpty() && mayRunAnother();
            }
            if (inbox.isEmpty()) {
                inboxes.remove(visiting);
            }
            run.watcher.betweenTasks();
        }
        visiting = -1;
    }

    /** In a proof about all later rounds, any message may be the last of its visit. */
    private boolean mayRunAnother() {
        return run.hidesSerials() ? run.chooser.choose(2) == 0 : --leftInVisit > 0;
    }
}
