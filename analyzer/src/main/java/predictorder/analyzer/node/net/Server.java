package predictorder.analyzer.node.net;

import static predictorder.analyzer.run.state.NotCompared.Ground.TEXTBOOK;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.io.Attachment;
import predictorder.analyzer.node.io.Callbacks;
import predictorder.analyzer.node.io.Errno;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoError;
import predictorder.analyzer.node.io.Listening;
import predictorder.analyzer.node.io.ResultSink;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.node.loop.Latency;
import predictorder.analyzer.node.loop.Poll;
import predictorder.analyzer.node.loop.ReadyList;
import predictorder.analyzer.node.loop.Request;
import predictorder.analyzer.node.stream.StreamCore;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.AsyncContext;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.run.state.NotCompared;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/** The listening socket behind a {@code net.Server}. */
public class Server extends Attachment {
    public final JsObject self;
    protected final Io io;
    private final NetworkMap network;
    private final boolean allowHalfOpen;
    private final boolean pauses;
    private final Deque<Wire> backlog = new ArrayDeque<>();
    private @Nullable Address address;
    private @Nullable Request accepting;
    private @Nullable AsyncContext context;
    private transient @Nullable Site site;

    @NotCompared(TEXTBOOK)
    private final transient ReadyList.Descriptor descriptor = new ReadyList.Descriptor();

    private boolean referenced = true;
    private int connections;

    /** Counts calls of listen and close, so that a lookup that has been overtaken does nothing. */
    private int attempt;

    public Server(Io io, JsObject self, Settings options) {
        super(self);
        this.io = io;
        this.self = self;
        this.network = NetworkMap.of(io);
        this.allowHalfOpen = options.flag("allowHalfOpen", false);
        this.pauses = options.flag("pauseOnConnect", false);
        io.events.becomeEmitter(self, Undefined.VALUE);
    }

    public boolean isListening() {
        return address != null;
    }

    boolean isIpv4Only() {
        return address != null && Address.family(address.host()) == 4;
    }

    int connections() {
        return connections;
    }

    void listen(ConnectArguments given) {
        if (address != null) {
            throw new Thrown(IoError.ALREADY_LISTENING.create(io));
        }
        io.events.listenIfGiven(self, "listening", true, given.callback());
        if (given.options().has("signal")) {
            new Listening(io).onAbort(given.options().get("signal"), true, error -> self.invoke("close"));
        }
        Address wanted = given.address("::");
        int current = ++attempt;
        if (given.options().flag("host", false)) {
            network.lookUp(wanted.host(), ResultSink.of(ip -> bindIf(current == attempt, wanted), this::fail));
        } else {
            bindIf(true, wanted);
        }
    }

    private void fail(Value error) {
        io.events.emit(self, "error", error);
    }

    private void bindIf(boolean stillWanted, Address wanted) {
        if (!stillWanted) {
            return;
        }
        Address bound =
                wanted.port().equals(JsNumber.of(0)) ? new Address(wanted.host(), network.assignPort()) : wanted;
        if (!network.bind(bound, this)) {
            Value error = network.failure(Errno.EADDRINUSE, "listen", bound);
            io.jobs.tick("io.label-server-error", () -> fail(error));
            return;
        }
        address = bound;
        io.realm.run.openTo(Phrase.of("io.outside-connection"));
        context = io.realm.run.context;
        site = io.realm.run.here();
        io.loop.countHandle(referenced ? 1 : 0);
        io.jobs.tick("io.label-listening", () -> {
            if (address != null) {
                io.events.emit(self, "listening");
            }
        });
    }

    /** {@code server.address()}. Without a host it is unknown, since it depends on the machine's IPv6 support. */
    Value describeAddress() {
        if (address == null || address.host().isEmpty()) {
            return address == null ? Null.VALUE : address.port();
        }
        boolean known = !address.needsLookup() && !address.host().equals("::");
        Realm realm = io.realm;
        return realm.newObject()
                .put("address", realm.text(known ? address.host() : Marks.unknown("address of the server")))
                .put("family", realm.text(known ? "IPv" + Address.family(address.host()) : Marks.unknown("IP version")))
                .put("port", address.port());
    }

    void setReferenced(boolean value) {
        io.loop.countHandle(address != null ? Boolean.compare(value, referenced) : 0);
        referenced = value;
    }

    /** Whether the program can tell when a connection is accepted. */
    protected boolean noticesConnections() {
        return true;
    }

    void admit(Wire wire, boolean afterLookup) {
        backlog.add(wire);
        Poll poll = io.loop.poll();
        Job job = io.jobs.createIn(context, site, "io.label-connection", () -> accept(wire));
        boolean onePerPoll = io.has(NetworkChange.ONE_ACCEPT_PER_POLL);
        if (noticesConnections()) {
            accepting = poll.submitAfter(accepting, job, Latency.socket(1));
            poll.readyList().place(accepting, descriptor, onePerPoll);
            poll.prolong(accepting, afterLookup ? 1 : 0);
            poll.setReferenced(accepting, false);
        } else {
            wire.descriptor.holdBack(onePerPoll ? backlog.size() - 1 : 0);
            poll.submitUnnoticed(job);
        }
    }

    private void accept(Wire wire) {
        if (!backlog.remove(wire)) {
            return;
        }
        Value limit = self.get("maxConnections");
        if (!limit.isNullish() && connections >= limit.toNumber()) {
            io.events.emit(self, "drop", Unknown.of(io.realm, UnknownType.OBJECT, "addresses of the connection"));
            wire.close(false);
            return;
        }
        JsObject socket = SocketClass.of(io).accept(wire, this, allowHalfOpen);
        if (pauses) {
            socket.setOrThrow("readableFlowing", JsBoolean.FALSE);
        } else {
            StreamCore.of(socket).reader().prime();
        }
        connections++;
        io.events.emit(self, "connection", socket.put("server", self));
    }

    /** The callback may be undefined. */
    public void close(Value callback) {
        attempt++;
        if (address == null) {
            io.events.once(self, "close", nothing -> Callbacks.callIfGiven(callback, IoError.NOT_RUNNING.create(io)));
        } else {
            io.events.listenIfGiven(self, "close", true, callback);
            network.unbind(address);
            io.loop.countHandle(referenced ? -1 : 0);

            address = null;
            while (!backlog.isEmpty()) {
                backlog.remove().close(true);
            }
        }
        announceIfDrained();
    }

    void connectionClosed() {
        connections--;
        announceIfDrained();
    }

    private void announceIfDrained() {
        if (address == null && connections == 0) {
            io.jobs.tick("io.label-server-close", () -> io.events.emit(self, "close"));
        }
    }
}
