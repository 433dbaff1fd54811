package predictorder.analyzer.node.http;

import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import predictorder.analyzer.node.io.Abandonable;
import predictorder.analyzer.node.io.Attachment;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.net.NetworkChange;
import predictorder.analyzer.node.net.Socket;
import predictorder.analyzer.node.stream.Completion;
import predictorder.analyzer.node.stream.ReadSide;
import predictorder.analyzer.node.stream.StreamCore;
import predictorder.analyzer.node.stream.Streams;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.data.Bytes;

/** A message that arrives: the state of an {@code http.IncomingMessage}. */
final class Incoming extends Attachment implements Abandonable {
    /** Fields of which a repetition is dropped. */
    private static final Set<String> SINGLE = Set.of(
            "age",
            "authorization",
            "content-length",
            "content-type",
            "etag",
            "expires",
            "from",
            "host",
            "last-modified",
            "location",
            "referer",
            "retry-after",
            "server",
            "user-agent");

    final JsObject self;
    private final Io io;
    private boolean consumed;
    private boolean discarded;

    Incoming(Io io, JsObject self, Value socket) {
        super(self);
        this.io = io;
        this.self = self;
        boolean autoDestroy = io.has(NetworkChange.SELF_DESTROYING_MESSAGES);
        Streams.of(io).readable.initialize(self, io.realm.newObject().put("autoDestroy", JsBoolean.of(autoDestroy)));
        reader().holdReadAhead(true);
        self.put("socket", socket).put("connection", socket);
        self.put("complete", JsBoolean.FALSE).put("aborted", JsBoolean.FALSE).put("upgrade", JsBoolean.FALSE);
        self.put("url", JsString.EMPTY).put("method", Null.VALUE);
        self.put("statusCode", Null.VALUE).put("statusMessage", Null.VALUE).put("trailers", io.realm.newObject());
    }

    static Incoming of(Io io, Socket socket, Head head) {
        Incoming message =
                Objects.requireNonNull(Attachment.find(Http.of(io).incoming.create(socket.self), Incoming.class));
        message.describe(head);
        return message;
    }

    private void describe(Head head) {
        Realm realm = io.realm;
        self.put("httpVersion", JsString.of(head.version()));
        self.put("httpVersionMajor", JsNumber.of(1))
                .put("httpVersionMinor", JsNumber.of(head.version().endsWith("1") ? 1 : 0));
        if (head.isResponse()) {
            self.put("statusCode", JsNumber.of(head.status()))
                    .put("statusMessage", realm.text(head.start().get(2)));
        } else {
            self.put("method", realm.text(head.start().get(0)))
                    .put("url", realm.text(head.start().get(1)));
        }
        JsObject headers = realm.newObject();
        JsArray raw = realm.newArray();
        for (int i = 0; i < head.fields().size(); i += 2) {
            Value value = Head.valueOf(realm, head.fields().get(i + 1));
            raw.add(realm.text(head.fields().get(i)));
            raw.add(value);
            merge(headers, head.fields().get(i).toLowerCase(Locale.ROOT), value);
        }
        self.put("headers", headers).put("rawHeaders", raw);
    }

    private void merge(JsObject headers, String name, Value value) {
        Value earlier = headers.peek(JsString.of(name));
        if (earlier instanceof JsArray cookies) {
            cookies.add(value);
        } else if (earlier.isUndefined()) {
            headers.put(name, name.equals("set-cookie") ? io.realm.newArray(value) : value);
        } else if (!SINGLE.contains(name)) {
            headers.put(name, io.realm.text(earlier.toText() + (name.equals("cookie") ? "; " : ", ") + value.toText()));
        }
    }

    private ReadSide reader() {
        return StreamCore.of(self).reader();
    }

    boolean isComplete() {
        return self.get("complete").isTruthy();
    }

    void startConsuming() {
        if (!consumed) {
            consumed = true;
            reader().holdReadAhead(false);
        }
    }

    void receive(Bytes data) {
        if (!discarded) {
            self.invoke("push", io.chunks.toBuffer(data));
        }
    }

    void complete() {
        self.put("complete", JsBoolean.TRUE);
        self.invoke("push", Null.VALUE);
    }

    void discardUnlessConsumed() {
        if (!consumed && !(reader().isResumeScheduled() && io.has(NetworkChange.RESUMED_BODY_KEPT))) {
            discard();
        }
    }

    /** Throws the body away, so that the message ends although nobody reads it. */
    void discard() {
        if (discarded) {
            return;
        }
        discarded = true;
        self.invoke("removeAllListeners", JsString.of("data"));
        if (io.has(NetworkChange.LEAN_MESSAGE_END)
                && isComplete()
                && !self.get("readableLength").isTruthy()) {
            reader().prime();
        } else {
            self.invoke("resume");
        }
    }

    /** The connection has closed before the exchange was over. */
    void abort() {
        if (io.has(NetworkChange.SELF_DESTROYING_MESSAGES)) {
            self.invoke("destroy", Http.of(io).connectionReset("aborted"));
        } else {
            self.put("aborted", JsBoolean.TRUE);
            io.events.emit(self, "aborted");
            io.events.emit(self, "close");
        }
    }

    /** A server's request lets go of its socket first, so that the response can still be sent. */
    @Override
    public void abandon(Value error) {
        if (self.hasOwn(JsString.of("req")) && self.get("req") instanceof JsObject request) {
            request.invoke("abort");
        } else {
            self.put("socket", Null.VALUE).put("connection", Null.VALUE).invoke("destroy", error);
        }
    }

    void destroy(Value error, Value callback) {
        boolean aborted = !reader().hasEmittedEnd() || !isComplete();
        if (aborted) {
            self.put("aborted", JsBoolean.TRUE);
            io.events.emit(self, "aborted");
        }
        // An error that nobody listens for is dropped, for the sake of old programs.
        Runnable report = () -> io.jobs.tick(
                "io.label-http",
                () -> callback.call(self, io.events.listenerCount(self, "error") > 0 ? error : Undefined.VALUE));
        if (aborted
                && self.get("socket") instanceof JsObject socket
                && !socket.get("destroyed").isTruthy()) {
            socket.invoke("destroy", error);
            Completion.of(io, socket, outcome -> report.run());
        } else if (io.has(NetworkChange.LEAN_MESSAGE_END) && !aborted && error.isNullish()) {
            callback.call(self);
        } else {
            report.run();
        }
    }
}
