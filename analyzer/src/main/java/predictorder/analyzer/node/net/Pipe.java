package predictorder.analyzer.node.net;

import java.util.function.Predicate;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.web.data.Bytes;

/** A {@code net.Socket} on a pipe to another process. These methods act for that process, at the far end. */
public final class Pipe {
    public final JsObject socket;

    private final Wire near;
    private final Wire far;

    public Pipe(Io io, boolean readable) {
        near = new Wire(io);
        far = near.connect();
        socket = SocketClass.of(io).onPipe(near, readable);
    }

    public boolean isOpen() {
        return Socket.of(socket).isOpen();
    }

    /** Takes what the socket writes, at once. The first function returns false if the pipe is broken. */
    public void readWith(Predicate<Bytes> received, Runnable ended) {
        near.divert(received, ended);
    }

    /** The socket reads the data in a later poll phase. */
    public void send(Bytes data) {
        far.send(data);
    }

    /** Closes the far end. If that comes before any poll phase, the next one is sure to notice. */
    public void hangUp(boolean isBeforePoll) {
        near.setNoticed(!isBeforePoll);
        near.hangUp();
    }

    /** Like {@link #send}, for a caller that is itself the event in the poll phase. */
    public void sendNow(Bytes data) {
        send(data);
        near.deliverNow();
    }

    /** The same for {@link #hangUp}. */
    public void hangUpNow() {
        hangUp(false);
        near.deliverNow();
    }
}
