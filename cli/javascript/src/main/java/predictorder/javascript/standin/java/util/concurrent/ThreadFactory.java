package predictorder.javascript.standin.java.util.concurrent;

public interface ThreadFactory {
    Thread newThread(Runnable work);
}
