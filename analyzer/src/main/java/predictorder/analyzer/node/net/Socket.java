package predictorder.analyzer.node.net;

import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.io.Attachment;
import predictorder.analyzer.node.io.Errno;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoError;
import predictorder.analyzer.node.io.Listening;
import predictorder.analyzer.node.io.ResultSink;
import predictorder.analyzer.node.loop.Latency;
import predictorder.analyzer.node.loop.Poll;
import predictorder.analyzer.node.loop.Request;
import predictorder.analyzer.node.stream.StreamCore;
import predictorder.analyzer.node.stream.WriteSide;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.data.Bytes;

/** The connection behind a {@code net.Socket}. */
public final class Socket extends Attachment {
    public final JsObject self;
    private final Io io;
    private final NetworkMap network;
    private final Wire wire;
    private final @Nullable Server server;
    private final IdleTimer idleTimer;
    private @Nullable Address remote;
    private @Nullable Consumer<Bytes> parser;
    private @Nullable ExternalPeer externalPeer;
    private BooleanSupplier noticed = () -> true;
    private boolean open;
    private boolean connecting;
    private boolean outside;
    private boolean peerEnded;

    /** The server is the one that accepted it, if any. */
    Socket(Io io, JsObject self, Wire wire, @Nullable Server server, boolean open) {
        super(self);
        this.io = io;
        this.self = self;
        this.network = NetworkMap.of(io);
        this.wire = wire;
        this.server = server;
        this.open = open;
        this.idleTimer = new IdleTimer(io, self);
        wire.attach(new Arrivals());
        setConnecting(false);
        self.put("bytesRead", JsNumber.of(0)).put("bytesWritten", JsNumber.of(0));
        io.events.on(self, "end", nothing -> peerEnded = true);
    }

    public static Socket of(JsObject self) {
        Socket socket = Attachment.find(self, Socket.class);
        if (socket == null) {
            throw Stop.unsupported(Phrase.of("io.foreign-receiver", "net.Socket"));
        }
        return socket;
    }

    /** Sends the data to a protocol's parser instead of the stream's buffer. */
    public void parseWith(Consumer<Bytes> next) {
        parser = next;
        self.invoke("resume");
    }

    /** Says what a peer outside the program would send. */
    public void expect(ExternalPeer peer) {
        externalPeer = peer;
    }

    /** Says whether the program can tell when the connection is made. A protocol may hide that. */
    public void noticeConnecting(BooleanSupplier test) {
        noticed = test;
    }

    public boolean leadsOutside() {
        return outside;
    }

    @Nullable
    Address remote() {
        return connecting ? null : remote;
    }

    boolean isOpen() {
        return open;
    }

    boolean isConnecting() {
        return connecting;
    }

    /** Whether the peer has ended, and this side with it, so that a write is a broken pipe. */
    boolean wasEndedByPeer() {
        return peerEnded
                && !self.get("allowHalfOpen").isTruthy()
                && StreamCore.of(self).writer().isEnding();
    }

    /** The connection waits in an agent's pool, where the program does not notice when the peer closes it. */
    public void setPooled(boolean pooled) {
        wire.setReferenced(!pooled);
        wire.setNoticed(!pooled);
    }

    void setReferenced(boolean value) {
        wire.setReferenced(value);
    }

    public void setTimeout(Value milliseconds) {
        idleTimer.set(milliseconds);
    }

    private void setConnecting(boolean value) {
        connecting = value;
        self.put("connecting", JsBoolean.of(value));
    }

    void connect(Address address) {
        if (open || StreamCore.of(self).isDestroyed()) {
            throw Stop.unsupported("socket.connect() after an earlier connection");
        }
        open = true;
        remote = address;
        setConnecting(true);
        if (address.host().isEmpty()) {
            dial(address);
        } else {
            network.lookUp(address.host(), !network.isOwn(address), ResultSink.of(ip -> dial(address), this::fail));
        }
    }

    private void dial(Address address) {
        if (!connecting) {
            return;
        }
        if (io.events.listenerCount(self, "lookup") + io.events.listenerCount(self, "connectionAttempt") > 0) {
            throw Stop.unsupported("socket.on('lookup'), socket.on('connectionAttempt')");
        }
        Server listener = network.isOwn(address) ? network.serverAt(address) : null;
        boolean mayTryIpv6Only = io.has(NetworkChange.VERBATIM_LOOKUP) && !io.has(NetworkChange.TRIES_EVERY_ADDRESS);
        if (listener != null && address.needsLookup() && listener.isIpv4Only() && mayTryIpv6Only) {
            // These majors try only the first address of a name, which on many machines is IPv6.
            io.realm.run.assume(Phrase.of("io.assume-ipv4", address.host()));
        }
        boolean local = Address.isLocal(address.host());
        outside = !network.isOwn(address) && network.isReachable(local ? address.text() : address.host());
        if (listener != null) {
            Wire far = wire.connect();
            far.owe((address.needsLookup() ? 1 : 0) + (noticed.getAsBoolean() ? 0 : 1));
            listener.admit(far, address.needsLookup());
        } else if (outside) {
            wire.leadOutside();
            (externalPeer != null ? externalPeer : ExternalPeer.greeting(io, address)).serve(wire.connect());
        }
        Runnable result = listener != null || outside
                ? this::connected
                : () -> fail(network.failure(Errno.ECONNREFUSED, "connect", address));
        Job job = io.jobs.create("io.label-connect", result);
        Poll poll = io.loop.poll();
        if (listener != null && !noticed.getAsBoolean()) {
            poll.submitUnnoticed(job);
        } else {
            Request request = poll.submit(job, local ? Latency.socket(1) : Latency.unbounded(1));
            poll.prolong(request, address.needsLookup() ? 1 : 0);
            poll.readyList().watch(wire.descriptor);
            poll.readyList().place(request, wire.descriptor, false);
        }
    }

    private void fail(Value error) {
        self.invoke("destroy", error);
    }

    private void connected() {
        if (!connecting) {
            return;
        }
        setConnecting(false);
        idleTimer.refresh();
        io.events.emit(self, "connect");
        io.events.emit(self, "ready");
        if (!self.invoke("isPaused").isTruthy()) {
            StreamCore.of(self).reader().prime();
        }
    }

    void read() {
        if (connecting || !open) {
            io.events.once(self, "connect", nothing -> read());
        } else {
            wire.setReading(true);
        }
    }

    void write(Bytes data, Value callback) {
        if (connecting) {
            Listening waiting = new Listening(io);
            waiting.once(self, "connect", nothing -> {
                waiting.cancel();
                write(data, callback);
            });
            if (io.has(NetworkChange.CLOSE_FAILS_EARLY_WRITES)) {
                waiting.once(
                        self, "close", nothing -> callback.call(self, IoError.CLOSED_BEFORE_CONNECTION.create(io)));
            }
        } else if (open) {
            idleTimer.refresh();
            Errno failure = wire.send(data);
            if (failure != null) {
                io.gaps.guessBefore(NetworkChange.FAILED_WRITES_AS_MODELLED, "net.Socket");
            }
            io.chunks.count(self, "bytesWritten", data);
            callback.call(self, failure == null ? Undefined.VALUE : failure.networkError(io, "write", ""));
        } else {
            callback.call(self, IoError.SOCKET_CLOSED.create(io));
        }
    }

    /** Ends the sending half of the connection. */
    void shutDown(Value callback) {
        if (connecting) {
            io.events.once(self, "connect", nothing -> shutDown(callback));
        } else if (open) {
            Job shutdown = io.jobs.create("io.label-shutdown", () -> {
                wire.endSending();
                callback.call(self);
            });
            if (io.has(NetworkChange.PENDING_SHUTDOWN)) {
                io.loop.addPending(shutdown);
            } else {
                io.loop.poll().submit(shutdown, Latency.socket(1));
            }
        } else {
            callback.call(self);
        }
    }

    public void destroySoon() {
        WriteSide writer = StreamCore.of(self).writer();
        if (writer.isWritable()) {
            self.invoke("end");
        }
        if (writer.hasFinished()) {
            self.invoke("destroy");
        } else {
            io.events.once(self, "finish", nothing -> self.invoke("destroy"));
        }
    }

    void reset() {
        wire.close(true);
        self.invoke("destroy");
    }

    void destroy(Value error, Value callback) {
        setConnecting(false);
        idleTimer.set(JsNumber.of(0));
        boolean wasOpen = open;
        open = false;
        if (wasOpen) {
            wire.close(false);
            io.loop.addClosing(io.jobs.create(
                    "io.label-socket-close", () -> io.events.emit(self, "close", JsBoolean.of(error.isTruthy()))));
        }
        callback.call(self, error);
        if (!wasOpen) {
            io.jobs.tick("io.label-socket-close", () -> io.events.emit(self, "close"));
        }
        if (server != null) {
            server.connectionClosed();
        }
    }

    private final class Arrivals implements Wire.Reader {
        @Override
        public void received(Bytes data) {
            idleTimer.refresh();
            io.chunks.count(self, "bytesRead", data);
            if (parser != null) {
                parser.accept(data);
            } else if (!self.invoke("push", io.chunks.toBuffer(data)).isTruthy()) {
                wire.setReading(false);
            }
        }

        @Override
        public void ended() {
            if (io.events.listenerCount(self, "finish") + io.events.listenerCount(self, "close") > 0) {
                io.gaps.guessBefore(NetworkChange.SOCKET_END_AS_MODELLED, "net.Socket");
            }
            self.invoke("push", Null.VALUE);
            StreamCore.of(self).reader().prime();
        }

        @Override
        public void reset() {
            fail(Errno.ECONNRESET.networkError(io, "read", ""));
        }
    }
}
