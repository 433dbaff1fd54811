package predictorder.analyzer.node.child;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import predictorder.analyzer.loop.group.Lane;
import predictorder.analyzer.report.Phrase;

/** One direction of a pipe between two loops. A read takes all that has been written by then, as one chunk. */
final class Conduit<T> {
    /** The most that one read takes. A pipe may also be full by then, which holds up its writer. */
    private static final int ROOM = 64 * 1024;

    final Lane lane;

    private final String label;
    private final Consumer<List<T>> reader;
    private final List<T> chunk = new ArrayList<>();
    private boolean isDraining;
    private int bytesInPipe;

    Conduit(Lane lane, String label, Consumer<List<T>> reader) {
        this.lane = lane;
        this.label = label;
        this.reader = reader;
    }

    /** Sends data, which stays in the pipe for as long as the reader's stream is paused. */
    void send(T data, int size) {
        fill(size);
        lane.send(label, () -> arrive(data));
    }

    /** Sends a message, which Node takes out of the pipe whether or not the program listens. */
    void sendMessage(T message, int size) {
        fill(size);
        lane.send(label, () -> {
            bytesInPipe = Math.max(0, bytesInPipe - size);
            arrive(message);
        });
    }

    private void fill(int size) {
        bytesInPipe = Math.min(bytesInPipe + size, ROOM + 1);
        if (bytesInPipe > ROOM) {
            lane.run.guess(Phrase.of("threads.guess-full-pipe"));
        }
    }

    private void arrive(T part) {
        lane.run.touchHost();
        chunk.add(part);
        if (chunk.size() == 1) {
            boolean hasMore = !isDraining;
            while (hasMore) {
                hasMore = lane.takeAlong(label);
            }
            List<T> read = List.copyOf(chunk);
            chunk.clear();
            reader.accept(read);
        }
    }

    /** The reader learns within so many milliseconds that the pipe is closed. */
    void end(int longest, Runnable ended) {
        lane.sendSlowly("threads.label-pipe-end", longest, 1, () -> {
            lane.run.touchHost();
            lane.close();
            ended.run();
        });
    }

    /** Reads all of it, for a reader that has waited for the writer's end. */
    void drain() {
        isDraining = true;
        lane.drain();
    }
}
