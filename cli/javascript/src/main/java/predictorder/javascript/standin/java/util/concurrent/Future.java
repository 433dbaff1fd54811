package predictorder.javascript.standin.java.util.concurrent;

import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;

/** Does its task when asked for the result, so it may be asked only once. */
public final class Future<T> {
    private final Callable<T> task;

    Future(Callable<T> task) {
        this.task = task;
    }

    public T get() throws ExecutionException {
        try {
            return task.call();
        } catch (Exception e) {
            throw new ExecutionException(e);
        }
    }
}
