package predictorder.javascript.standin.java.util.concurrent;

import java.util.ArrayDeque;

public final class ConcurrentLinkedDeque<E> extends ArrayDeque<E> {}
