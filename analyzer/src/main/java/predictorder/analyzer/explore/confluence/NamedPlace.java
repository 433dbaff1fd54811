package predictorder.analyzer.explore.confluence;

import predictorder.analyzer.run.access.AccessLog;

/**
 * A place as every run knows it.
 *
 * @param holder a number from {@link HeapNames}
 */
record NamedPlace(int holder, Object key) {
    static final NamedPlace CONSOLE = new NamedPlace(-1, AccessLog.INNER);

    /** Stands for all keys that are young objects or symbols, since nothing tells which are the same in two runs. */
    static final Object YOUNG_KEYS = new Object();

    /** Stands for a key of a collection, a symbol or a private name. */
    record Digested(long digest) {}

    NamedPlace whole() {
        return new NamedPlace(holder, AccessLog.WHOLE);
    }
}
