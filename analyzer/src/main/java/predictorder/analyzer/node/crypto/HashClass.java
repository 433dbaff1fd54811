package predictorder.analyzer.node.crypto;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.io.Attachment;
import predictorder.analyzer.node.io.Bytes;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoClass;
import predictorder.analyzer.node.io.IoError;
import predictorder.analyzer.node.stream.Streams;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Native;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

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
        new State(self, digest, keyed ? Bytes.ofArgument(io, "key", argument(arguments, 1), "utf8") : null);
    }

    @Override
    protected void definePrototype(Members members) {
        members.methods(this, "update/2 digest/1 copy/0 _transform/3 _flush/1");
        Native becomeStream = call -> {
            Streams.of(io).transform.initialize(io.self(call));
            return io.self(call).get(Io.getterName(call));
        };
        io.getters(members, becomeStream, "_readableState _writableState");
    }

    @Override
    public Value call(Call call) {
        State state = Attachment.of(call, State.class);
        if (state.result != null && !call.name().startsWith("_")) {
            throw new Thrown(IoError.HASH_FINALIZED.create(io));
        }
        switch (call.name()) {
            case "update" -> {
                String encoding = call.argument(1).isTruthy() ? call.argument(1).toStr() : "utf8";
                state.input.add(Bytes.ofArgument(io, "data", call.argument(0), encoding));
            }
            case "digest" -> {
                Value result = finish(state);
                return call.argument(0).isTruthy() && !Io.isWord(call.argument(0), "buffer")
                        ? io.buffers().decode(result, io.encoding(call.argument(0)))
                        : result;
            }
            case "copy" -> {
                JsObject copy = new JsObject(prototype());
                new State(copy, state.digest, state.key).input.addAll(state.input);
                return copy;
            }
            case "_transform" -> {
                state.input.add(Bytes.of(io, call.argument(0), "utf8"));
                call.callback(2).call(Undefined.VALUE);
            }
            default -> call.callback(0).call(Undefined.VALUE, Null.VALUE, finish(state));
        }
        return call.self();
    }

    private Value finish(State state) {
        Bytes data = Bytes.join(io, state.input);
        Bytes key = state.key;
        Value result;
        if (!data.isKnown() || (key != null && !key.isKnown())) {
            result = io.buffers().unknown("hash of " + Marks.excerpt(data.text()), state.digest.length);
        } else if (key == null) {
            result = io.buffers().wrap(state.digest.hash(io, data.toArray()));
        } else {
            result = io.buffers().wrap(state.digest.authenticate(io, key.toArray(), data.toArray()));
        }
        state.result = result;
        return result;
    }
}
