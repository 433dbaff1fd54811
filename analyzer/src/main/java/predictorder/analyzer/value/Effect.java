package predictorder.analyzer.value;

/** What a native function does besides giving a result. It is declared where the function is defined. */
public enum Effect {
    /** Changes nothing, calls nothing back, and gives the same result for the same input. */
    PURE,
    /** Changes nothing, but its result differs from call to call, as that of {@code Date.now} does. */
    VARIES,
    PRINTS,
    /** Makes something happen later: a timer, a job or an operation of the host. */
    QUEUES,
    /** Keeps the thread waiting for something outside the program, as {@code readFileSync} does. */
    BLOCKS,
    /** Not declared: it may change what it can reach, and call back. */
    ANY
}
