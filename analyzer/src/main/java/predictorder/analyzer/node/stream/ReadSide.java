package predictorder.analyzer.node.stream;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.buffer.Encoding;
import predictorder.analyzer.node.buffer.StringDecoder;
import predictorder.analyzer.node.io.Chunks;
import predictorder.analyzer.node.io.IoError;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Value;

/** The readable half of a stream: https://nodejs.org/api/stream.html#readable-streams */
public final class ReadSide extends Side {
    /** The size asked for by {@code read()} without an argument. */
    static final long ANY_AMOUNT = -1;

    final ChunkQueue buffer;
    final Flow flow;
    final Pipes pipes;
    boolean ended;
    boolean endEmitted;
    boolean reading;
    boolean needReadable;
    boolean emittedReadable;
    boolean dataEmitted;

    /** The stream ended while nobody read it, so the first {@code readable} listener is owed an event. */
    boolean endUnannounced;

    private boolean endScheduled;
    boolean readingAhead;
    private @Nullable StringDecoder decoder;
    private Value encodingName = Null.VALUE;
    private Bypass bypass = Bypass.OFF;

    /** With {@link StreamChange#CHUNKWISE_READS}: whether a chunk that is pushed now skips the usual steps, or has. */
    private enum Bypass {
        OFF,
        OPEN,
        FILLED
    }

    ReadSide(StreamCore core, Settings options, boolean duplex) {
        super(core, Streams.of(core.io).readableState.prototype(), options, "readable", duplex);
        this.buffer = new ChunkQueue(this);
        this.flow = new Flow(this);
        this.pipes = new Pipes(this);
        if (highWaterMark == 0) {
            io.gaps.guessBefore(StreamChange.ZERO_HIGH_WATER_MARK_AS_MODELLED, "highWaterMark: 0");
        }
        if (options.flag("encoding", false)) {
            startDecoding(options.get("encoding"));
            encodingName = options.get("encoding");
        }
    }

    public boolean hasEmittedEnd() {
        return endEmitted;
    }

    public boolean isResumeScheduled() {
        return flow.resumeScheduled;
    }

    /** An HTTP message does not read ahead until somebody consumes it. */
    public void holdReadAhead(boolean held) {
        readingAhead = held;
    }

    /** The last call of {@code _read} will push nothing, so the next read has to call it again. */
    public void abandonRead() {
        reading = false;
    }

    boolean isReadable() {
        boolean stopped = core.destroyed || core.errorEmitted;
        return !isDisabled() && !endEmitted && !(stopped && io.has(StreamChange.SELF_DESTROYING));
    }

    Value encoding() {
        return encodingName;
    }

    private StringDecoder startDecoding(Value name) {
        Encoding encoding = Encoding.require(io.realm, name);
        encodingName = JsString.of(encoding.label());
        decoder = new StringDecoder(io.realm, encoding);
        return decoder;
    }

    void afterConstruction() {
        if (needReadable) {
            readAheadSoon();
        }
    }

    void setEncoding(Value encoding) {
        if (objectMode && buffer.count() > 0) {
            throw Stop.unsupported("readable.setEncoding() with buffered objects");
        }
        StringDecoder next = startDecoding(encoding);
        bypass = Bypass.OFF;
        List<Value> parts = new ArrayList<>();
        while (buffer.count() > 0) {
            parts.add(next.write(buffer.takeFirst()));
        }
        if (ended && io.has(StreamChange.LATE_DECODER_FLUSHES)) {
            parts.add(next.end());
        }
        Value text = io.chunks.joinText(parts);
        if (io.chunks.sizeOf(text) > 0) {
            buffer.add(text, false);
        }
    }

    /** {@code push}, or {@code unshift} when the chunk goes to the front. */
    boolean offer(Value chunk, Value encoding, boolean atFront) {
        if (sync && bypass == Bypass.OPEN && !atFront && encoding.isNullish() && isFilledBuffer(chunk)) {
            bypass = Bypass.FILLED;
            buffer.add(chunk, false);
            reading = false;
            return buffer.length() < highWaterMark;
        }
        boolean displaces = sync && bypass == Bypass.FILLED && !atFront;
        bypass = Bypass.OFF;
        if (displaces) {
            accept(buffer.takeFirst(), false, false);
        }
        if (chunk == Null.VALUE) {
            reading = false;
            reachEnd();
            return false;
        }
        return objectMode
                ? accept(chunk, atFront || encoding.isTruthy(), atFront)
                : offerBytes(chunk, encoding, atFront);
    }

    private boolean isFilledBuffer(Value chunk) {
        return io.buffers().isBuffer(chunk) && io.chunks.sizeOf(chunk) > 0;
    }

    private boolean offerBytes(Value given, Value encoding, boolean atFront) {
        Value chunk = given;
        boolean decoded = false;
        if (Chunks.isText(given)) {
            String name = encoding.isTruthy() ? encoding.toStr() : defaultEncoding;
            decoded = encoding().equals(JsString.of(name)) || (atFront && !io.has(StreamChange.UNSHIFT_ENCODES));
            chunk = decoded ? given : io.chunks.toBuffer(given, name);
            if (atFront && !decoded && decoder != null) {
                chunk = io.buffers().decode(chunk, Encoding.require(io.realm, encodingName));
            }
        } else if (Chunks.isBinary(given)) {
            chunk = io.chunks.toBuffer(given, defaultEncoding);
        } else if (!given.isUndefined()) {
            core.fail(io.chunks.invalid(given).value(io.realm), false);
            return false;
        }
        if (!chunk.isUndefined() && io.chunks.sizeOf(chunk) > 0) {
            return accept(chunk, decoded || atFront, atFront);
        }
        if (!atFront) {
            reading = false;
            readAheadSoon();
        }
        return wantsMore();
    }

    private boolean accept(Value given, boolean decoded, boolean atFront) {
        if (atFront ? endEmitted : ended) {
            core.fail((atFront ? IoError.UNSHIFT_AFTER_END : IoError.PUSH_AFTER_END).create(io), false);
            return false;
        }
        if (core.destroyed || core.hasFailed()) {
            return false;
        }
        reading &= atFront;
        Value chunk = decoder == null || decoded ? given : decoder.write(given);
        if (objectMode || io.chunks.sizeOf(chunk) > 0) {
            deliver(chunk, atFront);
        }
        readAheadSoon();
        return wantsMore();
    }

    /** A chunk that arrives between reads of a flowing stream is emitted at once; any other waits in the buffer. */
    private void deliver(Value chunk, boolean atFront) {
        boolean heard = flow.hasDataListener || !io.has(StreamChange.DATA_WAITS_FOR_LISTENER);
        if (flow.isFlowing() && !sync && buffer.length() == 0 && heard) {
            pipes.awaited.clear();
            emitData(chunk);
            return;
        }
        buffer.add(chunk, atFront);
        if (needReadable) {
            announceSoon();
        }
    }

    private boolean wantsMore() {
        return !ended && (buffer.length() < highWaterMark || buffer.length() == 0);
    }

    private void emitData(Value chunk) {
        dataEmitted = true;
        io.events.emit(self, "data", chunk);
    }

    private void reachEnd() {
        if (ended) {
            return;
        }
        Value rest = decoder == null ? JsString.EMPTY : decoder.end();
        if (io.chunks.sizeOf(rest) > 0) {
            buffer.add(rest, false);
        }
        ended = true;
        if (!sync) {
            needReadable = false;
            boolean repeats = emittedReadable && !io.has(StreamChange.READABLE_REPEATS);
            emittedReadable = true;
            if (!repeats) {
                announce();
            }
        } else if (!io.has(StreamChange.LAZY_END)
                || flow.isFlowing()
                || needReadable
                || io.events.listenerCount(self, "readable") > 0) {
            announceSoon();
        } else {
            endUnannounced = true;
        }
    }

    void announceSoon() {
        needReadable = false;
        if (!emittedReadable) {
            emittedReadable = true;
            io.jobs.tick("io.label-readable", this::announce);
        }
    }

    private void announce() {
        if (!core.destroyed && !core.hasFailed() && (buffer.length() > 0 || ended)) {
            io.events.emit(self, "readable");
            emittedReadable &= !io.has(StreamChange.READABLE_REPEATS);
        }
        boolean waits = !flow.isFlowing() && !ended && buffer.length() <= highWaterMark;
        needReadable = waits || (needReadable && io.has(StreamChange.STICKY_NEED_READABLE));
        emitBuffered();
    }

    private void readAheadSoon() {
        if (!readingAhead && core.constructed && !(reading && io.has(StreamChange.LEAN_READ_AHEAD))) {
            readingAhead = true;
            io.jobs.tick("io.label-read-ahead", this::readAhead);
        }
    }

    private void readAhead() {
        long before = -1;
        while (before != buffer.length() && !reading && !ended && hasRoom()) {
            before = buffer.length();
            prime();
        }
        readingAhead = false;
    }

    private boolean hasRoom() {
        return buffer.length() < highWaterMark || (flow.isFlowing() && buffer.length() == 0);
    }

    /** {@code read(0)}: asks the source for data without taking any. */
    public void prime() {
        self.invoke("read", JsNumber.of(0));
    }

    /** Emits chunks for as long as the stream flows and has any. */
    void emitBuffered() {
        if (io.has(StreamChange.CHUNKWISE_READS) && buffer.count() == 1 && flow.hasDataListener) {
            emitBypassingBuffer();
        }
        boolean more = true;
        while (more && flow.isFlowing()) {
            more = self.invoke("read") != Null.VALUE;
        }
    }

    private void emitBypassingBuffer() {
        boolean filled = core.constructed && highWaterMark > 0 && !objectMode;
        while (filled && flow.isFlowing() && decoder == null && !sync && maySeekData()) {
            Value chunk = buffer.takeFirst();
            bypass = Bypass.OPEN;
            seekData();
            if (!core.errorEmitted && !core.closeEmitted) {
                emitData(chunk);
            }
            filled = bypass == Bypass.FILLED;
        }
        bypass = Bypass.OFF;
    }

    Value read(long asked) {
        bypass = Bypass.OFF;
        if (asked > highWaterMark) {
            highWaterMark = asked == 1 ? 1 : Long.highestOneBit(asked - 1) * 2;
        }
        if (asked != 0) {
            emittedReadable = false;
            endUnannounced = false;
        }
        boolean full = buffer.length() >= Math.max(highWaterMark, 1);
        if (ended && buffer.length() == 0) {
            endSoon();
            return Null.VALUE;
        }
        if (asked == 0 && needReadable && (full || ended)) {
            announceSoon();
            return Null.VALUE;
        }
        long amount = amountFor(asked);
        if (amount == 0 && ended) {
            return Null.VALUE;
        }
        if (maySeekData() && (needReadable || buffer.length() == 0 || buffer.length() - amount < highWaterMark)) {
            needReadable |= buffer.length() == 0;
            seekData();
            amount = reading ? amount : amountFor(asked);
        }
        return take(asked, amount);
    }

    private Value take(long asked, long amount) {
        Value chunk = Null.VALUE;
        if (amount > 0 && buffer.length() > 0) {
            chunk = objectMode ? buffer.takeFirst() : buffer.take(Math.min(amount, buffer.length()), decoder != null);
            pipes.awaited.clear();
        } else {
            needReadable =
                    buffer.length() <= highWaterMark || (needReadable && io.has(StreamChange.STICKY_NEED_READABLE));
        }
        if (buffer.length() == 0) {
            needReadable |= !ended;
            if (ended && asked != (chunk == Null.VALUE ? 0 : amount)) {
                endSoon();
            }
        }
        boolean silenced = (core.errorEmitted || core.closeEmitted) && io.has(StreamChange.CONSTRUCT_AND_FINAL);
        if (chunk != Null.VALUE && !silenced) {
            emitData(chunk);
        }
        return chunk;
    }

    private boolean maySeekData() {
        boolean stopped = (core.destroyed && io.has(StreamChange.NO_READ_AFTER_DESTROY)) || core.hasFailed();
        return !reading && !ended && !stopped && core.constructed;
    }

    private void seekData() {
        reading = true;
        sync = true;
        Runnable read = () -> self.invoke("_read", JsNumber.of(highWaterMark));
        if (io.has(StreamChange.CONSTRUCT_AND_FINAL)) {
            io.attempt(read, error -> core.fail(error, false));
        } else {
            read.run();
        }
        sync = false;
    }

    private long amountFor(long asked) {
        if (asked == 0 || (buffer.length() == 0 && ended)) {
            return 0;
        }
        if (objectMode) {
            return 1;
        }
        if (asked == ANY_AMOUNT) {
            boolean chunkwise = flow.isFlowing() || (decoder == null && io.has(StreamChange.CHUNKWISE_READS));
            return chunkwise && buffer.length() > 0 ? buffer.firstLength() : buffer.length();
        }
        if (asked <= buffer.reportedLength().toNumber()) {
            return asked;
        }
        return ended ? buffer.length() : 0;
    }

    private void endSoon() {
        if (!endEmitted && !endScheduled) {
            endScheduled = true;
            io.jobs.tick("io.label-end", this::emitEnd);
        }
    }

    private void emitEnd() {
        endScheduled = false;
        boolean stopped = core.hasFailed() || (core.closeEmitted && io.has(StreamChange.SELF_DESTROYING));
        if (stopped || endEmitted || buffer.length() > 0) {
            return;
        }
        endEmitted = true;
        io.events.emit(self, "end");
        if (self.get("writable").isTruthy() && self.get("allowHalfOpen") == JsBoolean.FALSE) {
            io.jobs.tick("io.label-end-writing", () -> {
                if (self.get("writable").isTruthy() && !core.destroyed) {
                    self.invoke("end");
                }
            });
        } else {
            core.destroyIfDone();
        }
    }

    @Override
    long bufferedLength() {
        return buffer.length();
    }

    void setOver(boolean over) {
        ended = over;
        endEmitted = over;
    }
}
