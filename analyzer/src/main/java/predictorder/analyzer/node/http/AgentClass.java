package predictorder.analyzer.node.http;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.io.Attachment;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoClass;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.node.net.Socket;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.ReceiverMembers;
import predictorder.analyzer.value.Unmodelled;
import predictorder.analyzer.value.Value;

/** {@code http.Agent}, or {@code https.Agent} if it has the other as its parent. */
final class AgentClass extends IoClass {
    private final boolean secure;

    /** The methods of both classes, as opposed to the program's overrides of them. */
    private final List<Value> builtIns;

    AgentClass(Io io, @Nullable AgentClass parent) {
        super(io, "Agent", parent != null ? parent : io.events.emitterClass());
        this.secure = parent != null;
        this.builtIns = parent != null ? parent.builtIns : new ArrayList<>();
    }

    boolean isOverride(Value method) {
        return method.isCallable() && !builtIns.contains(method);
    }

    @Override
    public void initialize(JsObject self, Value... arguments) {
        Settings given = new Settings(argument(arguments, 0));
        new Agent(io, self, given);
        JsObject options = given.copyInto(realm.newObject());
        // Which defaults Node adds to the options varies by release.
        io.gaps.hideDetails(new Members(realm, options));
        self.put("options", options.put("path", Null.VALUE));
        String protocol = secure ? "https:" : "http:";
        self.put("defaultPort", Destination.usualPort(protocol)).put("protocol", JsString.of(protocol));
    }

    @Override
    protected void defineStatics(Members members) {
        if (!secure) {
            members.enumerable().value("defaultMaxSockets", JsNumber.of(Double.POSITIVE_INFINITY));
        }
    }

    @Override
    protected void definePrototype(Members members) {
        if (secure) {
            Unmodelled.method(members.enumerable(), "https.Agent.", "getName", 1);
            builtIns.add(members.target().get("getName"));
            return;
        }
        ReceiverMembers<Agent> agents = Attachment.members(members.enumerable(), Agent.class);
        agents.method("createConnection", 0, Agent::createConnection);
        members.enumerable().method("getName", 0, call -> nameOf(new Settings(call.argument(0))));
        agents.procedure(
                "addRequest", 4, (agent, call) -> agent.serve(ClientRequest.of(call.argument(0)), call.argument(1)));
        Unmodelled.method(members.enumerable(), "Agent.", "createSocket", 3);
        Unmodelled.method(members.enumerable(), "Agent.", "removeSocket", 2);
        agents.method(
                "keepSocketAlive",
                1,
                (agent, call) -> JsBoolean.of(agent.keepIdle(Socket.of(realm.toObject(call.argument(0))))));
        agents.procedure("reuseSocket", 2, (agent, call) -> agent.wake(Socket.of(realm.toObject(call.argument(0)))));
        agents.procedure("destroy", 0, (agent, call) -> agent.destroy());
        for (Key name : members.target().enumerableKeys()) {
            builtIns.add(members.target().get(name));
        }
        io.gaps.hideDetails(members);
    }

    private Value nameOf(Settings options) {
        String name = part(options, "host", "localhost") + ":" + part(options, "port", "") + ":"
                + part(options, "localAddress", "");
        if (options.get("family") instanceof JsNumber family && (family.value == 4 || family.value == 6)) {
            name += ":" + family.toStr();
        }
        return realm.text(options.flag("socketPath", false) ? name + ":" + part(options, "socketPath", "") : name);
    }

    private static String part(Settings options, String name, String fallback) {
        return options.flag(name, false) ? options.get(name).toText() : fallback;
    }
}
