package predictorder.analyzer.node.diagnostics;

import java.util.LinkedHashMap;
import java.util.Map;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.node.support.ApiCatalog;
import predictorder.analyzer.node.support.CoreClass;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.ReceiverMembers;
import predictorder.analyzer.value.Value;

/** https://nodejs.org/api/diagnostics_channel.html#class-channel */
final class ChannelClass extends CoreClass {
    private final Map<Key, Channel> byName = new LinkedHashMap<>();

    ChannelClass(Realm realm) {
        super(realm, "Channel", 1, null);
    }

    Channel named(Value name) {
        if (!(Arguments.known(name) instanceof Key key)) {
            throw NodeErrors.invalidArgType(realm, "channel", "one of type string or symbol", name);
        }
        return byName.computeIfAbsent(key, absent -> new Channel(realm, prototype(), key));
    }

    boolean hasSubscribers(Value name) {
        return Arguments.known(name) instanceof Key && named(name).isActive();
    }

    @Override
    protected Value construct(Call call) {
        throw Stop.unsupported("new Channel");
    }

    @Override
    protected void definePrototype(Members members) {
        ReceiverMembers<Channel> channels = ReceiverMembers.of(members, Channel.class);
        channels.procedure("subscribe", 1, (channel, call) -> channel.subscribe(call.argument(0)));
        channels.method("unsubscribe", 1, (channel, call) -> JsBoolean.of(channel.unsubscribe(call.argument(0))));
        channels.getter("hasSubscribers", channel -> JsBoolean.of(channel.isActive()));
        channels.procedure("publish", 1, (channel, call) -> channel.publish(call.argument(0)));
        if (ApiCatalog.of("diagnostics_channel").has("tracingChannel", realm.run.runtime)) {
            channels.procedure("bindStore", 2, (channel, call) -> channel.bind(call.argument(0), call.argument(1)));
            channels.method("unbindStore", 1, (channel, call) -> JsBoolean.of(channel.unbind(call.argument(0))));
            channels.method(
                    "runStores",
                    3,
                    (channel, call) -> channel.runStores(
                            call.argument(0), () -> call.argument(1).call(call.argument(2), call.argumentsFrom(3))));
        }
    }
}
