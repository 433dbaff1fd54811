package predictorder.analyzer.node.net;

import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.io.Attachment;
import predictorder.analyzer.node.io.Callbacks;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoClass;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.node.stream.Completion;
import predictorder.analyzer.node.stream.StreamCore;
import predictorder.analyzer.node.stream.Streams;
import predictorder.analyzer.node.stream.WriteArguments;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.ReceiverMembers;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/** https://nodejs.org/api/net.html#class-netsocket */
public final class SocketClass extends IoClass {
    private SocketClass(Io io) {
        super(io, "Socket", Streams.of(io).duplex);
    }

    public static SocketClass of(Io io) {
        return io.realm.part(SocketClass.class, realm -> new SocketClass(io));
    }

    @Override
    public void initialize(JsObject self, Value... arguments) {
        Settings options = new Settings(argument(arguments, 0));
        refuseUnmodelled(options);
        setUp(self, options.flag("allowHalfOpen", false), realm.newObject());
        new Socket(io, self, new Wire(io), null, false);
    }

    private static void refuseUnmodelled(Settings options) {
        for (String name : List.of(
                "onread",
                "fd",
                "lookup",
                "blockList",
                "highWaterMark",
                "readableHighWaterMark",
                "writableHighWaterMark")) {
            if (options.has(name)) {
                throw Stop.unsupported("net.Socket({ " + name + " })");
            }
        }
    }

    private void setUp(JsObject self, boolean allowHalfOpen, JsObject options) {
        options.put("allowHalfOpen", JsBoolean.of(allowHalfOpen))
                .put("emitClose", JsBoolean.FALSE)
                .put("autoDestroy", JsBoolean.TRUE)
                .put("decodeStrings", JsBoolean.FALSE);
        Streams.of(io).duplex.initialize(self, options);
    }

    JsObject accept(Wire wire, Server server, boolean allowHalfOpen) {
        JsObject self = new JsObject(prototype());
        setUp(self, allowHalfOpen, realm.newObject());
        new Socket(io, self, wire, server, true);
        return self;
    }

    JsObject onPipe(Wire wire, boolean readable, boolean writable) {
        JsObject self = new JsObject(prototype());
        setUp(
                self,
                false,
                realm.newObject().put("readable", JsBoolean.of(readable)).put("writable", JsBoolean.of(writable)));
        new Socket(io, self, wire, null, true);
        return self;
    }

    /** A client socket for a protocol. The external peer says how a host outside the program answers. */
    public Socket open(Address address, @Nullable ExternalPeer externalPeer) {
        Socket socket = Socket.of(create());
        if (externalPeer != null) {
            socket.expect(externalPeer);
        }
        socket.connect(address);
        return socket;
    }

    @Override
    protected void definePrototype(Members members) {
        ReceiverMembers<Socket> sockets = Attachment.members(members, Socket.class);
        sockets.queueing().chainable("connect", 0, this::connect);
        sockets.chainable("_read", 1, (socket, call) -> socket.read());
        sockets.chainable("_write", 3, this::writeChunk);
        sockets.chainable(
                "_writev",
                2,
                (socket, call) -> socket.write(WriteArguments.joined(io, call.argument(0)), call.argument(1)));
        sockets.chainable("_final", 1, (socket, call) -> socket.shutDown(call.argument(0)));
        sockets.chainable("_destroy", 2, (socket, call) -> socket.destroy(call.argument(0), call.argument(1)));
        sockets.chainable("destroySoon", 0, (socket, call) -> socket.destroySoon());
        sockets.chainable("resetAndDestroy", 0, (socket, call) -> socket.reset());
        sockets.queueing()
                .chainable("setTimeout", 2, (socket, call) -> setTimeout(socket, call.argument(0), call.argument(1)));
        // Delays and keep-alive probes make no difference on the loopback interface.
        sockets.chainable("setNoDelay", 1, (socket, call) -> {});
        sockets.chainable("setKeepAlive", 2, (socket, call) -> {});
        sockets.chainable("ref", 0, (socket, call) -> socket.setReferenced(true));
        sockets.chainable("unref", 0, (socket, call) -> socket.setReferenced(false));
        sockets.method("write", 3, this::write);
        members.method("address", 0, call -> Unknown.of(realm, UnknownType.OBJECT, "socket address"));
        sockets.getter("pending", socket -> JsBoolean.of(!socket.isOpen() || socket.isConnecting()));
        sockets.getter(
                "readyState", socket -> JsString.of(socket.isConnecting() ? "opening" : readyState(socket.self)));
        sockets.getter("remoteAddress", this::remoteAddress);
        sockets.getter("remotePort", this::remotePort);
        sockets.getter("remoteFamily", socket -> unknownText("remoteFamily"));
        sockets.getter("localAddress", socket -> unknownText("localAddress"));
        sockets.getter("localPort", socket -> unknownPort("localPort"));
    }

    private void writeChunk(Socket socket, Call call) {
        socket.write(io.chunks.bytesOf(call.argument(0), call.argument(1).toStr()), call.argument(2));
    }

    private void setTimeout(Socket socket, Value milliseconds, Value listener) {
        if (!StreamCore.of(socket.self).isDestroyed()) {
            socket.setTimeout(milliseconds);
            io.events.listenIfGiven(socket.self, "timeout", true, milliseconds.isTruthy() ? listener : Undefined.VALUE);
        }
    }

    void connect(Socket socket, Call call) {
        ConnectArguments given = ConnectArguments.of(io, call);
        refuseUnmodelled(given.options());
        io.events.listenIfGiven(socket.self, "connect", true, given.callback());
        if (given.options().has("timeout")) {
            socket.setTimeout(given.options().get("timeout"));
        }
        if (given.options().has("signal")) {
            Completion.destroyOnAbort(io, given.options().get("signal"), socket.self);
        }
        socket.connect(given.address("localhost"));
    }

    private Value write(Socket socket, Call call) {
        if (!socket.wasEndedByPeer()) {
            return Streams.of(io).duplex.prototype().get("write").call(call.self(), call.arguments());
        }
        JsObject error = realm.newError(Intrinsic.ERROR, "This socket has been ended by the other party")
                .put("code", JsString.of("EPIPE"));
        io.jobs.tick(
                "io.label-write-failed",
                () -> Callbacks.callIfGiven(WriteArguments.ofWrite(call).callback(), error));
        socket.self.invoke("destroy", error);
        return JsBoolean.FALSE;
    }

    private Value remoteAddress(Socket socket) {
        Address remote = socket.remote();
        if (remote != null
                && socket.isOpen()
                && Address.family(remote.host()) == 4
                && !remote.host().equals("0.0.0.0")) {
            return JsString.of(remote.host());
        }
        return unknownText("remoteAddress");
    }

    private Value remotePort(Socket socket) {
        Address remote = socket.remote();
        return remote != null ? remote.port() : unknownPort("remotePort");
    }

    private Value unknownText(String property) {
        return Unknown.of(realm, UnknownType.STRING, property + " of the socket");
    }

    private Value unknownPort(String property) {
        return Unknown.integer(realm, property + " of the socket", 1, 65_535);
    }

    private static String readyState(JsObject socket) {
        boolean writable = socket.get("writable").isTruthy();
        if (socket.get("readable").isTruthy()) {
            return writable ? "open" : "readOnly";
        }
        return writable ? "writeOnly" : "closed";
    }
}
