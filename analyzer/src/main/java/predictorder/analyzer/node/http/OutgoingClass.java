package predictorder.analyzer.node.http;

import predictorder.analyzer.node.io.Attachment;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoClass;
import predictorder.analyzer.node.stream.Streams;
import predictorder.analyzer.node.stream.WriteArguments;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Value;

/** https://nodejs.org/api/http.html#class-httpoutgoingmessage */
final class OutgoingClass extends IoClass {
    OutgoingClass(Io io) {
        super(io, "OutgoingMessage", Streams.of(io).base);
    }

    @Override
    public void initialize(JsObject self, Value... arguments) {
        throw Stop.unsupported("new http.OutgoingMessage");
    }

    @Override
    protected void definePrototype(Members members) {
        members.methods(this, "setHeader/2 appendHeader/2 removeHeader/1 flushHeaders/0 end/3 destroy/1 setTimeout/2");
        members.methods(this::query, "getHeader/1 hasHeader/1 getHeaders/0 getHeaderNames/0");
        members.method("write", 3, call -> JsBoolean.of(state(call).write(WriteArguments.ofWrite(call), false)));
        io.getters(members, this::property, "headersSent writableEnded writableFinished writableNeedDrain closed");
        members.unmodelled("message.", """
                addTrailers setHeaders getRawHeaderNames cork uncork errored chunkedEncoding shouldKeepAlive agent
                strictContentLength writableLength writableCorked writableHighWaterMark writableObjectMode""");
    }

    private static Outgoing state(Call call) {
        return Attachment.of(call, Outgoing.class);
    }

    @Override
    public Value call(Call call) {
        Outgoing message = state(call);
        Value first = call.argument(0);
        switch (call.name()) {
            case "setHeader" -> openHeaders(message, "set").set(first, call.argument(1));
            case "appendHeader" -> openHeaders(message, "append").append(first, call.argument(1));
            case "removeHeader" -> openHeaders(message, "remove").remove(first);
            case "flushHeaders" -> message.flushHead();
            case "end" -> message.end(WriteArguments.ofEnd(call));
            case "destroy" -> message.destroy(first);
            default -> {
                io.listenIfGiven(message.self, "timeout", true, call.argument(1));
                if (message.socket == null) {
                    io.once(
                            message.self,
                            "socket",
                            socket -> realm.toObject(socket).invoke("setTimeout", first));
                } else {
                    message.socket.setTimeout(first);
                }
            }
        }
        return call.self();
    }

    private static HeaderList openHeaders(Outgoing message, String action) {
        message.requireOpenHead(action);
        return message.headers;
    }

    private Value query(Call call) {
        HeaderList headers = state(call).headers;
        return switch (call.name()) {
            case "getHeader" -> headers.get(call.argument(0));
            case "hasHeader" -> JsBoolean.of(!headers.get(call.argument(0)).isUndefined());
            case "getHeaders" -> headers.toObject();
            default -> realm.newArray(headers.toObject().ownKeys());
        };
    }

    private Value property(Call call) {
        Outgoing message = state(call);
        return JsBoolean.of(
                switch (Io.getterName(call)) {
                    case "headersSent" -> message.hasHead();
                    case "writableEnded" -> message.hasEnded();
                    case "writableFinished" -> message.isFlushed();
                    case "writableNeedDrain" -> message.needsDrain && !message.hasEnded() && !message.isDestroyed();
                    default -> message.closed;
                });
    }
}
