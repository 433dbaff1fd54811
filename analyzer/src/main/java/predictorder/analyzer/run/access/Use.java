package predictorder.analyzer.run.access;

/** How a place is used. Two uses conflict, so that their order can matter, unless they are of one kind other than a write. */
public enum Use {
    READ,
    WRITE,
    /** A write of a known value, which commutes with another of the same value. */
    STORE,
    /** A change whose order among its like cannot show, such as adding 1 to a count. */
    ADD,
    /** Steps of a count together with tests of it. It commutes with one that has the same steps, tests and answers. */
    COUNT,
    /** A change whose order among its like shows only to a reader, such as adding a key. Without one it is an ADD. */
    APPEND
}
