package predictorder.cli.command;

import java.io.Flushable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import predictorder.analyzer.Analyzer;
import predictorder.cli.arguments.UsageException;

/** Works on inputs on all cores, and hands over the results in the order of the inputs as they finish. */
public final class Workers {
    /** How far the workers may run ahead of the writer. This bounds the results that are held in memory. */
    private static final int GROUPS_PER_WORKER = 8;

    /** Many inputs are handed out in groups, so that the writer is not woken for each small one. */
    private static final int FEWEST_GROUPS = 100;

    private static final int LARGEST_GROUP = 16;

    private Workers() {}

    /** Called from several threads at once. */
    public interface Work<T> {
        T on(Input input) throws IOException;
    }

    /** Called from the caller's thread only. It need not flush what it writes. */
    public interface Delivery<T> {
        ExitStatus of(T result) throws IOException;
    }

    public static <T> ExitStatus run(
            List<Input> inputs, Flushable output, ProgressBar progress, Work<T> work, Delivery<T> delivery)
            throws IOException {
        int workers = Runtime.getRuntime().availableProcessors();
        ExecutorService pool = Executors.newFixedThreadPool(workers, Analyzer::newThread);
        try {
            int size = Math.max(1, Math.min(LARGEST_GROUP, inputs.size() / FEWEST_GROUPS));
            Deque<Future<List<T>>> running = new ArrayDeque<>();
            ExitStatus status = ExitStatus.ANSWERED;
            int begun = 0;
            for (int done = 0; done < inputs.size(); done += size) {
                for (; begun < inputs.size() && running.size() < workers * GROUPS_PER_WORKER; begun += size) {
                    List<Input> group = inputs.subList(begun, Math.min(begun + size, inputs.size()));
                    running.add(pool.submit(() -> onEach(group, work)));
                }
                progress.show(done, inputs.size(), inputs.get(done).name());
                List<T> results = running.remove().get();
                progress.clear();
                for (T result : results) {
                    status = status.and(delivery.of(result));
                }
                output.flush();
            }
            return status;
        } catch (ExecutionException e) {
            throw e.getCause() instanceof UsageException usage ? usage : new IllegalStateException(e);
        } catch (InterruptedException e) {
            throw new InterruptedIOException();
        } finally {
            pool.shutdownNow();
        }
    }

    private static <T> List<T> onEach(List<Input> group, Work<T> work) throws IOException {
        List<T> results = new ArrayList<>();
        for (Input input : group) {
            results.add(work.on(input));
        }
        return results;
    }
}
