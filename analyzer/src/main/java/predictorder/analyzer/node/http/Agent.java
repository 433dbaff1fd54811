package predictorder.analyzer.node.http;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.io.ArgumentChecks;
import predictorder.analyzer.node.io.Attachment;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.node.net.Address;
import predictorder.analyzer.node.net.ExternalPeer;
import predictorder.analyzer.node.net.NetworkChange;
import predictorder.analyzer.node.net.Socket;
import predictorder.analyzer.node.net.SocketClass;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/**
 * Hands connections to requests, and keeps them for later ones: https://nodejs.org/api/http.html#class-httpagent
 * Where the program has overridden one of the agent's methods, it is called in place of that step.
 */
final class Agent extends Attachment {
    /** An idle connection is dropped a second before a server with the usual timeout would drop it. */
    private static final int IDLE_TIME = 4_000;

    final JsObject self;
    final Value timeout;
    private final Io io;
    private final Map<String, Pool> pools = new LinkedHashMap<>();
    private final Map<Socket, Connection> connections = new LinkedHashMap<>();

    /** Where the request goes for which {@code createConnection} is being called. */
    private @Nullable Destination connectingTo;

    /** The connections to one address. */
    private static final class Pool {
        private final Deque<Socket> free = new ArrayDeque<>();
        private final Deque<Waiting> waiting = new ArrayDeque<>();
        private int size;
    }

    private record Waiting(ClientExchange exchange, Value options) {}

    private record Connection(Pool pool, Value options) {}

    Agent(Io io, JsObject self, Settings options) {
        super(self);
        this.io = io;
        this.self = self;
        this.timeout = options.get("timeout");
        io.events.becomeEmitter(self, Undefined.VALUE);
        Value unlimited = JsNumber.of(Double.POSITIVE_INFINITY);
        adopt(options, "keepAliveMsecs", JsNumber.of(1000));
        adopt(options, "keepAlive", JsBoolean.FALSE);
        adopt(options, "maxSockets", Http.of(io).agent.constructor().get("defaultMaxSockets"));
        adopt(options, "maxFreeSockets", JsNumber.of(256));
        if (io.has(NetworkChange.AGENT_SCHEDULING)) {
            adopt(options, "scheduling", JsString.of(io.has(NetworkChange.AGENT_REUSES_NEWEST) ? "lifo" : "fifo"));
            adopt(options, "maxTotalSockets", unlimited);
        }
    }

    private void adopt(Settings options, String name, Value fallback) {
        self.put(name, options.flag(name, false) ? options.get(name) : fallback);
    }

    /** An agent with a limit reuses connections for requests that wait, even if it keeps none idle. */
    boolean reusesConnections() {
        return self.get("keepAlive").isTruthy()
                || Double.isFinite(self.get("maxSockets").toNumber());
    }

    private boolean overrides(String method) {
        return Http.of(io).agent.isOverride(self.get(method));
    }

    /** {@code addRequest}. The options are undefined for a request that no method of the program's will see. */
    void serve(ClientExchange exchange, Value given) {
        for (String method : List.of("createSocket", "removeSocket")) {
            if (overrides(method)) {
                throw Stop.unsupported("Agent." + method);
            }
        }
        JsObject options = new Settings(self.get("options")).copyInto(new Settings(given).copyInto(new JsObject(null)));
        io.gaps.hideDetails(new Members(io.realm, options));
        Destination destination = locate(exchange.destination(), options);
        String name = overrides("getName")
                ? self.invoke("getName", options).toText()
                : destination.address().text();
        Pool pool = pools.computeIfAbsent(name, absent -> new Pool());
        pool.free.removeIf(socket -> !socket.self.get("writable").isTruthy());
        if (!pool.free.isEmpty()) {
            reuse(
                    ArgumentChecks.isWord(self.get("scheduling"), "lifo")
                            ? pool.free.removeLast()
                            : pool.free.removeFirst(),
                    exchange);
        } else if (pool.size < self.get("maxSockets").toNumber()) {
            exchange.use(connect(new Connection(pool, options), destination), false);
        } else {
            pool.waiting.add(new Waiting(exchange, options));
        }
    }

    /** A connection goes to the host and port of its options, which an override may have changed. */
    private static Destination locate(Destination requested, Value given) {
        Settings options = new Settings(given);
        Address usual = requested.address();
        Address address = options.has("socketPath")
                ? new Address("", options.get("socketPath"))
                : new Address(
                        options.has("host") ? options.get("host").toText() : usual.host(),
                        options.has("port") ? options.get("port") : usual.port());
        return new Destination(requested.protocol(), address, requested.path());
    }

    private void reuse(Socket socket, ClientExchange exchange) {
        if (exchange instanceof ClientRequest request && overrides("reuseSocket")) {
            self.invoke("reuseSocket", socket.self, request.self);
        } else {
            wake(socket);
        }
        exchange.use(socket, true);
    }

    /** {@code reuseSocket}. */
    void wake(Socket socket) {
        socket.setPooled(false);
        socket.setTimeout(JsNumber.of(0));
    }

    Value createConnection(Call call) {
        if (connectingTo != null) {
            return open(locate(connectingTo, call.argument(0))).self;
        }
        return io.module("net").invoke("createConnection", call.arguments());
    }

    private Socket open(Destination destination) {
        return SocketClass.of(io)
                .open(
                        destination.address(),
                        ExternalPeer.answering(() -> Http.of(io).unknownReply(destination)));
    }

    /** A connection that the override only hands to its callback, or that is no socket, has no model. */
    private Socket openByOverride(Destination destination, Value options) {
        connectingTo = destination;
        try {
            Value made = self.invoke("createConnection", options, io.callbacks.of(call -> {}));
            Socket socket = Attachment.find(made, Socket.class);
            if (socket == null) {
                throw Stop.unsupported("Agent.createConnection");
            }
            return socket;
        } finally {
            connectingTo = null;
        }
    }

    private Socket connect(Connection connection, Destination destination) {
        if (self.get("maxTotalSockets") instanceof JsNumber most && connections.size() >= most.value) {
            throw Stop.unsupported("new http.Agent({ maxTotalSockets })");
        }
        Socket socket =
                overrides("createConnection") ? openByOverride(destination, connection.options) : open(destination);
        Pool pool = connection.pool;
        connections.put(socket, connection);
        pool.size++;
        Consumer<Value> dropIfIdle = nothing -> {
            if (pool.free.contains(socket)) {
                socket.self.invoke("destroy");
            }
        };
        io.events.on(socket.self, "timeout", dropIfIdle);
        io.events.on(socket.self, "error", dropIfIdle);
        io.events.once(socket.self, "close", nothing -> {
            connections.remove(socket);
            pool.size--;
            pool.free.remove(socket);
            if (!pool.waiting.isEmpty()) {
                Waiting next = pool.waiting.remove();
                serve(next.exchange, next.options);
            }
        });
        return socket;
    }

    void release(Socket socket) {
        Connection connection = connections.get(socket);
        if (connection == null) {
            return;
        }
        Pool pool = connection.pool;
        boolean usable = socket.self.get("writable").isTruthy();
        if (usable && !pool.waiting.isEmpty()) {
            pool.waiting.remove().exchange.use(socket, false);
        } else if (usable && mayKeep(pool, socket)) {
            pool.free.add(socket);
        } else {
            socket.self.invoke("destroy");
        }
        // The agent of fetch is a plain object.
        if (self.get("emit").isCallable()) {
            io.events.emit(self, "free", socket.self, connection.options);
        }
    }

    private boolean mayKeep(Pool pool, Socket socket) {
        if (!self.get("keepAlive").isTruthy()
                || pool.free.size() >= self.get("maxFreeSockets").toNumber()) {
            return false;
        }
        return overrides("keepSocketAlive")
                ? self.invoke("keepSocketAlive", socket.self).isTruthy()
                : keepIdle(socket);
    }

    /** {@code keepSocketAlive}. */
    boolean keepIdle(Socket socket) {
        socket.setPooled(true);
        socket.setTimeout(timeout.isTruthy() ? JsNumber.of(Math.min(timeout.toNumber(), IDLE_TIME)) : timeout);
        return true;
    }

    void destroy() {
        List.copyOf(connections.keySet()).forEach(socket -> socket.self.invoke("destroy"));
    }
}
