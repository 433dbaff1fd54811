package predictorder.javascript.standin.java.util.concurrent;

public final class Executors {
    private Executors() {}

    public static ExecutorService newFixedThreadPool(int size, ThreadFactory threads) {
        return new ExecutorService();
    }
}
