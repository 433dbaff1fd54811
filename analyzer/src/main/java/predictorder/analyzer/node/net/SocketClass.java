package predictorder.analyzer.node.net;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.io.Attachment;
import predictorder.analyzer.node.io.Bytes;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoClass;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.node.stream.Completion;
import predictorder.analyzer.node.stream.StreamCore;
import predictorder.analyzer.node.stream.Streams;
import predictorder.analyzer.node.stream.WriteArguments;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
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
        setUp(self, new Settings(argument(arguments, 0)).flag("allowHalfOpen", false), new Wire(io), null);
    }

    private void setUp(JsObject self, boolean allowHalfOpen, Wire wire, @Nullable Server server) {

        JsObject options = realm.newObject()
                .put("allowHalfOpen", JsBoolean.of(allowHalfOpen))
                .put("emitClose", JsBoolean.FALSE)
                .put("autoDestroy", JsBoolean.TRUE)
                .put("decodeStrings", JsBoolean.FALSE);
        Streams.of(io).duplex.initialize(self, options);
        new Socket(io, self, wire, server);
    }

    JsObject accept(Wire wire, Server server, boolean allowHalfOpen) {
        JsObject self = new JsObject(prototype());
        setUp(self, allowHalfOpen, wire, server);
        return self;
    }

    /** A client socket for a protocol. The outsider says how a host outside the program answers. */
    public Socket open(Address address, @Nullable ExternalPeer outsider) {
        Socket socket = Socket.of(create());
        if (outsider != null) {
            socket.expect(outsider);
        }
        socket.connect(address);
        return socket;
    }

    @Override
    protected void definePrototype(Members members) {
        members.methods(this, """
                connect/0 _read/1 _write/3 _writev/2 _final/1 _destroy/2 destroySoon/0 resetAndDestroy/0
                setTimeout/2 setNoDelay/1 setKeepAlive/2 ref/0 unref/0""");
        members.method("write", 3, this::write);
        members.method("address", 0, call -> Unknown.of(realm, UnknownType.OBJECT, "socket address"));
        io.getters(
                members,
                this::property,
                "pending readyState remoteAddress remotePort remoteFamily localAddress localPort");
        members.unmodelled("socket.", "bufferSize localFamily");
    }

    @Override
    public Value call(Call call) {
        Socket socket = Attachment.of(call, Socket.class);
        Value first = call.argument(0);
        switch (call.name()) {
            case "connect" -> connect(socket, call);
            case "_read" -> socket.read();
            case "_write" -> socket.write(Bytes.of(io, first, call.argument(1).toStr()), call.argument(2));
            case "_writev" -> socket.write(WriteArguments.joined(io, first), call.argument(1));
            case "_final" -> socket.shutDown(first);
            case "_destroy" -> socket.destroy(first, call.argument(1));
            case "destroySoon" -> socket.destroySoon();
            case "resetAndDestroy" -> socket.reset();
            case "ref", "unref" -> socket.setReferenced(call.name().equals("ref"));
            case "setTimeout" -> {
                if (!StreamCore.of(socket.self).isDestroyed()) {
                    socket.setTimeout(first);
                    io.listenIfGiven(socket.self, "timeout", true, first.isTruthy() ? call.argument(1) : first);
                }
            }
            default -> {
                // Delays and keep-alive probes make no difference on the loopback interface.
            }
        }
        return call.self();
    }

    void connect(Socket socket, Call call) {
        ConnectArguments given = ConnectArguments.of(io, call);
        io.listenIfGiven(socket.self, "connect", true, given.callback());
        if (given.options().has("timeout")) {
            socket.setTimeout(given.options().get("timeout"));
        }
        if (given.options().has("signal")) {
            Completion.destroyOnAbort(io, given.options().get("signal"), socket.self);
        }
        socket.connect(given.address("localhost"));
    }

    private Value write(Call call) {
        Socket socket = Attachment.of(call, Socket.class);
        if (!socket.wasEndedByPeer()) {
            return Streams.of(io).duplex.prototype().get("write").call(call.self(), call.arguments());
        }
        JsObject error = realm.newError(Intrinsic.ERROR, "This socket has been ended by the other party")
                .put("code", JsString.of("EPIPE"));
        io.tick(
                "io.label-write-failed",
                () -> Io.callIfGiven(WriteArguments.ofWrite(call).callback(), error));
        socket.self.invoke("destroy", error);
        return JsBoolean.FALSE;
    }

    private Value property(Call call) {
        Socket socket = Attachment.of(call, Socket.class);
        Address remote = socket.remote();
        String name = Io.getterName(call);
        if (name.equals("pending")) {
            return JsBoolean.of(!socket.isOpen() || socket.isConnecting());
        }
        if (name.equals("readyState")) {
            return JsString.of(socket.isConnecting() ? "opening" : readyState(socket.self));
        }
        if (name.equals("remotePort") && remote != null) {
            return remote.port();
        }
        if (name.equals("remoteAddress") && remote != null && Address.family(remote.host()) == 4) {
            boolean connected = socket.isOpen() && !socket.isConnecting();
            if (connected && !remote.host().equals("0.0.0.0")) {
                return JsString.of(remote.host());
            }
        }
        return name.endsWith("Port")
                ? Unknown.integer(realm, name + " of the socket", 1, 65_535)
                : Unknown.of(realm, UnknownType.STRING, name + " of the socket");
    }

    private static String readyState(JsObject socket) {
        boolean writable = socket.get("writable").isTruthy();
        if (socket.get("readable").isTruthy()) {
            return writable ? "open" : "readOnly";
        }
        return writable ? "writeOnly" : "closed";
    }
}
