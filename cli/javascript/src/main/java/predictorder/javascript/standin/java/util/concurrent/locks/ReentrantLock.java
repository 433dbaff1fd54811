package predictorder.javascript.standin.java.util.concurrent.locks;

/** With one thread there is no one to keep out. */
public final class ReentrantLock {
    public void lock() {}

    public boolean tryLock() {
        return true;
    }

    public void unlock() {}
}
