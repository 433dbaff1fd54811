package predictorder.analyzer.web.messaging;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.loop.group.Lane;
import predictorder.analyzer.loop.group.Participant;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.access.AccessLog;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.event.EventTarget;
import predictorder.analyzer.web.event.Listener;
import predictorder.analyzer.web.event.WebEvent;
import predictorder.analyzer.web.host.WebHost;

/** One end of a channel. Messages wait in it until it is started. */
public final class MessagePort extends EventTarget {
    private static final String MESSAGE = "message";

    private final WebHost.Mailbox mailbox;
    private final Deque<WebEvent> unread = new ArrayDeque<>();
    private @Nullable MessagePort peer;

    /** The ways to and from a peer in another loop. */
    private @Nullable Lane outbound;

    private @Nullable Lane inbound;

    /** Whether it belongs to a Worker object, which has its own way to tell that the other end is gone. */
    private boolean hidden;

    /** How many of the unread messages have a task. */
    private int scheduled;

    private boolean started;
    private boolean listening;
    private boolean referenced;
    private boolean closed;
    private boolean closedInVisit;

    /** Whether the news that the peer has closed waits behind the unread messages. */
    private boolean peerClosed;

    private boolean detached;

    MessagePort(Realm realm) {
        super(realm, MessagePortClass.of(realm).prototype());
        realm.run.budget.allocateObject(256);
        this.mailbox = WebHost.of(realm).openMailbox(false);
    }

    /** Makes the port behind a Worker object of Node, with a peer in the worker's realm. */
    public static MessagePort toWorker(Realm parent, Realm worker) {
        MessagePort port = new MessagePort(parent);
        port.hidden = true;
        port.entangle(new MessagePort(worker));
        return port;
    }

    public MessagePort peer() {
        return Objects.requireNonNull(peer);
    }

    /** The way on which the messages of a peer in another loop come. */
    public Lane inbound() {
        return Objects.requireNonNull(inbound);
    }

    void entangle(MessagePort other) {
        other.disconnect();
        peer = other;
        other.peer = this;
        if (other.realm != realm) {
            connectTo(other);
            other.connectTo(this);
        }
    }

    private void connectTo(MessagePort other) {
        Lane lane = Participant.of(realm).laneTo(Participant.of(other.realm), other.mailbox.rank());
        outbound = lane;
        other.inbound = lane;
        other.updateHeed();
        Participant.of(realm).whenEnded(() -> {
            if (outbound == lane) {
                tellPeer();
            }
        });
    }

    private void disconnect() {
        if (inbound != null) {
            // A loop is changing a port of another one.
            realm.run.endReduction();
            inbound.close();
        }
        inbound = null;
        outbound = null;
    }

    private void updateHeed() {
        if (inbound != null) {
            inbound.heeded(started && !closed ? Lane.Heed.FULL : Lane.Heed.NONE);
        }
    }

    Realm receivingRealm() {
        return peer == null ? realm : peer.realm;
    }

    /** Takes the place of a port that is transferred, with its peer and its unread messages. */
    void takeOver(MessagePort old) {
        if (old.inbound != null && !old.inbound.isEmpty()) {
            throw Stop.unsupported(Phrase.of("threads.port-in-use"));
        }
        old.disconnect();
        if (old.peer != null) {
            entangle(old.peer);
        }
        for (WebEvent message : old.unread) {
            unread.add(old.realm == realm ? message : adopt(message));
        }
        old.unread.clear();
        if (old.peerClosed) {
            peerClosed = true;
            awaitClosing();
        }
        old.peer = null;
        old.close();
        old.detached = true;
    }

    private WebEvent adopt(WebEvent message) {
        StructuredClone clone = new StructuredClone(message.realm(), "").into(realm);
        return clone.messageOf(clone.copy(message.get("data"), message.get("ports")));
    }

    /** A browser still transfers a port that is closed. */
    boolean canBeTransferred() {
        return !detached && !(closed && realm.run.runtime.isNode());
    }

    /** The ports are those that the message moves. If it is not delivered, they are lost. */
    void send(WebEvent message, List<MessagePort> ports) {
        MessagePort receiver = peer;
        if (outbound != null && receiver != null && !closed) {
            outbound.send("threads.label-message", () -> receiver.arrive(message));
            return;
        }
        realm.run.touchHost();
        boolean toItself = peer != null && ports.contains(peer);
        if (peer != null && !closed && peer.isReceiving() && !toItself) {
            peer.unread.add(message);
            if (!peer.started) {
                realm.run.log.note("web.port-not-started");
            }
            peer.schedule();
        } else if (realm.run.runtime.isNode()) {
            if (toItself && !closed) {
                WebHost.of(realm).warn("The target port was posted to itself, and the communication channel was lost");
            }
            for (MessagePort lost : ports) {
                lost.closed = true;
                lost.tellPeer();
            }
        }
    }

    private void arrive(WebEvent message) {
        if (!isReceiving()) {
            return;
        }
        if (started && unread.isEmpty()) {
            dispatch(message);
        } else {
            realm.run.touchHost();
            unread.add(message);
            schedule();
        }
    }

    /** On Node, a port that is closed while its messages are being delivered gets the rest of them. */
    private boolean isReceiving() {
        return !closed || (closedInVisit && (inbound != null || mailbox.isDelivering()));
    }

    void start() {
        started = true;
        schedule();
    }

    /** Node's {@code receiveMessageOnPort}: takes the oldest message, for which no event then fires. */
    public @Nullable Value takeMessage() {
        if (inbound != null && !closed && unread.isEmpty()) {
            throw Stop.unsupported(Phrase.of("threads.polled-port"));
        }
        return closed || unread.isEmpty() ? null : unread.remove().get("data");
    }

    private void schedule() {
        updateHeed();
        for (; started && scheduled < unread.size(); scheduled++) {
            mailbox.post(Job.of(realm.run, "web.label-message", this::deliver));
        }
        if (started && peerClosed && !closed) {
            awaitClosing();
        }
    }

    private void deliver() {
        scheduled = Math.max(0, scheduled - 1);
        if (started && isReceiving() && !unread.isEmpty()) {
            dispatch(unread.remove());
        }
    }

    /** Node starts a port with its first listener of any kind; a browser only when {@code onmessage} is set. */
    @Override
    protected void listenersChanged(String type) {
        if (!type.equals(MESSAGE)) {
            return;
        }
        realm.run.touchHost();
        if (!realm.run.runtime.isNode()) {
            started |= handler(MESSAGE) != Null.VALUE;
        } else if (listening == listeners(MESSAGE).stream().allMatch(Listener::isVacant)) {
            listening = !listening;
            started = listening;
            setReferenced(listening);
        }
        schedule();
    }

    public void setReferenced(boolean wanted) {
        if (referenced != (wanted && !closed)) {
            referenced = !referenced;
            mailbox.keepAlive(referenced);
        }
    }

    /** Whether what another loop sends then arrives at all depends on how long everything else takes. */
    void unreference() {
        if (inbound != null) {
            realm.run.endReduction();
        }
        setReferenced(false);
    }

    boolean isReferenced() {
        return referenced;
    }

    /** On Node the peer is told by a last message, and then closes too. */
    void close() {
        if (closed) {
            return;
        }
        closed = true;
        closedInVisit = mailbox.isDelivering() || (inbound != null && inbound.isDelivering());
        updateHeed();
        setReferenced(false);
        AccessLog accesses = realm.run.accesses;
        // Whether it runs does not depend on timing, so it need not end the reduced search for the other loops.
        mailbox.close(
                accesses != null && realm.run.isInSideLoop() ? accesses.callNative(true, this::closing) : closing());
    }

    private Job closing() {
        return Job.of(realm.run, "web.label-port-close", () -> {
            realm.run.touchHost();
            closedInVisit = false;
            tellPeer();
            fire("close");
        });
    }

    private void tellPeer() {
        MessagePort other = peer;
        if (other != null && outbound == null) {
            other.hearOfClosing();
        } else if (other != null && outbound != null && !other.hidden && realm.run.runtime.isNode()) {
            outbound.send("threads.label-closing", other::hearOfClosing);
        }
    }

    private void hearOfClosing() {
        if (!closed) {
            realm.run.touchHost();
            peerClosed = true;
            awaitClosing();
        }
    }

    private void awaitClosing() {
        mailbox.post(Job.of(realm.run, "web.label-peer-close", () -> {
            if (unread.isEmpty()) {
                close();
            }
        }));
    }

    /** Node's {@code removeAllListeners} does not tell the port, which stays started and referenced. */
    void dropListeners(List<Listener> dropped) {
        boolean wasStarted = started;
        boolean wasReferenced = referenced;
        List.copyOf(dropped).forEach(this::remove);
        started = wasStarted;
        setReferenced(wasReferenced);
    }

    @Override
    protected boolean isPort() {
        return true;
    }

    @Override
    public @Nullable String displayedAttributes() {
        return realm.run.runtime.isNode() ? null : "onmessage onmessageerror";
    }
}
