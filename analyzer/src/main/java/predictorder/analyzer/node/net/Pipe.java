package predictorder.analyzer.node.net;

import java.util.function.Predicate;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.stream.StreamCore;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.web.data.Bytes;

/** A {@code net.Socket} on a pipe to another process. These methods act for that process, at the far end. */
public final class Pipe {
    public final JsObject socket;

    private final Wire near;
    private final Wire far;

    /** What the socket is to the process that holds it. */
    public enum Use {
        CHILD_INPUT,
        /** It is read from the start. */
        CHILD_OUTPUT,
        STANDARD_INPUT
    }

    public Pipe(Io io, Use use) {
        near = new Wire(io);
        far = near.connect();
        socket = SocketClass.of(io).onPipe(near, use != Use.CHILD_INPUT, use != Use.STANDARD_INPUT);
        if (use == Use.CHILD_OUTPUT) {
            StreamCore.of(socket).reader().prime();
        }
    }

    public boolean isOpen() {
        return Socket.of(socket).isOpen();
    }

    public boolean isBeingRead() {
        return near.isReading();
    }

    /** Runs the action whenever the socket asks for data. */
    public void whenRead(Runnable action) {
        near.onDemand(action);
    }

    /** The socket takes no more data until its stream asks again. */
    public void stopReading() {
        if (near.isReading()) {
            near.setReading(false);
            StreamCore.of(socket).reader().abandonRead();
        }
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
