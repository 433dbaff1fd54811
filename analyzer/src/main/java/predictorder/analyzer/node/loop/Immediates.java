package predictorder.analyzer.node.loop;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.loop.Waiting;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.access.Wait;
import predictorder.analyzer.run.log.Queues;

/** The check phase. It takes the whole queue, so an immediate queued from here waits for the next turn of the loop. */
final class Immediates {
    private final NodeLoop loop;
    private final Run run;
    private final Deque<Immediate> queue = new ArrayDeque<>();
    /** How many immediates of the running check phase have not finished. */
    private int inBatch;

    private int referenced;

    /** One {@code setImmediate}. */
    static final class Immediate {
        /** Null for the empty one that Node queues after a handled exception. */
        final @Nullable Job job;

        boolean referenced = true;
        boolean done;

        Immediate(@Nullable Job job) {
            this.job = job;
        }
    }

    Immediates(NodeLoop loop, Run run) {
        this.loop = loop;
        this.run = run;
    }

    Immediate add(Job job) {
        run.schedule(job, () -> new Wait(0, 0, this, -1, null));
        run.log.queued(job, Queues.CHECK, inBatch > 0 ? "nodeloop.immediate-next-turn" : "nodeloop.immediate-queued");
        return enqueue(new Immediate(job));
    }

    void addSilently() {
        run.endReduction();
        enqueue(new Immediate(null));
    }

    private Immediate enqueue(Immediate immediate) {
        run.budget.allocateObject(96);
        queue.add(immediate);
        referenced++;
        return immediate;
    }

    void clear(Immediate immediate) {
        if (!immediate.done && immediate.job != null) {
            run.log.cancelled(immediate.job, "nodeloop.cleared");
        } else if (run.accesses != null && immediate.job != null && immediate.job.origin != null) {
            // In another order this call comes in time.
            run.accesses.cancel(immediate.job.origin);
        }
        finish(immediate);
    }

    private void finish(Immediate immediate) {
        count(immediate, false);
        immediate.done = true;
    }

    void setReferenced(Immediate immediate, boolean value) {
        if (!value) {
            run.endReduction();
        }
        count(immediate, value);
    }

    private void count(Immediate immediate, boolean value) {
        if (!immediate.done && immediate.referenced != value) {
            immediate.referenced = value;
            referenced += value ? 1 : -1;
        }
    }

    boolean keepLoopAlive() {
        return referenced > 0;
    }

    boolean isEmpty() {
        return queue.isEmpty();
    }

    /** Removes the immediate with this job as if it had run, if there is one. */
    boolean takeOut(Job job) {
        for (Immediate immediate : queue) {
            if (immediate.job == job) {
                finish(immediate);
                return queue.remove(immediate);
            }
        }
        return false;
    }

    void runCheckPhase() {
        if (queue.isEmpty()) {
            return;
        }
        if (loop.has(LoopChange.DRAIN_BEFORE_CHECK) && !loop.has(LoopChange.NO_DRAIN_BEFORE_CHECK)) {
            loop.drain();
        }
        boolean drainOwed = false;
        for (inBatch = queue.size(); inBatch > 0; inBatch--) {
            run.watcher.betweenTasks();
            Immediate immediate = queue.remove();
            if (!immediate.done) {
                drainOwed = !runAndDrain(immediate);
            }
        }
        if (drainOwed) {
            loop.drain();
        }
    }

    /** Returns whether ticks and microtasks ran after it. */
    private boolean runAndDrain(Immediate immediate) {
        finish(immediate);
        boolean drains = loop.has(LoopChange.DRAIN_AFTER_EACH_CALLBACK);
        if (immediate.job != null) {
            run.log.starting(immediate.job, Queues.CHECK, "nodeloop.immediate-runs");
            drains &= loop.call(immediate.job);
        }
        if (drains) {
            loop.drain();
        }
        run.clock.endTask();
        return drains;
    }

    void listInto(List<Waiting> waiting) {
        for (Immediate immediate : queue) {
            if (!immediate.done && immediate.job != null) {
                waiting.add(new Waiting(Queues.CHECK, immediate.job));
            }
        }
    }
}
