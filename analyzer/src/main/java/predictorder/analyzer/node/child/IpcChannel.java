package predictorder.analyzer.node.child;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.json.JsonReader;
import predictorder.analyzer.builtins.json.JsonWriter;
import predictorder.analyzer.node.io.Errno;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoError;
import predictorder.analyzer.node.loop.Latency;
import predictorder.analyzer.node.loop.Poll;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.run.AsyncContext;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/**
 * One end of the channel between a parent and a forked child. It gives its owner, a ChildProcess or the child's
 * {@code process}, {@code send}, {@code disconnect}, {@code connected} and the events that go with them.
 */
public final class IpcChannel {
    /** Whoever holds this end, and passes on to the other what is done here. */
    public interface Peer {
        /** A message, as JSON. */
        void send(String message);

        /** This end has closed. */
        void disconnect();

        /** This end has read that the other one is closed. That never happens if this one closes first. */
        void ended();
    }

    private final Io io;
    private final JsObject owner;
    private final Peer peer;
    private final @Nullable AsyncContext context;
    private final transient @Nullable Site site;
    private final List<String> inbox = new ArrayList<>();

    /** The messages that came while nobody listened. */
    private final List<Value> unheard = new ArrayList<>();

    /** How many messages have been read, and wait in the nextTick queue. */
    private int awaitingTick;

    private boolean connected = true;
    private boolean closed;
    private boolean referenced;
    private boolean peerClosed;
    private boolean isDeliveryDue;

    /** It keeps the loop alive from the start, as a parent's end does. */
    public IpcChannel(Io io, JsObject owner, Peer peer) {
        this.io = io;
        this.owner = owner;
        this.peer = peer;
        this.context = io.realm.run.context;
        this.site = io.realm.run.here();
        io.gaps.guessBefore(ChildChange.STREAMS_AS_MODELLED, "subprocess.send");
        setReferenced(true);
        JsObject control = io.realm.newObject();
        Members controls = new Members(io.realm, control);
        controls.procedure("ref", 0, call -> setReferenced(true));
        controls.procedure("unref", 0, call -> setReferenced(false));
        io.gaps.hideDetails(controls);
        owner.put("channel", control).put("connected", JsBoolean.TRUE);
        Members members = new Members(io.realm, owner).enumerable().queueing();
        members.method("send", 4, this::send);
        members.procedure("disconnect", 0, call -> disconnect());
        io.events.on(owner, "newListener", event -> {
            // Node queues this tick for every listener. One that can find nothing would only clutter the trace.
            if (awaitingTick > 0 || !unheard.isEmpty()) {
                io.jobs.tick("child.label-unheard", this::emitUnheard);
            }
        });
    }

    public void setReferenced(boolean value) {
        boolean wanted = value && !closed;
        io.loop.countHandle(Boolean.compare(wanted, referenced));
        referenced = wanted;
    }

    /** Reads these messages, for a caller that is itself the event in the poll phase. */
    void arriveNow(List<String> messages) {
        if (!closed) {
            inbox.addAll(messages);
            read();
        }
    }

    /** The same for the news that the other end has closed. */
    void arriveEndNow() {
        peerClosed = true;
        deliverEnd();
    }

    /** The other end has closed. */
    public void arriveEnd() {
        peerClosed = true;
        wake();
    }

    private void wake() {
        if (!closed && !isDeliveryDue && (peerClosed || !inbox.isEmpty())) {
            isDeliveryDue = true;
            String label = inbox.isEmpty() ? "child.label-channel-end" : "child.label-message";
            Poll poll = io.loop.poll();
            poll.setReferenced(
                    poll.submit(io.jobs.createIn(context, site, label, this::read), Latency.socket(1)), false);
        }
    }

    private void read() {
        isDeliveryDue = false;
        if (inbox.isEmpty()) {
            deliverEnd();
            return;
        }
        for (String message : inbox) {
            deliver(Marks.hasUnknown(message) ? unknownMessage() : JsonReader.parse(io.realm, message));
        }
        inbox.clear();
        wake();
    }

    private Value unknownMessage() {
        return Unknown.of(io.realm, UnknownType.ANY, "message with unknown parts");
    }

    /** Each message that has been read is emitted from a tick. */
    void deliver(Value message) {
        if (connected) {
            awaitingTick++;
            io.jobs.tick("child.label-message", () -> {
                awaitingTick--;
                if (io.events.listenerCount(owner, "message") > 0) {
                    io.events.emit(owner, "message", message, Undefined.VALUE);
                } else {
                    unheard.add(message);
                }
            });
        }
    }

    private void emitUnheard() {
        if (connected && io.events.listenerCount(owner, "message") > 0) {
            while (!unheard.isEmpty()) {
                io.events.emit(owner, "message", unheard.remove(0), Undefined.VALUE);
            }
        }
    }

    void deliverEnd() {
        if (!closed) {
            disconnect();
            close();
            peer.ended();
        }
    }

    private Value send(Call call) {
        Value callback = Undefined.VALUE;
        for (int i = 3; i > 0; i--) {
            callback = call.argument(i).isCallable() ? call.argument(i) : callback;
        }
        if (!connected) {
            report(callback, NodeErrors.create(io.realm, Intrinsic.ERROR, "ERR_IPC_CHANNEL_CLOSED", "Channel closed"));
            return JsBoolean.FALSE;
        }
        if (call.argument(1).isTruthy() && !call.argument(1).isCallable()) {
            throw Stop.unsupported("subprocess.send(message, sendHandle)");
        }
        String message = serialize(call.argument(0));
        if (peerClosed) {
            report(callback, Errno.EPIPE.networkError(io, "write", ""));
        } else {
            peer.send(message);
            report(callback, Null.VALUE);
        }
        return JsBoolean.TRUE;
    }

    private String serialize(Value message) {
        if (message.isUndefined()) {
            throw new Thrown(IoError.MISSING_ARGUMENT.create(io, "message"));
        } else if (!(message instanceof Unknown)
                && List.of("function", "symbol", "bigint").contains(message.typeOf())) {
            throw NodeErrors.invalidArgType(
                    io.realm, "message", "one of type string, object, number, or boolean", message);
        }
        return JsonWriter.stringify(io.realm, message).toText();
    }

    private void report(Value callback, Value error) {
        if (callback.isCallable()) {
            io.jobs.tick("child.label-sent", () -> callback.call(Undefined.VALUE, error));
        } else if (error.isTruthy()) {
            io.jobs.tick("child.label-sent", () -> io.events.emit(owner, "error", error));
        }
    }

    private void disconnect() {
        if (!connected) {
            String message = "IPC channel is already disconnected";
            io.events.emit(
                    owner, "error", NodeErrors.create(io.realm, Intrinsic.ERROR, "ERR_IPC_DISCONNECTED", message));
            return;
        }
        connected = false;
        owner.put("connected", JsBoolean.FALSE).put("channel", Null.VALUE);
        io.jobs.tick("child.label-channel-end", () -> {
            close();
            io.events.emit(owner, "disconnect");
        });
    }

    private void close() {
        if (!closed) {
            closed = true;
            setReferenced(false);
            peer.disconnect();
        }
    }
}
