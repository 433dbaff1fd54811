package predictorder.analyzer.node.net;

import predictorder.analyzer.node.io.Attachment;
import predictorder.analyzer.node.io.Awaiting;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoClass;
import predictorder.analyzer.node.io.ResultSink;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.ReceiverMembers;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** https://nodejs.org/api/net.html#class-netserver */
public final class ServerClass extends IoClass {
    private ServerClass(Io io) {
        super(io, "Server", io.events.emitterClass());
    }

    public static ServerClass of(Io io) {
        return io.realm.part(ServerClass.class, realm -> new ServerClass(io));
    }

    @Override
    public void initialize(JsObject self, Value... arguments) {
        Value first = argument(arguments, 0);
        new Server(io, self, new Settings(first));
        io.events.listenIfGiven(self, "connection", false, first.isCallable() ? first : argument(arguments, 1));
    }

    @Override
    protected void definePrototype(Members members) {
        ReceiverMembers<Server> servers = Attachment.members(members, Server.class);
        servers.queueing().chainable("listen", 0, (server, call) -> server.listen(ConnectArguments.of(io, call)));
        servers.queueing().chainable("close", 1, (server, call) -> server.close(call.argument(0)));
        servers.queueing().chainable("getConnections", 1, (server, call) -> countConnections(server, call.argument(0)));
        servers.chainable("ref", 0, (server, call) -> server.setReferenced(true));
        servers.chainable("unref", 0, (server, call) -> server.setReferenced(false));
        servers.method("address", 0, (server, call) -> server.describeAddress());
        servers.getter("listening", server -> JsBoolean.of(server.isListening()));
        if (io.has(NetworkChange.SERVER_ASYNC_DISPOSE)) {
            members.method(JsSymbol.ASYNC_DISPOSE, 0, call -> Awaiting.promised(io, promise -> dispose(call, promise)));
        }
        io.gaps.hideDetails(members);
    }

    private void countConnections(Server server, Value callback) {
        Value count = JsNumber.of(server.connections());
        io.jobs.tick("io.label-connection-count", () -> ResultSink.of(callback).succeed(count));
    }

    private void dispose(Call call, JsPromise promise) {
        if (Attachment.of(call, Server.class).isListening()) {
            io.self(call).invoke("close", io.callbacks.unary(promise::resolve));
        } else {
            promise.resolve(Undefined.VALUE);
        }
    }
}
