package predictorder.analyzer.node.crypto;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.buffer.Encoding;
import predictorder.analyzer.node.io.ArgumentChecks;
import predictorder.analyzer.node.io.Attachment;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoClass;
import predictorder.analyzer.node.io.IoError;
import predictorder.analyzer.node.stream.Streams;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.ReceiverMembers;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.data.Bytes;

/** The classes {@code Hash} and {@code Hmac}. An instance becomes a Transform only when it is used as a stream. */
final class HashClass extends IoClass {
    private final boolean keyed;

    private static final class State extends Attachment {
        private final Digest digest;
        private final @Nullable Bytes key;
        private final List<Bytes> input = new ArrayList<>();
        private @Nullable Value result;

        State(JsObject self, Digest digest, @Nullable Bytes key) {
            super(self);
            this.digest = digest;
            this.key = key;
        }
    }

    HashClass(Io io, boolean keyed) {
        super(io, keyed ? "Hmac" : "Hash", Streams.of(io).transform);
        this.keyed = keyed;
    }

    @Override
    public void initialize(JsObject self, Value... arguments) {
        Digest digest = Digest.named(io, keyed ? "hmac" : "algorithm", argument(arguments, 0));
        new State(self, digest, keyed ? io.chunks.requireBytes("key", argument(arguments, 1), "utf8") : null);
    }

    @Override
    protected void definePrototype(Members members) {
        ReceiverMembers<State> unfinished = new ReceiverMembers<>(members, this::requireUnfinished);
        unfinished.chainable("update", 2, (state, call) -> update(state, call.argument(0), call.argument(1)));
        unfinished.method("digest", 1, (state, call) -> digest(state, call.argument(0)));
        unfinished.method("copy", 0, (state, call) -> copy(state));
        ReceiverMembers<State> streams = Attachment.members(members, State.class);
        streams.chainable("_transform", 3, (state, call) -> {
            state.input.add(io.chunks.bytesOf(call.argument(0), "utf8"));
            call.callback(2).call(Undefined.VALUE);
        });
        streams.chainable(
                "_flush", 1, (state, call) -> call.callback(0).call(Undefined.VALUE, Null.VALUE, finish(state)));
        for (String side : List.of("_readableState", "_writableState")) {
            members.getter(side, call -> {
                Streams.of(io).transform.initialize(io.self(call));
                return io.self(call).get(side);
            });
        }
    }

    private State requireUnfinished(Call call) {
        State state = Attachment.of(call, State.class);
        if (state.result != null) {
            throw new Thrown(IoError.HASH_FINALIZED.create(io));
        }
        return state;
    }

    private void update(State state, Value data, Value encoding) {
        state.input.add(io.chunks.requireBytes("data", data, encoding.isTruthy() ? encoding.toStr() : "utf8"));
    }

    private Value digest(State state, Value encoding) {
        Value result = finish(state);
        return encoding.isTruthy() && !ArgumentChecks.isWord(encoding, "buffer")
                ? io.buffers().decode(result, Encoding.require(realm, encoding))
                : result;
    }

    private Value copy(State state) {
        JsObject copy = new JsObject(prototype());
        new State(copy, state.digest, state.key).input.addAll(state.input);
        return copy;
    }

    private Value finish(State state) {
        Bytes data = Bytes.join(realm, state.input);
        Bytes key = state.key;
        Value result;
        if (!data.isKnown() || (key != null && !key.isKnown())) {
            result = io.buffers().unknown("hash of " + Marks.excerpt(data.text()), state.digest.length);
        } else if (key == null) {
            result = io.buffers().unpooled(state.digest.hash(io, data.toArray()));
        } else {
            result = io.buffers().unpooled(state.digest.authenticate(io, key.toArray(), data.toArray()));
        }
        state.result = result;
        return result;
    }
}
