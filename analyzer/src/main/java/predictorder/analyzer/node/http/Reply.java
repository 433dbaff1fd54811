package predictorder.analyzer.node.http;

import java.util.List;
import predictorder.analyzer.node.io.Chunks;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoError;
import predictorder.analyzer.node.net.NetworkChange;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Equality;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;

/** The state of an {@code http.ServerResponse}. */
final class Reply extends Outgoing {
    private final long keepAliveSeconds;

    Reply(Io io, JsObject self, Head request, JsObject server) {
        super(io, self);
        this.keepAliveSeconds = server.get("keepAliveTimeout").toLength() / 1000;
        chunksByDefault = request.version().equals("1.1");
        keepsAlive = request.keepsAlive() && chunksByDefault;
        allowsBody = !request.start().get(0).equals("HEAD");
    }

    /** One that the program makes for a request of its own, as tools do that test a handler without a network. */
    Reply(Io io, JsObject self, JsObject request) {
        super(io, self);
        if (request.get("httpVersionMajor").toNumber() < 1
                || request.get("httpVersionMinor").toNumber() < 1) {
            throw Stop.unsupported("new http.ServerResponse(HTTP/1.0)");
        }
        this.keepAliveSeconds = 0;
        isStandalone = true;
        keepsAlive = true;
        allowsBody = !Equality.strict(request.get("method"), JsString.of("HEAD"));
        self.put("req", request);
    }

    void assignSocket(JsObject stream) {
        if (!isStandalone || sink != null || stream.get("_httpMessage").isTruthy()) {
            throw Stop.unsupported("ServerResponse.assignSocket");
        }
        stream.put("_httpMessage", self);
        io.events.on(stream, "close", nothing -> announceClose());
        setSink(stream);
        io.events.emit(self, "socket", stream);
        flush();
    }

    @Override
    void writeImplicitHead() {
        self.invoke("writeHead", self.get("statusCode"));
    }

    /** Headers that are given only here are sent, but {@code getHeader} does not know them. */
    void writeHead(Value code, Value reason, Value given) {
        requireOpenHead(io.has(NetworkChange.HEADERS_SENT_SAYS_WRITE) ? "write" : "render");
        int status = code.toInt32();
        if (status < 100 || status > 999) {
            throw new Thrown(IoError.INVALID_STATUS.create(io, code.toText()));
        }
        if (status < 200) {
            throw Stop.unsupported("response.writeHead(" + status + ")");
        }
        if (Chunks.isText(reason)) {
            self.put("statusMessage", reason);
        } else if (!self.get("statusMessage").isTruthy()) {
            self.put("statusMessage", JsString.of(StatusCodes.reason(status)));
        }
        self.put("statusCode", JsNumber.of(status));
        boolean remembered = !headers.isEmpty();
        headers.setAll(Chunks.isText(reason) || !given.isNullish() ? given : reason);
        allowsBody &= Head.allowsBody(status);
        freezeHead(
                List.of(
                        "HTTP/1.1",
                        Integer.toString(status),
                        self.get("statusMessage").toText()),
                self.get("sendDate") != JsBoolean.FALSE);
        if (!remembered) {
            headers.toObject().ownKeys().forEach(headers::remove);
        }
    }

    @Override
    void describeKeepAlive(Head frozen) {
        super.describeKeepAlive(frozen);
        if (keepAliveSeconds > 0 && io.has(NetworkChange.KEEP_ALIVE_HEADER) && frozen.field("keep-alive") == null) {
            frozen.add("Keep-Alive", "timeout=" + keepAliveSeconds);
        }
    }

    @Override
    void destroy(Value error) {
        if (!isDestroyed() && sink != null) {
            sink.invoke("destroy", error);
        }
        self.put("destroyed", JsBoolean.TRUE);
    }
}
