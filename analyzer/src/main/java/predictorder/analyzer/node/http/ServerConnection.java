package predictorder.analyzer.node.http;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.io.Bytes;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.net.Socket;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;

/** One client's connection to an HTTP server. Its requests are answered in the order in which they came. */
final class ServerConnection implements MessageParser.Listener {
    /** Current majors close an idle connection a little later than they announce. */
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
        io.on(socket.self, "timeout", nothing -> timedOut());
        io.on(socket.self, "error", error -> io.emit(server, "clientError", error, socket.self));
        io.on(socket.self, "end", nothing -> socket.self.invoke("end"));
        io.on(socket.self, "close", nothing -> closed());
        io.on(
                socket.self,
                "drain",
                nothing -> exchanges.stream().findFirst().ifPresent(first -> first.reply.drained()));
    }

    boolean isIdle() {
        return used
                && parser.isBetweenMessages()
                && (exchanges.isEmpty() || exchanges.element().reply.hasEnded());
    }

    /** The parser calls JavaScript anew for each piece of a body, so ticks and microtasks run after each. */
    private void parse() {
        if (parser.parseToBody()) {
            io.loop.poll().followUp(io.job("io.label-http", this::parse));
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
        io.on(response, "finish", nothing -> answered(exchange));
        if (head.version().equals("1.1") && head.field("host") == null && io.major >= 20) {
            response.invoke(
                    "writeHead", JsNumber.of(400), io.realm.newObject().put("Connection", JsString.of("close")));
            response.invoke("end");
        } else {
            io.emit(server, "request", request.self, response);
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
        if (io.major >= 12 && io.major < 16) {
            io.emit(exchange.request.self, "close");
        }
        if (io.major >= 12) {
            io.tick("io.label-http", exchange.reply::announceClose);
        }
        long idleTime = server.get("keepAliveTimeout").toLength();
        if (!exchange.reply.keepsAlive) {
            socket.destroySoon();
        } else if (!exchanges.isEmpty()) {
            exchanges.element().reply.setSocket(socket);
            exchanges.element().reply.flush();
        } else if (idleTime > 0) {
            socket.setTimeout(JsNumber.of(idleTime + (io.major >= 18 ? KEEP_ALIVE_GRACE : 0)));
        }
    }

    private void timedOut() {
        Exchange current = exchanges.peek();
        boolean heard = arriving != null && !arriving.isComplete() && io.emit(arriving.self, "timeout", socket.self);
        heard |= current != null && io.emit(current.reply.self, "timeout", socket.self);
        heard |= io.emit(server, "timeout", socket.self);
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
