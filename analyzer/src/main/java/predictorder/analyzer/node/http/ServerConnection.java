package predictorder.analyzer.node.http;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.net.NetworkChange;
import predictorder.analyzer.node.net.Socket;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.web.data.Bytes;

/** One client's connection to an HTTP server. Its requests are answered in the order in which they came. */
final class ServerConnection implements MessageParser.Listener {
    /** How much longer than it announces a server keeps an idle connection, in milliseconds. */
    private static final int KEEP_ALIVE_GRACE = 1_000;

    final Socket socket;
    private final Io io;
    private final JsObject server;
    private final MessageParser parser;
    private final Deque<Exchange> exchanges = new ArrayDeque<>();
    private @Nullable Incoming arriving;
    private boolean used;

    private record Exchange(Incoming request, Reply reply) {}

    ServerConnection(Io io, JsObject server, Socket socket) {
        this.io = io;
        this.server = server;
        this.socket = socket;
        this.parser = new MessageParser(io, this);
        socket.setTimeout(server.get("timeout"));
        socket.parseWith(data -> {
            parser.add(data);
            parse();
        });
        io.events.on(socket.self, "timeout", nothing -> timedOut());
        io.events.on(socket.self, "error", error -> io.events.emit(server, "clientError", error, socket.self));
        io.events.on(socket.self, "end", nothing -> socket.self.invoke("end"));
        io.events.on(socket.self, "close", nothing -> closed());
        io.events.on(
                socket.self,
                "drain",
                nothing -> exchanges.stream().findFirst().ifPresent(first -> first.reply.drained()));
    }

    boolean isIdle() {
        return used
                && parser.isBetweenMessages()
                && (exchanges.isEmpty() || exchanges.element().reply.hasEnded());
    }

    /** Node's parser calls JavaScript anew for each piece of a body, so ticks and microtasks run after each. */
    private void parse() {
        if (parser.parseToBody()) {
            io.loop.poll().followUp(io.jobs.create("io.label-http", this::parse));
        }
    }

    @Override
    public boolean head(Head head) {
        Incoming request = Incoming.of(io, socket, head);
        JsObject response = new JsObject(Http.of(io).response.prototype());
        Exchange exchange = new Exchange(request, new Reply(io, response, head, server));
        response.put("req", request.self);
        arriving = request;
        if (used) {
            socket.setTimeout(server.get("timeout"));
        }
        used = true;
        exchanges.add(exchange);
        if (exchanges.size() == 1) {
            exchange.reply.setSocket(socket);
        }
        io.events.on(response, "finish", nothing -> answered(exchange));
        if (head.version().equals("1.1") && head.field("host") == null && io.has(NetworkChange.HOST_HEADER_REQUIRED)) {
            response.invoke(
                    "writeHead", JsNumber.of(400), io.realm.newObject().put("Connection", JsString.of("close")));
            response.invoke("end");
        } else {
            io.events.emit(server, "request", request.self, response);
        }
        return true;
    }

    @Override
    public void body(Bytes data) {
        Objects.requireNonNull(arriving).receive(data);
    }

    @Override
    public void complete() {
        Objects.requireNonNull(arriving).complete();
    }

    private void answered(Exchange exchange) {
        exchanges.remove(exchange);
        exchange.request.discardUnlessConsumed();
        exchange.reply.setSocket(null);
        if (io.has(NetworkChange.CLOSE_AFTER_RESPONSE) && !io.has(NetworkChange.SELF_DESTROYING_MESSAGES)) {
            io.events.emit(exchange.request.self, "close");
        }
        if (io.has(NetworkChange.CLOSE_AFTER_RESPONSE)) {
            io.jobs.tick("io.label-http", exchange.reply::announceClose);
        }
        long idleTime = server.get("keepAliveTimeout").toLength();
        if (!exchange.reply.keepsAlive) {
            socket.destroySoon();
        } else if (!exchanges.isEmpty()) {
            exchanges.element().reply.setSocket(socket);
            exchanges.element().reply.flush();
        } else if (idleTime > 0) {
            socket.setTimeout(JsNumber.of(idleTime + (io.has(NetworkChange.KEEP_ALIVE_GRACE) ? KEEP_ALIVE_GRACE : 0)));
        }
    }

    private void timedOut() {
        Exchange current = exchanges.peek();
        boolean heard =
                arriving != null && !arriving.isComplete() && io.events.emit(arriving.self, "timeout", socket.self);
        heard |= current != null && io.events.emit(current.reply.self, "timeout", socket.self);
        heard |= io.events.emit(server, "timeout", socket.self);
        if (!heard) {
            socket.self.invoke("destroy");
        }
    }

    private void closed() {
        List<Exchange> unanswered = new ArrayList<>(exchanges);
        exchanges.clear();
        unanswered.forEach(exchange -> exchange.request.abort());
        if (!unanswered.isEmpty()) {
            unanswered.get(0).reply.announceClose();
        }
    }
}
