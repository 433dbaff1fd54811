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
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** https://nodejs.org/api/net.html#class-netserver */
public final class ServerClass extends IoClass {
    private ServerClass(Io io) {
        super(io, "Server", io.emitterClass());
    }

    public static ServerClass of(Io io) {
        return io.realm.part(ServerClass.class, realm -> new ServerClass(io));
    }

    @Override
    public void initialize(JsObject self, Value... arguments) {
        Value first = argument(arguments, 0);
        new Server(io, self, new Settings(first));
        io.listenIfGiven(self, "connection", false, first.isCallable() ? first : argument(arguments, 1));
    }

    @Override
    protected void definePrototype(Members members) {
        members.methods(this, "listen/0 close/1 getConnections/1 ref/0 unref/0");
        members.method("address", 0, call -> Attachment.of(call, Server.class).describeAddress());
        members.getter(
                "listening",
                call -> JsBoolean.of(Attachment.of(call, Server.class).isListening()));
        if (io.major >= 20) {
            members.method(
                    JsSymbol.ASYNC_DISPOSE,
                    0,
                    call -> Awaiting.promised(io, promise -> {
                        if (Attachment.of(call, Server.class).isListening()) {
                            io.self(call).invoke("close", io.callback(promise::resolve));
                        } else {
                            promise.resolve(Undefined.VALUE);
                        }
                    }));
        }
        io.hideDetails(members);
    }

    @Override
    public Value call(Call call) {
        Server server = Attachment.of(call, Server.class);
        switch (call.name()) {
            case "listen" -> server.listen(ConnectArguments.of(io, call));
            case "close" -> server.close(call.argument(0));
            case "ref", "unref" -> server.setReferenced(call.name().equals("ref"));
            default -> {
                Value count = JsNumber.of(server.connections());
                io.tick(
                        "io.label-connection-count",
                        () -> ResultSink.of(call.argument(0)).succeed(count));
            }
        }
        return call.self();
    }
}
