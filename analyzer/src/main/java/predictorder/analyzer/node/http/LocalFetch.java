package predictorder.analyzer.node.http;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.Listening;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.node.net.NetworkMap;
import predictorder.analyzer.node.net.Socket;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.time.Clock;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.web.data.Bytes;
import predictorder.analyzer.web.fetch.Exchange;
import predictorder.analyzer.web.idl.Pairs;
import predictorder.analyzer.web.url.Url;

/** A {@code fetch} from a server in the program, over connections that are kept for later ones. */
public final class LocalFetch implements ClientExchange, MessageParser.Listener {
    /** The first call loads the HTTP client and compiles its parser, which takes as long as several modules. */
    private static final int WARM_UPS = 3;

    private static final int IDLE_TIMEOUT = 4_000;
    private static final Set<Integer> REDIRECTS = Set.of(301, 302, 303, 307, 308);

    private final Io io;
    private final Exchange exchange;
    private final Destination destination;
    private final Agent agent;
    private final MessageParser parser;
    private final Listening listeners;
    private @Nullable Socket socket;
    private boolean keepsAlive;

    /** The exchange has gone on to another request, so the rest of this reply is dropped. */
    private boolean redirected;

    /** The agent that all calls share. */
    private record Dispatcher(Agent agent) {}

    private LocalFetch(Io io, Exchange exchange, Destination destination) {
        this.io = io;
        this.exchange = exchange;
        this.destination = destination;
        this.agent = io.realm.part(Dispatcher.class, realm -> newDispatcher(io)).agent;
        this.parser = new MessageParser(io, this);
        this.listeners = new Listening(io);
    }

    private static Dispatcher newDispatcher(Io io) {
        io.realm.run.clock.allow((long) Clock.WARM_UP * WARM_UPS);
        JsObject options =
                io.realm.newObject().put("keepAlive", JsBoolean.TRUE).put("timeout", JsNumber.of(IDLE_TIMEOUT));
        return new Dispatcher(new Agent(io, io.realm.newObject(), new Settings(options)));
    }

    /** Returns false if the address is not one of the program's own. */
    public static boolean serve(Realm realm, Exchange exchange) {
        NetworkMap network = realm.findPart(NetworkMap.class);
        Url url = network == null ? null : exchange.url();
        Destination destination = url == null ? null : Destination.parse(Io.of(realm), url.href());
        if (network == null || destination == null || !network.isOwn(destination.address())) {
            return false;
        }
        LocalFetch fetch = new LocalFetch(Io.of(realm), exchange, destination);
        fetch.agent.serve(fetch, Undefined.VALUE);
        return true;
    }

    @Override
    public Destination destination() {
        return destination;
    }

    @Override
    public void use(Socket given, boolean reused) {
        socket = given;
        given.noticeConnecting(() -> false);

        given.parseWith(data -> {
            parser.add(data);
            parser.parseAll();
        });
        listeners.on(given.self, "error", exchange::fail);
        listeners.on(given.self, "end", nothing -> peerEnded(given));
        exchange.onAbort(() -> {
            if (socket != null) {
                given.self.invoke("destroy");
            }
        });
        Bytes data = Objects.requireNonNullElse(exchange.body(), Bytes.EMPTY);
        given.self.invoke("write", io.chunks.toBuffer(requestHead(data).toBytes()));
        given.self.invoke("write", io.chunks.toBuffer(data));
    }

    private Head requestHead(Bytes body) {
        Head head = new Head(List.of(exchange.method(), destination.path(), "HTTP/1.1"), new ArrayList<>());
        head.add("host", destination.authority());
        head.addUnlessPresent("connection", "keep-alive");
        exchange.headers()
                .forEach(header -> head.add(header.name(), header.value().toText()));
        head.addUnlessPresent("accept", "*/*");
        head.addUnlessPresent("accept-language", "*");
        head.addUnlessPresent("sec-fetch-mode", "cors");
        head.addUnlessPresent("user-agent", "node");
        head.addUnlessPresent("accept-encoding", "gzip, deflate");
        if (!body.isEmpty() || Set.of("POST", "PUT", "PATCH").contains(exchange.method())) {
            head.addUnlessPresent("content-length", io.chunks.lengthOf(body).toText());
        }
        return head;
    }

    @Override
    public boolean head(Head head) {
        if (head.field("content-encoding") != null) {
            throw Stop.unsupported(Phrase.of("io.fetch-rewrites"));
        }
        keepsAlive = head.keepsAlive();
        boolean hasBody = !exchange.method().equals("HEAD") && Head.allowsBody(head.status());
        String location = head.field("location");
        if (REDIRECTS.contains(head.status()) && location != null && exchange.handlesRedirects()) {
            // The ticks before the next request, and the connection that it takes, have no model.
            io.gaps.guessAbout("fetch(a redirect)");
            redirected = true;
            exchange.redirect(head.status(), location);
            return hasBody;
        }
        List<Pairs.Pair> headers = new ArrayList<>();
        for (int i = 0; i < head.fields().size(); i += 2) {
            headers.add(new Pairs.Pair(
                    head.fields().get(i), io.realm.text(head.fields().get(i + 1))));
        }
        exchange.respond(head.status(), head.start().get(2), headers);
        return hasBody;
    }

    @Override
    public void body(Bytes data) {
        if (!redirected) {
            exchange.receive(data);
        }
    }

    @Override
    public void complete() {
        Socket used = Objects.requireNonNull(socket);
        socket = null;
        listeners.cancel();
        if (!redirected) {
            exchange.finish();
        }
        if (keepsAlive) {
            agent.release(used);
        } else {
            used.self.invoke("destroy");
        }
    }

    private void peerEnded(Socket from) {
        if (parser.endsWithConnection()) {
            complete();
        } else {
            JsObject cause = NodeErrors.named(io.realm, "SocketError", "other side closed");
            exchange.fail(cause.put("code", JsString.of("UND_ERR_SOCKET")));
            from.self.invoke("destroy");
        }
    }
}
