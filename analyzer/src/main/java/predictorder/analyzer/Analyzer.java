package predictorder.analyzer;

import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import predictorder.analyzer.explain.Predictor;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.Source;

/**
 * Predicts what JavaScript programs print, without running them. A bad program gives a diagnostic, never an exception.
 * Calls may come from any number of threads, and interrupting one cancels it with a {@link CancellationException}.
 */
public final class Analyzer {
    /** Deeply nested source and deep recursion in the program both need it. Only the part in use takes memory. */
    private static final long STACK_BYTES = 256L << 20;

    private Analyzer() {}

    public static Prediction predict(Source source, Options options) {
        if (isOnLargeStack()) {
            return Predictor.predict(source, options);
        }
        return onLargeStack(() -> Predictor.predict(source, options));
    }

    /** A thread on which calls run directly. From any other, each call starts a thread of its own. */
    public static Thread newThread(Runnable work) {
        return new LargeStackThread(work);
    }

    private static boolean isOnLargeStack() {
        return Thread.currentThread() instanceof LargeStackThread;
    }

    private static <T> T onLargeStack(Callable<T> work) {
        FutureTask<T> task = new FutureTask<>(work);
        newThread(task).start();
        try {
            return task.get();
        } catch (InterruptedException e) {
            task.cancel(true);
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (ExecutionException e) {
            throw new IllegalStateException(e.getCause());
        }
    }

    private static final class LargeStackThread extends Thread {
        LargeStackThread(Runnable work) {
            super(null, work, "predict-order", STACK_BYTES);
        }
    }
}
