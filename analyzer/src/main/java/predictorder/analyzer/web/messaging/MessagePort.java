package predictorder.analyzer.web.messaging;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.Job;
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

    void entangle(MessagePort other) {
        peer = other;
        other.peer = this;
    }

    /** Takes the place of a port that is transferred, with its peer and its unread messages. */
    void takeOver(MessagePort old) {
        if (old.peer != null) {
            entangle(old.peer);
        }
        unread.addAll(old.unread);
        old.unread.clear();
        if (old.peerClosed) {
            peerClosed = true;
            awaitClosing();
        }
        old.peer = null;
        old.close();
        old.detached = true;
    }

    /** A browser still transfers a port that is closed. */
    boolean canBeTransferred() {
        return !detached && !(closed && realm.run.runtime.isNode());
    }

    /** The ports are those that the message moves. If it is not delivered, they are lost. */
    void send(WebEvent message, List<MessagePort> ports) {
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

    /** On Node, a port that is closed while its messages are being delivered gets the rest of them. */
    private boolean isReceiving() {
        return !closed || (closedInVisit && mailbox.isDelivering());
    }

    void start() {
        started = true;
        schedule();
    }

    /** Node's {@code receiveMessageOnPort}: takes the oldest message, for which no event then fires. */
    public @Nullable Value takeMessage() {
        return closed || unread.isEmpty() ? null : unread.remove().get("data");
    }

    private void schedule() {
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
        if (!realm.run.runtime.isNode()) {
            started |= handler(MESSAGE) != Null.VALUE;
        } else if (listening == listeners(MESSAGE).stream().allMatch(Listener::isVacant)) {
            listening = !listening;
            started = listening;
            setReferenced(listening);
        }
        schedule();
    }

    void setReferenced(boolean wanted) {
        if (referenced != (wanted && !closed)) {
            referenced = !referenced;
            mailbox.keepAlive(referenced);
        }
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
        closedInVisit = mailbox.isDelivering();
        setReferenced(false);
        mailbox.close(Job.of(realm.run, "web.label-port-close", () -> {
            closedInVisit = false;
            tellPeer();
            fire("close");
        }));
    }

    private void tellPeer() {
        if (peer != null && !peer.closed) {
            peer.peerClosed = true;
            peer.awaitClosing();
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
