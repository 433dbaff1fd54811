package predictorder.analyzer.web.messaging;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.ReceiverMembers;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.event.EventTarget;
import predictorder.analyzer.web.event.EventTargetClass;
import predictorder.analyzer.web.event.MessageEventClass;
import predictorder.analyzer.web.host.WebHost;
import predictorder.analyzer.web.idl.DomException;
import predictorder.analyzer.web.idl.WebChange;
import predictorder.analyzer.web.idl.WebClass;
import predictorder.analyzer.web.idl.WebErrors;
import predictorder.analyzer.web.inspect.Inspect;

/** {@code BroadcastChannel}. A message goes to every other open channel of the same name, oldest first. */
public final class BroadcastChannelClass extends WebClass {
    private final List<Channel> open = new ArrayList<>();

    private static final class Channel extends EventTarget {
        final String name;
        final WebHost.Mailbox mailbox;
        boolean referenced;
        boolean closed;

        Channel(Realm realm, JsObject prototype, String name) {
            super(realm, prototype);
            this.name = name;
            this.mailbox = WebHost.of(realm).openMailbox(true);
        }

        Channel setReferenced(boolean wanted) {
            if (referenced != (wanted && !closed)) {
                referenced = !referenced;
                mailbox.keepAlive(referenced);
            }
            return this;
        }

        void receive(Value data) {
            mailbox.post(Job.of(realm.run, "web.label-broadcast", () -> {
                if (!closed) {
                    dispatch(MessageEventClass.of(realm)
                            .create("message", data)
                            .with("origin", WebHost.of(realm).origin()));
                }
            }));
        }

        @Override
        public @Nullable String displayedAttributes() {
            return realm.run.runtime.isNode() ? null : "name onmessage onmessageerror";
        }
    }

    public BroadcastChannelClass(Realm realm) {
        super(realm, "BroadcastChannel", 1, EventTargetClass.of(realm));
    }

    @Override
    protected Value construct(Call call) {
        require(call, "name");
        if (realm.run.isInSideLoop()) {
            throw Stop.unsupported(Phrase.of("threads.unsupported-here", "BroadcastChannel"));
        }
        realm.run.budget.allocateObject(256);
        Channel channel = new Channel(
                realm, call.prototypeOr(prototype()), call.argument(0).toStr());
        channel.setReferenced(true);
        open.add(channel);
        return channel;
    }

    @Override
    protected void defineMembers(Members members) {
        ReceiverMembers<Channel> channels = new ReceiverMembers<>(members, this::receiver);
        channels.getter("name", channel -> JsString.of(channel.name));
        channels.queueing().procedure("postMessage", 1, this::broadcast);
        channels.procedure("close", 0, (channel, call) -> close(channel));
        if (realm.run.runtime.isNode()) {
            channels.method("ref", 0, (channel, call) -> channel.setReferenced(true));
            channels.method("unref", 0, (channel, call) -> channel.setReferenced(false));
            members.method(realm.symbolFor("nodejs.util.inspect.custom"), 2, this::describe);
        }
        EventTargetClass.defineHandlers(members, "message", "messageerror");
    }

    private Value describe(Call call) {
        Channel channel = receiver(call, Channel.class);
        if (call.argument(0).toNumber() < 0) {
            return JsString.of("BroadcastChannel");
        }
        JsObject shown =
                realm.newObject().put("name", JsString.of(channel.name)).put("active", JsBoolean.of(!channel.closed));
        return realm.text("BroadcastChannel " + Inspect.value(realm, shown));
    }

    /** Each member is charged for a pass over the open channels. */
    private Channel receiver(Call call) {
        Channel channel = call.self(Channel.class);
        realm.run.budget.charge(open.size() / 8);
        return channel;
    }

    private void close(Channel channel) {
        channel.closed = true;
        channel.setReferenced(false);
        open.remove(channel);
    }

    private void broadcast(Channel sender, Call call) {
        require(call, "message");
        String operation = "'postMessage' on 'BroadcastChannel'";
        if (sender.closed) {
            String chrome = "Failed to execute " + operation + ": Channel is closed";
            String text = WebErrors.pick(realm, "BroadcastChannel is closed.", chrome, WebErrors.FIREFOX_INVALID_STATE);
            throw DomException.thrown(
                    realm, realm.has(WebChange.CLOSED_CHANNEL_IS_INVALID_STATE) ? "InvalidStateError" : "Error", text);
        }
        Value data = new StructuredClone(realm, operation).copy(call.argument(0), List.of());
        for (Channel channel : open) {
            if (channel != sender && channel.name.equals(sender.name)) {
                channel.receive(StructuredClone.of(realm, data));
            }
        }
    }
}
