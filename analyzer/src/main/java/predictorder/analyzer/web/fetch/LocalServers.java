package predictorder.analyzer.web.fetch;

/** A host on which a program can fetch from its own servers. */
public interface LocalServers {
    /** Takes over a request that is addressed to a server in the program. False if it is not. */
    boolean serve(Exchange exchange);
}
