package predictorder.analyzer.node.net;

import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.support.CoreModule;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;

/** https://nodejs.org/api/net.html */
public final class NetModule extends CoreModule {
    private final Io io;

    public NetModule(Realm realm) {
        super(realm, "net");
        this.io = Io.of(realm);
        io.warmUp();
    }

    @Override
    protected void defineExports(Members exports) {
        exports.value("Server", ServerClass.of(io).constructor());
        exports.value("Socket", SocketClass.of(io).constructor());
        exports.value("Stream", SocketClass.of(io).constructor());
        exports.method("createServer", 2, call -> ServerClass.of(io).create(call.arguments()));
        exports.queueing().method("connect", 0, this::connect);
        exports.queueing().method("createConnection", 0, this::connect);
        Members pure = exports.pure(UnknownType.BOOLEAN);
        pure.method("isIPv4", 1, call -> JsBoolean.of(family(call) == 4));
        pure.method("isIPv6", 1, call -> JsBoolean.of(family(call) == 6));
        exports.pure(UnknownType.NUMBER).method("isIP", 1, call -> JsNumber.of(family(call)));
    }

    private static int family(Call call) {
        return Address.family(call.argument(0).toStr());
    }

    private Value connect(Call call) {
        SocketClass sockets = SocketClass.of(io);
        JsObject socket = sockets.create(call.argument(0) instanceof JsObject options ? options : Undefined.VALUE);
        sockets.connect(Socket.of(socket), call);
        return socket;
    }
}
