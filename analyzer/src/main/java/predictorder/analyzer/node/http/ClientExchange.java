package predictorder.analyzer.node.http;

import predictorder.analyzer.node.net.Socket;

/** One request and its response, as an agent sees it. */
interface ClientExchange {
    Destination destination();

    /** Gets the connection, which may still be connecting. */
    void use(Socket socket, boolean reused);
}
