package predictorder.analyzer.node.stream;

import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.Listening;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** The destinations of a readable stream: https://nodejs.org/api/stream.html#readablepipedestination-options */
final class Pipes {
    final AwaitedDrains awaited;
    private final ReadSide source;
    private final Io io;
    private JsArray destinations;

    Pipes(ReadSide source) {
        this.source = source;
        this.io = source.io;
        this.awaited = new AwaitedDrains(io);
        this.destinations = io.realm.newArray();
    }

    long count() {
        return destinations.length();
    }

    /** The field {@code pipes} of the state, which on old majors is an array only if there are several. */
    Value reported() {
        if (count() > 1 || io.has(StreamChange.SELF_DESTROYING)) {
            return destinations;
        }
        return count() == 0 ? Null.VALUE : destinations.getIndex(0);
    }

    void add(JsObject destination, boolean endsIt) {
        if (count() == 1) {
            awaited.allowSeveral();
        }
        destinations.add(destination);
        new Link(destination).connect(endsIt && !StreamTraits.isStandard(destination));
    }

    private long indexOf(Value destination) {
        for (long i = 0; i < count(); i++) {
            if (destinations.getIndex(i) == destination) {
                return i;
            }
        }
        return -1;
    }

    /** Undefined stands for every destination. */
    void remove(Value destination) {
        JsArray removed = destinations;
        if (count() == 0 || (destination.isTruthy() && indexOf(destination) < 0)) {
            return;
        }
        if (destination.isTruthy()) {
            removed = io.realm.newArray(destination);
            destinations.invoke("splice", JsNumber.of(indexOf(destination)), JsNumber.of(1));
        } else {
            destinations = io.realm.newArray();
        }
        if (count() == 0 && io.has(StreamChange.SELF_DESTROYING)) {
            source.self.invoke("pause");
        } else if (count() == 0) {
            source.flow.flowing = JsBoolean.FALSE;
        }
        for (long i = 0; i < removed.length(); i++) {
            JsObject notice = io.realm.newObject().put("hasUnpiped", JsBoolean.FALSE);
            io.events.emit(io.realm.toObject(removed.getIndex(i)), "unpipe", source.self, notice);
        }
    }

    private final class Link {
        private final JsObject destination;
        private final Listening listeners = new Listening(io);
        private boolean watchesDrain;
        private boolean disconnected;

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
            listeners.onCall(destination, "unpipe", this::unpiped);
            listeners.add(source.self, "data", io.realm.newFunction("ondata", 1, call -> {
                forward(call.argument(0));
                return Undefined.VALUE;
            }));
            listeners.first(destination, "error", io.callbacks.unary(this::failed));
            listeners.once(destination, "close", nothing -> unpipe());
            listeners.once(destination, "finish", nothing -> unpipe());
            io.events.emit(destination, "pipe", source.self);
            if (!StreamTraits.isStandard(destination) && destination.get("writableNeedDrain") == JsBoolean.TRUE) {
                awaitDrain();
            } else if (!source.flow.isFlowing()) {
                source.self.invoke("resume");
            }
        }

        private void unpipe() {
            source.self.invoke("unpipe", destination);
        }

        /** A destination that is piped to twice has two links, of which the first to hear of it claims the notice. */
        private void unpiped(Call call) {
            if (call.argument(0) == source.self
                    && call.argument(1) instanceof JsObject notice
                    && notice.get("hasUnpiped") == JsBoolean.FALSE) {
                notice.put("hasUnpiped", JsBoolean.TRUE);
                disconnect();
            }
        }

        private void disconnect() {
            listeners.cancel();
            disconnected = true;
            boolean waits =
                    io.has(StreamChange.AWAITED_WRITERS) ? awaited.writers().isTruthy() : !awaited.isEmpty();
            boolean full = StreamTraits.writeState(destination).flag("needDrain", true);
            if (watchesDrain && waits && (full || io.has(StreamChange.UNPIPE_RELEASES_SOURCE))) {
                drained();
            }
        }

        private void forward(Value chunk) {
            Runnable write = () -> {
                if (destination.invoke("write", chunk) == JsBoolean.FALSE) {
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
            if (!disconnected) {
                if (indexOf(destination) >= 0) {
                    awaited.add(destination, count() == 1);
                }
                source.self.invoke("pause");
            }
            if (!watchesDrain && (!disconnected || io.has(StreamChange.SELF_DESTROYING))) {
                watchesDrain = true;
                listeners.on(destination, "drain", nothing -> drained());
            }
        }

        private void drained() {
            awaited.remove(destination);
            if (!awaited.isEmpty() || !source.flow.hasDataListener) {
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
            if (io.events.listenerCount(destination, "error") > 0) {
                return;
            }
            StreamCore core = StreamCore.find(destination);
            if (core != null && !core.errorEmitted) {
                core.fail(error, false);
            } else {
                io.events.emit(destination, "error", error);
            }
        }
    }
}
