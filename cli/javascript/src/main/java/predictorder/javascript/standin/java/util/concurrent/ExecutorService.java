package predictorder.javascript.standin.java.util.concurrent;

import java.util.List;
import java.util.concurrent.Callable;

/** Has no threads: a task runs when its result is asked for. */
public final class ExecutorService {
    public <T> Future<T> submit(Callable<T> task) {
        return new Future<>(task);
    }

    public List<Runnable> shutdownNow() {
        return List.of();
    }
}
