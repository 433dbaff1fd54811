package predictorder.analyzer.node.stream;

import java.util.Objects;
import predictorder.analyzer.node.io.Attachment;
import predictorder.analyzer.node.io.Callbacks;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoClass;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.ReceiverMembers;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** Two streams, each of which gives what is written to the other: {@code stream.duplexPair}. */
final class DuplexPair extends IoClass {
    /** One of the two. */
    private static final class End extends Attachment {
        private final JsObject other;

        /** Of the other's write, which is complete once this one wants more. */
        private Value heldCallback = Undefined.VALUE;

        End(JsObject self, JsObject other) {
            super(self);
            this.other = other;
        }
    }

    private DuplexPair(Io io) {
        super(io, "DuplexSide", Streams.of(io).duplex);
    }

    static Value of(Io io, Value options) {
        DuplexPair sides = io.realm.part(DuplexPair.class, realm -> new DuplexPair(io));
        JsObject first = sides.create(options);
        JsObject second = sides.create(options);
        new End(first, second);
        new End(second, first);
        return io.realm.newArray(first, second);
    }

    @Override
    public void initialize(JsObject self, Value... arguments) {
        Streams.of(io).duplex.initialize(self, arguments);
    }

    @Override
    protected void definePrototype(Members members) {
        ReceiverMembers<End> ends = Attachment.members(members, End.class);
        ends.procedure("_read", 0, (end, call) -> {
            Value callback = end.heldCallback;
            end.heldCallback = Undefined.VALUE;
            Callbacks.callIfGiven(callback);
        });
        ends.procedure("_write", 3, (end, call) -> write(end.other, call.argument(0), call.callback(2)));
        ends.procedure("_final", 1, (end, call) -> {
            end.other.invoke("on", JsString.of("end"), call.argument(0));
            end.other.invoke("push", Null.VALUE);
        });
        if (io.has(StreamChange.PAIR_PASSES_DESTRUCTION)) {
            ends.procedure("_destroy", 2, (end, call) -> {
                passDestructionOn(end.other, call.argument(0).isTruthy());
                call.callback(1).call(Undefined.VALUE, call.argument(0));
            });
        }
    }

    private void write(JsObject other, Value chunk, Value callback) {
        if (realm.get(chunk, Names.LENGTH) instanceof JsNumber length && length.value == 0) {
            io.jobs.tick("io.label-written", () -> callback.call(Undefined.VALUE));
        } else {
            other.invoke("push", chunk);
            Objects.requireNonNull(Attachment.find(other, End.class)).heldCallback = callback;
        }
    }

    private void passDestructionOn(JsObject other, boolean failed) {
        if (other.get("destroyed").isTruthy()) {
            return;
        }
        io.jobs.tick("io.label-close", () -> {
            if (other.get("destroyed").isTruthy()) {
                return;
            }
            if (failed) {
                other.invoke("destroy");
            } else {
                other.invoke("push", Null.VALUE);
            }
        });
    }
}
