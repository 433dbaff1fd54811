package predictorder.analyzer.node.http;

import java.util.function.Function;
import predictorder.analyzer.node.io.Attachment;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoClass;
import predictorder.analyzer.node.stream.Streams;
import predictorder.analyzer.node.stream.WriteArguments;
import predictorder.analyzer.node.support.ClassCatalog;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.ReceiverMembers;
import predictorder.analyzer.value.Unmodelled;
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
        ReceiverMembers<Outgoing> messages = Attachment.members(members, Outgoing.class);
        messages.chainable(
                "setHeader", 2, (message, call) -> openHeaders(message, "set").set(call.argument(0), call.argument(1)));
        messages.chainable(
                "appendHeader",
                2,
                (message, call) -> openHeaders(message, "append").append(call.argument(0), call.argument(1)));
        messages.chainable(
                "removeHeader",
                1,
                (message, call) -> openHeaders(message, "remove").remove(call.argument(0)));
        messages.chainable("flushHeaders", 0, (message, call) -> message.flushHead());
        messages.chainable("end", 3, (message, call) -> message.end(WriteArguments.ofEnd(call)));
        messages.chainable("destroy", 1, (message, call) -> message.destroy(call.argument(0)));
        messages.chainable("setTimeout", 2, (message, call) -> setTimeout(message, call.argument(0), call.argument(1)));
        messages.method("getHeader", 1, (message, call) -> message.headers.get(call.argument(0)));
        messages.method("hasHeader", 1, (message, call) -> JsBoolean.of(message.headers.has(call.argument(0))));
        messages.method("getHeaders", 0, (message, call) -> message.headers.toObject());
        messages.method(
                "getHeaderNames",
                0,
                (message, call) -> realm.newArray(message.headers.toObject().ownKeys()));
        messages.method(
                "write", 3, (message, call) -> JsBoolean.of(message.write(WriteArguments.ofWrite(call), false)));
        messages.getter("headersSent", message -> JsBoolean.of(message.hasHead()));
        messages.getter("writableEnded", message -> JsBoolean.of(message.hasEnded()));
        messages.getter("writableFinished", message -> JsBoolean.of(message.isFlushed()));
        messages.getter(
                "writableNeedDrain",
                message -> JsBoolean.of(message.needsDrain && !message.hasEnded() && !message.isDestroyed()));
        messages.getter("closed", message -> JsBoolean.of(message.closed));
        readOnly(members, "_header", Outgoing::headText);
        readOnly(members, "_hasBody", message -> JsBoolean.of(message.allowsBody));
        if (ClassCatalog.of("OutgoingMessage", realm.run.runtime).has("strictContentLength")) {
            readOnly(members, "strictContentLength", message -> JsBoolean.FALSE);
        }
        Unmodelled.method(members, "OutgoingMessage.", "addTrailers", 1);
    }

    /** A field whose value the model knows, but whose change it cannot follow. */
    private void readOnly(Members members, String name, Function<Outgoing, Value> read) {
        members.accessor(name, call -> read.apply(Attachment.of(call, Outgoing.class)), call -> {
            realm.run.guess(Phrase.of("run.unmodelled-write", "OutgoingMessage." + name));
            io.self(call).put(name, call.argument(0));
        });
    }

    private void setTimeout(Outgoing message, Value milliseconds, Value listener) {
        io.events.listenIfGiven(message.self, "timeout", true, listener);
        if (message.socket == null && message.sink != null) {
            message.sink.invoke("setTimeout", milliseconds);
        } else if (message.socket == null) {
            io.events.once(
                    message.self, "socket", socket -> realm.toObject(socket).invoke("setTimeout", milliseconds));
        } else {
            message.socket.setTimeout(milliseconds);
        }
    }

    private static HeaderList openHeaders(Outgoing message, String action) {
        message.requireOpenHead(action);
        return message.headers;
    }
}
