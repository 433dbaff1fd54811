package predictorder.analyzer.node.http;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import predictorder.analyzer.node.io.Attachment;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.node.net.ExternalPeer;
import predictorder.analyzer.node.net.Socket;
import predictorder.analyzer.node.net.SocketClass;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** Hands connections to requests, and keeps them for later ones: https://nodejs.org/api/http.html#class-httpagent */
final class Agent extends Attachment {
    /** An idle connection is dropped a second before a server with the usual timeout would drop it. */
    private static final int IDLE_TIME = 4_000;

    private final Io io;
    private final JsObject self;
    final Value timeout;
    private final Map<String, Pool> pools = new LinkedHashMap<>();

    /** The connections to one address. */
    private static final class Pool {
        private final Set<Socket> all = new LinkedHashSet<>();
        private final Deque<Socket> free = new ArrayDeque<>();
        private final Deque<ClientExchange> waiting = new ArrayDeque<>();
    }

    Agent(Io io, JsObject self, Settings options) {
        super(self);
        this.io = io;
        this.self = self;
        this.timeout = options.get("timeout");
        io.events.becomeEmitter(self, Undefined.VALUE);
        self.put("keepAlive", JsBoolean.of(options.flag("keepAlive", false)));
        self.put(
                "maxSockets",
                options.flag("maxSockets", false) ? options.get("maxSockets") : JsNumber.of(Double.POSITIVE_INFINITY));
        if (options.has("maxTotalSockets")) {
            throw Stop.unsupported("new http.Agent({ maxTotalSockets })");
        }
    }

    /** An agent with a limit reuses connections for requests that wait, even if it keeps none idle. */
    boolean reusesConnections() {
        return self.get("keepAlive").isTruthy()
                || Double.isFinite(self.get("maxSockets").toNumber());
    }

    private Pool poolOf(ClientExchange exchange) {
        return pools.computeIfAbsent(exchange.destination().address().text(), name -> new Pool());
    }

    void serve(ClientExchange exchange) {
        Pool pool = poolOf(exchange);
        pool.free.removeIf(socket -> !socket.self.get("writable").isTruthy());
        if (!pool.free.isEmpty()) {
            Socket socket = pool.free.removeLast();
            socket.setPooled(false);
            socket.setTimeout(JsNumber.of(0));
            exchange.use(socket, true);
        } else if (pool.all.size() < self.get("maxSockets").toNumber()) {
            exchange.use(connect(pool, exchange.destination()), false);
        } else {
            pool.waiting.add(exchange);
        }
    }

    private Socket connect(Pool pool, Destination destination) {
        Socket socket = SocketClass.of(io)
                .open(
                        destination.address(),
                        ExternalPeer.answering(() -> Http.of(io).unknownReply(destination)));
        pool.all.add(socket);
        Consumer<Value> dropIfIdle = nothing -> {
            if (pool.free.contains(socket)) {
                socket.self.invoke("destroy");
            }
        };
        io.events.on(socket.self, "timeout", dropIfIdle);
        io.events.on(socket.self, "error", dropIfIdle);
        io.events.on(socket.self, "close", nothing -> {
            pool.all.remove(socket);
            pool.free.remove(socket);
            if (!pool.waiting.isEmpty()) {
                serve(pool.waiting.remove());
            }
        });
        return socket;
    }

    void release(ClientExchange exchange, Socket socket) {
        Pool pool = poolOf(exchange);
        boolean usable = socket.self.get("writable").isTruthy();
        if (usable && !pool.waiting.isEmpty()) {
            pool.waiting.remove().use(socket, false);
        } else if (usable && self.get("keepAlive").isTruthy()) {
            pool.free.add(socket);
            socket.setPooled(true);
            socket.setTimeout(timeout.isTruthy() ? JsNumber.of(Math.min(timeout.toNumber(), IDLE_TIME)) : timeout);
        } else {
            socket.self.invoke("destroy");
        }
    }

    void destroy() {
        for (Pool pool : pools.values()) {
            new ArrayList<>(pool.all).forEach(socket -> socket.self.invoke("destroy"));
        }
    }
}
