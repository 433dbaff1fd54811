package predictorder.analyzer.node.net;

import static predictorder.analyzer.run.state.NotCompared.Ground.TEXTBOOK;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.io.Errno;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.loop.Latency;
import predictorder.analyzer.node.loop.ReadyList;
import predictorder.analyzer.node.loop.Request;
import predictorder.analyzer.run.AsyncContext;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.run.state.NotCompared;
import predictorder.analyzer.web.data.Bytes;

/**
 * One end of a connection, as the operating system holds it. What is sent is in the other end's buffer at once, and is
 * read in a later poll phase: all that has come by then as one chunk, and the end of the data in a poll of its own.
 */
final class Wire {
    private static final int LARGEST_CHUNK = 65_536;

    /** Whoever reads this end. */
    interface Reader {
        void received(Bytes data);

        void ended();

        void reset();
    }

    /** Native code that stands for the other end. */
    private record Diversion(Predicate<Bytes> received, Runnable ended) {}

    private final Io io;
    private final List<Bytes> inbox = new ArrayList<>();
    private @Nullable Wire peer;
    private @Nullable Reader reader;
    private @Nullable Request delivery;
    private @Nullable Diversion diversion;
    private @Nullable Runnable demand;
    private @Nullable AsyncContext context;
    private transient @Nullable Site site;

    @NotCompared(TEXTBOOK)
    final transient ReadyList.Descriptor descriptor = new ReadyList.Descriptor();

    private Latency latency = Latency.socket(1);
    private int owedRoundTrips;
    private boolean noticed = true;
    private boolean reading;
    private boolean referenced = true;
    private boolean sendingEnded;
    private boolean peerEnded;
    private boolean peerReset;
    private boolean broken;
    private boolean closed;

    Wire(Io io) {
        this.io = io;
    }

    /** Makes the other end. */
    Wire connect() {
        Wire other = new Wire(io);
        peer = other;
        other.peer = this;
        return other;
    }

    /** The other end is outside the program, so what it sends can take any time. */
    void leadOutside() {
        latency = Latency.unbounded(1);
    }

    /** Later callbacks run in the present context, and are traced to the present line. */
    void attach(Reader next) {
        reader = next;
        context = io.realm.run.context;
        site = io.realm.run.here();
    }

    /** Only an end that is being read keeps the loop alive. */
    void setReading(boolean value) {
        io.loop.countHandle(referenced ? Boolean.compare(value, reading) : 0);
        if (value && !reading) {
            io.loop.poll().readyList().watch(descriptor);
        }
        reading = value;
        if (!value && delivery != null) {
            io.loop.poll().cancel(delivery);
            delivery = null;
        }
        if (value && demand != null) {
            demand.run();
        }
        wake();
    }

    boolean isReading() {
        return reading;
    }

    void onDemand(Runnable action) {
        demand = action;
    }

    /** Lets the next delivery take longer, for earlier steps (a lookup, connecting) that took no time of their own. */
    void owe(int roundTrips) {
        owedRoundTrips += roundTrips;
    }

    void setNoticed(boolean value) {
        noticed = value;
    }

    void setReferenced(boolean value) {
        io.loop.countHandle(reading ? Boolean.compare(value, referenced) : 0);
        referenced = value;
    }

    /** Returns the error, if any. The first write to a closed end seems to succeed. */
    @Nullable
    Errno send(Bytes data) {
        if (peerReset || broken) {
            return peerReset ? Errno.ECONNRESET : Errno.EPIPE;
        }
        if (diversion != null) {
            return diversion.received().test(data) ? null : Errno.EPIPE;
        }
        if (peer != null && !data.isEmpty()) {
            broken = peer.closed;
            peer.inbox.add(data);
            peer.wake();
        }
        return null;
    }

    void divert(Predicate<Bytes> received, Runnable ended) {
        diversion = new Diversion(received, ended);
    }

    /** The other end of a pipe has closed. Unlike on a network, the very next write fails. */
    void hangUp() {
        broken = true;
        peerEnded = true;
        wake();
    }

    /** Reads what has come without waiting for a poll phase, as one is running. */
    void deliverNow() {
        if (delivery != null) {
            io.loop.poll().cancel(delivery);
            deliver();
        }
    }

    void endSending() {
        if (diversion != null && !sendingEnded) {
            diversion.ended().run();
        }
        sendingEnded = true;
        if (peer != null && !peer.peerEnded) {
            peer.peerEnded = true;
            peer.wake();
        }
    }

    /** Closing an end that holds unread data resets the connection. */
    void close(boolean resets) {
        setReading(false);
        closed = true;
        if (peer != null && (resets || !inbox.isEmpty()) && !sendingEnded) {
            peer.peerReset = true;
        }
        endSending();
    }

    private void wake() {
        if (reading && delivery == null && (!inbox.isEmpty() || peerEnded)) {
            if (!noticed && inbox.isEmpty()) {
                io.loop.poll().submitUnnoticed(job());
                return;
            }
            delivery = io.loop.poll().submit(job(), latency);
            io.loop.poll().readyList().place(delivery, descriptor, false);
            io.loop.poll().prolong(delivery, owedRoundTrips);
            owedRoundTrips = 0;
            io.loop.poll().setReferenced(delivery, false);
        }
    }

    private Job job() {
        return io.jobs.createIn(
                context, site, inbox.isEmpty() ? "io.label-socket-end" : "io.label-socket-data", this::deliver);
    }

    private void deliver() {
        delivery = null;
        if (!reading || reader == null) {
            return;
        }
        if (inbox.isEmpty()) {
            setReading(false);
            if (peerReset) {
                reader.reset();
            } else {
                reader.ended();
            }
            return;
        }
        Bytes data = takeChunk();
        if (inbox.isEmpty() && peerEnded && (sendingEnded || broken) && !io.has(NetworkChange.END_IN_OWN_POLL)) {
            io.loop.poll().followUp(job());
        } else {
            wake();
        }
        reader.received(data);
    }

    private Bytes takeChunk() {
        Bytes data = Bytes.join(io.realm, inbox);
        inbox.clear();
        if (data.raw().length() > LARGEST_CHUNK) {
            io.gaps.guessAbout("socket.write(more than 64 KiB)");
        }
        return data;
    }
}
