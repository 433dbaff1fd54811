package predictorder.analyzer.node.child;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import predictorder.analyzer.loop.group.Lane;

/** One direction of a pipe between two loops. A read takes all that has been written by then, as one chunk. */
final class Conduit<T> {
    final Lane lane;

    private final String label;
    private final Consumer<List<T>> reader;
    private final List<T> chunk = new ArrayList<>();
    private boolean isDraining;

    Conduit(Lane lane, String label, Consumer<List<T>> reader) {
        this.lane = lane;
        this.label = label;
        this.reader = reader;
    }

    void send(T part) {
        lane.send(label, () -> arrive(part));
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
