package predictorder.analyzer.node.input;

import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.net.NetworkChange;
import predictorder.analyzer.node.net.Pipe;
import predictorder.analyzer.value.JsNumber;

/** {@code process.stdin} on a pipe. It keeps the loop alive only while it is being read. */
public final class PipedInput {
    private PipedInput() {}

    public static Pipe open(Io io) {
        io.warmUp();
        io.gaps.guessBefore(NetworkChange.PENDING_SHUTDOWN, "process.stdin");
        Pipe pipe = new Pipe(io, Pipe.Use.STANDARD_INPUT);
        pipe.socket.put("fd", JsNumber.of(0));
        io.events.on(
                pipe.socket,
                "pause",
                nothing -> io.jobs.tick("child.label-input-paused", () -> {
                    if (!pipe.socket.get("readableFlowing").isTruthy()) {
                        pipe.stopReading();
                    }
                }));
        return pipe;
    }
}
