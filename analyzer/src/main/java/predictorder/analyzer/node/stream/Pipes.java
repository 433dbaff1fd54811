package predictorder.analyzer.node.stream;

import java.util.ArrayList;
import java.util.List;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.Listening;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Value;

/** The destinations of a readable stream: https://nodejs.org/api/stream.html#readablepipedestination-options */
final class Pipes {
    private final ReadSide source;
    private final Io io;
    private final List<Link> links = new ArrayList<>();
    private final List<JsObject> awaitedDrains = new ArrayList<>();

    Pipes(ReadSide source) {
        this.source = source;
        this.io = source.io;
    }

    int count() {
        return links.size();
    }

    void forgetAwaitedDrains() {
        awaitedDrains.clear();
    }

    void add(JsObject destination, boolean endsIt) {
        Link link = new Link(destination);
        links.add(link);
        link.connect(endsIt && !Completion.isStandardStream(destination));
    }

    /** Undefined stands for every destination. */
    void remove(Value destination) {
        List<Link> removed = new ArrayList<>();
        for (Link link : links) {
            if (!destination.isTruthy() || (link.destination == destination && removed.isEmpty())) {
                removed.add(link);
            }
        }
        if (links.removeAll(removed) && links.isEmpty()) {
            if (io.has(StreamChange.SELF_DESTROYING)) {
                source.self.invoke("pause");
            } else {
                source.flow.flowing = JsBoolean.FALSE;
            }
        }
        for (Link link : removed) {
            link.disconnect();
            io.events.emit(
                    link.destination,
                    "unpipe",
                    source.self,
                    io.realm.newObject().put("hasUnpiped", JsBoolean.TRUE));
        }
    }

    private final class Link {
        private final JsObject destination;
        private final Listening listeners = new Listening(io);
        private final Value errorListener = io.callbacks.unary(this::failed);
        private boolean watchesDrain;

        Link(JsObject destination) {
            this.destination = destination;
        }

        void connect(boolean endsIt) {
            Runnable atEnd = endsIt ? () -> destination.invoke("end") : this::unpipe;
            if (source.endEmitted) {
                io.jobs.tick("io.label-end", atEnd);
            } else {
                listeners.once(source.self, "end", nothing -> atEnd.run());
            }
            listeners.on(source.self, "data", this::forward);
            destination.invoke("prependListener", JsString.of("error"), errorListener);
            listeners.once(destination, "close", nothing -> unpipe());
            listeners.once(destination, "finish", nothing -> unpipe());
            io.events.emit(destination, "pipe", source.self);
            if (destination.get("writableNeedDrain") == JsBoolean.TRUE) {
                awaitDrain();
            } else if (!source.flow.isFlowing()) {
                source.self.invoke("resume");
            }
        }

        private void unpipe() {
            source.self.invoke("unpipe", destination);
        }

        void disconnect() {
            listeners.cancel();
            destination.invoke("removeListener", JsString.of("error"), errorListener);
            StreamCore core = StreamCore.find(destination);
            boolean full = core == null || core.writer == null || core.writer.needDrain;
            if (watchesDrain && !awaitedDrains.isEmpty() && (full || io.has(StreamChange.UNPIPE_RELEASES_SOURCE))) {
                drained();
            }
        }

        private void forward(Value chunk) {
            Runnable write = () -> {
                if (destination.invoke("write", chunk) == JsBoolean.FALSE && links.contains(this)) {
                    awaitDrain();
                }
            };
            if (io.has(StreamChange.PIPE_CATCHES_WRITE)) {
                io.attempt(write, error -> destination.invoke("destroy", error));
            } else {
                write.run();
            }
        }

        private void awaitDrain() {
            if (!awaitedDrains.contains(destination)) {
                awaitedDrains.add(destination);
            }
            source.self.invoke("pause");
            if (!watchesDrain) {
                watchesDrain = true;
                listeners.on(destination, "drain", nothing -> drained());
            }
        }

        private void drained() {
            awaitedDrains.remove(destination);
            if (!awaitedDrains.isEmpty() || !source.flow.hasDataListener) {
                return;
            }
            if (io.has(StreamChange.DRAIN_RESUMES)) {
                source.self.invoke("resume");
            } else {
                source.flow.flowing = JsBoolean.TRUE;
                source.emitBuffered();
            }
        }

        /** The pipe's own listener must not swallow an error that the program does not listen for. */
        private void failed(Value error) {
            unpipe();
            if (io.events.listenerCount(destination, "error") == 0) {
                io.events.emit(destination, "error", error);
            }
        }
    }
}
