package predictorder.cli.command;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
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
    private static final int RESULTS_PER_WORKER = 8;

    private Workers() {}

    /** Called from several threads at once. */
    public interface Work<T> {
        T on(Input input) throws IOException;
    }

    /** Called from the caller's thread only. */
    public interface Delivery<T> {
        ExitStatus of(T result) throws IOException;
    }

    public static <T> ExitStatus run(List<Input> inputs, ProgressBar progress, Work<T> work, Delivery<T> delivery)
            throws IOException {
        int workers = Runtime.getRuntime().availableProcessors();
        ExecutorService pool = Executors.newFixedThreadPool(workers, Analyzer::newThread);
        try {
            Deque<Future<T>> running = new ArrayDeque<>();
            Iterator<Input> waiting = inputs.iterator();
            ExitStatus status = ExitStatus.ANSWERED;
            for (int done = 0; done < inputs.size(); done++) {
                while (waiting.hasNext() && running.size() < workers * RESULTS_PER_WORKER) {
                    Input input = waiting.next();
                    running.add(pool.submit(() -> work.on(input)));
                }
                progress.show(done, inputs.size(), inputs.get(done).name());
                T result = running.remove().get();
                progress.clear();
                status = status.and(delivery.of(result));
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
}
