package predictorder.analyzer.node.zlib;

import java.util.ArrayList;
import java.util.List;
import predictorder.analyzer.node.io.Attachment;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoChange;
import predictorder.analyzer.node.io.IoClass;
import predictorder.analyzer.node.loop.Latency;
import predictorder.analyzer.node.stream.StreamChange;
import predictorder.analyzer.node.stream.StreamCore;
import predictorder.analyzer.node.stream.Streams;
import predictorder.analyzer.node.stream.WriteSide;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.data.Bytes;

/** A Transform that packs or unpacks. Each chunk, and the final flush, takes a round trip to the thread pool. */
final class ZlibStreamClass extends IoClass {
    /** More output than this comes in several chunks. */
    static final int CHUNK_SIZE = 16_384;

    private final Codec codec;
    private final Archives archives;

    private static final class State extends Attachment {
        private final List<Bytes> input = new ArrayList<>();
        private boolean converted;

        State(JsObject self) {
            super(self);
        }
    }

    ZlibStreamClass(Io io, Codec codec, Archives archives) {
        super(io, codec.className, Streams.of(io).transform);
        this.codec = codec;
        this.archives = archives;
    }

    @Override
    public void initialize(JsObject self, Value... arguments) {
        io.gaps.guessBefore(IoChange.ZLIB_STREAMS_AS_MODELLED, "zlib.create" + codec.className);
        new State(self);
        Streams.of(io).transform.initialize(self, argument(arguments, 0));
    }

    @Override
    protected void definePrototype(Members members) {
        members.procedure(
                "_transform",
                3,
                call -> work(call, io.chunks.bytesOf(call.argument(0), "utf8"), call.argument(2), false));
        members.procedure("_flush", 1, call -> work(call, Bytes.EMPTY, call.argument(0), true));
        if (io.has(StreamChange.CONSTRUCT_AND_FINAL)) {
            members.procedure("_final", 1, call -> call.callback(0).call(Undefined.VALUE));
        }
        members.unmodelled("zlib stream.", "flush params reset close bytesWritten");
    }

    private void work(Call call, Bytes chunk, Value callback, boolean flush) {
        JsObject self = io.self(call);
        State state = Attachment.of(call, State.class);
        WriteSide writer = StreamCore.of(self).writer();
        boolean last = flush || (writer.isEnding() && writer.bufferedLength() == io.chunks.sizeOf(call.argument(0)));
        if (state.converted && !chunk.isEmpty()) {
            throw Stop.unsupported(Phrase.of("io.unknown-position", Marks.excerpt(chunk.text())));
        }
        state.input.add(chunk);
        io.jobs.submit("io.label-zlib", Latency.pool(1), () -> {
            List<Bytes> output = new ArrayList<>();
            io.attempt(() -> output.add(output(state, last)), error -> self.invoke("destroy", error));
            if (!output.isEmpty()) {
                push(self, output.get(0));
                callback.call(Undefined.VALUE);
            }
        });
    }

    private Bytes output(State state, boolean last) {
        if (state.converted) {
            return Bytes.EMPTY;
        }
        if (codec.packs && !last) {
            return state.input.size() == 1 && codec.writesHeader() ? Archives.header(codec) : Bytes.EMPTY;
        }
        Bytes input = Bytes.join(realm, state.input);
        if (!last && !archives.isComplete(input)) {
            return Bytes.EMPTY;
        }
        if (input.raw().length() > CHUNK_SIZE) {
            io.gaps.guessAbout("zlib.create" + codec.className);
        }
        state.converted = true;
        return archives.convert(codec, input, true);
    }

    private void push(JsObject self, Bytes output) {
        if (output.raw().length() > CHUNK_SIZE) {
            io.gaps.guessAbout("zlib.create" + codec.className);
        }
        if (!output.isEmpty() && !StreamCore.of(self).isDestroyed()) {
            self.invoke("push", io.chunks.toBuffer(output));
        }
    }

    @Override
    protected String listedName() {
        return "Zlib";
    }
}
