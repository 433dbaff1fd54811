package predictorder.analyzer.node.net;

import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.web.data.Bytes;

/** A peer outside the program. It sends one unknown reply, after any time, and then ends the connection. */
public final class ExternalPeer implements Wire.Reader {
    private final Supplier<Bytes> reply;
    private final boolean waitsToBeAsked;
    private @Nullable Wire wire;

    private ExternalPeer(Supplier<Bytes> reply, boolean waitsToBeAsked) {
        this.reply = reply;
        this.waitsToBeAsked = waitsToBeAsked;
    }

    /** A peer that waits for a request. */
    public static ExternalPeer answering(Supplier<Bytes> reply) {
        return new ExternalPeer(reply, true);
    }

    /** A peer that speaks first. Its protocol is unknown, so that is reported as a guess. */
    static ExternalPeer greeting(Io io, Address address) {
        String shown = Marks.excerpt(address.text());
        io.realm.run.guess(Phrase.of("io.assume-peer", shown));
        return new ExternalPeer(() -> Bytes.unknown("data from " + shown), false);
    }

    void serve(Wire end) {
        wire = end;
        if (waitsToBeAsked) {
            end.attach(this);
            end.setReferenced(false);
            end.setReading(true);
        } else {
            received(Bytes.EMPTY);
        }
    }

    @Override
    public void received(Bytes request) {
        Wire end = Objects.requireNonNull(wire);
        end.setReading(false);
        end.send(reply.get());
        end.endSending();
    }

    @Override
    public void ended() {
        Objects.requireNonNull(wire).endSending();
    }

    @Override
    public void reset() {
        ended();
    }
}
