package predictorder.analyzer.node.http;

import java.util.List;
import predictorder.analyzer.node.io.ArgumentChecks;
import predictorder.analyzer.node.io.Attachment;
import predictorder.analyzer.node.io.Chunks;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoClass;
import predictorder.analyzer.node.io.IoError;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.node.net.Address;
import predictorder.analyzer.node.net.NetworkChange;
import predictorder.analyzer.node.stream.Completion;
import predictorder.analyzer.node.support.ApiCatalog;
import predictorder.analyzer.node.support.CoreModule;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;

/** https://nodejs.org/api/http.html, or the client half of https://nodejs.org/api/https.html */
public final class HttpModule extends CoreModule {

    private static final int GLOBAL_AGENT_TIMEOUT = 5_000;

    private final Io io;
    private final Http http;
    private final String protocol;

    public HttpModule(Realm realm, String name) {
        super(realm, name);
        this.io = Io.of(realm);
        this.http = Http.of(io);
        this.protocol = name + ":";
        io.warmUp();
    }

    @Override
    protected void defineExports(Members exports) {
        exports.queueing().method("request", 3, this::request);
        exports.queueing().method("get", 3, call -> request(call).invoke("end"));
        exports.value("Agent", agents().constructor());
        exports.lazy("globalAgent", this::newGlobalAgent);
        if (protocol.equals("http:")) {
            exports.method("createServer", 2, call -> http.server.create(call.arguments()));
            exports.lazy(
                    "METHODS",
                    () -> realm.newArray(ApiCatalog.of("http.METHODS").names(realm.run.runtime).stream()
                            .map(JsString::of)
                            .toList()));
            exports.lazy("STATUS_CODES", () -> StatusCodes.toObject(realm));
            for (IoClass each : List.of(http.server, http.incoming, http.outgoing, http.response, http.request)) {
                exports.value(each.constructor().name(), each.constructor());
            }
        }
    }

    private AgentClass agents() {
        return protocol.equals("http:") ? http.agent : http.secureAgent;
    }

    private Value newGlobalAgent() {
        if (!io.has(NetworkChange.GLOBAL_AGENT_KEEPS_ALIVE)) {
            return agents().create();
        }
        return agents().create(realm.newObject()
                .put("keepAlive", JsBoolean.TRUE)
                .put("timeout", JsNumber.of(GLOBAL_AGENT_TIMEOUT)));
    }

    private JsObject request(Call call) {
        Value first = call.argument(0);
        boolean hasUrl = Chunks.isText(first)
                || (first instanceof JsObject url
                        && url.get("href").isTruthy()
                        && url.get("path").isUndefined());
        Settings options = new Settings(call.argument(hasUrl ? 1 : 0));
        Destination base = hasUrl
                ? locate(first)
                : new Destination(protocol, new Address("localhost", Destination.usualPort(protocol)), "/");
        Destination destination = base.with(options);
        if (!destination.protocol().equals(protocol)) {
            throw new Thrown(IoError.INVALID_PROTOCOL.create(io, destination.protocol(), protocol));
        }
        Agent agent = agentFor(options);
        JsObject self = new JsObject(http.request.prototype());
        new ClientRequest(io, self, destination, agent, options);
        if (options.has("signal") && io.has(NetworkChange.ABORTABLE_REQUESTS)) {
            Completion.destroyOnAbort(io, options.get("signal"), self);
        }
        Value last = call.argument(Math.max(1, call.count() - 1));
        io.events.listenIfGiven(self, "response", true, last);
        JsObject passedOn = options.copyInto(new JsObject(null))
                .put("host", realm.text(destination.address().host()))
                .put("port", destination.address().port());
        io.gaps.hideDetails(new Members(realm, passedOn));
        agent.self.invoke("addRequest", self, passedOn);
        return self;
    }

    private Destination locate(Value url) {
        String text = url.toText();
        Destination destination = Destination.parse(io, text);
        if (destination == null && !Marks.hasUnknown(text)) {
            throw new Thrown(IoError.INVALID_URL.create(io));
        }
        return destination != null
                ? destination
                : new Destination(protocol, new Address(text, Destination.usualPort(protocol)), "/");
    }

    private Agent agentFor(Settings options) {
        Value given = options.has("agent") ? options.get("agent") : get("globalAgent");
        Agent agent = Attachment.find(given == JsBoolean.FALSE ? agents().create() : given, Agent.class);
        if (agent == null
                || options.has("createConnection")
                || !ArgumentChecks.isWord(agent.self.get("protocol"), protocol)
                || agent.self.get("defaultPort").toNumber()
                        != Destination.usualPort(protocol).toNumber()) {
            throw Stop.unsupported("http.request({ agent, createConnection })");
        }
        return agent;
    }
}
