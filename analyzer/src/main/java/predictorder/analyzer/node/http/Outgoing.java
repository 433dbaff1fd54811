package predictorder.analyzer.node.http;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.io.ArgumentChecks;
import predictorder.analyzer.node.io.Attachment;
import predictorder.analyzer.node.io.Callbacks;
import predictorder.analyzer.node.io.Chunks;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoError;
import predictorder.analyzer.node.net.NetworkChange;
import predictorder.analyzer.node.net.Socket;
import predictorder.analyzer.node.stream.StreamCore;
import predictorder.analyzer.node.stream.Streams;
import predictorder.analyzer.node.stream.WriteArguments;
import predictorder.analyzer.node.stream.WriteSide;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.data.Bytes;

/** A message that the program sends: the state of an {@code http.OutgoingMessage}. */
abstract class Outgoing extends Attachment {
    final Io io;
    final JsObject self;
    final HeaderList headers;

    @Nullable
    Socket socket;

    /** The stream that it writes to: that of the socket, or one that the program has assigned. */
    @Nullable
    JsObject sink;

    /** Whether the connection may serve another exchange. */
    boolean keepsAlive;

    boolean allowsBody = true;
    boolean chunksByDefault = true;

    /** Whether the program has made it, and no server. */
    boolean isStandalone;

    boolean flushed;
    boolean closed;
    boolean needsDrain;

    /** Whether the program has asked to hear when a write is done. */
    boolean hasCallbacks;

    private final List<Write> waiting = new ArrayList<>();
    private final List<Write> gathered = new ArrayList<>();
    private long gatheredLength;
    private @Nullable Head head;
    private boolean headSent;
    private boolean chunked;

    /** The length of a body that is given to {@code end} in one piece. */
    private @Nullable Value wholeLength;

    private record Write(Bytes data, Value callback) {}

    Outgoing(Io io, JsObject self) {
        super(self);
        this.io = io;
        this.self = self;
        this.headers = new HeaderList(io);
        io.gaps.guessBefore(NetworkChange.HTTP_AS_MODELLED, "http");
        io.events.becomeEmitter(self, Undefined.VALUE);
        self.put("writable", JsBoolean.TRUE).put("destroyed", JsBoolean.FALSE).put("finished", JsBoolean.FALSE);
        setSocket(null);
    }

    /** Calls {@link #freezeHead}, as the first write does when the program has not. */
    abstract void writeImplicitHead();

    abstract void destroy(Value error);

    /** Adds what this kind of message says about a connection that stays open. */
    void describeKeepAlive(Head frozen) {
        frozen.add("Connection", "keep-alive");
    }

    final boolean hasHead() {
        return head != null;
    }

    final boolean hasEnded() {
        return self.get("finished").isTruthy();
    }

    /** {@code writableFinished}. */
    final boolean isFlushed() {
        boolean sent = waiting.isEmpty()
                && (sink == null || StreamCore.of(sink).writer().bufferedLength() == 0);
        return flushed || (!io.has(NetworkChange.FINISHED_AWAITS_EVENT) && hasEnded() && sent);
    }

    final boolean isDestroyed() {
        return self.get("destroyed").isTruthy();
    }

    final void requireOpenHead(String action) {
        if (head != null) {
            throw new Thrown(IoError.HEADERS_SENT.create(io, action));
        }
    }

    final void setSocket(@Nullable Socket next) {
        socket = next;
        setSink(next == null ? null : next.self);
    }

    final void setSink(@Nullable JsObject next) {
        sink = next;
        Value shown = Null.or(next);
        self.put("socket", shown).put("connection", shown);
    }

    final void freezeHead(List<String> start, boolean dated) {
        Head frozen = new Head(start, new ArrayList<>());
        headers.copyTo(frozen);
        if (dated && frozen.field("date") == null) {
            frozen.add("Date", Head.CURRENT_DATE);
        }
        if (frozen.field("connection") != null) {
            keepsAlive = !frozen.says("connection", "close");
        } else if (keepsAlive) {
            describeKeepAlive(frozen);
        } else {
            frozen.add("Connection", "close");
        }
        boolean framed = frozen.field("content-length") != null || frozen.field("transfer-encoding") != null;
        if (!framed && allowsBody && chunksByDefault) {
            frozen.add(
                    wholeLength == null ? "Transfer-Encoding" : "Content-Length",
                    wholeLength == null ? "chunked" : wholeLength.toText());
        }
        chunked = frozen.says("transfer-encoding", "chunked");
        head = frozen;
    }

    final boolean write(WriteArguments given, boolean last) {
        if (given.chunk() == Null.VALUE) {
            throw new Thrown(IoError.NULL_VALUES.create(io));
        }
        if (!Chunks.isTextOrBinary(given.chunk())) {
            throw ArgumentChecks.wrongType(
                    io.realm, "chunk", "of type string or an instance of Buffer or Uint8Array", given.chunk());
        }
        if (hasEnded() || isDestroyed()) {
            refuse(given.callback());
            return false;
        }
        Bytes data = io.chunks.bytesOf(
                given.chunk(), given.encoding().isTruthy() ? given.encoding().toStr() : "utf8");
        if (head == null) {
            wholeLength = last ? io.chunks.lengthOf(data) : null;
            writeImplicitHead();
        }
        if (!allowsBody) {
            io.jobs.tick("io.label-written", () -> Callbacks.callIfGiven(given.callback()));
            return true;
        }
        if (isStandalone) {
            io.realm.run.guess(Phrase.of("io.guess-assigned-socket"));
        }
        if (!last) {
            corkUntilTick();
        }
        hasCallbacks |= given.callback().isCallable();
        gathered.add(new Write(data, given.callback()));
        gatheredLength += data.raw().length();
        boolean gathers = chunked && sink != null && io.has(NetworkChange.GATHERED_CHUNKS);
        boolean room = gathers ? gatheredLength < Streams.of(io).defaultHighWaterMark(false) : sendGathered();
        needsDrain |= !room;
        return room;
    }

    private boolean sendGathered() {
        if (gathered.isEmpty()) {
            return true;
        }
        List<Write> writes = new ArrayList<>(gathered);
        gathered.clear();
        gatheredLength = 0;
        Bytes data = Bytes.join(io.realm, writes.stream().map(Write::data).toList());
        boolean framed = chunked && !data.isEmpty();
        send(new Bytes(framed ? MessageParser.chunkLine(data) : ""), Undefined.VALUE);
        send(data, Undefined.VALUE);
        Value written =
                io.callbacks.unary(error -> writes.forEach(write -> Callbacks.callIfGiven(write.callback, error)));
        return send(new Bytes(framed ? "\r\n" : ""), written);
    }

    private void refuse(Value callback) {
        Value error = hasEnded() ? IoError.WRITE_AFTER_END.create(io) : IoError.DESTROYED.create(io, "write");
        io.jobs.tick("io.label-write-failed", () -> {
            Callbacks.callIfGiven(callback, error);
            if (!isDestroyed()) {
                io.events.emit(self, "error", error);
            }
        });
    }

    /** Writes of one tick leave together. */
    private void corkUntilTick() {
        JsObject corked = sink;
        if (corked != null && !StreamCore.of(corked).writer().isCorked()) {
            corked.invoke("cork");
            io.jobs.tick("io.label-http", () -> {
                sendGathered();
                corked.invoke("uncork");
            });
        }
    }

    final void flushHead() {
        if (isStandalone) {
            io.realm.run.guess(Phrase.of("io.guess-assigned-socket"));
        }
        if (head == null) {
            writeImplicitHead();
        }
        send(Bytes.EMPTY, Undefined.VALUE);
    }

    private boolean send(Bytes data, Value callback) {
        if (!headSent) {
            headSent = true;
            waiting.add(new Write(Objects.requireNonNull(head).toBytes(), Undefined.VALUE));
        }
        if (!data.isEmpty() || callback.isCallable()) {
            io.realm.run.budget.allocateObject(64);
            waiting.add(new Write(data, callback));
        }
        return flush();
    }

    /** Hands what waits to the socket, if there is one. Returns whether the program may write on. */
    final boolean flush() {
        if (sink == null) {
            return true;
        }
        WriteSide writer = StreamCore.of(sink).writer();
        boolean room = writer.isWritable();
        if (room && !waiting.isEmpty() && socket == null) {
            return writeJoined(sink);
        } else if (room && !waiting.isEmpty()) {
            writer.cork();
            for (Write write : waiting) {
                room = sink.invoke("write", io.chunks.toBuffer(write.data), write.callback)
                        .isTruthy();
            }
            waiting.clear();
            writer.uncork();
        }
        return room;
    }

    /** The program's own stream sees each write. Only a message without a body is known to take just one. */
    private boolean writeJoined(JsObject stream) {
        List<Write> writes = new ArrayList<>(waiting);
        waiting.clear();
        Bytes data = Bytes.join(io.realm, writes.stream().map(Write::data).toList());
        Value written =
                io.callbacks.unary(error -> writes.forEach(write -> Callbacks.callIfGiven(write.callback, error)));
        return stream.invoke("write", io.realm.text(data.raw()), JsString.of("latin1"), written)
                .isTruthy();
    }

    /** {@code _header}. */
    final Value headText() {
        return head == null ? Null.VALUE : io.realm.text(head.toBytes().raw());
    }

    final void end(WriteArguments given) {
        if (hasEnded()) {
            if (given.chunk().isTruthy()) {
                refuse(given.callback());
            } else {
                Callbacks.callIfGiven(given.callback(), IoError.ALREADY_FINISHED.create(io, "end"));
            }
            return;
        }
        hasCallbacks |= given.callback().isCallable();
        JsObject corked = sink;
        if (corked != null) {
            corked.invoke("cork");
        }
        if (Chunks.isText(given.chunk()) || given.chunk().isTruthy()) {
            write(new WriteArguments(given.chunk(), given.encoding(), Undefined.VALUE), true);
        }
        if (head == null) {
            wholeLength = JsNumber.of(0);
            writeImplicitHead();
        }
        sendGathered();
        if (!io.has(NetworkChange.END_CALLBACK_BEFORE_FINISH)) {
            io.events.listenIfGiven(self, "finish", true, given.callback());
        }
        send(
                new Bytes(chunked && allowsBody ? "0\r\n\r\n" : ""),
                io.callbacks.unary(error -> finish(error, given.callback())));
        while (corked != null && StreamCore.of(corked).writer().isCorked()) {
            StreamCore.of(corked).writer().uncork();
        }
        self.put("finished", JsBoolean.TRUE);
    }

    private void finish(Value error, Value callback) {
        if (io.has(NetworkChange.END_CALLBACK_BEFORE_FINISH)) {
            Callbacks.callIfGiven(callback, error.isTruthy() ? error : Null.VALUE);
        }
        if (!error.isTruthy()) {
            flushed = true;
            io.events.emit(self, "finish");
        }
    }

    final void drained() {
        if (needsDrain && !hasEnded()) {
            needsDrain = false;
            io.events.emit(self, "drain");
        }
    }

    final void announceClose() {
        if (!closed) {
            closed = true;
            self.put("destroyed", JsBoolean.TRUE);
            io.events.emit(self, "close");
        }
    }
}
