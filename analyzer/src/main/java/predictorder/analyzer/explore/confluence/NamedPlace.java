package predictorder.analyzer.explore.confluence;

import predictorder.analyzer.run.access.AccessLog;

/**
 * A place as every run knows it.
 *
 * @param holder a number from {@link HeapNames}
 */
record NamedPlace(int holder, Object key) {
    static final NamedPlace CONSOLE = new NamedPlace(-1, AccessLog.INNER);

    /** Stands for a key of a collection, or for any key that is not the same object in every run. */
    record Digested(long digest) {}

    NamedPlace whole() {
        return new NamedPlace(holder, AccessLog.WHOLE);
    }
}
