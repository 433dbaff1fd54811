package predictorder.analyzer.node.net;

import predictorder.analyzer.report.VersionChange;

/**
 * How Node's sockets and HTTP have changed. Before a change named {@code …_AS_MODELLED}, that order is reported as a
 * guess.
 */
public enum NetworkChange implements VersionChange {
    /** A response says how long the server keeps an idle connection. */
    KEEP_ALIVE_HEADER(12),
    /** A request and its response emit {@code close} when the response has finished. */
    CLOSE_AFTER_RESPONSE(12),
    SOCKET_END_AS_MODELLED(12),
    /** An agent has {@code scheduling} and {@code maxTotalSockets}. */
    AGENT_SCHEDULING(12),
    ABORTABLE_REQUESTS(14),
    /** An agent reuses the connection that became idle last. */
    AGENT_REUSES_NEWEST(14),
    /** An incoming message emits {@code close} by being destroyed, like any other stream. */
    SELF_DESTROYING_MESSAGES(16),
    /** A lookup does not put IPv4 addresses first. */
    VERBATIM_LOOKUP(17),
    /** A write that waits for the connection fails if the socket closes first. */
    CLOSE_FAILS_EARLY_WRITES(18),
    /** libuv shuts a socket down among the pending callbacks, not when a poll finds it writable. */
    PENDING_SHUTDOWN(18),
    /** {@code closeAllConnections} and {@code closeIdleConnections}. */
    CLOSE_CONNECTIONS(18),
    /** {@code server.close} does not wait for idle connections. */
    CLOSE_DROPS_IDLE(18),
    /** A server closes an idle connection a little later than it announces. */
    KEEP_ALIVE_GRACE(18),
    /** A second {@code writeHead} says "Cannot write headers", not "Cannot render headers". */
    HEADERS_SENT_SAYS_WRITE(18),
    FAILED_WRITES_AS_MODELLED(18),
    HTTP_AS_MODELLED(18),
    GLOBAL_AGENT_KEEPS_ALIVE(19),
    /** {@code connect} tries every address of a name, not only the first. */
    TRIES_EVERY_ADDRESS(20),
    ONE_ACCEPT_PER_POLL(20),
    HOST_HEADER_REQUIRED(20),
    SERVER_ASYNC_DISPOSE(20),
    /** From libuv 1.52, even a connection that is shut both ways reports its end in a later poll than its data. */
    END_IN_OWN_POLL(24, 25),
    /** The body of an answered request is not thrown away if the program has resumed it. */
    RESUMED_BODY_KEPT(24, 25),
    /** An incoming message that is complete ends and closes with fewer ticks. */
    LEAN_MESSAGE_END(24, 25),
    /** The writes of one tick become one HTTP chunk. */
    GATHERED_CHUNKS(24, 25),
    /** The callback of {@code end} is called directly, not as a listener of {@code finish}. */
    END_CALLBACK_BEFORE_FINISH(24, 25),
    /** {@code writableFinished} waits for {@code finish}, not only for the buffers to be empty. */
    FINISHED_AWAITS_EVENT(24, 25),
    /** HTTP chunks that arrive together are one piece of the body. */
    JOINS_ARRIVED_CHUNKS(26);

    private final int firstMajor;
    private final int skippedMajor;

    NetworkChange(int firstMajor) {
        this(firstMajor, 0);
    }

    /** For a change that was backported past a major whose support had ended. */
    NetworkChange(int firstMajor, int skippedMajor) {
        this.firstMajor = firstMajor;
        this.skippedMajor = skippedMajor;
    }

    @Override
    public int firstMajor() {
        return firstMajor;
    }

    @Override
    public boolean skips(int major) {
        return major == skippedMajor;
    }
}
