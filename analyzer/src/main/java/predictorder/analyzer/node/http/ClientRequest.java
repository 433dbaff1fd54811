package predictorder.analyzer.node.http;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.io.Abandonable;
import predictorder.analyzer.node.io.Attachment;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.Listening;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.node.net.NetworkChange;
import predictorder.analyzer.node.net.Socket;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.web.data.Bytes;

/** The state of an {@code http.ClientRequest}. */
final class ClientRequest extends Outgoing implements Abandonable, ClientExchange, MessageParser.Listener {
    private static final Set<String> USUALLY_EMPTY = Set.of("GET", "HEAD", "DELETE", "OPTIONS", "TRACE");

    private final Destination destination;
    private final Agent agent;
    private final String method;
    private final Value timeout;
    private final MessageParser parser;
    private final Listening socketListeners;
    private @Nullable Incoming response;
    private Value destroyedBy = Undefined.VALUE;
    private boolean failed;

    ClientRequest(Io io, JsObject self, Destination destination, Agent agent, Settings options) {
        super(io, self);
        this.destination = destination;
        this.agent = agent;
        this.method = options.text("method", "GET").toUpperCase(Locale.ROOT);
        this.timeout = options.get("timeout");
        this.parser = new MessageParser(io, this);
        this.socketListeners = new Listening(io);
        keepsAlive = agent.reusesConnections();
        chunksByDefault = !USUALLY_EMPTY.contains(method);
        self.put("method", JsString.of(method)).put("path", io.realm.text(destination.path()));
        self.put("host", io.realm.text(destination.address().host()))
                .put("protocol", JsString.of(destination.protocol()));
        self.put("aborted", JsBoolean.FALSE)
                .put("reusedSocket", JsBoolean.FALSE)
                .put("res", Null.VALUE)
                .put("agent", agent.self);
        headers.setAll(options.get("headers"));
        if (headers.get(JsString.of("host")).isUndefined()) {
            headers.set(JsString.of("Host"), io.realm.text(destination.authority()));
        }
        // Node sends such a head at once, and the program waits for the answer before it writes.
        if (!headers.get(JsString.of("expect")).isUndefined()) {
            throw Stop.unsupported("HTTP Expect");
        }
        if (options.has("auth")) {
            Value credentials = io.chunks.decode(io.chunks.bytesOf(options.get("auth"), "utf8"), JsString.of("base64"));
            headers.set(JsString.of("Authorization"), io.realm.text("Basic " + credentials.toText()));
        }
    }

    static ClientRequest of(Value request) {
        ClientRequest state = Attachment.find(request, ClientRequest.class);
        if (state == null) {
            throw Stop.unsupported(Phrase.of("io.foreign-receiver", "addRequest"));
        }
        return state;
    }

    @Override
    public Destination destination() {
        return destination;
    }

    @Override
    void writeImplicitHead() {
        freezeHead(List.of(method, destination.path(), "HTTP/1.1"), false);
    }

    @Override
    public void use(Socket given, boolean reused) {
        self.put("reusedSocket", JsBoolean.of(reused));
        given.noticeConnecting(() ->
                hasCallbacks || io.events.listenerCount(self, "finish") + io.events.listenerCount(self, "socket") > 0);

        io.jobs.tick("io.label-http", () -> {
            if (isDestroyed()) {
                agent.release(given);
                hangUp(destroyedBy, !self.get("aborted").isTruthy());
                announceClose();
            } else {
                attach(given);
            }
        });
    }

    private void attach(Socket given) {
        setSocket(given);
        // A timer that nobody hears would only add choices.
        if (io.events.listenerCount(self, "timeout") > 0) {
            given.setTimeout(timeout.isNullish() ? agent.timeout : timeout);
        }
        given.parseWith(data -> {
            parser.add(data);
            parser.parseAll();
        });
        socketListeners.on(given.self, "error", error -> {
            failed = true;
            io.events.emit(self, "error", error);
        });
        socketListeners.on(given.self, "end", nothing -> peerEnded(given));
        socketListeners.on(given.self, "close", nothing -> socketClosed());
        socketListeners.on(given.self, "drain", nothing -> drained());
        socketListeners.once(given.self, "timeout", nothing -> io.events.emit(self, "timeout"));
        socketListeners.on(given.self, "timeout", nothing -> {
            if (response != null) {
                io.events.emit(response.self, "timeout");
            }
        });
        io.events.emit(self, "socket", given.self);
        flush();
    }

    @Override
    public boolean head(Head head) {
        Socket from = Objects.requireNonNull(socket);
        Incoming arrived = Incoming.of(io, from, head);
        if (from.leadsOutside()) {
            Value unknown = Unknown.of(io.realm, UnknownType.OBJECT, "headers from " + destination.shown());
            arrived.self.put("headers", unknown).put("rawHeaders", unknown);
        }
        response = arrived;
        keepsAlive &= head.keepsAlive();
        self.put("res", arrived.self.put("req", self));
        io.events.on(arrived.self, "end", nothing -> responseEnded(from));
        if (!io.events.emit(self, "response", arrived.self)) {
            arrived.discard();
        }
        return !method.equals("HEAD") && Head.allowsBody(head.status());
    }

    @Override
    public void body(Bytes data) {
        Objects.requireNonNull(response).receive(data);
    }

    @Override
    public void complete() {
        Objects.requireNonNull(response).complete();
    }

    private void responseEnded(Socket from) {
        if (!keepsAlive) {
            if (from.self.get("writable").isTruthy()) {
                from.destroySoon();
            }
        } else if (flushed) {
            release(from);
        } else {
            io.events.once(self, "finish", nothing -> release(from));
        }
    }

    private void release(Socket from) {
        socketListeners.cancel();
        self.put("destroyed", JsBoolean.TRUE);
        io.jobs.tick("io.label-http", () -> {
            announceClose();
            agent.release(from);
        });
    }

    private void peerEnded(Socket from) {
        if (response == null) {
            hangUp(Undefined.VALUE, true);
        } else if (response.isComplete()) {
            return;
        } else if (parser.endsWithConnection()) {
            complete();
        }
        from.self.invoke("destroy");
    }

    /** Reports, once, that no response will come. */
    private void hangUp(Value cause, boolean evenWithoutCause) {
        if (!failed && (cause.isTruthy() || evenWithoutCause)) {
            failed = true;
            io.events.emit(self, "error", cause.isTruthy() ? cause : Http.of(io).connectionReset("socket hang up"));
        }
    }

    private void socketClosed() {
        self.put("destroyed", JsBoolean.TRUE);
        if (response == null) {
            hangUp(Undefined.VALUE, true);
        } else if (!response.isComplete()) {
            response.abort();
        }
        announceClose();
        if (!io.has(NetworkChange.SELF_DESTROYING_MESSAGES) && response != null && response.isComplete()) {
            io.events.emit(response.self, "close");
        }
    }

    void abort() {
        if (!self.get("aborted").isTruthy()) {
            self.put("aborted", JsBoolean.TRUE);
            io.jobs.tick("io.label-abort", () -> io.events.emit(self, "abort"));
            destroy(Undefined.VALUE);
        }
    }

    @Override
    public void abandon(Value error) {
        self.invoke("abort");
    }

    @Override
    void destroy(Value error) {
        if (isDestroyed()) {
            return;
        }
        self.put("destroyed", JsBoolean.TRUE);
        destroyedBy = error;
        if (response != null) {
            response.discard();
        }
        if (socket != null) {
            socket.self.invoke("destroy", error);
        }
    }
}
