package predictorder.analyzer.node.http;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.Set;
import predictorder.analyzer.node.io.Attachment;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoClass;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.node.net.NetworkChange;
import predictorder.analyzer.node.net.Server;
import predictorder.analyzer.node.net.ServerClass;
import predictorder.analyzer.node.net.Socket;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.ReceiverMembers;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** https://nodejs.org/api/http.html#class-httpserver */
final class HttpServerClass extends IoClass {
    private static final int KEEP_ALIVE_TIMEOUT = 5_000;
    private static final int HEADERS_TIMEOUT = 60_000;
    private static final int REQUEST_TIMEOUT = 300_000;

    private static final class HttpServer extends Server {
        private final Set<ServerConnection> connections = new LinkedHashSet<>();

        HttpServer(Io io, JsObject self) {
            super(io, self, new Settings(io.realm.newObject().put("allowHalfOpen", JsBoolean.TRUE)));
            io.events.on(self, "connection", socket -> {
                ServerConnection connection = new ServerConnection(io, self, Socket.of(io.realm.toObject(socket)));
                connections.add(connection);
                io.events.on(connection.socket.self, "close", nothing -> connections.remove(connection));
            });
        }

        void closeConnections(boolean all) {
            for (ServerConnection connection : new ArrayList<>(connections)) {
                if (all || connection.isIdle()) {
                    connection.socket.self.invoke("destroy");
                }
            }
        }

        @Override
        protected boolean noticesConnections() {
            return io.events.listenerCount(self, "connection") > 1;
        }

        @Override
        public void close(Value callback) {
            if (io.has(NetworkChange.CLOSE_DROPS_IDLE)) {
                closeConnections(false);
            }
            super.close(callback);
        }
    }

    HttpServerClass(Io io) {
        super(io, "Server", ServerClass.of(io));
    }

    @Override
    public void initialize(JsObject self, Value... arguments) {
        Value first = argument(arguments, 0);
        Settings options = new Settings(first instanceof JsObject ? first : Undefined.VALUE);
        if (options.has("IncomingMessage") || options.has("ServerResponse")) {
            throw Stop.unsupported("http.createServer({ IncomingMessage, ServerResponse })");
        }
        new HttpServer(io, self);
        self.put("timeout", JsNumber.of(0));
        self.put("headersTimeout", JsNumber.of(options.integer("headersTimeout", HEADERS_TIMEOUT)));
        self.put("requestTimeout", JsNumber.of(options.integer("requestTimeout", REQUEST_TIMEOUT)));
        self.put("keepAliveTimeout", JsNumber.of(options.integer("keepAliveTimeout", KEEP_ALIVE_TIMEOUT)));
        io.events.listenIfGiven(self, "request", false, first.isCallable() ? first : argument(arguments, 1));
    }

    @Override
    protected void definePrototype(Members members) {
        members.method("setTimeout", 2, call -> {
            io.events.listenIfGiven(io.self(call), "timeout", false, call.argument(1));
            return io.self(call).put("timeout", call.argument(0));
        });
        if (io.has(NetworkChange.CLOSE_CONNECTIONS)) {
            ReceiverMembers<HttpServer> servers = Attachment.members(members, HttpServer.class);
            servers.procedure("closeAllConnections", 0, (server, call) -> server.closeConnections(true));
            servers.procedure("closeIdleConnections", 0, (server, call) -> server.closeConnections(false));
        }
    }

    @Override
    protected String listedName() {
        return "http.Server";
    }
}
