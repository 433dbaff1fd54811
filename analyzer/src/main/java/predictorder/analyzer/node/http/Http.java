package predictorder.analyzer.node.http;

import java.util.List;
import predictorder.analyzer.node.io.Attachment;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoClass;
import predictorder.analyzer.node.stream.Streams;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.ReceiverMembers;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.data.Bytes;
import predictorder.analyzer.web.fetch.Network;

/** The HTTP classes of one realm. */
final class Http {
    final IoClass incoming;
    final IoClass outgoing;
    final IoClass response;
    final IoClass request;
    final IoClass server;
    final AgentClass agent;
    final AgentClass secureAgent;
    private final Io io;

    private Http(Io io) {
        this.io = io;
        this.incoming = new IncomingClass();
        this.outgoing = new OutgoingClass(io);
        this.response = new ResponseClass();
        this.request = new RequestClass();
        this.server = new HttpServerClass(io);
        this.agent = new AgentClass(io, null);
        this.secureAgent = new AgentClass(io, agent);
    }

    static Http of(Io io) {
        return io.realm.part(Http.class, realm -> new Http(io));
    }

    Value connectionReset(String message) {
        return io.realm.newError(Intrinsic.ERROR, message).put("code", JsString.of("ECONNRESET"));
    }

    /** What a server outside the program sends. Whether it has the page is a choice. */
    Bytes unknownReply(Destination destination) {
        Run run = io.realm.run;
        String url = destination.shown();
        boolean ok = Network.of(io.realm).has(url);
        Bytes body = Bytes.unknown("body from " + url);
        run.guessNoEffect(Phrase.of("io.assume-one-chunk", Marks.shown(body.raw())));
        Head head = new Head(
                List.of("HTTP/1.1", ok ? "200" : "404", StatusCodes.reason(ok ? 200 : 404)),
                List.of("Connection", "close"));
        return Bytes.join(io.realm, List.of(head.toBytes(), body));
    }

    private final class IncomingClass extends IoClass {
        IncomingClass() {
            super(Http.this.io, "IncomingMessage", Streams.of(Http.this.io).readable);
        }

        @Override
        public void initialize(JsObject self, Value... arguments) {
            new Incoming(io, self, argument(arguments, 0));
        }

        @Override
        protected void definePrototype(Members members) {
            ReceiverMembers<Incoming> messages = Attachment.members(members, Incoming.class);
            messages.procedure("_read", 1, (message, call) -> message.startConsuming());
            messages.procedure("_destroy", 2, (message, call) -> message.destroy(call.argument(0), call.argument(1)));
            members.method("setTimeout", 2, call -> {
                io.events.listenIfGiven(io.self(call), "timeout", false, call.argument(1));
                realm.toObject(io.self(call).get("socket")).invoke("setTimeout", call.argument(0));
                return call.self();
            });
        }
    }

    private final class ResponseClass extends IoClass {
        ResponseClass() {
            super(Http.this.io, "ServerResponse", outgoing);
        }

        @Override
        public void initialize(JsObject self, Value... arguments) {
            new Reply(io, self, realm.toObject(argument(arguments, 0)));
        }

        @Override
        protected void definePrototype(Members members) {
            members.value("statusCode", JsNumber.of(200));
            members.value("statusMessage", Undefined.VALUE);
            members.value("sendDate", JsBoolean.TRUE);
            ReceiverMembers<Reply> replies = Attachment.members(members, Reply.class);
            replies.procedure("assignSocket", 1, (reply, call) -> reply.assignSocket(realm.toObject(call.argument(0))));
            replies.procedure("_implicitHeader", 0, (reply, call) -> reply.writeImplicitHead());
            members.method("writeHead", 3, call -> {
                Attachment.of(call, Reply.class).writeHead(call.argument(0), call.argument(1), call.argument(2));
                return call.self();
            });
        }
    }

    private final class RequestClass extends IoClass {
        RequestClass() {
            super(Http.this.io, "ClientRequest", outgoing);
        }

        @Override
        public void initialize(JsObject self, Value... arguments) {
            throw Stop.unsupported("new http.ClientRequest");
        }

        @Override
        protected void definePrototype(Members members) {
            members.procedure(
                    "abort", 0, call -> Attachment.of(call, ClientRequest.class).abort());
            members.procedure("setNoDelay", 1, call -> {});
            members.procedure("setSocketKeepAlive", 2, call -> {});
        }
    }
}
